import { files } from "./claims.js";
import { reservedParameters, type Registry, type SdkLanguage } from "./language.js";
import { lowerCaseName, setOf, splitLast } from "./spelling.js";

export const JAVA_KEYWORDS = setOf(`
  abstract assert boolean break byte case catch char class const continue default do double else enum extends false
  final finally float for goto if implements import instanceof int interface long native new null package private
  protected public return short static strictfp super switch synchronized this throw throws transient true try var
  void volatile while`);

/** What every generated class declares or inherits. */
export const JAVA_METHODS = setOf("builder clone equals finalize getClass hashCode notify notifyAll toString wait");

function packagePart(name: string): string {
  const part = lowerCaseName(name, "");
  return JAVA_KEYWORDS.has(part) ? `${part}_` : part;
}

/** The Maven group that an account at a git host proves, and a package to go with it. */
export function provableNames(prefix: string, owner: string, provider: string): { group: string; javaPackage: string } {
  return {
    group: `${prefix}.${owner.toLowerCase()}`,
    javaPackage: `${prefix}.${packagePart(owner)}.${packagePart(provider)}`,
  };
}

const registry: Registry = {
  key: "maven",
  title: "Maven Central",
  url: "https://central.sonatype.com",
  pulumiNames: /^com\.pulumi\./,
  setup: ({ mavenGroup }) => [
    `Verify the namespace \`${mavenGroup}\` at https://central.sonatype.com, and generate a user token there.`,
    "Store it as the secrets `MAVEN_CENTRAL_USERNAME` and `MAVEN_CENTRAL_PASSWORD`.",
    "Store an armoured secret key as `MAVEN_GPG_KEY`, with `MAVEN_GPG_PASSPHRASE`, and put its public half on a key server.",
  ],
  privateSecrets: "a login as the secrets `MAVEN_USERNAME` and `MAVEN_PASSWORD`",
};

export const java = {
  title: "Java",
  aliases: [],
  syntax: "java",
  tool: { name: "mvn", check: ["--version"], install: "https://maven.apache.org", neededFor: "compiling the Java SDK" },
  toolchainCheck: "command -v mvn",
  buildFolders: ["bin", "target"],
  templates: ["examples/basic-java/", "examples/examples_java_", "maven-settings."],
  exampleProgram: "basic-java/src/main/java/example/App.java",
  package: {
    title: "Java package",
    registry,
    example: "com.acme.time",
    pattern: /^[a-z][a-z0-9_]*(\.[a-z_][a-z0-9_]*)+$/,
    expected: "a Java package",
    defaultName: (owner, provider) => `com.${packagePart(owner)}.${packagePart(provider)}`,
    dependencyTable: "dependencies",
    schemaKey: "java",
    bridgeField: "Java",
    setting: "basePackage",
    lastPartTable: "packages",
    publishedName: (provider, base, last) =>
      `${base?.replace(/\.$/, "") || "com.pulumi"}.${last ?? provider.replaceAll("-", "")}`,
  },
  namesOf: (name) => {
    const [basePackage, last] = splitLast(name);
    return { name, basePackage, package: last };
  },

  reservedModules: [[JAVA_KEYWORDS, "is reserved in Java"]],
  reservedEntities: [[["Deprecated"], "would hide an annotation that the Java SDK uses"]],
  reservedInRoot: [[["IllegalStateException"], "would hide a class that the Java SDK uses"]],
  reservedFunctions: [[[...JAVA_KEYWORDS, ...JAVA_METHODS], "cannot name a static method in Java"]],
  reservedProperties: [reservedParameters("Java", ["options"])],
  claims: {
    resource: (name) => ({ entityFile: files(name, ["Args"]) }),
    // A function's arguments are in one package with the nested input types.
    function: (name) => ({
      entityFile: files(name, ["Plain"]),
      inputFile: files(name, ["", "Args", "Plain", "PlainArgs"]),
    }),
    // The functions of a module, or of the package's root, are gathered in one class.
    inModule: (module) => ({
      names: { entityFile: files(module.replaceAll("-", ""), ["Functions"]) },
      owner: "the functions in Java",
    }),
  },
} satisfies SdkLanguage;
