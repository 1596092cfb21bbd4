import { expect, test } from "vitest";
import { checkProgram } from "../../src/schema/program.js";
import { parsePackageSchema } from "../../src/schema/package-schema.js";

const plan = { $ref: "#/types/x:documents/Plan:Plan" };
const properties = {
  maxBytes: { type: "integer", language: { document: { key: "max_bytes" } } },
  isOn: { type: "boolean" },
};
const body = { oneOf: [{ type: "string" }, plan], language: { document: { format: "yaml" } } };

function pathsIn(value, closed = false) {
  const spec = {
    name: "x",
    resources: { "x:index/job:Job": { inputProperties: { body } } },
    types: {
      "x:documents/Plan:Plan": {
        type: "object",
        properties,
        required: ["maxBytes"],
        language: { document: { closed } },
      },
    },
  };
  const program = JSON.stringify({
    name: "p",
    runtime: "yaml",
    resources: { job: { type: "x:Job", properties: { body: value } } },
  });
  return checkProgram(parsePackageSchema(JSON.stringify(spec), "schema.json"), program, "Pulumi.yaml").map(
    ({ path }) => path,
  );
}

test("an object is checked by Pulumi's names, and a string by the document's", () => {
  expect(pathsIn({ maxBytes: [] })).toEqual(["body.maxBytes"]);
  expect(pathsIn("max_bytes: []")).toEqual(["body.max_bytes"]);
  expect(pathsIn('{"isOn": true}')).toEqual(["body.max_bytes"]);
});

test("another key in a string is a finding only where the JSON Schema forbids it", () => {
  expect(pathsIn("max_bytes: 1\nother: 2")).toEqual([]);
  expect(pathsIn("max_bytes: 1\nother: 2", true)).toEqual(["body.other"]);
});

test.each([
  "max_bytes: ((size))\nisOn: yes",
  "max_bytes: {{ size }}",
  "max_bytes: !Ref size",
  "max_bytes:",
  "a: [",
  "plan.yml",
])("%j passes, since the upstream may read it otherwise", (text) => expect(pathsIn(text, true)).toEqual([]));
