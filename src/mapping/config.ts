import type { Manifest } from "../manifest/manifest.js";
import { InputError } from "../support/errors.js";
import { adjust, allProperties, draftProperties, type Holder, nameOf, type Property } from "./draft.js";
import { whyPropertyIsReserved } from "./reserved-properties.js";
import { spellingsOf } from "./spellings.js";

type Value = string | number | boolean;

const FITS: Record<string, (value: Value) => boolean> = {
  string: (value) => typeof value === "string",
  bool: (value) => typeof value === "boolean",
  int: Number.isInteger,
  float: (value) => typeof value === "number",
};
const EXPECTED: Record<string, string> = {
  string: "a string",
  bool: "true or false",
  int: "an integer",
  float: "a number",
};

/** Applies the manifest's defaults, and keeps Pulumi from demanding a value that has another source. */
export function applyConfigDefaults(config: Holder): void {
  for (const property of allProperties(config.properties)) {
    const { attribute, override, settings } = property;
    const isDefaulted = override?.default !== undefined || Boolean(override?.env?.length);
    if (isDefaulted) checkDefault(property);
    if (override?.default !== undefined) settings.default = override.default;
    if (override?.env?.length) settings.env = override.env;

    // tfgen lists config as it does outputs: all is required but what is optional and not computed.
    const wouldBeRequired = !attribute.optional || attribute.computed;
    const hasOtherSource = isDefaulted || attribute.hasDefaultFunc || attribute.hasDefault || attribute.optional;
    if (wouldBeRequired && hasOtherSource)
      adjust(property, { markOptional: true }, "It has a default when it is not set.");
  }
}

function checkDefault({ attribute: { kind }, override, path }: Property): void {
  const fits = FITS[kind];
  if (!fits)
    throw new InputError(`config.${path} is not a single value, so it can have no default or env. Remove them.`);
  if (override?.default !== undefined && !fits(override.default)) {
    throw new InputError(`config.${path}.default does not fit the attribute. Make it ${EXPECTED[kind]}.`);
  }
}

/** Extra keys share the config module with the upstream's. */
export function checkExtraConfig({ extraConfig = {} }: Manifest, config: Holder): void {
  const owners = new Map<string, string>();
  for (const property of config.properties) {
    for (const spelling of spellingsOf(nameOf(property))) owners.set(spelling, `the upstream's ${property.path}`);
  }
  for (const key of Object.keys(extraConfig)) {
    const [property] = draftProperties([{ name: key, kind: "string", optional: true }], {}) as [Property];
    const rival = spellingsOf(key)
      .map((spelling) => owners.get(spelling))
      .find(Boolean);
    const problem = rival
      ? `it would clash with ${rival}.`
      : whyPropertyIsReserved(key, "config", property, config.properties);
    if (problem) throw new InputError(`extraConfig.${key}: ${problem} Choose another key.`);
    for (const spelling of spellingsOf(key)) owners.set(spelling, `extraConfig.${key}`);
  }
}
