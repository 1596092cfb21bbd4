/** Lists what tfgen and the generators would declare for a mapping, sharing no code with the rules under test. */
import type { Attribute, Shape } from "../../src/manifest/outline.js";
import type { FieldMappings, Mapping, PropertyMapping } from "../../src/mapping/types.js";

export interface SdkModel {
  /** Each declaration with the scope that it must be alone in. */
  declarations: string[];
  identifiers: string[];
  /** The public names of each entity, property and type, by its place upstream. */
  names: Map<string, string>;
}

interface Owner {
  place: string;
  module: string;
  typePrefix: string;
  csharpClasses: string[];
  inFunction: boolean;
  /** Unknown at the top of a function, where each attribute decides. */
  isInput?: boolean;
}

const title = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
const snake = (name: string): string =>
  name
    .replace(/([a-z0-9_])([A-Z])/g, "$1_$2")
    .replace(/([A-Z])([A-Z][a-rt-z])/g, "$1_$2")
    .toLowerCase();

export function modelOf(mapping: Mapping, config: Attribute[]): SdkModel {
  const model: SdkModel = { declarations: [], identifiers: [], names: new Map() };
  const declare = (scope: string, name: string, suffixes = [""]): void => {
    model.declarations.push(...suffixes.map((suffix) => `${scope}: ${name}${suffix}`));
  };
  const file = (folder: string, name: string, suffixes = [""]): void =>
    declare(
      `files in ${folder}`,
      name.toLowerCase(),
      suffixes.map((suffix) => suffix.toLowerCase()),
    );

  function declareType(owner: Owner, attribute: Attribute, name: string, mapped: PropertyMapping | undefined): void {
    const object = attribute.element as Shape;
    const last = attribute.maxItemsOne ? name : (attribute.singularName ?? name);
    const type = mapped?.element?.typeName ?? owner.typePrefix + title(last);
    const place = `${owner.place}.${attribute.name}`;
    const { module, inFunction, isInput = Boolean(attribute.optional) } = owner;
    const wrapper = attribute.maxItemsOne ? "Ptr" : "Array";
    model.names.set(`type of ${place}`, type);
    declare(`Go types in ${module}`, type, ["", "Args", wrapper, `${wrapper}Input`, `${wrapper}Output`]);
    file(`Java outputs of ${module}`, type);
    if (isInput) file(`Java inputs of ${module}`, type, inFunction ? ["", "Args"] : ["Args"]);
    if (isInput) declare(`C# inputs of ${module}`, type, ["Args", inFunction ? "InputArgs" : "GetArgs"]);
    const csharpClasses = (inFunction ? ["Args", "InputArgs", "Result"] : ["", "Args", "GetArgs"]).map(
      (end) => type + end,
    );
    declareMembers(
      { ...owner, place, typePrefix: type, csharpClasses, isInput },
      object.attributes ?? [],
      mapped?.element?.fields,
    );
  }

  function declareMembers(owner: Owner, attributes: Attribute[], fields: FieldMappings = {}): void {
    for (const name of [...owner.csharpClasses]) declare(`C# ${owner.place}`, name);
    declare(`Python ${owner.place}`, "pulumi");
    declare(`Go ${owner.place}`, "OutputState");
    for (const attribute of attributes) {
      const mapped = Object.hasOwn(fields, attribute.name) ? fields[attribute.name] : undefined;
      const name = mapped?.name ?? attribute.pulumiName ?? attribute.name;
      const csharpName = mapped?.csharpName ?? title(name);
      model.identifiers.push(name, csharpName);
      model.names.set(`${owner.place}.${attribute.name}`, `${name} ${csharpName}`);
      declare(`Python ${owner.place}`, snake(name));
      declare(`Go ${owner.place}`, title(name));
      declare(`C# ${owner.place}`, csharpName);
      if (attribute.element) declareType(owner, attribute, name, mapped);
    }
  }

  const modules = new Set([...mapping.resources, ...mapping.dataSources].map(({ module }) => module));
  for (const module of modules.add("index")) {
    for (const name of ["doc", "init", "outputs"]) file(module, name);
    for (const name of ["Object", "Error", "Inputs"]) declare(`classes in ${module}`, name);
    if (module !== "index") declare("classes in index", title(module));
  }
  declare("classes in index", "Provider", ["", "Args"]);
  declare("classes in index", "Config");
  const provider = { place: "config", module: "index", typePrefix: "Provider", inFunction: false, isInput: true };
  declareMembers({ ...provider, csharpClasses: ["Provider", "ProviderArgs", "Config"] }, config, mapping.config);

  for (const { entity, module, name, token, fields } of mapping.resources) {
    const place = entity.name;
    const csharpClasses = [name, `${name}Args`, `${name}State`];
    model.identifiers.push(module, name);
    model.names.set(place, token);
    file(module, name, ["", "Args"]);
    declare(`classes in ${module}`, name, ["", "Args", "State"]);
    for (const member of ["id", "urn", "get", "constructor"]) declare(`Python ${place}`, member);
    declareMembers(
      { place, module, typePrefix: name, csharpClasses, inFunction: false, isInput: true },
      entity.attributes,
      fields,
    );
  }
  for (const { entity, module, name, token, fields } of mapping.dataSources) {
    const [place, upper] = [`data.${entity.name}`, title(name)];
    const csharpClasses = [`${upper}Args`, `${upper}InvokeArgs`, `${upper}Result`];
    model.identifiers.push(module, name);
    model.names.set(place, token);
    file(module, name);
    file(`Java inputs of ${module}`, upper, ["Args", "PlainArgs"]);
    declare(`classes in ${module}`, upper, ["", "Args", "InvokeArgs", "OutputArgs", "Result"]);
    declare(`functions in ${module}`, name, ["", "Output", "Plain"]);
    declareMembers({ place, module, typePrefix: upper, csharpClasses, inFunction: true }, entity.attributes, fields);
  }
  return model;
}
