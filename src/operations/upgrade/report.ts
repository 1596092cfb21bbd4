import semver from "semver";
import type { Outline } from "../../manifest/outline.js";
import { markdown } from "../../render/escape.js";
import { servingOf } from "../../render/frameworks.js";
import type { Comparison } from "../../schema/compare.js";
import { formatStackReport, type StackReport } from "../../schema/stack.js";
import type { BridgeChange } from "./bridge-changes.js";

/** GitHub refuses a pull request whose text is longer than 65,536 characters. */
const MOST_LISTED = 100;

export interface Position {
  source: string;
  version: string;
  mode: string;
  framework: string;
  bridgeVersion: string;
}

/** `added`, `breaking` and `bump` are null when there were not two schemas to compare. */
export interface Report {
  from: Position;
  to: Position;
  added: Comparison["added"] | null;
  breaking: Comparison["breaking"] | null;
  bump: Comparison["bump"] | null;
  /** What the move from one bridge to the other changes, whether or not the schema shows it. */
  bridgeChanges: BridgeChange[];
  stacks: StackReport[];
}

export function positionOf({ madeFrom, release, wiring, bridge }: Outline): Position {
  const { source, version = `v${release}` } = madeFrom;
  return {
    source,
    version,
    mode: madeFrom.mode ?? "linked",
    framework: servingOf(wiring),
    bridgeVersion: bridge.version,
  };
}

function movements({ from, to }: Report): string[] {
  const moved = (what: string, key: keyof Position): string[] =>
    from[key] === to[key] ? [] : [`${what}: ${from[key]} to ${to[key]}`];
  return [
    ...moved("Upstream", "source"),
    ...moved("Upstream version", "version"),
    ...(from.mode === to.mode ? moved("Framework", "framework") : moved("Mode", "mode")),
    ...moved("Bridge", "bridgeVersion"),
  ];
}

function subjectOf({ from, to }: Report): string {
  const isBridgeAlone =
    from.bridgeVersion !== to.bridgeVersion && from.source === to.source && from.version === to.version;
  return isBridgeAlone ? `the bridge ${to.bridgeVersion}` : `${to.source} ${to.version}`;
}

function verdict({ bump }: Report): string {
  if (!bump) return "The schemas were not compared, because one of them has not been built.";
  const belowOne = bump === "major" ? " (a minor one while the version is below 1.0.0)" : "";
  return `This calls for a ${bump} release${belowOne}.`;
}

function sections({ from, to, added, breaking, bridgeChanges, stacks }: Report): { title: string; items: string[] }[] {
  const listed = (title: string, changes: Comparison["added"]): { title: string; items: string[] } => ({
    title: `${title} (${changes.length})`,
    items: changes.map(({ message }) => message),
  });
  return [
    {
      title: semver.lt(to.bridgeVersion, from.bridgeVersion)
        ? "What the older bridge lacks"
        : "What the bridge changes",
      items: bridgeChanges.map(({ since, message }) => `From ${since}: ${message}`),
    },
    listed("Breaking", breaking ?? []),
    listed("Added", added ?? []),
    ...stacks.map((stack) => ({ title: `Stack ${stack.file}`, items: formatStackReport(stack) })),
  ].filter(({ items }) => items.length > 0);
}

export function reportLines(report: Report): string[] {
  const listed = sections(report).flatMap(({ title, items }) => ["", `${title}:`, ...items.map((item) => `  ${item}`)]);
  return [...movements(report), ...listed, "", verdict(report)];
}

export function reportMarkdown(report: Report): string {
  const bullets = (items: string[]): string =>
    [
      ...items.slice(0, MOST_LISTED).map((item) => `- ${markdown(item)}`),
      ...(items.length > MOST_LISTED ? [`- and ${items.length - MOST_LISTED} more`] : []),
    ].join("\n");
  const blocks = [
    `## Upgrade to ${markdown(subjectOf(report))}`,
    bullets(movements(report)),
    `**${verdict(report)}**`,
    ...sections(report).flatMap(({ title, items }) => [`### ${markdown(title)}`, bullets(items)]),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
