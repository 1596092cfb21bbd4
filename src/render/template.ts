import { listAssets, readAsset } from "../support/assets.js";
import { goString, markdown, oneLine, quoted, recipeWord } from "./escape.js";
import { compileTemplate, handlebars } from "./template-compiler.js";

/** Parts of other templates, which include them by their path in this folder. */
export const PARTIALS = "partials/";

handlebars.registerHelper({ go: goString, quoted, line: oneLine, md: markdown, recipe: recipeWord });
handlebars.registerHelper("indent", (width: number, lines: string) => lines.replace(/^(?=.)/gm, " ".repeat(width)));
handlebars.registerHelper("partial", (folder: string, file: string) => `${folder}/${file}`);
for (const path of listAssets(`templates/${PARTIALS}`)) {
  handlebars.registerPartial(path.replace(/\.hbs$/, ""), compileTemplate(PARTIALS + path));
}

export function templateSource(path: string): string {
  return readAsset("templates", path);
}

/** Fills in a template. A name that the view lacks is an error, and nothing is escaped unless a helper says how. */
export function renderTemplate(path: string, view: object): string {
  return path.endsWith(".hbs") ? compileTemplate(path)(view) : templateSource(path);
}
