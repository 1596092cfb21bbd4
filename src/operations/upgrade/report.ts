import semver from "semver";
import type { Outline } from "../../manifest/outline.js";
import { markdown } from "../../render/escape.js";
import { servingOf } from "../../render/frameworks.js";
import type { Comparison } from "../../schema/compare.js";
import { formatStackReport, type StackReport } from "../../schema/stack.js";
import { bullets, changeSections, sectionsInMarkdown, sectionsInText, type Section } from "../change-report.js";
import type { BridgeChange } from "./bridge-changes.js";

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

function sections(report: Report): Section[] {
  const { from, to, bridgeChanges, stacks } = report;
  return [
    {
      title: semver.lt(to.bridgeVersion, from.bridgeVersion)
        ? "What the older bridge lacks"
        : "What the bridge changes",
      items: bridgeChanges.map(({ since, message }) => `From ${since}: ${message}`),
    },
    ...changeSections(report),
    ...stacks.map((stack) => ({ title: `Stack ${stack.file}`, items: formatStackReport(stack) })),
  ].filter(({ items }) => items.length > 0);
}

export function reportLines(report: Report): string[] {
  return [...movements(report), ...sectionsInText(sections(report)), "", verdict(report)];
}

export function reportMarkdown(report: Report): string {
  const blocks = [
    `## Upgrade to ${markdown(subjectOf(report))}`,
    bullets(movements(report)),
    ...sectionsInMarkdown(verdict(report), sections(report)),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
