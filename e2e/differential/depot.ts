import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { newFolder, read, write } from "../support/run.js";

/** Each value is JSON text. */
export type Stored = Record<string, string>;

export interface Call {
  verb: string;
  key: string;
  region: string;
  /** What the upstream knew from its state. */
  known: string;
}

/** The infrastructure that the depot provider manages. */
export class Depot {
  readonly folder = newFolder("depot");

  constructor() {
    mkdirSync(join(this.folder, "objects"));
  }

  objects(): Record<string, Stored> {
    const keys = readdirSync(join(this.folder, "objects"));
    return Object.fromEntries(keys.map((key) => [key, JSON.parse(read(this.folder, "objects", key)) as Stored]));
  }

  /** Changes, adds or removes an object behind the provider's back. */
  tamper(key: string, values: Stored | undefined): void {
    if (!values) return rmSync(join(this.folder, "objects", key));
    write(this.folder, { [`objects/${key}`]: JSON.stringify({ ...this.objects()[key], ...values }) });
  }

  /** The calls since it was last asked. */
  takeCalls(): Call[] {
    const log = join(this.folder, "calls");
    if (!existsSync(log)) return [];
    const lines = read(log).trim().split("\n");
    rmSync(log);
    return lines.map((line) => JSON.parse(line) as Call);
  }
}
