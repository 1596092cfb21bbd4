import { readdirSync } from "node:fs";
import { join } from "node:path";
import { newFolder, run } from "./run.js";
import { dotnetRoot } from "./tools.js";

/** How Roslyn says that Pulumi's own assembly is missing, which it is: that comes from NuGet. */
const MISSING_PULUMI =
  /error (CS0246|CS0400): The type or namespace name '(Pulumi|[A-Za-z]*(Input|Output|Invoke|Resource|Union|EnumType)\w*(<,*>)?)'|error CS0616: '\w+ResourceTypeAttribute'/;

/** What Roslyn finds wrong with a repository's .NET SDK, but for that. */
export async function csharpErrors(root) {
  const newest = (folder) => join(dotnetRoot, folder, readdirSync(join(dotnetRoot, folder)).sort().at(-1));
  const libraries = ["System.Private.CoreLib", "System.Runtime", "System.Collections", "System.Collections.Immutable"];
  const sources = (await run("git", ["ls-files", "sdk/dotnet/*.cs"], { cwd: root })).stdout.split("\n");
  const args = [
    ...[join(newest("sdk"), "Roslyn/bincore/csc.dll"), "-nologo", "-target:library", "-nullable:enable"],
    ...libraries.map((library) => `-reference:${join(newest("shared/Microsoft.NETCore.App"), library)}.dll`),
    `-out:${join(newFolder(), "sdk.dll")}`,
  ];
  const env = { DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" };
  const { stdout } = await run(join(dotnetRoot, "dotnet"), [...args, ...sources], { cwd: root, env, reject: false });

  const errors = stdout.split("\n").filter((line) => line.includes("error CS"));
  if (errors.length === 0) throw new Error(`Roslyn did not miss Pulumi's assembly, so it cannot have run: ${stdout}`);
  return errors.filter((line) => !MISSING_PULUMI.test(line));
}
