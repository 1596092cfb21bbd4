import type { Manifest } from "../../manifest/manifest.js";
import type { ProviderContents } from "../../manifest/outline.js";
import { inferModules, modulesFromList } from "../../mapping/modules/suggest-modules.js";
import { suggestName } from "../../mapping/names/package-names.js";
import type { Located } from "../../upstream/located.js";
import type { Answers } from "./answers.js";

export function defaultName({ facts }: Located): string {
  return suggestName(facts.terraformName);
}

export function defaultRepository({ organization }: Answers, name: string): string | undefined {
  return organization && `${organization}/pulumi-${name}`;
}

/** The modules for a choice of `single`, `auto` or a list. There are none when everything stays in `index`. */
export function chooseModules(choice: string[], contents: ProviderContents): Manifest["modules"] {
  const word = choice.join().toLowerCase();
  if (word === "single") return undefined;
  const modules = word === "auto" ? inferModules(contents) : modulesFromList(choice, contents);
  return Object.keys(modules).length > 0 ? modules : undefined;
}
