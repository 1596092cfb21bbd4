import { causeOf, stepFailure } from "../build/failures.js";
import { readGoMod, requiredVersions, tryGo, type GoModFile } from "../build/go.js";
import { BRIDGE_MODULE } from "../manifest/go-module.js";
import type { Outline, Replacement } from "../manifest/outline.js";
import { assetPath, readAsset } from "../support/assets.js";
import { InputError } from "../support/errors.js";
import type { Job } from "../support/job.js";

export const SDK_MODULE = "github.com/hashicorp/terraform-plugin-sdk/v2";
const PULUMI_MODULE = "github.com/pulumi/pulumi/pkg/v3";
const DOTNET_MODULE = "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3";

export interface Bridge {
  facts: Outline["bridge"];
  goVersion: string;
  /** Go ignores a dependency's replaces, so every provider has to repeat the bridge's fork of the SDK. */
  sdkFork: Replacement[];
  /** The modules that the bridge is built with. */
  requirements: Map<string, string>;
  /** A go.mod and a go.sum to start from. */
  seed: { mod: string; sum: string };
}

function bridgeFrom(version: string, goMod: GoModFile, seed: Bridge["seed"]): Bridge {
  const requirements = requiredVersions(goMod);
  return {
    facts: {
      version,
      pulumiVersion: requirements.get(PULUMI_MODULE) ?? "",
      // The .NET generator moved out of Pulumi's main module.
      dotnetGenerator: requirements.has(DOTNET_MODULE) ? `${DOTNET_MODULE}/codegen` : `${PULUMI_MODULE}/codegen/dotnet`,
    },
    goVersion: goMod.Go ?? "",
    sdkFork: (goMod.Replace ?? [])
      .filter(({ Old }) => Old.Path === SDK_MODULE)
      .map(({ New }) => ({ module: SDK_MODULE, target: New.Path, version: New.Version })),
    requirements,
    seed,
  };
}

/** The newest bridge that this tool was tested with, which is the default. */
export function testedBridgeVersion(): string {
  const words = readAsset("go/seed/go.mod").split(/\s+/);
  return words[words.indexOf(BRIDGE_MODULE) + 1] ?? "";
}

/** The bridge at a version. The tested one, which is the default, ships with its requirements resolved. */
export async function findBridge(job: Job, version?: string): Promise<Bridge> {
  const tested = testedBridgeVersion();
  const sum = readAsset("go/seed/go.sum");
  if (version === undefined || version === tested) {
    const seed = await readGoMod(job, assetPath("go/seed/go.mod"));
    return bridgeFrom(tested, seed, { mod: readAsset("go/seed/go.mod"), sum });
  }

  const args = ["mod", "download", "-json", `${BRIDGE_MODULE}@${version}`];
  const result = await tryGo(job, args, { cwd: job.scratch("go") });
  if (!result.ok) {
    const cause = causeOf(result.output);
    if (cause && cause.kind !== "refused") throw stepFailure(`Downloading the bridge ${version}`, result);
    throw new InputError(`The bridge ${version} cannot be had. Check --bridge-version; ${tested} is the tested one.`);
  }
  const { GoMod } = JSON.parse(result.stdout) as { GoMod: string };
  const goMod = await readGoMod(job, GoMod);
  return bridgeFrom(version, goMod, { mod: `module seed\n\ngo ${goMod.Go}\n`, sum });
}
