import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readPublished } from "../../adopt/published.js";
import { tidy } from "../../build/go.js";
import { requireTools } from "../../build/tools.js";
import { MANIFEST_FILE } from "../../manifest/manifest-file.js";
import { schemaPath } from "../../manifest/manifest.js";
import { compareSchemas, type Comparison } from "../../schema/compare.js";
import { readPackageSchema } from "../../schema/package-schema.js";
import { TOOL_NAME } from "../../support/assets.js";
import { InputError } from "../../support/errors.js";
import { realPath } from "../../support/real-path.js";
import { hasJournal, Workspace } from "../../workspace/workspace.js";
import { draftAdoption } from "../adopt/draft.js";
import type { BuildingOptions } from "../building.js";
import { changeLines, summarize } from "../changes.js";
import { GO_MOD } from "../generation.js";
import { localUpstreamNote, section } from "../provider-summary.js";
import type { RepositoryOptions } from "../repository.js";
import type { Context, Outcome } from "../run-command.js";
import type { Drafted } from "../upgrade/draft.js";
import { trialSchema } from "../upgrade/trial-schema.js";
import type { UpstreamOptions } from "../upstream-choice.js";

type AdoptOptions = RepositoryOptions & UpstreamOptions & BuildingOptions;

/** What is at the top of the repository and of provider/, and is not among the changes. */
function leftAlone(root: string, changed: string[]): string[] {
  const entries = (folder: string): string[] =>
    readdirSync(join(root, folder), { withFileTypes: true }).map(
      (entry) => `${folder}${entry.name}${entry.isDirectory() ? "/" : ""}`,
    );
  const opened = [".git/", ".bridge/", "provider/", "provider/cmd/", "provider/cmd/generate-sdks/"];
  return ["", "provider/", "provider/cmd/"]
    .flatMap(entries)
    .filter(
      (path) =>
        !opened.includes(path) &&
        !changed.some((change) => change === path || (path.startsWith("provider/") && change.startsWith(path))),
    );
}

function adoptedOutcome(root: string, drafted: Drafted, comparison: Comparison | undefined, dryRun: boolean): Outcome {
  const { manifest, draft, generation } = drafted;
  const changes = summarize(draft.changes());
  const untouched = leftAlone(
    root,
    changes.map(({ path }) => path),
  );
  const breaking = comparison?.breaking ?? [];
  const notes = [
    ...drafted.notes,
    ...localUpstreamNote(manifest, generation.state.outline),
    comparison
      ? `The schema was generated in a copy and compared with the published one: ${breaking.length} breaking changes.`
      : "The schema was not compared with the published one, because of --skip-build.",
    `regenerate and upgrade build with: make -f ${generation.state.makefile}`,
  ];
  return {
    exitCode: 0,
    data: { name: manifest.name, dryRun, changes, leftAlone: untouched, breaking: comparison?.breaking ?? null, notes },
    lines: [
      `${dryRun ? "Would adopt" : "Adopted"} ${manifest.name}:`,
      ...changeLines(changes),
      ...section("Left alone:", [untouched.join(", ")]),
      ...section(
        "The next build would break these for your users:",
        breaking.map(({ message }) => message),
        Infinity,
      ),
      ...section("Notes:", notes, Infinity),
    ],
  };
}

export async function adopt(context: Context, options: AdoptOptions): Promise<Outcome> {
  const { job } = context;
  const root = realPath(options.directory ?? ".");
  if (hasJournal(root) && !options.dryRun) {
    await Workspace.open(job, root, () => tidy(job, join(root, "provider")));
    return { exitCode: 0, data: { resumed: true }, lines: ["Finished the writes of the run that was cut short."] };
  }
  if (existsSync(join(root, MANIFEST_FILE))) {
    throw new InputError(`${root} has a ${MANIFEST_FILE} already. Run ${TOOL_NAME} regenerate or upgrade there.`);
  }
  const published = readPublished(root);
  await requireTools(job, ["go", "git", ...(options.skipBuild ? [] : ["make" as const])]);

  const drafted = await draftAdoption(context, root, published, options);
  const { manifest, draft, generation } = drafted;
  if (generation.conflicts.length > 0) {
    throw new InputError(`Adopting would write over ${generation.conflicts.join(", ")}. Rename that first.`);
  }
  const compare = async (): Promise<Comparison> =>
    compareSchemas(readPackageSchema(join(root, schemaPath(manifest.name))), await trialSchema(job, draft, manifest));
  const comparison = options.skipBuild ? undefined : await job.step("Generating the schema in a copy", compare);

  if (!options.dryRun) {
    await Workspace.open(job, root, async (workspace) => {
      workspace.apply(draft.changes());
      if (draft.changes().some(({ path }) => path === GO_MOD)) await tidy(job, join(root, "provider"));
    });
  }
  return adoptedOutcome(root, drafted, comparison, options.dryRun === true);
}
