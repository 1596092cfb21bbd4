import { posix } from "node:path";
import { modulePathOf, pathFromRoot } from "../manifest/go-module.js";
import type { Manifest } from "../manifest/manifest.js";
import { PLATFORMS, withPaths, type Outline } from "../manifest/outline.js";
import { recipeWord } from "./escape.js";

/** The upstream's files and folders that the build reads on the same machine, from the provider's folder. */
export function localPathsOf({ madeFrom: { source }, preparation = {} }: Outline): string[] {
  const paths = new Set(source.startsWith(".") ? [source] : []);
  withPaths(preparation, (path) => (paths.add(path), path));
  return [...paths];
}

export function isInRepository(manifest: Manifest, path: string): boolean {
  return !/^\.\.(\/|$)/.test(posix.normalize(pathFromRoot(manifest, path)));
}

/** goreleaser takes every system with every processor, less the pairs that it is told to ignore. */
function platformsView({ cgo, preparation }: Outline): object {
  const needsCgo = Boolean(cgo ?? preparation?.cgo);
  const pairs = (needsCgo ? ["linux_amd64"] : PLATFORMS).map((platform) => platform.split("_"));
  const released = pairs.filter((pair) => !preparation?.packages || pair.join("_") in preparation.packages);
  const [systems = [], processors = []] = [0, 1].map((part) => [...new Set(released.map((pair) => pair[part]))].sort());
  const ignored = pairs.filter(
    (pair) => !released.includes(pair) && systems.includes(pair[0]) && processors.includes(pair[1]),
  );
  return {
    needsCgo,
    goos: systems.join(", "),
    goarch: processors.join(", "),
    ignored: ignored.map(([os, arch]) => ({ os, arch })),
  };
}

/** What the Makefile, the release and the workflows have to know of where the upstream comes from. */
export function upstreamView(manifest: Manifest, outline: Outline): object {
  const { preparation } = outline;
  const paths = localPathsOf(outline);
  return {
    preparation: preparation ? JSON.stringify(preparation, null, 2) : "",
    importPath: `${modulePathOf(manifest, "provider")}/internal/upstream`,
    hasStep: preparation !== undefined || paths.length > 0,
    isPatched: preparation?.patches !== undefined,
    executable: preparation?.executable ?? "",
    // Outside a recipe, # would start a comment. A leading ./ keeps a path from being taken for an option.
    localPaths: paths.map((path) => recipeWord(path.replace(/^(?!\.)/, "./")).replaceAll("#", "\\#")).join(" "),
    isInRepository: paths.some((path) => isInRepository(manifest, path) && !preparation?.patches?.includes(path)),
    platforms: platformsView(outline),
  };
}
