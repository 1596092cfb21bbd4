import { SDK_LANGUAGES } from "../languages/index.js";
import type { Outline } from "../manifest/outline.js";
import type { Mapping } from "../mapping/types.js";
import { oneLine } from "./escape.js";
import { chooseExample } from "./examples/choose.js";
import { moduleParts } from "./examples/layout.js";
import { PRINTERS } from "./examples/printers.js";
import { goStrings } from "./go-syntax.js";
import type { Project } from "./project.js";
import { neededSettings, type Setting } from "./settings.js";

const ACTIONS = { resource: "creates one", dataSource: "calls", provider: "sets up the" };

/** The commands that set what the examples need, with a line of explanation before each group. */
function configCommands(name: string, needed: Setting[]): string[] {
  const command = ({ key, secret, credential, env }: Setting): string => {
    const line = `pulumi config set ${secret || credential ? `--secret ${name}:${key}` : `${name}:${key} VALUE`}`;
    return env.length > 0 ? `${line}  # or set ${oneLine(env.join(" or "))}` : line;
  };
  const group = (heading: string, members: Setting[]): string[] =>
    members.length > 0 ? [`# ${heading}`, ...members.map(command)] : [];
  const required = needed.filter(({ required }) => required);
  const others = needed.filter(({ required }) => !required);
  return [
    ...group("Required:", required),
    ...group("Credentials, as far as your way of signing in needs them:", others),
  ];
}

function configComment(commands: string[]): string {
  if (commands.length === 0) return "# The provider requires no config.";
  return commands.map((line) => (line.startsWith("#") ? line : `#   ${line}`)).join("\n");
}

/** What examples/ is filled in with. The docs show the same programs. */
export function examplesView(project: Project, outline: Outline, mapping: Mapping, settings: Setting[]): object {
  const example = chooseExample(outline, mapping);
  const needed = neededSettings(settings);
  const commands = configCommands(project.name, needed);
  const all = [...project.languages, "yaml" as const].map((language) => {
    const { title, syntax } = language === "yaml" ? { title: "YAML", syntax: "yaml" } : SDK_LANGUAGES[language];
    return { language, title, syntax, source: PRINTERS[language](example, project) };
  });
  return {
    action: ACTIONS[example.kind],
    subject: [project.name, ...moduleParts(example.module), example.name].join("."),
    all,
    syntaxes: all.map(({ syntax }) => syntax).join(),
    source: Object.fromEntries(all.map(({ language, source }) => [language, source])),
    configCommands: commands.join("\n"),
    configComment: configComment(commands),
    needed: needed.map((setting) => ({ ...setting, env: goStrings(setting.env) })),
  };
}
