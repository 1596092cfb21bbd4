import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { buildPulumi, checkout, installPrograms } from "./tools.js";

/** The tests run the package as users get it: packed, and installed outside the checkout. */
async function installPackage(scratch) {
  await execa("npm", ["run", "build"], { cwd: checkout });
  const packed = await execa("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", scratch], {
    cwd: checkout,
  });
  const tarball = join(scratch, packed.stdout.trim().split("\n").at(-1));
  await execa("npm", ["install", "--prefix", join(scratch, "tool"), tarball]);
  return tarball;
}

export default async function setup({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "bridge-e2e-")));
  provide("scratch", scratch);
  const [tarball] = await Promise.all([installPackage(scratch), installPrograms(), buildPulumi()]);
  provide("tarball", tarball);
  return () => rm(scratch, { recursive: true, force: true });
}
