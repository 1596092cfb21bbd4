import { expect, test } from "vitest";
import { causeOf, linesThatMatter } from "../../src/build/failures.js";
import { redact } from "../../src/support/redact.js";

test.each([
  ["verifying x@v1.0.0: checksum mismatch", "checksum"],
  ["go: x@v1.0.0 requires go >= 1.99 (running go 1.26.0; GOTOOLCHAIN=local)", "old-go"],
  ["fatal: could not read Username for 'https://example.com': terminal prompts disabled", "private"],
  ["x@v1.0.0: reading https://proxy.example/x/@v/v1.0.0.info: 403 Forbidden", "refused"],
  ["dial tcp: lookup proxy.example: no such host", "offline"],
  ["./a.go:1:1: undefined: x", undefined],
])("%s", (output, kind) => expect(causeOf(output)?.kind).toBe(kind));

test("the lines that matter start at the trouble, however much follows", () => {
  const output = [
    "go: downloading a v1",
    "some/package",
    "cd provider",
    "# broken",
    "a.go:1:2: no",
    ...Array(50).fill("and more"),
  ];
  expect(linesThatMatter(output.join("\n")).split("\n").slice(0, 2)).toEqual(["  # broken", "  a.go:1:2: no"]);
});

test("a login in a URL is hidden, even with an @ in the password", () => {
  expect(redact("GET https://me:p@ss@host.example/a@v1 and ssh://git@host.example/b")).toBe(
    "GET https://***@host.example/a@v1 and ssh://git@host.example/b",
  );
});
