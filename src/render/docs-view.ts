import type { Outline } from "../manifest/outline.js";
import { groupBy } from "../support/records.js";
import type { Mapping } from "../mapping/types.js";
import { markdown, oneLine } from "./escape.js";
import type { Project } from "./project.js";
import type { Setting } from "./settings.js";

/** Inline code in a table cell. What could end it, or start a Hugo shortcode, is shown as plain text instead. */
function code(text: string): string {
  return /[`\\]|\{\{/.test(text) || text.trim() === "" ? markdown(text) : `\`${oneLine(text).replaceAll("|", "\\|")}\``;
}

/** An upstream's description. Its code spans stay, its links are spelled out, and all else shows as written. */
function prose(description: string): string {
  const text = oneLine(description).replace(/\[([^[\]]+)\]\((https?:[^\s()]+)\)/g, "$1 ($2)");
  const parts = text.split(/`([^`]+)`/);
  return parts.map((part, index) => (index % 2 ? code(part) : part.replace(/\S(.*\S)?/, markdown))).join("");
}

function counted(count: number, noun: string): string[] {
  return count === 0 ? [] : [`${count} ${noun}${count === 1 ? "" : "s"}`];
}

function settingRow(name: string, setting: Setting, respell: (text: string) => string): object {
  const notes = [
    setting.deprecated && "**Deprecated.**",
    setting.required && "**Required.**",
    prose(respell(setting.description)),
    setting.default !== undefined && !setting.secret && `Defaults to ${code(JSON.stringify(setting.default))}.`,
  ];
  return {
    key: code(`${name}:${setting.key}`),
    type: setting.type,
    secret: setting.secret,
    env: setting.env.map(code).join(", "),
    notes: notes.filter(Boolean).join(" "),
  };
}

/** What the README and the Registry's pages are filled in with. Text from the upstream is Markdown by now. */
export function docsView(project: Project, outline: Outline, mapping: Mapping, settings: Setting[]): object {
  const upstream = code(`terraform-provider-${outline.terraformName}`);
  const homepage = /^https:\/\/[\w.~/-]+$/.test(outline.homepage ?? "") ? outline.homepage : undefined;
  const contents = [
    ...counted(mapping.resources.length, "resource"),
    ...counted(mapping.dataSources.length + mapping.functions.length, "function"),
  ];
  const all = settings.flatMap((setting) => [setting, ...setting.fields]);
  const names = new Map(all.map(({ terraformName, key }) => [terraformName, key.replace(/.*\./, "")]));
  const respell = (text: string): string =>
    text.replace(/(?<![\w./=$"-])[a-z0-9]+(_[a-z0-9]+)+(?![\w/=-]|\.\w)/g, (name) => names.get(name) ?? name);
  return {
    upstream: homepage ? `[${upstream}](${homepage})` : upstream,
    contents: contents.join(" and "),
    installTitle: `${project.displayName} Installation & Configuration`,
    installSummary: `How to install and configure the ${project.displayName} provider for Pulumi.`,
    settings: all.map((setting) => settingRow(project.name, setting, respell)),
    hasNested: all.length > settings.length,
    otherVariables: (outline.otherVariables ?? []).map(code).join(", "),
    homepage: homepage ?? "",
    license: outline.license ?? "",
    hasSecrets: settings.some(({ secret }) => secret),
    functions: mapping.functions.map(({ entity, token }) => ({ terraform: code(entity.name), token: code(token) })),
    unsupported: [...groupBy(outline.unsupported, ({ kind }) => kind)].map(([kind, members]) => ({
      kind: markdown(kind),
      names: members.map(({ name, reason }) => code(name) + (reason ? ` (${markdown(reason)})` : "")).join(", "),
    })),
  };
}
