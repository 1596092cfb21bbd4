import { createHash } from "node:crypto";
import type { Language } from "../manifest/manifest.js";
import { filesBelow, toText } from "./disk.js";
import { plain } from "./merge.js";
import type { Draft } from "./plan.js";

const BUILD_FOLDERS = ["bin", "obj", "node_modules", "target", "venv"];
/** The list that generate-sdks keeps of what it wrote, in the format of sha256sum. */
const CHECKSUMS = ".generated";

const moduleFiles = (folder: string): string[] => [`${folder}/go.mod`, `${folder}/go.sum`];
const GO_EXAMPLE = "examples/basic-go";
/** The Go modules that the build writes or tidies. */
export const GO_MODULE_FILES = ["provider", "sdk", "examples", GO_EXAMPLE].flatMap(moduleFiles);

/** The folders that compiling a language's SDK leaves behind. */
export function builtFolders(language: Language): string[] {
  return BUILD_FOLDERS.map((folder) => `sdk/${language}/${folder}`);
}

/** The files in sdk/, or in a folder of it, that are not built from the others. */
export function sdkSources(root: string, folder = "sdk"): string[] {
  return filesBelow(root, folder, (path) => BUILD_FOLDERS.includes(path.split("/")[2] ?? ""));
}

/** Removes what was generated for a language that was dropped, and was not edited since. Returns the files that stay. */
export function dropSdk(draft: Draft, language: Language, isUnmanaged: (path: string) => boolean): string[] {
  const folder = `sdk/${language}`;
  if (isUnmanaged(folder)) return [];
  const list = draft.read(`${folder}/${CHECKSUMS}`);
  const listed = new Set(list === undefined ? [] : toText(plain(list)).split("\n"));
  const isAsGenerated = (path: string): boolean => {
    const [name, content] = [path.slice(folder.length + 1), draft.read(path)];
    const checksum = content !== undefined && createHash("sha256").update(plain(content), "latin1").digest("hex");
    return name === CHECKSUMS || listed.has(`${checksum}  ${name}`);
  };

  const sources = sdkSources(draft.root, folder);
  const isExampleGone = draft.read(`${GO_EXAMPLE}/main.go`) === undefined;
  const modules = language === "go" ? ["sdk", ...(isExampleGone ? [GO_EXAMPLE] : [])].flatMap(moduleFiles) : [];
  const removed = new Set([...sources.filter(isAsGenerated), ...modules].filter((path) => !isUnmanaged(path)));
  for (const path of removed) draft.write(path, undefined);
  return sources.filter((path) => !removed.has(path));
}
