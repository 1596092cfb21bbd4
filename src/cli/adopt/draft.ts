import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import semver from "semver";
import { readExistingModule, type ExistingModule } from "../../adopt/existing-module.js";
import { editHandWrittenGo } from "../../adopt/hand-written-go.js";
import { publishedModules, publishedNames } from "../../adopt/names.js";
import { settingsOf, type Published } from "../../adopt/published.js";
import { adoptionSchema } from "../../manifest/adoption.js";
import { MANIFEST_FILE, ManifestFile } from "../../manifest/manifest-file.js";
import { LANGUAGES, type Manifest } from "../../manifest/manifest.js";
import { InputError } from "../../support/errors.js";
import { normalizeVersion, type Address } from "../../upstream/address.js";
import { findBridge } from "../../upstream/bridge.js";
import { probeUpstream, recordUpstream } from "../../upstream/describe.js";
import { Draft } from "../../workspace/plan.js";
import { completeDraft, generate } from "../generation.js";
import type { Context } from "../run-command.js";
import type { Drafted } from "../upgrade/draft.js";
import { takeRequirements } from "../upgrade/requirements.js";
import { addressOf, bridgeVersionOf, hintsOf, locate, recordChoice, type UpstreamOptions } from "../upstream-choice.js";

/** The oldest bridge that the generated build has been tried with. */
const OLDEST_BRIDGE = "v3.120.0";
/** Files of ours that the repository may have in its own version. */
const MAY_EXIST = ["Makefile", ".github/workflows/upgrade.yml"];

function upstreamOf({ upstream }: ExistingModule, options: UpstreamOptions): Address {
  if (options.upstream !== undefined) return addressOf(options.upstream, options.upstreamVersion, resolve("."));
  if (!upstream)
    throw new InputError("provider/go.mod does not show which module is the upstream. Name it with --upstream.");
  return { ...upstream, version: normalizeVersion(options.upstreamVersion ?? "") ?? upstream.version };
}

/** A module path shows a major version only from 2 on. Before that, the bridge's record of tokens may. */
function majorVersionOf(existing: ExistingModule, { history }: Published): number | undefined {
  const wasOne = Object.values(history?.resources ?? {}).some(({ majorVersion }) => majorVersion === 1);
  return existing.majorVersion ?? (wasOne ? 1 : undefined);
}

function manifestFileOf(root: string, fields: Partial<Manifest>): ManifestFile {
  const file = ManifestFile.empty();
  const languages = LANGUAGES.filter((language) => existsSync(join(root, "sdk", language)));
  const unmanaged = MAY_EXIST.filter((path) => existsSync(join(root, path)));
  const all = { ...fields, languages: languages.length > 0 ? languages : LANGUAGES, unmanaged };
  for (const [key, value] of Object.entries(all)) file.set([key], value);
  return file;
}

/** The repository as it would be once adopted. Nothing is written. */
export async function draftAdoption(
  context: Context,
  root: string,
  published: Published,
  options: UpstreamOptions,
): Promise<Drafted> {
  const { job } = context;
  const draft = new Draft(root);
  const place = await editHandWrittenGo(job, draft, []);
  const existing = await readExistingModule(job, root);
  const isTooOld = semver.lt(existing.bridgeVersion, OLDEST_BRIDGE);
  const bridge = await findBridge(job, bridgeVersionOf(options) ?? (isTooOld ? undefined : existing.bridgeVersion));
  const located = await locate(context, upstreamOf(existing, options), hintsOf(options));
  const probed = await job.step("Compiling and running the upstream", () => probeUpstream(job, located, bridge));
  const { choice, outline } = recordUpstream(probed, root);

  const names = publishedNames(published, outline);
  const file = manifestFileOf(root, {
    name: published.name,
    repository: existing.repository,
    upstream: { source: choice.source },
    bridgeVersion: bridge.facts.version,
    majorVersion: majorVersionOf(existing, published),
    ...settingsOf(published),
    modules: publishedModules(names),
  });
  recordChoice(file, choice);
  const manifest = file.manifest();

  // At its own version, whatever the provider leaves out of the upstream is left out on purpose.
  const isMoved = options.upstream !== undefined || options.upstreamVersion !== undefined;
  const known = (group: "resources" | "dataSources", recorded: object = {}): string[] =>
    isMoved ? Object.keys({ ...recorded, ...names[group] }) : outline[group].map(({ name }) => name);
  const adoption = adoptionSchema.parse({
    ...place,
    settings: adoptionSchema.shape.settings.strip().parse(manifest),
    resources: known("resources", published.history?.resources),
    dataSources: known("dataSources", published.history?.datasources),
  });

  const isNewBridge = bridge.facts.version !== existing.bridgeVersion;
  const differs = (["resources", "dataSources"] as const).some(
    (group) =>
      adoption[group].toSorted().join() !==
      outline[group]
        .map(({ name }) => name)
        .toSorted()
        .join(),
  );
  draft.writeText(MANIFEST_FILE, file.toString());
  if (isMoved || isNewBridge) await takeRequirements(job, draft, probed.resolved, isNewBridge);
  await editHandWrittenGo(job, draft, [
    ...(differs ? ["hook" as const] : []),
    ...(isNewBridge ? ["imports" as const] : []),
  ]);
  const generation = await generate(job, draft, manifest, outline, {
    goModule: existing.decisions,
    names,
    adoption,
    makefile: existsSync(join(root, "Makefile")) ? "bridge.mk" : "Makefile",
  });
  await completeDraft(job, draft, generation);

  const moved = `The bridge moves from ${existing.bridgeVersion} to ${bridge.facts.version}.`;
  return { manifest, draft, generation, notes: [...located.inspection.notes, ...(isNewBridge ? [moved] : [])] };
}
