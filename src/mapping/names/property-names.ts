import type { Attribute } from "../../manifest/outline.js";
import type { PropertyMapping } from "../types.js";

/** The name that an attribute has in the Pulumi schema. */
export function pulumiNameOf(attribute: Attribute, mapped?: PropertyMapping): string {
  return mapped?.name ?? attribute.pulumiName ?? attribute.name;
}
