import Handlebars from "handlebars";
import { readAsset } from "../support/assets.js";
import { goString, markdown, oneLine, quoted, recipeWord } from "./escape.js";

const handlebars = Handlebars.create();
handlebars.registerHelper({ go: goString, quoted, line: oneLine, md: markdown, recipe: recipeWord });

export function templateSource(path: string): string {
  return readAsset("templates", path);
}

/** Fills in a template. A name that the view lacks is an error, and nothing is escaped unless a helper says how. */
export function renderTemplate(path: string, view: object): string {
  const source = templateSource(path);
  return path.endsWith(".hbs") ? handlebars.compile(source, { strict: true, noEscape: true })(view) : source;
}
