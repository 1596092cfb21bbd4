import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readAnswers } from "../../src/operations/create/answers.js";
import { Folder, MANIFEST } from "../sample.js";

const GOOD = ["--upstream", "acme/x", "--repository", "acme/pulumi-x"];

describe("bad input is refused with exit code 2, before anything is written", () => {
  test.each([
    [[], /--upstream .*\n.*--repository/],
    [[...GOOD, "--name", "my provider"], /--name: "my provider" must be lower-case/],
    [[...GOOD, "--languages", "go,rust"], /"rust" is not an SDK language/],
    [[...GOOD, "--nodejs-package", "Not Valid"], /--nodejs-package/],
    [[...GOOD, "--bridge-version", "four"], /--bridge-version must be/],
    [["-u", "acme/x@v1.0.0", "--upstream-version", "2.0.0", "-o", "acme"], /two versions, v1.0.0 and v2.0.0/],
    [["-u", "acme/x", "-r", "bare"], /Give its owner with --organization/],
    [[...GOOD, "--upstrem", "x"], /unknown option '--upstrem'[^]*Did you mean --upstream/],
    [["--manifest", "absent.yaml"], /absent.yaml does not exist/],
    [["regenerate"], /has no bridge.yaml/],
    [["adopt"], /is not a bridged provider/],
  ])("%j", async (args, message) => {
    const folder = new Folder();
    const { exitCode, stderr, json } = await folder.tool([...args, "--json"]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect([exitCode, json.ok, json.error.exitCode]).toEqual([2, false, 2]);
    expect(folder.tree()).toEqual({});
  });

  test("a target that is not empty", async () => {
    const folder = new Folder();
    folder.write("target/README.md", "mine");
    folder.write("target/notes.txt", "mine");
    const { exitCode, stderr } = await folder.tool(["target", ...GOOD]);
    expect(stderr).toContain("is not empty: it holds notes.txt.");
    expect(exitCode).toBe(2);
    expect(Object.keys(folder.tree())).toEqual(["target/README.md", "target/notes.txt"]);
  });
});

describe("the check for tools", () => {
  function withGo(version) {
    const folder = new Folder();
    folder.write("go", `#!/bin/sh\necho go${version}\necho local\n`);
    chmodSync(join(folder.root, "go"), 0o755);
    return folder;
  }

  test("stops create when Go is missing", async () => {
    const folder = new Folder();
    const { exitCode, stderr } = await folder.tool(GOOD, { PATH: folder.root });
    expect(stderr).toContain("go is not installed. Get it from https://go.dev/dl.");
    expect(exitCode).toBe(1);
  });

  test("makes doctor name a Go that is too old, and only the chosen languages' tools", async () => {
    const folder = withGo("1.20.3");
    const { exitCode, json } = await folder.tool(["doctor", "--languages", "java", "--json"], { PATH: folder.root });
    expect(json.tools[0].problem).toMatch(/go 1.20.3 is too old/);
    expect(json.tools.map(({ name }) => name)).toEqual(["go", "git", "make", "mvn", "pulumi", "golangci-lint"]);
    expect(exitCode).toBe(1);
  });
});

describe("the answers", () => {
  const answersTo = (options) => readAnswers({ autonaming: true, git: true, ...options }).answers;

  test("take -o and -r as the boilerplate's setup.sh does", () => {
    expect(answersTo({ organization: "Acme" })).toMatchObject({ organization: "github.com/Acme" });
    expect(answersTo({ organization: "Acme", repository: "zoo" })).toMatchObject({ repository: "github.com/Acme/zoo" });
  });

  test("come from --manifest, whose folder is relative to it, unless a flag says otherwise", () => {
    const folder = new Folder();
    folder.write("source/go.mod", "");
    folder.write("plans/zoo.yaml", MANIFEST.replace(/source: .*/, "source: ../source"));
    expect(answersTo({ manifest: join(folder.root, "plans/zoo.yaml"), name: "Park" })).toMatchObject({
      name: "park",
      repository: "github.com/acme/pulumi-zoo",
      address: { kind: "folder", path: join(folder.root, "source"), version: "v1.2.3" },
    });
  });
});
