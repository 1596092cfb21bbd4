import type { BuildResult } from "../../build/build-repository.js";
import type { Manifest } from "../../manifest/manifest.js";
import { describeFrameworks } from "../../render/frameworks.js";
import type { CommitResult } from "../../workspace/git.js";
import type { Change } from "../../workspace/workspace.js";
import { buildLines } from "../building.js";
import { changeLines, summarize } from "../changes.js";
import type { Generation } from "../generation.js";
import type { Progress } from "../progress.js";
import { caveatLines, count, localUpstreamNote, section, summarizeProvider } from "../provider-summary.js";
import type { Outcome } from "../run-command.js";
import { shellWord, shownFolder } from "./repeat.js";
import type { Unfinished } from "./resume.js";

interface Created {
  root: string;
  manifest: Manifest;
  generation: Generation;
  run: Unfinished;
  built?: BuildResult;
  commit?: CommitResult;
  timings: Progress["timings"];
}

function headline({ mapping, state: { outline } }: Generation): string {
  const contents = `${count(mapping.resources.length, "resource")} and ${count(mapping.dataSources.length, "data source")}`;
  return `${contents} from ${outline.module} ${outline.release} (${describeFrameworks(outline.wiring)}).`;
}

export function dryRunOutcome(root: string, manifest: Manifest, generation: Generation, drafted: Change[]): Outcome {
  const provider = summarizeProvider(manifest, generation.state.outline, generation.mapping);
  const changes = summarize(drafted);
  return {
    exitCode: 0,
    data: { directory: root, dryRun: true, ...provider, changes },
    lines: [
      `Would create ${shownFolder(root)}: ${headline(generation)}`,
      ...changeLines(changes),
      ...caveatLines(provider),
      "",
      "Nothing was written.",
    ],
  };
}

export function createdOutcome({ root, manifest, generation, run, built, commit, timings }: Created): Outcome {
  const { outline } = generation.state;
  const provider = summarizeProvider(manifest, outline, generation.mapping);
  const notes = [
    ...run.notes,
    ...localUpstreamNote(manifest, outline),
    ...(manifest.unmanaged ?? []).map((path) => `${path} is yours, and is left alone (see unmanaged in bridge.yaml).`),
    ...(commit?.note ? [commit.note] : []),
  ];
  const next = [
    ...(shownFolder(root) === "." ? [] : [`cd ${shellWord(shownFolder(root))}`]),
    ...(built ? [] : ["make"]),
    'PATH="$PWD/bin:$PATH" pulumi up --cwd examples/basic-yaml',
    "make help",
  ];
  const committed = commit?.committed ?? false;
  return {
    exitCode: 0,
    data: { directory: root, ...provider, build: built ?? null, committed, notes, command: run.command, timings },
    lines: [
      "",
      `Created ${shownFolder(root)}: ${headline(generation)}`,
      ...buildLines(built),
      ...caveatLines(provider),
      ...section("Notes:", notes, Infinity),
      ...section("Next:", next),
      ...section("To repeat this run:", [run.command]),
    ],
  };
}
