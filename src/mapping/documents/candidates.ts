import type { Manifest } from "../../manifest/manifest.js";
import { allProperties, draftProperties } from "../property-tree.js";
import { own } from "../../support/records.js";
import type { Mapping } from "../types.js";

export interface DocumentCandidate {
  /** Where bridge.yaml would mark it. */
  field: string;
  format: "json" | "yaml";
}

/** The strings that seem to hold a document, could be marked as one, and are not. */
export function documentCandidates(manifest: Manifest, mapping: Mapping): DocumentCandidate[] {
  return (["resources", "dataSources"] as const).flatMap((group) =>
    mapping[group].flatMap(({ entity }) => {
      if (group === "dataSources" && entity.framework === "pf") return [];
      const overrides = own(manifest[group], entity.name)?.properties;
      return allProperties(draftProperties(entity.attributes, { overrides })).flatMap(
        ({ attribute: { holds, deprecated }, path, override }) =>
          holds && !deprecated && !override?.document
            ? [{ field: `${group}.${entity.name}.properties.${path}`, format: holds }]
            : [],
      );
    }),
  );
}
