import { wordsOf } from "../support/words.js";
import { reservedParameters, type Registry, type SdkLanguage } from "./language.js";
import { setOf } from "./spelling.js";

/** With the names that a strict CommonJS module cannot declare. */
export const TYPESCRIPT_KEYWORDS = setOf(`
  arguments await break case catch class const continue debugger default delete do else enum eval export exports
  extends false finally for function if implements import in instanceof interface let new null package private
  protected public require return static super switch this throw true try typeof var void while with yield`);

const registry: Registry = {
  key: "npm",
  title: "npm",
  url: "https://registry.npmjs.org/",
  pulumiNames: /^@pulumi\//,
  setup: ({ name, pipeline, publishByHand }) => [
    `Publish the first version by hand, once its plugin is released: \`npm login\`, then \`${publishByHand}\`.`,
    ...(pipeline
      ? [
          `In the settings of \`${name}\`, add ${pipeline} as a trusted publisher, and allow it \`npm publish\`.`,
          "Set the variable `NPM_TRUSTED_PUBLISHING` to `true`. The secret `NPM_TOKEN` works only until npm ends " +
            "publishing by token, early in 2027.",
        ]
      : ["Go on that way: npm trusts no pipeline on this host, and ends publishing by `NPM_TOKEN` early in 2027."]),
  ],
  privateSecrets: "a token as the secret `NPM_TOKEN`",
};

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
    registry,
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
