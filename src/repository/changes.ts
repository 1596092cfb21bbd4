import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { plain, readBytes, savedLike, toBytes, toText, type Bytes } from "./disk.js";
import { hasMarkers } from "./merge-text.js";

/** A diff with more changed lines than this would take long to work out, and nobody would read it. */
const MOST_EDITS = 2000;

/** No `before` is a new file, and no `after` is a removal. */
export interface Change {
  path: string;
  before?: Bytes;
  after?: Bytes;
  /** The permissions of a file that is moved here. */
  mode?: number;
}

export interface ChangeSummary {
  path: string;
  action: "add" | "update" | "remove";
}

/**
 * The repository as it would be after some changes. Nothing is written. Each file is read once, so a change's
 * `before` is what it was worked out from, and a later edit shows when it is applied.
 */
export class Draft {
  private readonly files = new Map<string, Change>();

  constructor(readonly root: string) {}

  read(path: string): Bytes | undefined {
    return this.file(path).after;
  }

  /** The text, without CRLF or a byte order mark. */
  readText(path: string): string | undefined {
    const bytes = this.read(path);
    return bytes && toText(plain(bytes));
  }

  write(path: string, after: Bytes | undefined, mode?: number): void {
    Object.assign(this.file(path), { after }, mode !== undefined && { mode });
  }

  /** Writes text with the line ends that the file has, so that a CRLF checkout sees no change in them. */
  writeText(path: string, text: string): void {
    const current = this.read(path);
    this.write(path, current === undefined ? toBytes(text) : savedLike(current, plain(toBytes(text))));
  }

  changes(): Change[] {
    return [...this.files.values()].filter(({ before, after }) => before !== after);
  }

  private file(path: string): Change {
    if (!this.files.has(path)) {
      const before = readBytes(this.root, path);
      this.files.set(path, { path, before, after: before });
    }
    return this.files.get(path) as Change;
  }
}

export function isRecord({ path }: Change): boolean {
  return path.startsWith(".bridge/");
}

/** Our own records are left out, unless git has left markers in them. Of several changes to a file, the last counts. */
function visible(changes: Change[]): Change[] {
  const byPath = new Map(changes.map((change) => [change.path, change]));
  return [...byPath.values()]
    .filter((change) => !isRecord(change) || hasMarkers(change.before))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

export function summarize(changes: Change[]): ChangeSummary[] {
  return visible(changes).map(({ path, before, after }) => ({
    path,
    action: before === undefined ? "add" : after === undefined ? "remove" : "update",
  }));
}

export function unifiedDiff(changes: Change[]): string {
  const patches = visible(changes).map(({ path, before, after }) => {
    const from = before === undefined ? "/dev/null" : `a/${path}`;
    const to = after === undefined ? "/dev/null" : `b/${path}`;
    const text = (bytes?: Bytes): string => (bytes === undefined ? "" : toText(plain(bytes)));
    const options = { maxEditLength: MOST_EDITS, context: 3, headerOptions: FILE_HEADERS_ONLY };
    const patch = path.startsWith("sdk/")
      ? undefined
      : createTwoFilesPatch(from, to, text(before), text(after), undefined, undefined, options);
    return patch ?? `Files ${from} and ${to} differ\n`;
  });
  return patches.join("");
}
