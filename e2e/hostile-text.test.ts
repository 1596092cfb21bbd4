import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { marked } from "marked";
import ts from "typescript";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { GO_ENV } from "../src/build/go.js";
import { ManifestFile } from "../src/manifest/manifest-file.js";
import { mapProvider } from "../src/mapping/map-provider.js";
import { renderRepository } from "../src/render/render-repository.js";
import { func, required, sdk, text } from "../test/mapping/builders.js";
import { MANIFEST, OUTLINE } from "../test/sample.js";
import { newFolder, run, write } from "./support/run.js";
import { checkout } from "./support/tools.js";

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
  file.set(["config"], { region: { default: fallback } });
  file.set(["extraConfig"], { extra: { description: help, default: fallback } });
  const manifest = ManifestFile.parse(file.toString(), "bridge.yaml").manifest();
  expect(manifest).toMatchObject({ displayName, description, publisher });

  const outline = {
    ...OUTLINE,
    docsRoot: module.replaceAll("\uFEFF", ""),
    config: [required("token", { description: help }), text("region")],
    resources: [{ ...sdk("zoo_animal", required("species")), example: { species: value }, docsFile: help }],
    functions: [func(`f${help}`, required(help))],
    unsupported: [{ kind: "function", name: help, reason: help }],
  };
  const files = renderRepository(manifest, outline, mapProvider(manifest, outline));
  return Object.fromEntries([...files].map(([path, { content }]) => [path, content]));
}

function stringsInTypeScript(source) {
  const file = ts.createSourceFile("index.ts", source, ts.ScriptTarget.Latest);
  expect(file.parseDiagnostics).toEqual([]);
  const visit = (node) => (ts.isStringLiteral(node) ? [node.text] : node.getChildren(file).flatMap(visit));
  return visit(file);
}

const STRINGS_IN_PYTHON = `import ast, json, sys
print(json.dumps([n.value for n in ast.walk(ast.parse(open(sys.argv[1], encoding="utf-8").read())) if isinstance(n, ast.Constant)]))`;

test("text from flags, the manifest and the upstream stays text in every generated file", async () => {
  const goStrings = join(newFolder(), "go-strings");
  await run("go", ["build", "-o", goStrings, "go-strings.go"], { cwd: join(checkout, "e2e/programs"), env: GO_ENV });
  const plain = repositoryWith(Object.fromEntries(FIELDS.map((field) => [field, "plain"])));

  for (const given of CASES) {
    const files = repositoryWith(given);
    const cwd = write(newFolder(), files);
    const stringsBy = async (program, ...args) => JSON.parse((await run(program, args, { cwd })).stdout);

    expect((await run("gofmt", ["-l", "."], { cwd })).stdout).toBe("");
    const { displayName, description, publisher, fallback, help, value } = given;
    const inResources = await stringsBy(goStrings, "provider/resources.go");
    expect(inResources).toEqual(expect.arrayContaining([displayName, description, publisher, fallback, help]));

    expect(await stringsBy(goStrings, "examples/basic-go/main.go")).toContain(value);
    expect(await stringsBy("python3", "-c", STRINGS_IN_PYTHON, "examples/basic-py/__main__.py")).toContain(value);
    expect(stringsInTypeScript(files["examples/basic-ts/index.ts"])).toContain(value);
    const [resource] = Object.values(parse(files["examples/basic-yaml/Pulumi.yaml"]).resources);
    // Pulumi YAML reads $$ as one dollar sign, and what is left must start no interpolation.
    expect(resource.properties.species.replaceAll("$$", "")).not.toContain("${");
    expect(resource.properties.species.replaceAll("$$", "$")).toBe(value);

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
