import type { Manifest } from "../manifest/manifest.js";
import type { Outline } from "../manifest/outline.js";
import { type DocumentCandidate, documentCandidates } from "../mapping/documents/candidates.js";
import type { Mapping } from "../mapping/types.js";
import { servingOf } from "../render/frameworks.js";
import { TOOL_NAME } from "../support/assets.js";

const MOST_LISTED = 12;
const MOST_CANDIDATES = 5;

export interface ProviderSummary {
  name: string;
  repository: string;
  upstream: { source: string; version: string | null; module: string; framework: string; license: string | null };
  resources: number;
  dataSources: number;
  modules: string[];
  /** The resources that the upstream gives no ID. */
  placeholderIds: string[];
  /** The resources whose `id` the upstream marks as sensitive, and the bridge cannot keep secret. */
  exposedIds: string[];
  unsupported: Outline["unsupported"];
  documentCandidates: DocumentCandidate[];
  /** The parts of documents that have no exact type. */
  documentNotices: string[];
}

export function summarizeProvider(manifest: Manifest, outline: Outline, mapping: Mapping): ProviderSummary {
  const entities = [...mapping.resources, ...mapping.dataSources];
  return {
    name: manifest.name,
    repository: manifest.repository,
    upstream: {
      source: manifest.upstream.source,
      version: manifest.upstream.version ?? null,
      module: outline.module,
      framework: servingOf(outline.wiring),
      license: outline.license ?? null,
    },
    resources: mapping.resources.length,
    dataSources: mapping.dataSources.length,
    modules: [...new Set(entities.map(({ module }) => module))].sort(),
    placeholderIds: mapping.resources.filter(({ id }) => id.kind === "placeholder").map(({ entity }) => entity.name),
    exposedIds: mapping.resources.filter(({ fields }) => fields.id?.secret === false).map(({ entity }) => entity.name),
    unsupported: outline.unsupported,
    documentCandidates: documentCandidates(manifest, mapping),
    documentNotices: mapping.documents?.notices ?? [],
  };
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** A heading with its items below it, or nothing when there are none. --json has the whole list. */
export function section(heading: string, items: string[], most = MOST_LISTED): string[] {
  const rest = items.length > most ? [`and ${items.length - most} more (--json lists all)`] : [];
  return items.length === 0 ? [] : ["", heading, ...[...items.slice(0, most), ...rest].map((item) => `  ${item}`)];
}

export function documentNoticeLines(notices: string[]): string[] {
  return section("These parts of documents have no exact type in the SDKs:", notices);
}

/** What a maintainer should know that the provider does not do. */
export function caveatLines(summary: ProviderSummary): string[] {
  const { placeholderIds, unsupported } = summary;
  return [
    ...section(
      "Pulumi cannot carry these, so they are left out:",
      unsupported.map(({ kind, name }) => `${kind} ${name}`),
      Infinity,
    ),
    ...section(
      "These have a placeholder for an ID. To give them one, set resources.NAME.id in bridge.yaml:",
      placeholderIds,
      Infinity,
    ),
    ...section(
      "The id of these is sensitive upstream, and Pulumi cannot keep it secret:",
      summary.exposedIds,
      Infinity,
    ),
    ...documentNoticeLines(summary.documentNotices),
    ...section(
      "These strings seem to hold documents. To accept objects too, set document.format on them in bridge.yaml:",
      summary.documentCandidates.map(({ field, format }) => `${field} (${format})`),
      MOST_CANDIDATES,
    ),
  ];
}

/** What to do before others can build a repository whose upstream is a folder. */
export function localUpstreamNote({ upstream }: Manifest, { homepage }: Outline): string[] {
  if (!upstream.source.startsWith(".")) return [];
  const published = homepage?.replace("https://", "") ?? "<its repository>";
  return [
    `The upstream is linked from ${upstream.source} by a relative replace in provider/go.mod. Before others or CI can ` +
      `build this, publish the upstream and run: npx ${TOOL_NAME} upgrade --upstream ${published}`,
  ];
}
