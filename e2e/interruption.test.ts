import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { cli, edit, git, newFolder, processesWith, read, run, schemaOf, tool, write } from "./support/run.js";
import { notesSource } from "./support/upstreams.js";

const MARK = `INTERRUPTION_TEST=${process.pid}`;

/** Runs the tool and signals it alone, not its children, once a step has begun to work. */
async function signalAt(step, signal, args) {
  const child = run(tool, args, { env: Object.fromEntries([MARK.split("=")]), reject: false });
  for await (const line of child.iterable({ from: "stderr" })) {
    if (!line.startsWith(step)) continue;
    await vi.waitFor(() => expect(processesWith(MARK).length).toBeGreaterThan(1), { timeout: 5000, interval: 10 });
    child.kill(signal);
  }
  const result = await child;
  const ending = () => [result.signal ?? result.exitCode, processesWith(MARK)];
  if (signal === "SIGINT") expect(ending()).toEqual([130, []]);
  else await vi.waitFor(() => expect(ending()).toEqual(["SIGKILL", []]), { timeout: 10_000 });
  return result;
}

// Each test goes on from where the one before it stopped.
describe("a run that is stopped", () => {
  const upstream = notesSource("sdk");
  const root = join(newFolder(), "pulumi-notes");
  const create = [root, "-u", upstream, "-o", "acme", "--languages", "python", "--skip-compile"];
  const inRepository = (command) => [command, "-C", root, "--skip-compile"];

  test("before the first write of create leaves nothing", async () => {
    for (const step of ["Reading the upstream", "Compiling and running"]) {
      for (const signal of ["SIGINT", "SIGKILL"]) await signalAt(step, signal, create);
    }
    expect(existsSync(root)).toBe(false);
  });

  test("in each later step of create keeps its files, and the same command finishes it with edits intact", async () => {
    const { stderr } = await signalAt("Tidying go.mod", "SIGINT", create);
    expect(stderr).toContain("Run the same command to resume.");
    edit(join(root, "provider/resources.go"), (text) => `${text}\n// Mine.\n`);
    const other = await cli([...create, "--name", "other"], { reject: false });
    expect(other.json.error).toMatchObject({ exitCode: 2, message: expect.stringContaining("unfinished run") });

    const readme = read(root, "README.md");
    write(root, { "README.md": readme.replace(/^.*/, "# Mine") });
    edit(join(root, "bridge.yaml"), (text) => `${text}displayName: Jotter\n`);
    const { exitCode, json } = await cli(create, { reject: false });
    expect([exitCode, json.committed, json.conflicts]).toEqual([1, false, ["README.md"]]);
    expect(existsSync(join(root, ".git"))).toBe(false);
    edit(join(root, "README.md"), (text) => text.replace(/<{7} [^]*={7}\n(.*\n)>{7} .*\n/, "$1"));

    for (const step of ["Tidying go.mod", "Generating the schema", "Building the plugin"]) {
      for (const signal of ["SIGINT", "SIGKILL"]) await signalAt(step, signal, create);
    }
    expect((await cli(create)).json.committed).toBe(true);
    expect(read(root, "provider/resources.go")).toContain("// Mine.");
    expect(await git(root, "status", "--porcelain")).toBe("");
    expect(existsSync(join(root, ".bridge/work"))).toBe(false);
  });

  test("in regenerate is built by the next run", async () => {
    edit(join(root, "bridge.yaml"), (text) => `${text}description: Changed.\n`);
    for (const signal of ["SIGINT", "SIGKILL"])
      await signalAt("Generating the schema", signal, inRepository("regenerate"));
    await cli(inRepository("regenerate"));
    expect(schemaOf(root, "notes").description).toBe("Changed.");
    await git(root, "commit", "--all", "--message", "Describe");
  });

  test("in upgrade stays abandoned after a reset", async () => {
    edit(join(upstream, "notes/provider.go"), (text) => text.replace('"notes_scratch"', '"notes_draft"'));
    await signalAt("Generating the schema", "SIGKILL", inRepository("upgrade"));
    await git(root, "reset", "--hard");
    await git(root, "clean", "-fd");
    const { json } = await cli([...inRepository("regenerate"), "--skip-build"]);
    expect(json.notes.join()).toMatch(/Dropped .*the upgrade that was cut short/);
    expect([json.changes, await git(root, "status", "--porcelain")]).toEqual([[], ""]);
  });

  test("in upgrade is undone after SIGINT, and finished with its whole report after SIGKILL", async () => {
    await signalAt("Building the plugin", "SIGINT", inRepository("upgrade"));
    expect(await git(root, "status", "--porcelain")).toBe("");

    await signalAt("Building the plugin", "SIGKILL", inRepository("upgrade"));
    const { json } = await cli(inRepository("upgrade"));
    const tokens = [...json.added, ...json.breaking].map(({ token }) => token);
    expect(tokens).toEqual(["notes:index/draft:Draft", "notes:index/scratch:Scratch"]);
  });
});
