import type { Manifest, NameStyle } from "../manifest/manifest.js";
import { extraDefaultOf } from "../mapping/config.js";
import { USUAL_STYLE } from "../mapping/names/name-style.js";
import type { EntityMapping, FieldMappings, Mapping, PropertyMapping, ResourceMapping } from "../mapping/types.js";
import { upperFirst } from "../support/words.js";
import { goString } from "./escape.js";
import { goStrings, presentEntries, type GoComposite, type GoEntry } from "./go-syntax.js";
import type { Helpers } from "./helpers.js";

/** How the file at hand calls the helpers. */
type Caller = Pick<Helpers, "prefix">;

const FIELDS_TYPE = "map[string]*tfbridge.SchemaInfo";
const DOCS_EXTENSIONS = [".html.markdown", ".markdown", ".html.md", ".md"];
const EXTRA_CONFIG_TYPES = { string: "TypeString", boolean: "TypeBool", integer: "TypeInt", number: "TypeFloat" };

function goFlag(value: boolean | undefined): string | undefined {
  return value === undefined ? undefined : `tfbridge.${value ? "True" : "False"}()`;
}

function styledName(style: NameStyle, { prefix }: Caller): string {
  const { separator, maxLength, randomLength } = { ...USUAL_STYLE, ...style };
  const letterCase = style.case ? `, Letters: ${prefix}${upperFirst(style.case)}Case` : "";
  const fields = `Separator: ${goString(separator)}, MaxLength: ${maxLength}, RandomLength: ${randomLength}${letterCase}`;
  return `${prefix}MadeUpName(${prefix}NameStyle{${fields}})`;
}

function defaultInfo(
  { default: value, env, nameStyle }: PropertyMapping,
  caller: Caller,
): GoEntry["value"] | undefined {
  if (nameStyle) return styledName(nameStyle, caller);
  const entries = presentEntries({
    Value: value !== undefined && (typeof value === "string" ? goString(value) : String(value)),
    EnvVars: env !== undefined && env.length > 0 && `[]string{${goStrings(env)}}`,
  });
  return entries.length > 0 ? { type: "&tfbridge.DefaultInfo", entries } : undefined;
}

function schemaInfo(
  terraformName: string,
  property: PropertyMapping,
  caller: Caller,
  type = "",
): GoEntry["value"] | undefined {
  if (property.sharedAs) return `${caller.prefix}${upperFirst(property.sharedAs)}()`;
  const isUsual = property.autonamed && !property.nameStyle;
  const autoName =
    isUsual &&
    `tfbridge.AutoName(${goString(terraformName)}, ${USUAL_STYLE.maxLength}, ${goString(USUAL_STYLE.separator)})`;
  const entries = presentEntries({
    Name: property.name && goString(property.name),
    CSharpName: property.csharpName && goString(property.csharpName),
    TypeName: property.typeName && `tfbridge.Ref(${goString(property.typeName)})`,
    Type: property.asString && `"string"`,
    Secret: goFlag(property.secret),
    MarkAsOptional: goFlag(property.markOptional),
    Default: autoName ? `${autoName}.Default` : defaultInfo(property, caller),
    Elem: property.element && schemaInfo(terraformName, property.element, caller, "&tfbridge.SchemaInfo"),
    Fields: property.fields && fieldInfos(property.fields, caller),
  });
  if (autoName && entries.length === 1) return autoName;
  return entries.length > 0 ? { type, entries } : undefined;
}

function reasonsOf(property: PropertyMapping): string[] {
  return [...(property.reasons ?? []), ...(property.element ? reasonsOf(property.element) : [])];
}

export function fieldEntries(fields: FieldMappings, caller: Caller): GoEntry[] {
  return Object.entries(fields)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, property]) => {
      const value = schemaInfo(name, property, caller);
      return value ? [{ key: goString(name), value, comments: reasonsOf(property) }] : [];
    });
}

function fieldInfos(fields: FieldMappings, caller: Caller): GoComposite | undefined {
  const entries = fieldEntries(fields, caller);
  return entries.length > 0 ? { type: FIELDS_TYPE, entries } : undefined;
}

/** The description of each type that several places share. */
export function sharedTypes(all: FieldMappings[]): { name: string; entries: GoEntry[] }[] {
  const found = new Map<string, PropertyMapping>();
  const visit = (property: PropertyMapping): void => {
    const { sharedAs, element, fields } = property;
    if (sharedAs && (fields || !found.has(sharedAs))) found.set(sharedAs, { ...property, sharedAs: undefined });
    for (const inner of element ? [element] : Object.values(fields ?? {})) visit(inner);
  };
  for (const fields of all) visit({ fields });
  return [...found.keys()].sort().map((name) => ({
    name: upperFirst(name),
    entries: (schemaInfo(name, found.get(name) ?? {}, { prefix: "" }) as GoComposite).entries,
  }));
}

/** What bridge.yaml says of the entity's docs. Its page is named when it is not one of those that tfgen looks for. */
function docsInfo({ entity: { name, docsFile }, docs = {} }: EntityMapping, prefix: string): string | undefined {
  const stems = [name, name.startsWith(`${prefix}_`) ? name.slice(prefix.length + 1) : name];
  const isFound = stems.some((stem) => DOCS_EXTENSIONS.some((extension) => docsFile === stem + extension));
  const source = docs.source ?? (isFound ? undefined : docsFile);
  const fields = [
    source && `Source: ${goString(source)}`,
    docs.markdown && `Markdown: []byte(${goString(docs.markdown)})`,
    docs.import && `ImportDetails: ${goString(docs.import)}`,
  ].filter(Boolean);
  return fields.length > 0 ? `&tfbridge.DocInfo{${fields.join(", ")}}` : undefined;
}

/** The Go expressions for the package's name and its root module. */
const CONSTANTS = { mainPkg: "mainPkg", mainMod: "mainMod" };

function entityEntry(
  mapped: EntityMapping,
  maker: string,
  prefix: string,
  caller: Caller,
  { mainPkg, mainMod }: typeof CONSTANTS,
  more: GoEntry[] = [],
): GoEntry {
  const module = mapped.module === "index" ? mainMod : goString(mapped.module);
  const token = {
    key: "Tok",
    value: `tfbridge.${maker}(${mainPkg}, ${module}, ${goString(mapped.name)})`,
    comments: mapped.reason ? [mapped.reason] : [],
  };
  const rest = presentEntries({ Docs: docsInfo(mapped, prefix), Fields: fieldInfos(mapped.fields, caller) });
  return { key: goString(mapped.entity.name), value: { type: "", entries: [token, ...more, ...rest] } };
}

function idEntries({ id }: ResourceMapping, { prefix, idFrom }: Helpers): GoEntry[] {
  if (id.kind === "upstream") return [];
  const value =
    id.kind === "properties" ? `${prefix}${idFrom}(${goStrings(id.properties)})` : "tfbridge.MissingIDComputeID()";
  return [{ key: "ComputeID", value, comments: [id.reason] }];
}

export function resourceEntries({ resources, prefix }: Mapping, helpers: Helpers, names = CONSTANTS): GoEntry[] {
  return resources.map((resource) =>
    entityEntry(resource, "MakeResource", prefix, helpers, names, idEntries(resource, helpers)),
  );
}

export function dataSourceEntries({ dataSources, prefix }: Mapping, helpers: Helpers, names = CONSTANTS): GoEntry[] {
  return dataSources.map((dataSource) => entityEntry(dataSource, "MakeDataSource", prefix, helpers, names));
}

/** A function's token has the form of a data source's. */
export function functionEntries({ functions, prefix }: Mapping, helpers: Helpers, names = CONSTANTS): GoEntry[] {
  return functions.map((mapped) => entityEntry({ ...mapped, fields: {} }, "MakeDataSource", prefix, helpers, names));
}

/** The new name of each renamed parameter, by function. */
export function parameterEntries({ functions }: Mapping): GoEntry[] {
  return functions.flatMap(({ entity, fields }) => {
    const entries = Object.entries(fields).flatMap(([parameter, { name, reasons }]) =>
      name ? [{ key: goString(parameter), value: goString(name), comments: reasons }] : [],
    );
    return entries.length > 0 ? [{ key: goString(entity.name), value: { type: "", entries } }] : [];
  });
}

/** The Go expressions for a hand-written package, which may lack the usual constants or give them other values. */
export function spelledOut({ name }: Manifest): typeof CONSTANTS {
  return { mainPkg: goString(name), mainMod: goString("index") };
}

/** The bridge keeps one list for all kinds. It excuses what has no mapping, and leaves alone what has one. */
export function ignoredNames({ ignored }: Mapping): string[] {
  return [...new Set(Object.values(ignored).flat())].sort();
}

export function extraConfigEntries({ extraConfig = {} }: Manifest, helpers: Helpers): GoEntry[] {
  return Object.entries(extraConfig).map(([name, setting]) => {
    const schema = `${helpers.prefix}${helpers.optionalSetting}(tfshim.${EXTRA_CONFIG_TYPES[setting.type]}, ${goString(setting.description ?? "")})`;
    const entries = presentEntries({
      Schema: schema,
      Info: schemaInfo(
        name,
        { ...setting, name, default: extraDefaultOf(name, setting) },
        helpers,
        "&tfbridge.SchemaInfo",
      ),
    });
    return { key: goString(name), value: { type: "", entries } };
  });
}

/** The keywords after "pulumi" and the package's name. */
export function keywordsOf({ category = "utility", keywords = [] }: Pick<Manifest, "category" | "keywords">): string {
  return goStrings([`category/${category}`, ...keywords]);
}
