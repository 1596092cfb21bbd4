import type { Language } from "../manifest/manifest.js";
import { filesBelow } from "./disk.js";
import type { Draft } from "./plan.js";

const BUILD_FOLDERS = ["bin", "obj", "node_modules", "target", "venv"];
/** What the build writes for Go outside sdk/go. */
export const GO_MODULE_FILES = ["sdk", "examples/basic-go"].flatMap((folder) => [
  `${folder}/go.mod`,
  `${folder}/go.sum`,
]);
const GENERATED_HEADER = /^.{0,400}(Do not edit by hand|DO NOT EDIT)/s;
/** What the generators write without that header. */
const GENERATED_NAME =
  /\/(README\.md|py\.typed|(pulumi-)?plugin\.json|version\.txt|[^/]*\.csproj|logo\.png|package\.json|tsconfig\.json|pyproject\.toml|go\.mod|go\.sum|\.gitignore|\.gitattributes)$/;

/** The folders that compiling a language's SDK leaves behind. */
export function builtFolders(language: Language): string[] {
  return BUILD_FOLDERS.map((folder) => `sdk/${language}/${folder}`);
}

/** The files in sdk/, or in a folder of it, that are not built from the others. */
export function sdkSources(root: string, folder = "sdk"): string[] {
  return filesBelow(root, folder, (path) => BUILD_FOLDERS.includes(path.split("/")[2] ?? ""));
}

/** Removes the generated files of a language that was dropped. Returns the files that stay. */
export function dropSdk(draft: Draft, language: Language, isUnmanaged: (path: string) => boolean): string[] {
  if (isUnmanaged(`sdk/${language}`)) return [];
  const moduleFiles = language === "go" ? GO_MODULE_FILES : [];
  return [...sdkSources(draft.root, `sdk/${language}`), ...moduleFiles].filter((path) => {
    const isOurs = !isUnmanaged(path) && (GENERATED_NAME.test(path) || GENERATED_HEADER.test(draft.read(path) ?? ""));
    if (isOurs) draft.write(path, undefined);
    return !isOurs;
  });
}
