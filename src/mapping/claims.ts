/**
 * What the five generators make of each resource, function, nested type and module. Clashes that a generator
 * resolves by itself are left out: Go, for one, renames a resource `XMap` beside `X`, and a type named as a resource.
 */
import type { Claim } from "./name-table.js";
import { upperFirst } from "./words.js";

export const entityKey = (name: string): string => `entity ${name}`;
export const typeKey = (name: string): string => `type ${name}`;
// Files must differ on a disk that ignores case.
const entityFile = (name: string): string => `entity file ${name.toLowerCase()}`;
const typeFile = (name: string): string => `type file ${name.toLowerCase()}`;
const inputFile = (name: string): string => `input file ${name.toLowerCase()}`;

const GO_COLLECTION_HELPERS = ["ArrayInput", "ArrayOutput", "MapInput", "MapOutput"];
const GO_FUNCTION_HELPERS = ["Args", "Output", "OutputArgs", "ResultOutput"];

function suffixed(name: string, suffixes: string[]): string[] {
  return suffixes.map((suffix) => name + suffix);
}

export function resourceClaim(name: string): Claim {
  const goHelpers = suffixed(name, GO_COLLECTION_HELPERS);
  return {
    is: [entityKey(name), entityFile(name)],
    blocks: [
      entityFile(`${name}Args`),
      entityKey(`${name}State`),
      ...goHelpers.map(entityKey),
      ...goHelpers.map(typeKey),
    ],
  };
}

/** Go calls `getX` `LookupX` when there is a resource X, whose own getter is `GetX`. */
export function functionClaim(functionName: string, hasResource: (name: string) => boolean): Claim {
  const name = upperFirst(functionName);
  const noun = name.replace(/^Get/, "");
  const helpers = [...GO_FUNCTION_HELPERS, "Result", "Invoke", "InvokeArgs", "Plain"];
  const goRivals = hasResource(noun)
    ? suffixed(`Lookup${noun}`, ["", "Result", ...GO_FUNCTION_HELPERS])
    : suffixed(noun, ["Output", "OutputArgs", "ResultOutput"]);
  return {
    is: [entityKey(name), entityFile(name)],
    blocks: [
      ...[...suffixed(name, helpers), ...goRivals].map(entityKey),
      ...suffixed(name, GO_FUNCTION_HELPERS).map(typeKey),
      // Java keeps a function's arguments in one package with the nested input types.
      ...suffixed(name, ["", "Plain"]).map(inputFile),
    ],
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
  // C# has a second class for each input type: XInputArgs in a function, XGetArgs in a resource.
  const inputHelpers = suffixed(name, ["Args", inFunction ? "Input" : "Get"]);
  return {
    is: [typeKey(name), typeFile(name), ...(isInput ? [inputFile(name)] : [])],
    blocks: [...goHelpers.map(typeKey), ...goHelpers.map(entityKey), ...inputHelpers.map(inputFile)],
  };
}

/** In C#, a module is a namespace beside the classes of the root module. */
export function moduleClaim(module: string): Claim {
  return { is: [], blocks: [entityKey(upperFirst(module))] };
}

/** Java gathers the functions of a module, or of the package's root, in one class. */
export function functionsClassClaim(owner: string): Claim {
  return { is: [], blocks: [entityFile(`${owner.replaceAll("-", "")}Functions`)] };
}
