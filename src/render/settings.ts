import type { Manifest } from "../manifest/manifest.js";
import type { Attribute, Outline, Shape } from "../manifest/outline.js";
import { visibleShapeOf } from "../mapping/property-tree.js";
import { pulumiNameOf } from "../mapping/names/property-names.js";
import { own } from "../support/records.js";
import type { Mapping, PropertyMapping } from "../mapping/types.js";
import { compareText } from "../support/words.js";

/** One key of the provider's config, as its users see it. */
export interface Setting {
  key: string;
  terraformName?: string;
  type: string;
  description: string;
  /** The environment variables that can stand in for it. */
  env: string[];
  default?: string | number | boolean;
  required: boolean;
  /** It is secret, or something in it is. */
  secret: boolean;
  /** It is one of the ways to sign in, of which the provider probably needs one. */
  credential: boolean;
  deprecated: boolean;
  /** Those of a block, at any depth. Their keys are paths from the block's. */
  fields: Setting[];
}

const TYPE_NAMES: Partial<Record<Shape["kind"], string>> = {
  int: "integer",
  float: "number",
  bool: "boolean",
  dynamic: "any",
  set: "list",
};
/** Many upstreams do not mark their credentials as sensitive. */
const CREDENTIAL_NAME = /(^|_)(token|password|secret|credentials?|(api|access|secret|private)_?key)$/;

function holdsSecret(shape: Shape & Partial<Attribute>, mapped?: PropertyMapping): boolean {
  if (mapped?.secret ?? shape.sensitive) return true;
  if (shape.element) return holdsSecret(shape.element, mapped?.element);
  return (shape.attributes ?? []).some((attribute) => holdsSecret(attribute, own(mapped?.fields, attribute.name)));
}

function fieldsOf(shape: Shape, mapped: PropertyMapping | undefined, path: string): Setting[] {
  if (shape.element) {
    const step = shape.kind === "single" || shape.maxItemsOne ? "" : shape.kind === "map" ? ".KEY" : "[N]";
    return fieldsOf(shape.element, mapped?.element, path + step);
  }
  return (shape.attributes ?? [])
    .filter(({ required, optional }) => required || optional)
    .map((attribute) => upstreamSetting(attribute, own(mapped?.fields, attribute.name), `${path}.`))
    .flatMap((field) => [field, ...field.fields]);
}

function upstreamSetting(attribute: Attribute, mapped?: PropertyMapping, parent = ""): Setting {
  const key = parent + pulumiNameOf(attribute, mapped);
  const { kind } = visibleShapeOf(attribute);
  const hasValue = attribute.hasDefault === true || mapped?.default !== undefined;
  const isNamedSo = kind === "string" && CREDENTIAL_NAME.test(attribute.name);
  return {
    key,
    terraformName: attribute.name,
    type: TYPE_NAMES[kind] ?? kind,
    description: attribute.description ?? "",
    env: [...new Set([...(mapped?.env ?? []), ...(attribute.env ?? [])])],
    default: mapped?.default,
    required: attribute.required === true && !hasValue,
    secret: holdsSecret(attribute, mapped),
    credential: mapped?.secret ?? (attribute.sensitive === true || isNamedSo),
    deprecated: attribute.deprecated === true,
    fields: fieldsOf(attribute, mapped, key),
  };
}

export function settingsOf({ extraConfig = {} }: Manifest, { config }: Outline, mapping: Mapping): Setting[] {
  const extra = Object.entries(extraConfig).map(([key, setting]): Setting => {
    const { description = "", env = [], secret = false } = setting;
    return {
      ...setting,
      key,
      description,
      env,
      secret,
      required: false,
      credential: false,
      deprecated: false,
      fields: [],
    };
  });
  return config
    .filter(({ required, optional }) => required || optional)
    .map((attribute) => upstreamSetting(attribute, own(mapping.config, attribute.name)))
    .concat(extra)
    .sort((left, right) => compareText(left.key, right.key));
}

/** The settings without which an example is not expected to deploy. */
export function neededSettings(settings: Setting[]): Setting[] {
  return settings.filter(({ required, credential, deprecated }) => required || (credential && !deprecated));
}
