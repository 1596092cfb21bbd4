import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { run as runValidate } from "../../src/cli/commands/validate.js";
import { SAMPLE_SPEC } from "../schema/sample-schema.js";

const folder = mkdtempSync(join(tmpdir(), "validate-"));
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(() => void vi.stubEnv("PULUMI_ERROR_TYPE_CHECKER", ""));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function file(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const schema = file("schema.json", JSON.stringify(SAMPLE_SPEC));
const wrong = file("Pulumi.dev.yaml", "config:\n  net:retries: many\n");
const stack = JSON.stringify({ version: 3, deployment: { resources: [{ urn: "a", type: "net:index/gone:Gone" }] } });

function run(operands: string[], options = {}) {
  return runValidate({ schema, ...options }, { operands, interactive: false });
}

test("a type finding fails only when strict", async () => {
  expect(await run([wrong])).toMatchObject({ result: { ok: true, files: [{ findings: [{ severity: "warning" }] }] } });
  expect((await run([wrong], { strict: true })).result.ok).toBe(false);
  vi.stubEnv("PULUMI_ERROR_TYPE_CHECKER", "true");
  expect((await run([wrong])).result.ok).toBe(false);
});

test("a value outside an enum never fails, in a JSON program too", async () => {
  const web = { type: "net:Firewall", properties: { name: "a", rules: [{ protocol: "sctp" }] } };
  const outcome = await run([file("Pulumi.json", JSON.stringify({ resources: { web } }))], { strict: true });
  expect(outcome).toMatchObject({ result: { ok: true, files: [{ findings: [{ kind: "enum" }] }] } });
});

test("a stranded resource fails, compressed or not", async () => {
  expect((await run([file("export", stack)])).result.ok).toBe(false);
  expect((await run([file("dev.json.gz", gzipSync(stack))])).result.ok).toBe(false);
});

test.each([
  [join(folder, "absent.yaml"), /does not exist/],
  [file("cut.json", '{"deployment": hunter2'), /^(?!.*hunter2).*is not valid JSON/],
  [file("cut.json.gz", gzipSync(stack).subarray(0, 20)), /as gzip/],
  [file("failed-export", ""), /is not valid JSON/],
  [file("dev.json.zst", ""), /zstd/],
])("an unreadable file does not hide the others (%#)", async (path, message) => {
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const { exitCode, lines } = await run([path, wrong]);
  expect(exitCode).toBe(2);
  expect(stderr.mock.calls[0]?.[0]).toMatch(message);
  expect(lines[0]).toContain("retries");
});

test("outside a repository, the error names --schema", async () => {
  await expect(run([wrong], { schema: undefined, directory: folder })).rejects.toThrow(/--schema/);
});
