import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { ManifestFile } from "../src/manifest/manifest-file.js";
import { mapProvider } from "../src/mapping/map-provider.js";
import { renderRepository } from "../src/render/render-repository.js";
import { func, required, sdk, text } from "../test/mapping/builders.js";
import { MANIFEST, OUTLINE } from "../test/sample.js";
import { newFolder, run, write } from "./support/run.js";
import { stringsIn } from "./support/strings.js";

const PIECES = [
  ...[
    '"',
    "'",
    "`",
    "```",
    "\\",
    "$(touch pwned)",
    "${{ secrets.X }}",
    "${x}",
    "{{ .Env }}",
    "{{name}}",
    "*/",
    "-->",
    '"""',
  ],
  ...[
    "\n",
    "\r\n",
    "\t",
    "- ",
    "--flag",
    "# ",
    ": ",
    "| ",
    "<b>",
    "&",
    "%s",
    "é",
    "漢字",
    "😀",
    "\uFEFF",
    "\u2028",
    "\u0085",
  ],
];
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => `${pieces.join("")}z`);
const FIELDS = ["displayName", "description", "publisher", "fallback", "help", "value", "module"];
const CASES = fc.sample(fc.record(Object.fromEntries(FIELDS.map((field) => [field, hostile]))), {
  seed: 20_261,
  numRuns: 25,
});

function repositoryWith({ displayName, description, publisher, fallback, help, value, module }) {
  const file = ManifestFile.parse(MANIFEST, "bridge.yaml");
  for (const [key, given] of Object.entries({ displayName, description, publisher })) file.set([key], given);
  file.set(["keywords"], [description]);
  file.set(["docs"], { edits: [{ find: help, replace: fallback }] });
  file.set(["resources"], { zoo_animal: { docs: { import: help }, properties: { species: { enum: [value] } } } });
  file.set(["config"], { region: { default: fallback } });
  file.set(["extraConfig"], { extra: { description: help, default: fallback } });
  const manifest = ManifestFile.parse(file.toString(), "bridge.yaml").manifest();
  expect(manifest).toMatchObject({ displayName, description, publisher });

  const outline = {
    ...OUTLINE,
    docsRoot: module.replaceAll("\uFEFF", ""),
    config: [required("token", { description: help }), text("region")],
    resources: [
      {
        ...sdk("zoo_animal", required("species", { forceNew: true })),
        example: { species: value.replace(/[\r\n]/g, "") },
        docsFile: help,
      },
    ],
    functions: [func(`f${help}`, required(help))],
    unsupported: [{ kind: "function", name: help, reason: help }],
  };
  const files = renderRepository(manifest, outline, mapProvider(manifest, outline));
  return Object.fromEntries([...files].map(([path, { content }]) => [path, content]));
}

test.each([[[]], [["go"]], [["python", "java"]]])(
  "the Go code for the languages %j is formatted",
  async (languages) => {
    const manifest = { ...ManifestFile.parse(MANIFEST, "bridge.yaml").manifest(), languages };
    const files = [...renderRepository(manifest, OUTLINE, mapProvider(manifest, OUTLINE))];
    const cwd = write(newFolder(), Object.fromEntries(files.map(([path, { content }]) => [path, content])));
    expect((await run("gofmt", ["-d", "."], { cwd })).stdout).toBe("");
  },
);

test("text from flags, the manifest and the upstream stays text in every generated file", async () => {
  const plain = repositoryWith(Object.fromEntries(FIELDS.map((field) => [field, "plain"])));

  for (const given of CASES) {
    const files = repositoryWith(given);
    const cwd = write(newFolder(), files);

    expect((await run("gofmt", ["-l", "."], { cwd })).stdout).toBe("");
    const { displayName, description, publisher, fallback, help, value } = given;
    const inResources = await stringsIn(join(cwd, "provider/resources.go"));
    expect(inResources).toEqual(expect.arrayContaining([displayName, description, publisher, fallback, help]));

    const [resource] = Object.values(parse(files["examples/basic-yaml/Pulumi.yaml"]).resources);
    // Pulumi YAML reads $$ as one dollar sign, and what is left must start no interpolation.
    expect(resource.properties.species.replaceAll("$$", "")).not.toContain("${");
    expect(resource.properties.species.replaceAll("$$", "$")).toBe(value.replace(/[\r\n]/g, ""));

    // What CI and goreleaser run holds none of this text at all.
    for (const path of Object.keys(files).filter((name) => /^\.(github|goreleaser)/.test(name))) {
      expect(files[path]).toBe(plain[path]);
    }
    for (const path of Object.keys(files).filter((name) => name.endsWith(".md"))) {
      const [, frontMatter = "", body] = /^(?:---\n([^]*?)\n---\n)?([^]*)$/.exec(files[path]);
      const outline = (markdown) =>
        marked.lexer(markdown).map(({ type, rows }) => [type, rows?.map((row) => row.length)]);
      expect(outline(body)).toEqual(outline(plain[path].replace(/^---\n[^]*?\n---\n/, "")));
      expect(Object.keys(parse(frontMatter) ?? {})).toEqual(
        Object.keys(parse(/^---\n([^]*?)\n---\n/.exec(plain[path])?.[1] ?? "") ?? {}),
      );
    }

    const { stdout: recipes } = await run("make", ["--dry-run", "tfgen"], { cwd, env: { MAKEFLAGS: "" } });
    await run("sh", ["-n"], { stdin: "pipe", input: recipes });
    expect(readdirSync(cwd)).not.toContain("pwned");
  }
});
