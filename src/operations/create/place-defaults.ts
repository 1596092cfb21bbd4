import { dirname, relative, resolve, sep } from "node:path";
import { go } from "../../build/go.js";
import { hostIsUnnamed, likelyHost, locationOf, serviceOf } from "../../hosts/index.js";
import { isPrivateModule } from "../../languages/go.js";
import { provableNames } from "../../languages/java.js";
import type { ManifestFile } from "../../manifest/manifest-file.js";
import { releaseSettings } from "../../manifest/release-settings.js";
import { namesWithoutStutter } from "../../mapping/names/package-names.js";
import type { Job } from "../../support/job.js";

const NO_HOST =
  "The kind of host cannot be told from the repository's address, so there are no pipelines. CONTRIBUTING.md lists the " +
  "make targets for yours. If it is a GitHub or GitLab server, set host in bridge.yaml and run regenerate.";

/** Records the kind of host, unless that is known already. Returns what to tell. */
export function recordHost(file: ManifestFile): string[] {
  const manifest = file.manifest();
  if (!hostIsUnnamed(manifest)) return [];
  const host = likelyHost(manifest.repository);
  file.set(["host"], host);
  return host === "none" ? [NO_HOST] : [];
}

function javaNamesOf(file: ManifestFile): ReturnType<typeof provableNames> | undefined {
  const manifest = file.manifest();
  const prefix = manifest.languages.includes("java") && serviceOf(manifest)?.mavenPrefix;
  return prefix
    ? provableNames(prefix, locationOf(manifest.repository).path.split("/")[0] ?? "", manifest.name)
    : undefined;
}

/** The package names that suit a new repository better than those that an absent key stands for. */
export function recordPackageNames(file: ManifestFile): void {
  for (const [language, name] of namesWithoutStutter(file.manifest())) file.set(["packages", language], name);
  if (!file.manifest().packages?.java) file.set(["packages", "java"], javaNamesOf(file)?.javaPackage);
}

/** A group may hold a hyphen, which a Java package may not. */
export function recordMavenGroup(file: ManifestFile): void {
  const [names, { packages, sdks }] = [javaNamesOf(file), file.manifest()];
  if (!names || packages?.java !== names.javaPackage || sdks?.java?.group) return;
  if (!names.javaPackage.startsWith(`${names.group}.`)) file.set(["sdks", "java", "group"], names.group);
}

/** What Go treats as private on this machine is private in CI too. */
export async function recordPrivateUpstream(job: Job, file: ManifestFile): Promise<void> {
  const { ci, upstream } = file.manifest();
  const patterns = (await go(job, ["env", "GOPRIVATE"], { cwd: "." })).trim().split(",");
  const goPrivate = patterns.some((pattern) => isPrivateModule(pattern, upstream.source)) && [dirname(upstream.source)];
  if (!ci?.goPrivate && releaseSettings.ci.safeParse({ goPrivate }).success) file.set(["ci", "goPrivate"], goPrivate);
}

/** The shared file stays where it is, so its path has to lead there from the new repository. */
export function moveExtends(file: ManifestFile, from: string, root: string): void {
  const path = file.manifest().extends;
  if (path) file.set(["extends"], relative(root, resolve(from, path)).replaceAll(sep, "/"));
}
