import { InputError } from "../support/errors.js";
import { checkProperties } from "./check-value.js";
import { checkSettings, settingsIn } from "./config.js";
import { quote } from "./describe.js";
import { evaluate, invocationsIn, type Invocation } from "./expressions.js";
import type { Finding, Problem } from "./finding.js";
import { providerToken, successors, type PackageSchema } from "./package-schema.js";
import { TokenIndex } from "./token-index.js";
import type { Member, Resource, Shape } from "./types.js";
import { entriesOf, field, textOf, withSecrets, type Entry, type Value } from "./value.js";
import { parseYamlValue } from "./yaml-value.js";

export { formatFindings, type Finding } from "./finding.js";

const EXPRESSION_SECTIONS = ["variables", "resources", "outputs"];
const PROJECT_KEYS = ["name", "runtime", "components", ...EXPRESSION_SECTIONS];
const STACK_CONFIG_KEYS = ["config", "environment", "secretsprovider", "encryptedkey", "encryptionsalt"];

/** Pulumi YAML checks `get` against the outputs; the other SDKs offer the state inputs. Neither is required. */
function lookupShape({ outputs, state }: Resource): Shape {
  return { properties: new Map([...outputs.properties, ...(state?.properties ?? [])]), required: new Set() };
}

class ProgramChecker {
  readonly #resources: TokenIndex<Resource>;
  readonly #functions: TokenIndex<Member>;
  readonly #successors: TokenIndex<string>;

  constructor(private readonly schema: PackageSchema) {
    this.#resources = new TokenIndex(schema.resources);
    this.#functions = new TokenIndex(schema.functions);
    this.#successors = new TokenIndex(successors(schema));
  }

  resource({ line, value: declaration }: Entry): Problem[] {
    const type = field(declaration, "type");
    const token = textOf(type) ?? "";
    const isProvider = token === providerToken(this.schema);
    if (!isProvider && !this.#isOurs(token)) return [];
    const resource = isProvider ? this.schema.provider : this.#resources.find(token);
    if (!resource) {
      const suggestion = this.#successors.find(token) ?? this.#resources.nearest(token);
      return [this.#unknownToken("resource type", token, type?.line, suggestion)];
    }

    const secrets = field(field(declaration, "options"), "additionalSecretOutputs");
    const secretNames = secrets?.kind === "list" ? secrets.items.map(textOf) : [];
    const get = field(declaration, "get");
    const written = get ? field(get, "state") : field(declaration, "properties");
    const inputs = withSecrets({ ...evaluate(written ?? { kind: "null" }), line }, secretNames);
    return checkProperties(this.schema, inputs, get ? lookupShape(resource) : resource.inputs, "yaml");
  }

  invocation({ token, line, arguments: given }: Invocation): Problem[] {
    if (!this.#isOurs(token)) return [];
    const member = this.#functions.find(token);
    // Pulumi YAML hands a function's arguments to the provider without checking their types.
    if (member) return checkProperties(this.schema, given, member.inputs, "bridge");
    return [this.#unknownToken("function", token, line, this.#functions.nearest(token))];
  }

  /** A Terraform name such as `random_pet` counts, since it can belong to no other package. */
  #isOurs(token: string): boolean {
    return token.startsWith(`${this.schema.name}${token.includes(":") ? ":" : "_"}`);
  }

  #unknownToken(what: string, token: string, line?: number, suggestion?: string): Problem {
    const expected = `a ${what} of ${this.schema.name}`;
    return { kind: "unknown-token", line, path: "", expected, found: quote(token), suggestion };
  }
}

/** Checks a Pulumi YAML program, a project file or a stack config file. Findings come in the order of their lines. */
export function checkProgram(schema: PackageSchema, text: string, label: string): Finding[] {
  const aliasLines: number[] = [];
  const root = parseYamlValue(text, label, aliasLines);
  const has = (key: string): boolean => field(root, key) !== undefined;
  const isEmpty = root.kind === "null" || (root.kind === "object" && root.entries.length === 0);
  const isProject = PROJECT_KEYS.some(has);
  if (!isEmpty && !isProject && !STACK_CONFIG_KEYS.some(has)) {
    throw new InputError(`${label} is not a Pulumi program, a stack config file or an exported stack. Check the path.`);
  }

  const checker = new ProgramChecker(schema);
  const about = (subject: string, problems: Problem[]): Finding[] =>
    problems.map((problem) => ({ file: label, subject, ...problem }));
  const bodies: Value[] = [root, ...entriesOf(field(root, "components")).map(({ value }) => value)];
  const resources = bodies.flatMap((body) => entriesOf(field(body, "resources")));
  const invocations = bodies
    .flatMap((body) => EXPRESSION_SECTIONS.flatMap((section) => entriesOf(field(body, section))))
    .flatMap(({ value }) => invocationsIn(value));
  // A project that is named like the provider keeps its own settings under the same prefix.
  const sharesPrefix = textOf(field(root, "name")) === schema.name;
  const settings = settingsIn(field(root, "config"), schema, isProject).filter(
    ({ key }) => !sharesPrefix || schema.config.properties.has(key),
  );

  // Pulumi takes aliases in settings, but its YAML language refuses a program that has one.
  const aliases = (EXPRESSION_SECTIONS.some(has) || has("components") ? aliasLines : []).map((line): Problem => ({
    kind: "alias",
    line,
    path: "",
    expected: "the value itself, or a ${variable}",
    found: "a YAML alias",
  }));

  return [
    ...about("program", aliases),
    ...about("config", checkSettings(schema, settings, label)),
    ...resources.flatMap((entry) => about(entry.key, checker.resource(entry))),
    ...invocations.flatMap((invocation) => about(invocation.token, checker.invocation(invocation))),
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
