import { execa } from "execa";
import { TOOL } from "./measure.js";

export const UPSTREAMS = {
  time: "hashicorp/time@v0.14.2",
  openstack: "terraform-provider-openstack/openstack@v3.4.0",
};

/** Writes the repository for an upstream, and makes its schema. */
export async function createWithSchema(root: string, upstream: string, ...flags: string[]): Promise<void> {
  await execa(process.execPath, [TOOL, root, "--upstream", upstream, "-o", "acme", "--skip-build", ...flags]);
  await execa("make", ["tfgen"], { cwd: root });
}
