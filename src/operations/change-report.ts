import { accessSync, constants } from "node:fs";
import { dirname, resolve } from "node:path";
import { markdown } from "../render/escape.js";
import type { SchemaChange } from "../schema/compare.js";
import { InputError } from "../support/errors.js";

/** GitHub refuses a pull request whose text is longer than 65,536 characters. */
const MOST_LISTED = 100;

export interface Section {
  title: string;
  items: string[];
}

export function changeSections({ breaking, added }: Record<"breaking" | "added", SchemaChange[] | null>): Section[] {
  return Object.entries({ Breaking: breaking, Added: added }).flatMap(([title, changes]) =>
    changes?.length ? [{ title: `${title} (${changes.length})`, items: changes.map(({ message }) => message) }] : [],
  );
}

export function sectionsInText(sections: Section[]): string[] {
  return sections.flatMap(({ title, items }) => ["", `${title}:`, ...items.map((item) => `  ${item}`)]);
}

export function bullets(items: string[]): string {
  return [
    ...items.slice(0, MOST_LISTED).map((item) => `- ${markdown(item)}`),
    ...(items.length > MOST_LISTED ? [`- and ${items.length - MOST_LISTED} more`] : []),
  ].join("\n");
}

export function sectionsInMarkdown(verdict: string, sections: Section[]): string[] {
  return [
    `**${markdown(verdict)}**`,
    ...sections.flatMap(({ title, items }) => [`### ${markdown(title)}`, bullets(items)]),
  ];
}

/** Refuses a --report that cannot be written, before the work that it is about. */
export function checkReportFile(report: string | undefined): void {
  if (report === undefined || report === "-") return;
  try {
    accessSync(dirname(resolve(report)), constants.W_OK);
  } catch {
    throw new InputError(`--report: cannot write to ${dirname(resolve(report))}. Choose a folder that exists.`);
  }
}
