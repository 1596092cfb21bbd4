import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { cli, newFolder, newStack, pulumiEnv, read, run, schemaOf, write, yamlProgram } from "./support/run.js";
import { checkout, seedRequirements } from "./support/tools.js";
import { notesSource } from "./support/upstreams.js";

const BRIDGE = "github.com/pulumi/pulumi-terraform-bridge/v3";
const OLDEST = "v3.120.0";

/** The oldest bridge's fork of the SDK does not compile with later releases of these. */
const LIBRARIES_OF_ITS_TIME = [
  "github.com/hashicorp/terraform-plugin-framework@v1.16.1",
  "github.com/hashicorp/terraform-plugin-go@v0.29.0",
  "github.com/hashicorp/terraform-plugin-mux@v0.21.0",
];

/** The modules whose API has changed since the oldest bridge. */
const CHANGED_SINCE = /^github\.com\/(pulumi|hashicorp\/terraform-plugin|olekukonko)/;

/** The notes provider, on the seed's version of all else. Most of what the old bridge imports is then compiled already. */
async function oldUpstream(seed: Map<string, string>): Promise<string> {
  const cwd = notesSource("full");
  const shared = [...seed].filter(([path]) => !CHANGED_SINCE.test(path));
  const required = [...shared.map(([path, version]) => `${path}@${version}`), ...LIBRARIES_OF_ITS_TIME];
  await run("go", ["mod", "edit", ...required.map((module) => `-require=${module}`)], { cwd });
  return cwd;
}

// Each test goes on from where the one before it stopped.
describe("a muxed provider on the oldest bridge", () => {
  const root = join(newFolder(), "pulumi-notes");
  const notes = newFolder("notes");
  let tested: string | undefined;
  let pulumi: Awaited<ReturnType<typeof newStack>>;

  const bridgeOfPlugin = async (): Promise<string | undefined> => {
    const { stdout } = await run("go", ["version", "-m", join(root, "bin/pulumi-resource-notes")]);
    const words = stdout.split(/\s+/);
    return words[words.indexOf(BRIDGE) + 1];
  };

  beforeAll(async () => {
    const seed = await seedRequirements();
    tested = seed.get(BRIDGE);
    const manifest = join(checkout, "e2e/programs/documents/bridge.yaml");
    const upstream = await oldUpstream(seed);
    await cli([root, "--manifest", manifest, "-u", upstream, "--bridge-version", OLDEST, "--skip-compile"]);
  });

  test("gets a plugin and five SDKs", async () => {
    expect(await bridgeOfPlugin()).toBe(OLDEST);
    expect(Object.keys(schemaOf(root, "notes").functions)).not.toContain("notes:index/shout:shout");
    for (const language of ["dotnet", "go", "java", "nodejs", "python"]) {
      expect(read(root, "sdk", language, ".generated")).toMatch(/\blabel\.\w+$/im);
    }
  });

  test("deploys a resource of each framework", async () => {
    const note = (type: string, title: string): object => ({
      type,
      properties: { title, note: { steps: [{ run: title }] } },
    });
    const program = yamlProgram({ sdk: note("notes:Note", "first"), framework: note("notes:Label", "second") });
    pulumi = await newStack(write(newFolder("program"), program), pulumiEnv(root, { NOTES_FOLDER: notes }));
    await pulumi(["up", "--yes"]);
    expect(read(notes, "first")).toBe("steps:\n  - run: first\n");
    expect(read(notes, "second")).toBe('{"steps":[{"run":"second"}]}');
  });

  test("upgrades to the tested bridge, and leaves the stack as it is", async () => {
    const { json } = await cli(["upgrade", "--bridge-version", "latest", "-C", root, "--skip-compile"]);
    expect(json.changed).toBe(true);
    expect(json.bridgeChanges.map(({ since }) => since)).toEqual(expect.arrayContaining(["v3.134.0", "v3.135.0"]));
    expect(json.added.map(({ token }) => token)).toContain("notes:index/shout:shout");
    expect(await bridgeOfPlugin()).toBe(tested);
    const { changeSummary } = JSON.parse((await pulumi(["preview", "--json"])).stdout);
    expect(Object.keys(changeSummary)).toEqual(["same"]);
  });
});
