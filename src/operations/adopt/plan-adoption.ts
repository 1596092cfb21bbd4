import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import semver from "semver";
import { readExistingModule, type ExistingModule } from "../../adopt/existing-module.js";
import { readHandWrittenGo } from "../../adopt/hand-written-go.js";
import { knownEntities } from "../../adopt/known-entities.js";
import { publishedModules, publishedNames } from "../../adopt/names.js";
import { settingsOf, type Published } from "../../adopt/published.js";
import { hostIsUnnamed, hostOf, likelyHost } from "../../hosts/index.js";
import { adoptionSchema } from "../../manifest/adoption.js";
import { MANIFEST_FILE, ManifestFile } from "../../manifest/manifest-file.js";
import { LANGUAGES, type Manifest } from "../../manifest/manifest.js";
import { InputError } from "../../support/errors.js";
import { normalizeVersion, type Address } from "../../upstream/address.js";
import { findBridge } from "../../upstream/bridge.js";
import { probeUpstream, recordUpstream } from "../../upstream/describe.js";
import { Draft } from "../../repository/changes.js";
import { completePlan, generate, type Plan } from "../../repository/plan.js";
import { takeRequirements } from "../../repository/requirements.js";
import type { Job } from "../../support/job.js";
import {
  addressOf,
  adoptedHints,
  bridgeVersionOf,
  hintsOf,
  locate,
  recordChoice,
  type UpstreamRequest,
} from "../../upstream/choice.js";
import { toolSource } from "../tool-source.js";

/** The oldest bridge that the generated build has been tried with. */
const OLDEST_BRIDGE = "v3.120.0";

function upstreamOf({ upstream }: ExistingModule, request: UpstreamRequest): Address {
  if (request.upstream !== undefined) return addressOf(request.upstream, request.upstreamVersion, resolve("."));
  if (!upstream)
    throw new InputError("provider/go.mod does not show which module is the upstream. Name it with --upstream.");
  return { ...upstream, version: normalizeVersion(request.upstreamVersion ?? "") ?? upstream.version };
}

/** A module path shows a major version only from 2 on. Before that, the bridge's record of tokens may. */
function majorVersionOf(existing: ExistingModule, { history }: Published): number | undefined {
  const wasOne = Object.values(history?.resources ?? {}).some(({ majorVersion }) => majorVersion === 1);
  return existing.majorVersion ?? (wasOne ? 1 : undefined);
}

function manifestFileOf(root: string, fields: Partial<Manifest> & Pick<Manifest, "repository">): ManifestFile {
  const file = ManifestFile.empty();
  const languages = LANGUAGES.filter((language) => existsSync(join(root, "sdk", language)));
  const host = hostIsUnnamed(fields) ? likelyHost(fields.repository) : undefined;
  // Files of ours that the repository may have in its own version.
  const unmanaged = ["Makefile", hostOf({ ...fields, host }).upgradePipeline ?? []]
    .flat()
    .filter((path) => existsSync(join(root, path)));
  const all = { ...fields, host, languages: languages.length > 0 ? languages : LANGUAGES, unmanaged };
  for (const [key, value] of Object.entries(all)) file.set([key], value);
  return file;
}

/** The repository as it would be once adopted. Nothing is written. */
export async function planAdoption(
  job: Job,
  root: string,
  published: Published,
  request: UpstreamRequest,
): Promise<Plan> {
  const draft = new Draft(root);
  const place = await readHandWrittenGo(job, root, []);
  const existing = await readExistingModule(job, root);
  const isTooOld = semver.lt(existing.bridgeVersion, OLDEST_BRIDGE);
  const bridge = await findBridge(
    job,
    bridgeVersionOf(request, [existing.bridgeVersion]) ?? (isTooOld ? undefined : existing.bridgeVersion),
  );
  const located = await locate(job, upstreamOf(existing, request), adoptedHints(hintsOf(request)), request.decide);
  const probed = await job.step("Compiling and running the upstream", () => probeUpstream(job, located, bridge));
  const outline = recordUpstream(probed, root);

  const names = publishedNames(published, outline);
  const file = manifestFileOf(root, {
    name: published.name,
    repository: existing.repository,
    upstream: { source: outline.madeFrom.source },
    bridgeVersion: bridge.facts.version,
    tool: await toolSource(job),
    majorVersion: majorVersionOf(existing, published),
    ...settingsOf(root, published),
    modules: publishedModules(names),
  });
  recordChoice(file, outline.madeFrom);
  const manifest = file.manifest();

  const isMoved = request.upstream !== undefined || request.upstreamVersion !== undefined;
  const known = knownEntities(published, names, outline, { isMoved, bridgeVersion: existing.bridgeVersion });
  const adoption = adoptionSchema.parse({
    package: place.package,
    file: place.file,
    settings: adoptionSchema.shape.settings.strip().parse(manifest),
    ...known.names,
  });

  const isNewBridge = bridge.facts.version !== existing.bridgeVersion;
  draft.writeText(MANIFEST_FILE, file.toString());
  if (isMoved || isNewBridge) await takeRequirements(job, draft, probed.resolved, isNewBridge);
  const makefile = existsSync(join(root, "Makefile")) ? "bridge.mk" : "Makefile";
  const generated = await generate(job, draft, manifest, outline, {
    goModule: existing.decisions,
    names,
    adoption,
    makefile,
  });
  const plan = await completePlan(job, generated, [
    ...(known.differ ? ["hook" as const] : []),
    ...(isNewBridge ? ["imports" as const] : []),
  ]);

  const moved = `The bridge moves from ${existing.bridgeVersion} to ${bridge.facts.version}.`;
  return { ...plan, notes: [...located.notes, ...(isNewBridge ? [moved] : []), ...plan.notes] };
}
