import type { Manifest } from "../manifest/manifest.js";
import { FieldError } from "../support/errors.js";
import { adjust, allProperties, draftProperties, type Holder, nameOf, type Property } from "./property-tree.js";
import { whyPropertyIsReserved } from "./names/reserved-properties.js";
import { spellingsOf } from "./names/spellings.js";

type Value = string | number | boolean;

const numberOf = (value: Value): number | undefined =>
  typeof value !== "boolean" && value !== "" && Number.isFinite(Number(value)) ? Number(value) : undefined;

/** YAML types a value by its looks. These read it as the type that the setting has. */
const READERS: Record<string, { expected: string; read: (value: Value) => Value | undefined }> = {
  string: { expected: "a string", read: String },
  bool: { expected: "true or false", read: (value) => [true, false].find((flag) => String(flag) === String(value)) },
  int: { expected: "an integer", read: (value) => (Number.isInteger(numberOf(value)) ? Number(value) : undefined) },
  float: { expected: "a number", read: numberOf },
};
const EXTRA_KINDS = { string: "string", boolean: "bool", integer: "int", number: "float" };

function readDefault(field: string, kind: string, value: Value | undefined): Value | undefined {
  const reader = READERS[kind];
  if (!reader) throw new FieldError(field, "it is not a single value, so it can have no default or env. Remove them.");
  const read = value === undefined ? undefined : reader.read(value);
  if (value === undefined || read !== undefined) return read;
  throw new FieldError(`${field}.default`, `it does not fit the attribute. Make it ${reader.expected}.`);
}

export function extraDefaultOf(key: string, setting: NonNullable<Manifest["extraConfig"]>[string]): Value | undefined {
  return readDefault(`extraConfig.${key}`, EXTRA_KINDS[setting.type], setting.default);
}

/** Applies the manifest's defaults, and keeps Pulumi from demanding a value that has another source. */
export function applyConfigDefaults(config: Holder): void {
  for (const property of allProperties(config.properties)) {
    const { attribute, override, settings } = property;
    const isDefaulted = override?.default !== undefined || Boolean(override?.env?.length);
    const value = isDefaulted ? readDefault(`config.${property.path}`, attribute.kind, override?.default) : undefined;
    if (value !== undefined) settings.default = value;
    if (override?.env?.length) settings.env = override.env;

    // tfgen lists config as it does outputs: all is required but what is optional and not computed.
    const wouldBeRequired = !attribute.optional || attribute.computed;
    const hasOtherSource = isDefaulted || attribute.hasDefaultFunc || attribute.hasDefault || attribute.optional;
    if (wouldBeRequired && hasOtherSource)
      adjust(property, { markOptional: true }, "It has a default when it is not set.");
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
    if (problem) throw new FieldError(`extraConfig.${key}`, `${problem} Choose another key.`);
    for (const spelling of spellingsOf(key)) owners.set(spelling, `extraConfig.${key}`);
  }
}
