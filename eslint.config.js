import js from "@eslint/js";
import ts from "typescript-eslint";

/** The folders of src/ that each folder may import. Anything else would point upward. */
const mayImport = {
  support: [],
  languages: ["support"],
  hosts: ["support"],
  schema: ["support"],
  manifest: ["support", "languages", "hosts", "schema"],
};
/** A layer that may import these folders, and all that they may. */
const above = (...lower) => [...new Set(lower.flatMap((folder) => [...mayImport[folder], folder]))];
mayImport.mapping = above("manifest");
mayImport.render = above("mapping");
mayImport.build = above("render");
mayImport.upstream = above("build");
mayImport.adopt = above("upstream");
mayImport.repository = above("adopt");
mayImport.operations = above("repository");

const folders = [...Object.keys(mayImport), "cli"];
const pureFolders = ["languages", "hosts", "mapping", "render"];
const inputOutput = [
  "node:fs",
  "node:fs/*",
  "node:child_process",
  "execa",
  "fs-extra",
  "fs-extra/*",
  "simple-git",
  "**/support/run.js",
];

const importRules = Object.entries(mayImport).map(([folder, allowed]) => ({
  files: [`src/${folder}/**/*.ts`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${folders.filter((other) => other !== folder && !allowed.includes(other)).join("|")})/`,
            message: `src/${folder} may import only from: ${allowed.join(", ") || "itself"}.`,
          },
          ...(pureFolders.includes(folder) ? [{ group: inputOutput, message: `src/${folder} is pure.` }] : []),
        ],
      },
    ],
  },
}));

export default ts.config(
  { ignores: ["dist/", ".bench/", "templates/", "test/generated/*/", "test/**/fixtures/"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: { process: "readonly", console: "readonly" } } },
  ...importRules,
);
