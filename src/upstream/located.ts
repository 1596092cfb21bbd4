import type { UpstreamChoice } from "../manifest/manifest.js";
import type { Outline, Preparation, Wiring } from "../manifest/outline.js";
import type { Address } from "./address.js";
import type { Pin } from "./pin.js";
import type { ResolvedModule } from "./probe.js";

/** What the user says of an upstream, beside where it is. `docs` and `patches` are absolute paths here. */
export interface Hints extends Omit<UpstreamChoice, "source" | "version"> {
  /** The version of a folder or a file that does not tell its own. */
  label?: string;
  /** What the repository pins now. The same release has to have the same checksums. */
  pinned?: Preparation;
}

/** An upstream that has been found and read, which takes seconds. Its paths are absolute. */
export interface Located {
  address: Address;
  hints: Hints;
  /** The tag, branch or commit, as bridge.yaml records it. */
  version?: string;
  facts: Pick<Outline, "terraformName" | "module" | "moduleVersion" | "release" | "homepage" | "license">;
  preparation: Preparation;
  /** Its source, if it has any. */
  pin?: Pin;
  /** Set when it is to be linked. */
  wiring?: Wiring;
  /** A release's executable, once its checksum has been verified. */
  executable?: string;
  /** A folder that has the docs where tfgen looks for them. */
  docs: string;
  notes: string[];
}

/** An upstream that has been run. */
export interface Probed {
  located: Located;
  outline: Omit<Outline, "madeFrom">;
  resolved: ResolvedModule;
}
