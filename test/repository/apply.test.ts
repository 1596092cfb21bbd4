import { chmodSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { apply, inWorkspace } from "../../src/repository/apply.js";
import { planRegeneration } from "../../src/repository/plan.js";
import { MANIFEST, newJob, sampleRepository } from "../sample.js";

const RESOURCES = "provider/resources.go";
const SCHEMA = "provider/cmd/pulumi-resource-zoo/schema.json";

/** A repository with a change to make, whose owner builds it with this recipe and tidies go.mod by hand. */
async function builtWith(recipe = "true") {
  const repository = await sampleRepository();
  repository.write("Makefile", `tfgen:\n\t${recipe}\nprovider generate_sdks:\n\ttrue\n`);
  repository.write(SCHEMA, "old schema\n");
  repository.write("bridge.yaml", `${MANIFEST}description: Animals.\nunmanaged: [Makefile, provider/go.mod]\n`);
  return repository;
}

async function planAndApply({ root }, steps, inBetween = () => {}) {
  const job = newJob();
  return inWorkspace(job, root, { command: "upgrade" }, async (workspace) => {
    const plan = await planRegeneration(job, root);
    inBetween();
    return apply(workspace, plan, { skipCompile: true, owesBuild: true, ...steps });
  });
}

describe("an edit between the plan and the write", () => {
  test("is refused, with nothing written, and merged by the next run", async () => {
    const repository = await builtWith();
    let edited;
    const edit = () => {
      repository.edit(RESOURCES, /$/, "\n// Mine.\n");
      edited = repository.tree();
    };
    await expect(planAndApply(repository, {}, edit)).rejects.toThrow(`${RESOURCES} changed while this ran`);
    expect(repository.tree()).toEqual(
      Object.fromEntries(Object.entries(edited).filter(([path]) => !path.includes("/work/"))),
    );

    await planAndApply(repository, {});
    expect(repository.read(RESOURCES)).toMatch(/"Animals\."[^]*\/\/ Mine\./);
  });

  test("to a file that the plan leaves alone is no obstacle", async () => {
    const repository = await builtWith();
    await planAndApply(repository, {}, () => repository.edit(".golangci.yml", /$/, "# Mine.\n"));
    expect(repository.read(".golangci.yml")).toContain("# Mine.");
  });
});

describe("a roll-back", () => {
  const ALL_OR_NOTHING = { accepts: () => true };

  test.each([
    ["a build that fails", "false", ALL_OR_NOTHING],
    ["a refusal", "true", { accepts: () => false }],
  ])("after %s takes back what was written and built", async (_, ending, steps) => {
    const repository = await builtWith(`echo new > ${SCHEMA} && ${ending}`);
    const before = repository.tree();
    const said = await planAndApply(repository, steps).then(({ rolledBack }) => rolledBack, String);
    expect(said).toContain("The repository is as it was.");
    expect(repository.tree()).toEqual(before);
  });

  test("keeps what was edited during the build", async () => {
    const edited = [
      RESOURCES,
      "bridge.yaml",
      ".golangci.yml",
      "provider/new.go",
      "sdk/nodejs/own.ts",
      "sdk/nodejs/new.ts",
    ];
    const repository = await builtWith(`for file in ${edited.join(" ")}; do echo '# Mine.' >> $$file; done; false`);
    repository.write("sdk/nodejs/own.ts", "// My own.\n");
    const before = repository.tree();

    await expect(planAndApply(repository, ALL_OR_NOTHING)).rejects.toThrow("The repository is as it was.");
    const mine = Object.fromEntries(edited.map((path) => [path, `${before[path] ?? ""}# Mine.\n`]));
    expect(repository.tree()).toEqual({ ...before, ...mine });
  });

  test("names a file in which an edit cannot be told from what was written", async () => {
    const repository = await builtWith(
      `sed 's/Animals/My animals/' ${RESOURCES} > edited && mv edited ${RESOURCES} && false`,
    );
    await expect(planAndApply(repository, ALL_OR_NOTHING)).rejects.toThrow(`yourself: ${RESOURCES}`);
    expect(repository.read(RESOURCES)).toContain("My animals");
    expect(repository.read("README.md")).not.toContain("Animals.");
  });
});

test("a file keeps its mode", async () => {
  const repository = await builtWith();
  chmodSync(join(repository.root, RESOURCES), 0o750);
  await planAndApply(repository, {});
  expect(repository.read(RESOURCES)).toContain("Animals.");
  expect(statSync(join(repository.root, RESOURCES)).mode & 0o777).toBe(0o750);
});
