import { isInput, type Member, reservedParameters, RESOURCES, type Registry, type SdkLanguage } from "./language.js";
import { lowerCaseName, setOf } from "./spelling.js";

export const PYTHON_KEYWORDS = setOf(`
  and as assert async await break class continue def del elif else except finally for from global if import in is
  lambda nonlocal not or pass raise return try while with yield`);

const TYPES: Record<string, string> = { list: "list", set: "list", bool: "bool", int: "int", float: "float" };
const HIDES_BUILT_IN = "would hide a Python built-in";

/** A name as the generator spells it, before it avoids keywords. */
export function snakeCase(name: string): string {
  return name.replace(/(?<=[^A-Z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-rt-z_])/g, "_").toLowerCase();
}

/** A result checks its values against these types. The generator copes only when a number or flag hides its own. */
function hidesType({ terraformName, isNew }: Member, siblings: Member[]): boolean {
  const affected = siblings.filter((sibling) => sibling.terraformName !== terraformName || terraformName === "list");
  return isNew && affected.some(({ shownKind }) => TYPES[shownKind] === terraformName);
}

const onPypi = (name: string): string => name.replace(/_+/g, "-");

const registry: Registry = {
  key: "pypi",
  title: "PyPI",
  url: "https://upload.pypi.org/legacy/",
  setup: ({ name, pipeline }) =>
    pipeline
      ? [
          `Add ${pipeline} as a pending publisher of \`${onPypi(name)}\`, with no environment.`,
          "Set the variable `PYPI_TRUSTED_PUBLISHING` to `true`. Or store a token as the secret `PYPI_TOKEN`.",
        ]
      : ["Store a token as the secret `PYPI_TOKEN`."],
  privateSecrets: "a password or token as the secret `PYPI_TOKEN`, and its user, if it has one, as `PYPI_USERNAME`",
};

export const python = {
  title: "Python",
  aliases: ["py"],
  syntax: "python",
  tool: {
    name: "python3",
    check: ["-c", "import ensurepip, platform; print(platform.python_version())"],
    install: "https://www.python.org/downloads (on Debian, the package python3-venv)",
    neededFor: "building the Python SDK",
  },
  toolchainCheck: "python3 -c 'import ensurepip'",
  buildFolders: ["bin", "venv"],
  templates: ["examples/basic-py/", "examples/examples_python_"],
  exampleProgram: "basic-py/__main__.py",
  package: {
    title: "Python package",
    registry,
    example: "acme_time",
    pattern: /^[a-z]([a-z0-9_]*[a-z0-9])?$/,
    expected: "a Python module name",
    // PyPI takes a hyphen and an underscore for the same, and a module needs the underscore.
    respell: (text) => text.toLowerCase().replaceAll("-", "_"),
    defaultName: (owner, provider) => lowerCaseName(`${owner}-${provider}`, "_"),
    nameOfOwnProvider: (owner) => lowerCaseName(`pulumi-${owner}`, "_"),
    dependencyTable: "requires",
    schemaKey: "python",
    bridgeField: "Python",
    setting: "packageName",
    publishedName: (provider, name) => name || `pulumi_${provider.replaceAll("-", "_")}`,
  },
  namesOf: (name) => ({ name, onPypi: onPypi(name) }),

  reservedModules: [[PYTHON_KEYWORDS, "is reserved in Python"]],
  reservedFunctions: [[["dict", "isinstance", "list", "str", "bool", "float"], HIDES_BUILT_IN]],
  reservedProperties: [
    reservedParameters("Python", ["dict", "opts"]),
    { names: ["super", "isinstance"], scopes: RESOURCES, why: HIDES_BUILT_IN, when: isInput },
    { names: ["dict", "str", "isinstance"], scopes: ["dataSource"], why: HIDES_BUILT_IN },
    { names: ["list", "bool", "int", "float"], scopes: ["dataSource"], why: HIDES_BUILT_IN, when: hidesType },
    { names: ["opts"], scopes: ["dataSource"], why: "is a parameter of every function in Python", when: isInput },
  ],
} satisfies SdkLanguage;
