import { wordsOf } from "../support/words.js";
import { reservedParameters, type SdkLanguage } from "./language.js";
import { setOf } from "./spelling.js";

/** With the names that a strict CommonJS module cannot declare. */
export const TYPESCRIPT_KEYWORDS = setOf(`
  arguments await break case catch class const continue debugger default delete do else enum eval export exports
  extends false finally for function if implements import in instanceof interface let new null package private
  protected public require return static super switch this throw true try typeof var void while with yield`);

export const nodejs = {
  title: "Node.js",
  aliases: ["node", "node.js", "typescript", "ts", "javascript", "js"],
  syntax: "typescript",
  tool: { name: "npm", check: ["--version"], install: "https://nodejs.org", neededFor: "compiling the Node.js SDK" },
  toolchainCheck: "command -v npm",
  buildFolders: ["bin", "node_modules"],
  templates: ["examples/basic-ts/", "examples/examples_nodejs_"],
  exampleProgram: "basic-ts/index.ts",
  package: {
    title: "npm package",
    example: "@acme/time",
    pattern: /^(@[a-z0-9][a-z0-9._-]*\/)?[a-z0-9][a-z0-9._-]*$/,
    expected: "an npm package name",
    maxLength: 214,
    defaultName: (owner, provider) => `@${wordsOf(owner).join("-").toLowerCase() || "unnamed"}/${provider}`,
    nameOfOwnProvider: (owner) => `@${wordsOf(owner).join("-").toLowerCase()}/pulumi`,
    dependencyTable: "dependencies",
    schemaKey: "nodejs",
    bridgeField: "JavaScript",
    setting: "packageName",
    publishedName: (provider, name) => name || `@pulumi/${provider}`,
  },
  namesOf: (name) => ({ name }),

  reservedModules: [[TYPESCRIPT_KEYWORDS, "is reserved in TypeScript"]],
  reservedEntities: [[["Object", "Error"], "would hide a JavaScript global that the SDK uses"]],
  reservedFunctions: [
    [TYPESCRIPT_KEYWORDS, "is reserved in TypeScript"],
    [["pulumi", "types"], "is a module that the Node.js SDK imports"],
  ],
  reservedProperties: [reservedParameters("TypeScript", [...TYPESCRIPT_KEYWORDS, "opts", "utilities"])],
} satisfies SdkLanguage;
