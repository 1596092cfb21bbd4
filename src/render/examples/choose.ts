import type { Outline } from "../../manifest/outline.js";
import { ROOT_MODULE } from "../../mapping/names/tokens.js";
import type { EntityMapping, Mapping } from "../../mapping/types.js";
import { upperFirst } from "../../support/words.js";
import { difficultyOf, subjectOf } from "./difficulty.js";
import { typeNamesIn, type Example, type Field, type PropertyName } from "./example.js";
import { GoNames } from "./go-names.js";
import { fillInputs } from "./inputs.js";
import { propertyNameOf, type Scope } from "./properties.js";

const ID: PropertyName = { name: "id", csharpName: "Id" };
/** An output's own members hide properties with these names. */
const OUTPUT_MEMBERS = ["apply", "get", "future", "resources", "elementType"];

interface Candidate {
  mapped: EntityMapping;
  inputs: Field[];
  difficulty: number;
}

function scopeOf({ name, entity, fields }: EntityMapping): Scope {
  return { typeName: upperFirst(name), attributes: entity.attributes, fields };
}

/** The first wins a tie, and the mapping is sorted by name. */
function easiestOf(entities: EntityMapping[], nouns: ReadonlySet<string>, goNames: GoNames): Candidate | undefined {
  let easiest: Candidate | undefined;
  for (const mapped of entities) {
    const { entity } = mapped;
    const given = entity.example && fillInputs(scopeOf(mapped), entity.example);
    const filled = given ?? fillInputs(scopeOf(mapped));
    if (!filled || goNames.renames(mapped, typeNamesIn(filled.fields))) continue;
    const difficulty = difficultyOf(entity, filled.leaves, given !== undefined, nouns);
    if (!easiest || difficulty < easiest.difficulty) easiest = { mapped, inputs: filled.fields, difficulty };
  }
  return easiest;
}

/** A data source of the Plugin Framework need not have an ID. Its first plain result stands in. */
function resultOf(mapped: EntityMapping): PropertyName | undefined {
  const scope = scopeOf(mapped);
  const id = scope.attributes.find(({ name }) => name === "id");
  if (!id && mapped.entity.framework !== "pf") return ID;
  return [...(id ? [id] : []), ...scope.attributes.filter(({ computed }) => computed)]
    .filter(({ kind, sensitive }) => !sensitive && ["string", "int", "float", "bool"].includes(kind))
    .map((attribute) => propertyNameOf(attribute, scope))
    .find(({ name }) => !OUTPUT_MEMBERS.includes(name));
}

/** The resource that is simplest to create, or else a data source, or else the provider by itself. */
export function chooseExample(outline: Pick<Outline, "config">, mapping: Mapping): Example {
  const goNames = new GoNames(mapping.resources);
  const subjects = mapping.resources.map(({ entity }) => subjectOf(entity));
  const nouns = new Set(subjects.flatMap((words) => [words.join("_"), words.slice(1).join("_")]));
  const asResource = { exported: ID, takesArguments: true, isLookup: false };

  const resource = easiestOf(mapping.resources, nouns, goNames);
  if (resource) {
    const { module, name } = resource.mapped;
    return { kind: "resource", module, name, inputs: resource.inputs, ...asResource };
  }
  const dataSource = easiestOf(mapping.dataSources, nouns, goNames);
  if (dataSource) {
    const { mapped, inputs } = dataSource;
    return {
      kind: "dataSource",
      module: mapped.module,
      name: mapped.name,
      inputs,
      exported: resultOf(mapped),
      takesArguments: mapped.entity.attributes.some(({ required, optional }) => required || optional),
      isLookup: goNames.isLookup(mapped, mapping.dataSources),
    };
  }
  const settings = fillInputs({ typeName: "Provider", attributes: outline.config, fields: mapping.config });
  return { kind: "provider", module: ROOT_MODULE, name: "Provider", inputs: settings?.fields ?? [], ...asResource };
}
