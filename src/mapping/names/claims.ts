/**
 * What the five generators make of each resource, function, nested type and module. Clashes that a generator
 * resolves by itself are left out: Go, for one, renames a resource `XMap` beside `X`, and a type named as a resource.
 */
import type { Claim } from "./name-table.js";
import { upperFirst } from "../../support/words.js";

const GO_COLLECTION_HELPERS = ["ArrayInput", "ArrayOutput", "MapInput", "MapOutput"];
const GO_FUNCTION_HELPERS = ["Args", "Output", "OutputArgs", "ResultOutput"];

function suffixed(name: string, suffixes: string[]): string[] {
  return suffixes.map((suffix) => name + suffix);
}

function files(name: string, suffixes = [""]): string[] {
  return suffixes.map((suffix) => (name + suffix).toLowerCase());
}

export function resourceClaim(name: string): Claim {
  const goHelpers = suffixed(name, GO_COLLECTION_HELPERS);
  return {
    is: { entity: [name], entityFile: files(name) },
    blocks: { entity: [`${name}State`, ...goHelpers], entityFile: files(name, ["Args"]), type: goHelpers },
  };
}

/** Go calls `getX` `LookupX` when there is a resource X, whose own getter is `GetX`. */
export function functionClaim(functionName: string, hasResource: (name: string) => boolean): Claim {
  const name = upperFirst(functionName);
  const noun = name.replace(/^Get/, "");
  const helpers = suffixed(name, [...GO_FUNCTION_HELPERS, "Result", "InvokeArgs", "Invoke"]);
  const goRivals = hasResource(noun)
    ? suffixed(`Lookup${noun}`, ["", "Result", ...GO_FUNCTION_HELPERS])
    : suffixed(noun, ["Output", "OutputArgs", "ResultOutput"]);
  return {
    is: { entity: [name], entityFile: files(name) },
    blocks: {
      entity: [...helpers, ...goRivals],
      entityFile: files(name, ["Plain"]),
      type: suffixed(name, GO_FUNCTION_HELPERS),
      // Java keeps a function's arguments in one package with the nested input types.
      inputFile: files(name, ["", "Args", "Plain", "PlainArgs"]),
    },
  };
}

export interface TypeUse {
  /** What Go wraps the type in. */
  container: "Array" | "Map" | "Ptr";
  isInput: boolean;
  inFunction: boolean;
}

export function typeClaim(name: string, { container, isInput, inFunction }: TypeUse): Claim {
  const goHelpers = suffixed(name, ["Args", container, `${container}Input`, `${container}Output`]);
  const file = files(name);
  // C# has a second class for each input type: XInputArgs in a function, XGetArgs in a resource.
  const inputHelpers = isInput ? files(name, ["Args", inFunction ? "Input" : "Get"]) : [];
  return {
    is: { type: [name], typeFile: file, inputFile: isInput ? file : [] },
    blocks: { type: goHelpers, entity: goHelpers, inputFile: inputHelpers },
  };
}

/** In C#, a module is a namespace beside the classes of the root module. */
export function moduleClaim(module: string): Claim {
  return { is: {}, blocks: { entity: [upperFirst(module)] } };
}

/** Java gathers the functions of a module, or of the package's root, in one class. */
export function functionsClassClaim(owner: string): Claim {
  return { is: {}, blocks: { entityFile: files(owner.replaceAll("-", ""), ["Functions"]) } };
}
