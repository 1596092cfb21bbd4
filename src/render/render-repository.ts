import { hostOf, HOSTS } from "../hosts/index.js";
import { GO_BUILD_ENV, GO_BUILD_TAG, GO_RELEASE_FLAGS } from "../languages/go.js";
import { SDK_LANGUAGES } from "../languages/index.js";
import type { Files } from "../manifest/files.js";
import { LANGUAGES, type Manifest } from "../manifest/manifest.js";
import type { Outline } from "../manifest/outline.js";
import type { Layout } from "../manifest/state.js";
import type { Mapping } from "../mapping/types.js";
import { licenseText, listAssets, TOOL_NAME } from "../support/assets.js";
import { adoptedView, isForAdopted } from "./adopted-view.js";
import { ciView, hostView } from "./ci-view.js";
import { renderShims } from "./construction.js";
import { docsView } from "./docs-view.js";
import { oneLine } from "./escape.js";
import { examplesView } from "./examples-view.js";
import { describeFrameworks, servingOf } from "./frameworks.js";
import { helpersOf, type Helpers } from "./helpers.js";
import { projectOf, type Project } from "./project.js";
import { releaseSteps } from "./release-steps.js";
import { ordersView, replacementView } from "./replacement-view.js";
import { resourcesView } from "./resources-view.js";
import { sdkSettingsView } from "./sdk-settings.js";
import { settingsOf } from "./settings.js";
import { PARTIALS, renderTemplate, templateSource } from "./template.js";
import { upstreamView } from "./upstream-view.js";

/** The first line of a template that is written once. All others are merged. */
const ONCE = "{{!-- policy: once --}}";
/** Rendered for each shim module, with a view of its own. */
const SHIM_TEMPLATES = "provider/shim/";

export function makeCommand({ makefile }: Pick<Layout, "makefile">): string {
  return makefile === "Makefile" ? "make" : `make -f ${makefile}`;
}

function viewOf(
  manifest: Manifest,
  outline: Outline,
  mapping: Mapping,
  { adoption, makefile }: Layout,
  helpers: Helpers,
): object {
  const adopted = adoption && adoptedView(manifest, mapping, adoption, helpers);
  const project = projectOf(manifest);
  const serving = servingOf(outline.wiring);
  const settings = settingsOf(manifest, outline, mapping);
  return {
    ...project,
    make: makeCommand({ makefile }),
    releaseSteps: releaseSteps(manifest, makeCommand({ makefile })),
    bridgeHasFunctions: outline.functions !== undefined,
    outline: { homepage: "", license: "", docsRoot: "", ...outline },
    frameworks: describeFrameworks(outline.wiring),
    serving: {
      muxed: serving === "muxed",
      sdk: serving.startsWith("sdk"),
      process: serving === "process",
    },
    upstream: upstreamView(manifest, outline),
    licenseText: licenseOf(project),
    goPackage: adoption?.package ?? "provider",
    adopted: adopted?.view ?? false,
    helpers,
    provider: {
      ...resourcesView(manifest, outline, adopted?.mapping ?? mapping, {
        helpers,
        isAdopted: adoption !== undefined,
        replacement: replacementView(manifest, outline, mapping, adoption !== undefined),
      }),
      ...sdkSettingsView(manifest, mapping, adoption !== undefined),
    },
    examples: examplesView(manifest, outline, mapping, settings),
    docs: docsView(project, outline, mapping, settings),
    orders: ordersView(manifest, mapping),
    host: hostView(manifest),
    sdks: project.languages.map((language) => ({ language, ...SDK_LANGUAGES[language] })),
    goBuildTag: GO_BUILD_TAG,
    releaseGoFlags: GO_RELEASE_FLAGS,
    goEnvironment: { ...GO_BUILD_ENV, ...(outline.cgo && { CGO_ENABLED: "1" }) },
    tool: TOOL_NAME,
    ci: ciView(manifest),
  };
}

function licenseOf({ license, publisher }: Project): string {
  const text = licenseText(license).replace(/^(Copyright \(c\)) [<[]year[>\]],? [<[].*$/im, (_, sign: string) => {
    return `${sign} ${oneLine(publisher)}`;
  });
  return text.trimEnd();
}

function pathOf(
  template: string,
  manifest: Manifest,
  { adoption, makefile }: Layout,
  { move }: Helpers,
): string | undefined {
  const path = template.replace(/\.hbs$/, "");
  if (path === "Makefile") return makefile;
  if (adoption && !isForAdopted(path, hostOf(manifest))) return undefined;
  if (path === "maven-settings.xml") return hostOf(manifest).folder + path;
  return move(path).replace("-NAME/", `-${manifest.name}/`);
}

/** Every file of the repository that comes from a template. A template that renders to nothing gives no file. */
export function renderRepository(
  manifest: Manifest,
  outline: Outline,
  mapping: Mapping,
  layout: Layout = { makefile: "Makefile" },
): Files {
  const helpers = helpersOf(manifest, layout);
  const view = viewOf(manifest, outline, mapping, layout, helpers);
  const unchosen = LANGUAGES.filter((language) => !manifest.languages.includes(language));
  const otherPipelines = Object.values(HOSTS)
    .flatMap(({ pipelines }) => pipelines ?? [])
    .filter((start) => start !== hostOf(manifest).pipelines);
  const skipped = [
    PARTIALS,
    SHIM_TEMPLATES,
    ...otherPipelines,
    ...(outline.wiring ? ["provider/internal/upstream/"] : []),
    ...(outline.preparation ? [] : ["provider/internal/cmd/prepare-upstream/"]),
    ...unchosen.flatMap((language) => SDK_LANGUAGES[language].templates),
  ];

  const files: Files = new Map();
  for (const template of listAssets("templates")) {
    const path = pathOf(template, manifest, layout, helpers);
    if (path === undefined || skipped.some((start) => template.startsWith(start))) continue;
    const content = renderTemplate(template, view);
    const policy = templateSource(template).startsWith(ONCE) ? "once" : "merged";
    if (content.trim() !== "") files.set(path, { content, policy });
  }
  if (layout.adoption) return files;
  for (const [path, content] of renderShims(outline)) files.set(`provider/${path}`, { content, policy: "merged" });
  return files;
}
