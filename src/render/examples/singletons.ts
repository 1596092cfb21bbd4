import type { Attribute, Entity } from "../../manifest/outline.js";
import { setOf } from "../../languages/spelling.js";
import { isVersion, singular, wordsOf } from "../../support/words.js";

/** An account has these whether or not anyone creates them. */
const ALWAYS_THERE = setOf("account config configuration default organization preference setting tenant");
const IDENTIFYING = /(^|_)(name|title|label|key|slug|id|path|email|username|filename)$/;

/**
 * Whether creating a resource probably overwrites something that its account has only once, such as its DNS servers.
 * A provider with no settings has no account.
 */
export function isSingleton({ name, attributes, singleton }: Entity, hasAccount: boolean): boolean {
  const last = wordsOf(name).findLast((word) => !isVersion(word)) ?? "";
  const inputs = attributes.filter(({ name, required, optional }) => (required || optional) && name !== "id");
  const has = (test: (input: Attribute) => unknown): boolean => inputs.some(test);
  if (singleton) return true;
  if (has(({ forceNew }) => forceNew)) return false;
  if (ALWAYS_THERE.has(singular(last))) return true;
  if (singular(last) !== last) return !has(({ name }) => name === "name");
  return hasAccount && !has(({ name, kind }) => kind === "string" && IDENTIFYING.test(name));
}
