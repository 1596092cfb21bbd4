/** What each resource, function, nested type and module takes up in the SDKs of all languages together. */
import { files, type Names, SPACES, type TypeUse } from "../../languages/claims.js";
import { fromEveryLanguage } from "../../languages/index.js";
import { upperFirst } from "../../support/words.js";
import type { Claim } from "./name-table.js";

const LANGUAGE_CLAIMS = fromEveryLanguage(({ claims }) => claims && [claims]);

function together(parts: (Names | undefined)[]): Names {
  const all: Names = {};
  for (const part of parts) {
    for (const space of SPACES) if (part?.[space]) all[space] = all[space]?.concat(part[space]) ?? part[space];
  }
  return all;
}

export function resourceClaim(name: string): Claim {
  const helpers = LANGUAGE_CLAIMS.map((claims) => claims.resource?.(name));
  return {
    is: { entity: [name], entityFile: files(name) },
    blocks: together([{ entity: [`${name}State`] }, ...helpers]),
  };
}

export function functionClaim(functionName: string, hasResource: (name: string) => boolean): Claim {
  const name = upperFirst(functionName);
  const helpers = LANGUAGE_CLAIMS.map((claims) => claims.function?.(name, hasResource));
  return {
    is: { entity: [name], entityFile: files(name) },
    blocks: together([{ entity: [`${name}Result`] }, ...helpers]),
  };
}

export function typeClaim(name: string, use: TypeUse): Claim {
  const file = files(name);
  return {
    is: { type: [name], typeFile: file, inputFile: use.isInput ? file : [] },
    blocks: together(LANGUAGE_CLAIMS.map((claims) => claims.type?.(name, use))),
  };
}

export function moduleClaim(module: string): Claim {
  return { is: {}, blocks: together(LANGUAGE_CLAIMS.map((claims) => claims.module?.(module))) };
}

/** What a module holds from the start, each with its owner. */
export function claimsInModule(module: string): [Claim, string][] {
  return LANGUAGE_CLAIMS.flatMap((claims) => claims.inModule?.(module) ?? []).map(({ names, owner }) => [
    { is: {}, blocks: names },
    owner,
  ]);
}
