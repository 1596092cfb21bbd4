import { createHash } from "node:crypto";
import { createReadStream, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import semver from "semver";
import { linesThatMatter, stepFailure } from "../../build/failures.js";
import { go, tryGo } from "../../build/go.js";
import { PLATFORMS, type Preparation } from "../../manifest/outline.js";
import { InputError } from "../../support/errors.js";
import type { Job } from "../../support/job.js";
import { terraformNameOf, type ReleaseAddress } from "../address.js";
import { findDocs } from "../docs.js";
import { detectLicense } from "../license.js";
import type { Hints, Located } from "../located.js";
import { prepare } from "../prepare.js";
import { Registry } from "./registry.js";

/** As registries name a release: terraform-provider-NAME_v1.2.3_x5, or terraform-provider-NAME_1.2.3_OS_ARCH.zip. */
const FILE_NAME =
  /^(?:terraform-provider-(.+?)|.*?)(?:_v?(\d+\.\d+\.\d+[^_]*?))?(?:_x\d+)?(?:_((?:darwin|linux|windows|\w+bsd)_[a-z0-9]+))?(?:\.zip|\.exe)?$/i;
/** How a program starts on Linux, on macOS, on Windows, and as a script. */
const PROGRAM = /^(7f454c46|cffaedfe|cafebabe|4d5a|2321)/;
const UNPACKED = "terraform-provider";

async function sha256Of(file: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex");
}

/** Pins a file, and the files beside it that are the same release for other platforms. */
async function pinFiles(path: string, host: string): Promise<Preparation> {
  const [name, folder] = [basename(path), dirname(path)];
  const own = FILE_NAME.exec(name)?.[3];
  const beside = readdirSync(folder);
  const files = own ? PLATFORMS.map((platform) => [platform, name.replace(own, platform)]) : [[host, name]];
  const packages: Preparation["packages"] = {};
  for (const [platform = "", file = ""] of files.filter(([, file = ""]) => beside.includes(file))) {
    packages[platform] = { file: join(folder, file), sha256: await sha256Of(join(folder, file)) };
  }
  return { packages };
}

/** What Go has recorded in an executable. One that is written in another language has nothing. */
async function buildInfoOf(
  job: Job,
  executable: string,
): Promise<{ module?: string; version?: string; platform?: string }> {
  const { stdout } = await tryGo(job, ["version", "-m", "-json", executable], { cwd: dirname(executable) });
  const { Main, Settings = [] } = JSON.parse(stdout || "{}") as {
    Main?: { Path?: string; Version?: string };
    Settings?: { Key: string; Value: string }[];
  };
  const [os, arch] = ["GOOS", "GOARCH"].map((key) => Settings.find(({ Key }) => Key === key)?.Value);
  return {
    module: Main?.Path,
    version: semver.valid(Main?.Version) ? Main?.Version : undefined,
    platform: os && `${os}_${arch}`,
  };
}

/** Pins an upstream that comes as an executable, verifies it and unpacks it. It is not run. */
export async function locateRelease(job: Job, address: ReleaseAddress, hints: Hints): Promise<Located> {
  if (hints.mode === "linked" || hints.patches?.length) {
    throw new InputError(
      `${address.path} has no source to link or to patch. Give the source to --upstream, or leave out the mode and the patches.`,
    );
  }
  const docs = await findDocs(job, hints.docs);
  const host = (await go(job, ["env", "GOHOSTOS", "GOHOSTARCH"], { cwd: docs.folder })).trim().replace("\n", "_");
  const isFile = address.kind === "file";
  const [, fileName, fileVersion] = (isFile && FILE_NAME.exec(basename(address.path))) || [];
  const registry = new Registry(job, address.path);
  const named = address.version ?? (isFile ? fileVersion && `v${fileVersion}` : await registry.newestVersion());

  const { pinned } = hints;
  const isPinned = pinned?.registry === address.path && `v${pinned.version}` === named;
  const release = isPinned
    ? { registry: pinned.registry, version: pinned.version, packages: pinned.packages }
    : await (isFile ? pinFiles(address.path, host) : registry.pin(named ?? ""));
  const result = await prepare(job, { ...release, executable: UNPACKED }, ["executable", "."]);
  if (!result.ok && !isFile) throw stepFailure(`Downloading ${address.path}`, result);
  const refuse = (why: string): InputError =>
    new InputError(
      `${address.path} ${why}\nGive --upstream a provider's executable or release zip for ${host}, or its source.`,
    );
  if (!result.ok) throw refuse(`cannot be used.\n${linesThatMatter(result.output)}`);

  const executable = join(result.folder, UNPACKED);
  if (!PROGRAM.test((await buffer(createReadStream(executable, { end: 3 }))).toString("hex")))
    throw refuse("is not a program.");
  const built = await buildInfoOf(job, executable);
  if ((built.platform ?? host) !== host) throw refuse(`is built for ${built.platform}.`);

  const version = named ?? built.version ?? hints.label;
  const terraformName = terraformNameOf(fileName ?? ((isFile && built.module) || address.path));
  return {
    address,
    hints,
    version,
    facts: {
      terraformName,
      module: built.module || `terraform-provider-${terraformName}`,
      moduleVersion: version ?? "v0.0.0",
      release: semver.clean(version ?? "") ?? "0.0.0",
      license: detectLicense([result.folder]),
    },
    preparation: { ...release, ...docs.preparation },
    executable,
    docs: docs.folder,
    notes: [],
  };
}
