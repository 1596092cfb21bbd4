import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { execa } from "execa";
import { schemaPath } from "../dist/manifest/manifest.js";
import { peakMegabytes, print, sideBySide, timeNode, TOOL } from "./measure.js";
import { createWithSchema, UPSTREAMS } from "./upstreams.js";

const ROUNDS = 5;
const AWS = "terraform-provider-aws";

async function installAws(prefix: string): Promise<string> {
  const source = ["--override-channels", "--channel", "conda-forge", "--no-deps", `${AWS}=6.46.0`];
  await execa("micromamba", ["create", "--yes", "--prefix", prefix, ...source]);
  const executable = readdirSync(prefix, { recursive: true, encoding: "utf8" }).find((path) =>
    basename(path).startsWith(`${AWS}_v`),
  );
  if (!executable) throw new Error(`The package ${AWS} has no executable.`);
  return join(prefix, executable);
}

/** The daily commands on AWS and on openstack. Their goal is the ratio of the schemas' sizes. */
export async function benchScaling(scratch: string): Promise<void> {
  const [aws, openstack] = [join(scratch, "aws"), join(scratch, "openstack")];
  await createWithSchema(aws, await installAws(join(scratch, "conda")));
  await createWithSchema(openstack, UPSTREAMS.openstack);
  const schemaSize = (root: string): number => statSync(join(root, schemaPath(basename(root)))).size;
  const goal = (schemaSize(aws) / schemaSize(openstack)).toFixed(1);

  const commands = {
    check: (root: string) => [TOOL, "regenerate", "--check", "-C", root],
    validate: (root: string) => [TOOL, "validate", "-C", root, join(root, "examples/basic-yaml/Pulumi.yaml")],
  };
  for (const [name, argsFor] of Object.entries(commands)) {
    const [large, small] = [argsFor(aws), argsFor(openstack)];
    const [measured = 0, baseline = 0] = await sideBySide(ROUNDS, [() => timeNode(large), () => timeNode(small)]);
    print({ work: `${name} on AWS, against openstack`, measured, baseline, unit: "s", goal });
    const peaks = { measured: await peakMegabytes(large), baseline: await peakMegabytes(small) };
    print({ work: "its memory", ...peaks, unit: "MB", goal });
  }
}
