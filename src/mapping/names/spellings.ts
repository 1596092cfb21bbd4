import { snakeCase } from "../../languages/python.js";
import { upperFirst } from "../../support/words.js";

type Spellings = readonly [capitalised: string, python: string];

/** The same few names recur in every resource of a large provider. */
const known = new Map<string, Spellings>();

/** A name as Go and C# spell it, and as Python does, less the underscore that Python and Java put after a keyword. */
export function spellingsOf(name: string): Spellings {
  let spellings = known.get(name);
  if (!spellings) {
    spellings = [upperFirst(name), snakeCase(name).replace(/_$/, "")];
    known.set(name, spellings);
  }
  return spellings;
}
