import * as z from "zod";
import type { Mapping } from "../../mapping/types.js";
import type { Job } from "../../support/job.js";
import {
  CHECKSUMS,
  checksumOf,
  EXAMPLES,
  generatedIn,
  GO_MOD,
  isBuildsOwn,
  metadataPath,
  listFolderOf,
} from "../built-files.js";
import type { Draft } from "../changes.js";
import { toBytes, toText, type Bytes } from "../disk.js";
import { resolved, sidesOf } from "../merge-text.js";
import { versionsAt } from "./branches.js";

const entries = z.record(z.string(), z.looseObject({ current: z.string() })).optional();
const metadataSchema = z.looseObject({
  "auto-aliasing": z.looseObject({ resources: entries, datasources: entries }).optional(),
});
type Metadata = z.infer<typeof metadataSchema>;

/** What git has left to mend. */
export interface Unmerged {
  commits: string[];
  /** The files that the build writes, or that lie among them, and that hold markers. */
  builtFiles: string[];
}

function parsedMetadata(text: string): Metadata[] {
  try {
    return [metadataSchema.parse(JSON.parse(text))];
  } catch {
    return [];
  }
}

/** The bridge's history of each entity, from the branch on which it has today's token. tfgen redoes the rest. */
function joinedMetadata(versions: Metadata[], mapping: Mapping): Metadata {
  const tokens = new Set([...mapping.resources, ...mapping.dataSources].map(({ token }) => token));
  const history = (group: "resources" | "datasources"): z.infer<typeof entries> => {
    const all = versions.flatMap((version) => Object.entries(version["auto-aliasing"]?.[group] ?? {})).reverse();
    return Object.fromEntries([...all, ...all.filter(([, { current }]) => tokens.has(current))]);
  };
  return { ...versions[0], "auto-aliasing": { resources: history("resources"), datasources: history("datasources") } };
}

function bothSides(ours: string, theirs: string): string {
  const lines = new Set(ours.split(/(?<=\n)/));
  return (
    ours +
    theirs
      .split(/(?<=\n)/)
      .filter((line) => !lines.has(line))
      .join("")
  );
}

/** Makes the built files fit to be built again. Returns those that are the user's, and keep their markers. */
export async function mendBuiltFiles(
  job: Job,
  draft: Draft,
  { commits, builtFiles }: Unmerged,
  name: string,
  mapping: Mapping,
): Promise<string[]> {
  const folders = new Set(builtFiles.flatMap((path) => listFolderOf(path) ?? []));
  const generated = new Set(
    [...folders].flatMap((folder) => [...generatedIn(folder, draft.read(`${folder}/${CHECKSUMS}`)).keys()]),
  );
  // An example may be edited, and stays on the list until the next build. Git's two sides may mix the two versions.
  const isPrinted = async (path: string): Promise<boolean> => {
    const lists = (await versionsAt(job, draft.root, commits, `${EXAMPLES}/${CHECKSUMS}`)).join("\n");
    const versions = await versionsAt(job, draft.root, commits, path);
    return versions.length > 0 && versions.every((text) => lists.includes(checksumOf(toBytes(`${text.trimEnd()}\n`))));
  };
  const conflicts: string[] = [];
  for (const path of builtFiles) {
    const content = draft.read(path) as Bytes;
    if (path === metadataPath(name)) {
      const texts = [...(await versionsAt(job, draft.root, commits, path)), ...sidesOf(content).map(toText)];
      const versions = texts.flatMap(parsedMetadata);
      if (versions.length === 0) conflicts.push(path);
      else draft.writeText(path, JSON.stringify(joinedMetadata(versions, mapping), null, 4));
    } else if (path === GO_MOD || path.endsWith("/go.sum") || path.endsWith(`/${CHECKSUMS}`)) {
      // These are lists. Go keeps the higher of two versions, and the build drops what is not needed.
      draft.write(path, resolved(content, bothSides));
    } else if (generated.has(path) && (listFolderOf(path) !== EXAMPLES || (await isPrinted(path)))) {
      draft.write(path, undefined);
    } else if (isBuildsOwn(path, content)) draft.write(path, sidesOf(content)[0]);
    else conflicts.push(path);
  }
  return conflicts;
}
