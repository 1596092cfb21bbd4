import { Document, Scalar } from "yaml";
import type { Attribute, Shape } from "../../manifest/outline.js";
import { pulumiNameOf } from "../../mapping/names/property-names.js";
import { ROOT_MODULE, tokenOf } from "../../mapping/names/tokens.js";
import type { FieldMappings, PropertyMapping } from "../../mapping/types.js";
import { isEmpty, own } from "../../support/records.js";
import { lowerFirst } from "../../support/words.js";
import type { Example, Use } from "./choose.js";
import { NOT_YET_KNOWN } from "./inputs.js";

type Inputs = Record<string, unknown>;

function pulumiValue(shape: Shape, mapped: PropertyMapping | undefined, value: unknown): unknown {
  const item = (member: unknown): unknown => pulumiValue(shape.element ?? { kind: "string" }, mapped?.element, member);
  if (shape.kind === "object") return pulumiInputs(shape.attributes ?? [], mapped?.fields, value as Inputs);
  if (shape.kind === "single") return item(value);
  if (Array.isArray(value)) return shape.maxItemsOne ? item(value[0]) : value.map(item);
  if (shape.kind === "map") {
    return Object.fromEntries(Object.entries(value as Inputs).map(([key, member]) => [key, item(member)]));
  }
  if (typeof value !== "string" && !mapped?.asString) return value;
  // Pulumi YAML reads ${...} as a reference, and $$ as one dollar sign.
  return Object.assign(new Scalar(String(value).replaceAll("$", "$$$$")), { type: Scalar.QUOTE_DOUBLE });
}

/** A name that Pulumi makes up is left to it, so that two runs of the example cannot collide. */
function pulumiInputs(
  attributes: Attribute[],
  fields: FieldMappings | undefined,
  inputs: Inputs,
  referenceFor?: (name: string) => string,
): Inputs {
  return Object.fromEntries(
    attributes.flatMap((attribute) => {
      const [value, mapped] = [own(inputs, attribute.name), own(fields, attribute.name)];
      if (value === undefined || (mapped?.autonamed && value !== NOT_YET_KNOWN)) return [];
      const shown = value === NOT_YET_KNOWN ? referenceFor?.(attribute.name) : pulumiValue(attribute, mapped, value);
      return [[pulumiNameOf(attribute, mapped), shown]];
    }),
  );
}

/** The part of Pulumi.yaml that is the program. The repository's build prints the other languages from it. */
export function yamlProgram(example: Example, packageName: string): string {
  const { kind, needs, exported } = example;
  const neededName = needs ? `${lowerFirst(needs.mapped.name)}Example` : "";
  const referenceFor = (input: string): string => {
    const meant = needs?.mapped.entity.attributes.find(({ name }) => name === needs.references[input]);
    return `\${${neededName}.${meant && meant.name !== "id" ? pulumiNameOf(meant, own(needs?.mapped.fields, meant.name)) : "id"}}`;
  };
  const tokenFor = ({ mapped }: Use): string =>
    mapped.module === ROOT_MODULE ? `${packageName}:${mapped.name}` : tokenOf(packageName, mapped);
  const inputsOf = ({ mapped, inputs }: Use): Inputs | undefined => {
    const shown = pulumiInputs(mapped.entity.attributes, mapped.fields, inputs, referenceFor);
    return isEmpty(shown) ? undefined : shown;
  };
  const resourceOf = (use: Use, type = tokenFor(use)): object => ({ type, properties: inputsOf(use) });

  const body =
    kind === "dataSource"
      ? { variables: { example: { "fn::invoke": { function: tokenFor(example), arguments: inputsOf(example) } } } }
      : {
          resources: {
            ...(needs && { [neededName]: resourceOf(needs) }),
            example: resourceOf(example, kind === "provider" ? `pulumi:providers:${packageName}` : undefined),
          },
        };
  const program = { ...body, outputs: exported && { id: `\${example.${exported}}` } };
  // YAML 1.1 would read keys such as "on" and "n" as something else than a string.
  const document = new Document(program, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true })
    .trimEnd()
    .replace(/[\u007F-\u009F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g, escaped);
}

/** YAML forbids these characters bare, and they occur only in quoted strings. */
function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
