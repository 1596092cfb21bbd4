import type { Outline } from "../manifest/outline.js";
import { type DocumentCandidate, documentCandidates } from "../mapping/documents/candidates.js";
import { describeFrameworks, servingOf } from "../render/frameworks.js";
import { isInRepository, localPathsOf } from "../render/upstream-view.js";
import type { Plan } from "../repository/plan.js";
import { TOOL_NAME } from "../support/assets.js";

export interface ProviderSummary {
  name: string;
  repository: string;
  upstream: {
    source: string;
    version: string | null;
    mode: string;
    module: string;
    framework: string;
    license: string | null;
  };
  /** The upstream's version as a release number, and its frameworks in words. */
  release: string;
  frameworks: string;
  resources: number;
  dataSources: number;
  functions: number;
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

export function summarizeProvider({ manifest, mapping, state: { outline } }: Plan): ProviderSummary {
  const entities = [...mapping.resources, ...mapping.dataSources, ...mapping.functions];
  return {
    name: manifest.name,
    repository: manifest.repository,
    upstream: {
      source: manifest.upstream.source,
      version: manifest.upstream.version ?? null,
      mode: outline.madeFrom.mode ?? "linked",
      module: outline.module,
      framework: servingOf(outline.wiring),
      license: outline.license ?? null,
    },
    release: outline.release,
    frameworks: describeFrameworks(outline.wiring),
    resources: mapping.resources.length,
    dataSources: mapping.dataSources.length,
    functions: mapping.functions.length,
    modules: [...new Set(entities.map(({ module }) => module))].sort(),
    placeholderIds: mapping.resources.filter(({ id }) => id.kind === "placeholder").map(({ entity }) => entity.name),
    exposedIds: mapping.resources.filter(({ fields }) => fields.id?.secret === false).map(({ entity }) => entity.name),
    unsupported: outline.unsupported,
    documentCandidates: documentCandidates(manifest, mapping),
    documentNotices: mapping.documents?.notices ?? [],
  };
}

/** What to do before others can build a repository whose upstream is only on this machine. */
export function localUpstreamNote({ manifest, state: { outline } }: Plan): string[] {
  const { source } = outline.madeFrom;
  const outside = localPathsOf(outline).filter((path) => !isInRepository(manifest, path));
  if (outside.length === 0) return [];
  if (!outside.includes(source) || outline.preparation?.packages) {
    return [
      `The build reads ${outside.join(", ")}. Before others or CI can build this, give them that at the same place.`,
    ];
  }
  const how = outline.wiring
    ? `linked from ${source} by a relative replace in provider/go.mod`
    : `built from ${source}`;
  const published = outline.homepage?.replace("https://", "") ?? "<its repository>";
  return [
    `The upstream is ${how}. Before others or CI can ` +
      `build this, publish the upstream and run: npx ${TOOL_NAME} upgrade --upstream ${published}`,
  ];
}
