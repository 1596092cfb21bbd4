import { ROOT_MODULE } from "../../mapping/names/tokens.js";
import { quoted } from "../escape.js";
import type { Item, Scalar } from "./example.js";

export function indented(text: string, indent = "    "): string {
  return text.replace(/^(?=.)/gm, indent);
}

/** Members between brackets, one on each line and each with a comma. */
export function block(open: string, members: string[], close: string, indent = "    "): string {
  if (members.length === 0) return open + close;
  return `${open}\n${indented(members.map((member) => `${member},`).join("\n"), indent)}\n${close}`;
}

/** Like `block`, but on one line when the items are scalars. */
export function sequence(
  open: string,
  items: Item[],
  print: (item: Item) => string,
  close: string,
  indent?: string,
): string {
  const members = items.map(print);
  return items[0]?.kind === "object" ? block(open, members, close, indent) : open + members.join(", ") + close;
}

/** A string literal of all six languages. The docs show it too, where Hugo would take `{{<` for a shortcode. */
export function stringLiteral(text: string): string {
  return quoted(text).replace(/(?<=\{)\{(?=[<%])/g, "\\u007b");
}

export function literal({ kind, value }: Scalar): string {
  if (kind === "string") return stringLiteral(value);
  return kind === "float" && Number.isInteger(value) ? `${value}.0` : String(value);
}

/** The module as a part of a qualified name. The root module adds none. */
export function moduleParts(module: string): string[] {
  return module === ROOT_MODULE ? [] : [module];
}

/** The name that a program imports the SDK as, which must not be one that it needs for something else. */
export function importName(wanted: string, ...taken: Iterable<string>[]): string {
  const isTaken = [["pulumi", "example", "id"], ...taken].some((names) => [...names].includes(wanted));
  return isTaken ? `${wanted}sdk` : wanted;
}
