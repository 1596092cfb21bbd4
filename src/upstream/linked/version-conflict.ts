import { readGoMod, requiredVersions, tryGo } from "../../build/go.js";
import type { Job } from "../../support/job.js";
import { SDK_MODULE, type Bridge } from "../bridge.js";

interface ListedPackage {
  ImportPath: string;
  Name?: string;
  DepOnly?: boolean;
  Imports?: string[];
  Module?: { Path: string; Version?: string; GoMod?: string; Main?: boolean };
}

const MOST_CONFLICTS = 3;

/** Names the dependencies that a package which failed to compile was written against in another version. */
export async function explainConflict(
  job: Job,
  folder: string,
  output: string,
  bridge: Bridge,
): Promise<string | undefined> {
  const failed = /^# (\S+)/m.exec(output)?.[1];
  if (!failed) return undefined;
  const args = ["list", "-mod=mod", "-e", "-deps", "-json=ImportPath,Name,DepOnly,Imports,Module", failed];
  const { stdout } = await tryGo(job, args, { cwd: folder });
  // go list prints one object after another, each closed at the start of a line.
  const packages = JSON.parse(`[${stdout.trim().replaceAll("\n}\n{", "},{")}]`) as ListedPackage[];
  const broken = packages.find(({ DepOnly }) => !DepOnly);
  if (!broken?.Module?.GoMod || broken.Module.Main) return undefined;

  const wanted = requiredVersions(await readGoMod(job, broken.Module.GoMod));
  const moved = packages.filter(
    ({ ImportPath, Module }) =>
      Module &&
      broken.Imports?.includes(ImportPath) &&
      wanted.has(Module.Path) &&
      (wanted.get(Module.Path) !== Module.Version || Module.Path === SDK_MODULE),
  );
  const mentioned = moved.filter(({ Name }) => output.includes(`${Name}.`));
  const suspects = new Map(
    (mentioned.length > 0 ? mentioned : moved).map(({ Module }) => [Module?.Path ?? "", Module]),
  );
  if (suspects.size === 0) return undefined;

  const lines = [...suspects].slice(0, MOST_CONFLICTS).map(([path, module]) => {
    const fromBridge = bridge.requirements.get(path) === module?.Version;
    const other =
      path === SDK_MODULE
        ? `the bridge needs its fork ${bridge.sdkFork[0]?.version}`
        : `${fromBridge ? "the bridge" : "the upstream"} needs ${module?.Version}`;
    return `${broken.Module?.Path} is written against ${path} ${wanted.get(path)}, but ${other}.`;
  });
  return `${lines.join("\n")}\nGo builds one version of each. Try another --upstream-version or --bridge-version.`;
}
