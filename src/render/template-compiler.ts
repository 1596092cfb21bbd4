// In the command's bundle, scripts/bundle.js replaces this module by one that holds the templates already compiled.
import Handlebars from "handlebars";
import { readAsset } from "../support/assets.js";

export const COMPILE_OPTIONS = { strict: true, noEscape: true };

export const handlebars = Handlebars.create();

export function compileTemplate(path: string): Handlebars.TemplateDelegate {
  return handlebars.compile(readAsset("templates", path), COMPILE_OPTIONS);
}
