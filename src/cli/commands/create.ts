import { create, type CreateResult } from "../../operations/create.js";
import type { CreateRequest } from "../../operations/create/answers.js";
import { shellWord, shownFolder } from "../../operations/create/repeat.js";
import { NO_TOOL } from "../../operations/tool-source.js";
import { buildLines, caveatLines, changeLines, mergeLines, section } from "../lines.js";
import type { Invocation, Outcome } from "../run-command.js";

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

function linesOf(result: CreateResult): string[] {
  const folder = shownFolder(result.directory);
  const [resources, dataSources] = [count(result.resources, "resource"), count(result.dataSources, "data source")];
  const contents =
    result.functions > 0
      ? `${resources}, ${dataSources} and ${count(result.functions, "function")}`
      : `${resources} and ${dataSources}`;
  const headline = `${folder}: ${contents} from ${result.upstream.module} ${result.release} (${result.frameworks}).`;
  if ("dryRun" in result) {
    return [
      `Would create ${headline}`,
      ...changeLines(result.changes),
      ...caveatLines(result),
      "",
      "Nothing was written.",
    ];
  }
  const notes = section("Notes:", [...result.notes, ...(result.tool ? [] : [NO_TOOL])]);
  if (!result.ok) return [`${folder} was not built or committed.`, ...notes, ...mergeLines(result, "the same command")];
  const next = [
    ...(folder === "." ? [] : [`cd ${shellWord(folder)}`]),
    ...(result.build ? [] : ["make"]),
    ...(result.canTry ? ["make try"] : []),
    "make help",
  ];
  return [
    "",
    `Created ${headline}`,
    ...buildLines(result.build),
    ...caveatLines(result),
    ...notes,
    ...section("Next:", next),
    ...section("To repeat this run:", [result.command]),
  ];
}

export async function run(
  request: CreateRequest,
  { operands: [directory], interactive }: Invocation,
): Promise<Outcome> {
  const result = await create({ ...request, directory }, interactive ? await import("../interview.js") : undefined);
  return { result, lines: linesOf(result) };
}
