import type { Depot } from "./depot.js";

export type Half = "sdk" | "pf";

export interface Resource {
  half: Half;
  kind: "box" | "shelf";
  /** Their names are the same in both tools. */
  inputs: Record<string, unknown>;
  /** The resource whose zone it takes. */
  zoneOf?: string;
  importId?: string;
  /** What a Pulumi program says in another way. */
  inPulumi?: { inputs?: Record<string, unknown>; options?: Record<string, unknown> };
}

/** One run of a tool. */
export interface Run {
  resources: Record<string, Resource>;
  region: string;
  env: Record<string, string>;
  destroy?: boolean;
  /** Left to the tool's default when it is absent. */
  refresh?: boolean;
  /** The resources to replace although nothing has changed. */
  replace: string[];
}

export type Action = "create" | "update" | "delete" | "import" | "delete, create" | "create, delete" | "none";

export interface Outcome {
  /** By resource. Those that stay as they are may be left out. */
  planned: Record<string, Action>;
  /** What the tool printed, if it failed. */
  error?: string;
}

/** A tool with a state and a depot of its own. */
export interface Engine {
  depot: Depot;
  planAndApply(run: Run): Promise<Outcome>;
}
