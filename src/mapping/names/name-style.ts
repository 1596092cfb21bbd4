import type { NameStyle } from "../../manifest/manifest.js";
import type { Entity, Outline } from "../../manifest/outline.js";
import { isEmpty } from "../../support/records.js";
import { documentedRule } from "./documented-rule.js";

/** How the bridge's `AutoName` is usually called. */
export const USUAL_STYLE = { separator: "-", maxLength: 255, randomLength: 7 };

export function exampleNamesOf({ resources }: Outline): string[] {
  return resources.flatMap(({ naming }) => naming?.examples ?? []);
}

/** Whether a character of the resource's own name fits before the random part. */
export function hasRoom(style?: NameStyle): boolean {
  const { separator, maxLength, randomLength } = { ...USUAL_STYLE, ...style };
  return maxLength > separator.length + randomLength;
}

/** The kind of name that the upstream takes, going by its validator, docs and examples. None if it shows no rule. */
export function inferNameStyle(naming: Entity["naming"] = {}, allExamples: string[]): NameStyle | undefined {
  const { accepted, description = "", examples = allExamples } = naming;
  const documented = documentedRule(description);
  const separator = (accepted?.separators ?? documented.separators ?? separatorsIn(examples))[0] ?? "";
  const maxLength = Math.min(...[accepted, documented].map((rule) => rule?.maxLength ?? USUAL_STYLE.maxLength));
  const letterCase = accepted?.case ?? documented.case;
  const style = {
    ...(separator !== USUAL_STYLE.separator && { separator }),
    ...(maxLength < USUAL_STYLE.maxLength && { maxLength }),
    ...(letterCase && { case: letterCase }),
  };
  // Even an empty style keeps a name to letters, digits and the separator.
  return isEmpty(style) && !accepted && !documented.separators ? undefined : style;
}

function separatorsIn(examples: string[]): string[] {
  return ["-", "_"].filter((separator) => examples.length === 0 || examples.some((name) => name.includes(separator)));
}
