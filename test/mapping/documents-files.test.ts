import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { MAX_SCHEMA_FILE_BYTES, readDocumentSchemas } from "../../src/manifest/document-schemas.js";

const outer = mkdtempSync(join(tmpdir(), "documents-"));
const root = join(outer, "repository");
mkdirSync(root);
writeFileSync(join(outer, "outside.json"), "{}");
symlinkSync(outer, join(root, "link"), "junction");
afterAll(() => rmSync(outer, { recursive: true }));

function read(schema, text) {
  if (text !== undefined) writeFileSync(join(root, schema), text);
  const manifest = { resources: { x_job: { properties: { body: { document: { format: "json", schema } } } } } };
  return readDocumentSchemas(manifest, root).get(schema);
}

test("a byte order mark and CRLF are fine", () => {
  expect(read("./a.json", '\uFEFF{\r\n"type": "object"\r\n}')).toMatchObject({
    path: "a.json",
    content: { type: "object" },
  });
});

test.each(["../outside.json", "..\\outside.json", "link/outside.json", join(outer, "outside.json")])(
  "%s is outside",
  (path) => expect(() => read(path)).toThrow(/^resources.x_job.properties.body.document.schema: .* is outside/),
);

test.each([
  ["does not exist", undefined],
  ["is not JSON", "type: object"],
  ["is not a JSON Schema", "[]"],
  ["deeper than the limit of 100", `{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}`],
  ["larger than the limit of 4 MB", " ".repeat(MAX_SCHEMA_FILE_BYTES + 1)],
])("a file that %s is refused", (message, text) => {
  expect(() => read(text === undefined ? "missing.json" : "bad.json", text)).toThrow(message);
});
