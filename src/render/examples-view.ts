import { SDK_LANGUAGES } from "../languages/index.js";
import { LANGUAGES, type Manifest } from "../manifest/manifest.js";
import type { Outline } from "../manifest/outline.js";
import { packageNamesOf } from "../mapping/names/package-names.js";
import { ROOT_MODULE } from "../mapping/names/tokens.js";
import type { Mapping } from "../mapping/types.js";
import { oneLine } from "./escape.js";
import { chooseExample } from "./examples/choose.js";
import { yamlProgram } from "./examples/program.js";
import { goStrings } from "./go-syntax.js";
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
export function examplesView(manifest: Manifest, outline: Outline, mapping: Mapping, settings: Setting[]): object {
  const example = chooseExample(outline, mapping, manifest.example);
  const { module, name } = example.mapped;
  const needed = neededSettings(settings);
  const commands = configCommands(manifest.name, needed);
  const onlyPreview = needed.length > 0 && manifest.example?.deploy === false;
  const sdks = LANGUAGES.filter((language) => manifest.languages.includes(language)).map((language) => ({
    language,
    ...SDK_LANGUAGES[language],
  }));
  return {
    action: ACTIONS[example.kind],
    subject: [manifest.name, ...(module === ROOT_MODULE ? [] : [module]), name].join("."),
    yaml: yamlProgram(example, manifest.name),
    programs: sdks.map(({ language, title, syntax, exampleProgram }) =>
      goStrings([language, title, syntax, exampleProgram]),
    ),
    programFiles: sdks.map(({ exampleProgram: path }) => ({
      folder: `examples/${path.split("/")[0]}`,
      path: `examples/${path}`,
    })),
    syntaxes: goStrings([...sdks.map(({ syntax }) => syntax), "yaml"]),
    javaSdkImport: `import (com.pulumi|${packageNamesOf(manifest).java.basePackage})[.]${manifest.name.replaceAll("-", "[-_]?")}[.]`,
    onlyPreview,
    tested: onlyPreview ? "Preview" : "Deploy and destroy",
    configCommands: commands.join("\n"),
    configComment: configComment(commands),
    needed: needed.map((setting) => ({ ...setting, env: goStrings(setting.env) })),
  };
}
