import type { Plan } from "../repository/plan.js";

/** The order of replacement changes what happens to live resources, so only the repository's owner may choose it. */
export function orderNote({ manifest, mapping }: Plan): string[] {
  if (manifest.deleteBeforeReplace !== undefined || mapping.resources.length === 0) return [];
  return [
    "A resource that is replaced is created before the old one is deleted, and the upstream is written for the " +
      'reverse. The update can fail with "already exists", or the deletion can undo what was just created. Set ' +
      "deleteBeforeReplace in bridge.yaml: true for Terraform's order, or false to keep this one.",
  ];
}
