import { existsSync } from "node:fs";
import { join } from "node:path";
import { hostOf, locationOf, serviceOf } from "../hosts/index.js";
import { PACKAGE_RULES } from "../languages/index.js";
import { schemaPath } from "../manifest/manifest.js";
import { projectOf } from "../render/project.js";
import { releaseSteps, type ServiceSteps } from "../render/release-steps.js";
import { makeCommand } from "../render/render-repository.js";
import { renderTemplate } from "../render/template.js";
import { summarize } from "../repository/changes.js";
import { findEnclosing, isCloneOf } from "../repository/git.js";
import { planRegeneration, type Plan } from "../repository/plan.js";
import { askGit } from "../support/git.js";
import type { Job } from "../support/job.js";
import { hostNote } from "./open-choices.js";
import { localUpstreamNote } from "./provider-summary.js";
import { NO_TOOL } from "./tool-source.js";

/** What the first tag still needs, as far as the repository shows. */
export interface ReleaseReadiness {
  /** With one of these, the release fails or cannot be installed. */
  problems: string[];
  warnings: string[];
  /** What stands between a release and the Pulumi Registry. */
  pulumiRegistry: string[];
  /** What has to be set up elsewhere. Whether it has been is not looked up. */
  byHand: ServiceSteps[];
}

const present = (...messages: (string | false | undefined)[]): string[] => messages.filter(Boolean) as string[];

async function repositoryProblems(job: Job, plan: Plan): Promise<string[]> {
  const { manifest, draft } = plan;
  const { root } = draft;
  const { repository, name } = manifest;
  return present(
    !(await isCloneOf(job, root, repository)) &&
      `No git remote leads to ${repository}. Run: git remote add origin https://${repository}.git`,
    summarize(plan.preview).length > 0 && "Generated files are out of date. Run regenerate, and commit.",
    !existsSync(join(root, schemaPath(name))) && "There is no schema yet. Run make tfgen generate_sdks, and commit.",
    (await askGit(job, root, "status", "--porcelain", ".")) && "There are changes that a tag would lack. Commit them.",
    ...localUpstreamNote(plan),
    ...hostNote(plan),
  );
}

async function pipelineProblems(job: Job, { manifest, draft }: Plan): Promise<string[]> {
  const { subdirectory, repository, pluginDownloadUrl, ci } = manifest;
  const host = hostOf(manifest);
  const top = subdirectory && (await findEnclosing(job, draft.root, repository))?.top;
  return present(
    top &&
      host.releasePipeline &&
      !existsSync(join(top, host.releasePipeline)) &&
      host.fromSubfolder?.(subdirectory, top),
    host.pipelines &&
      pluginDownloadUrl?.startsWith("https:") &&
      !pluginDownloadUrl.startsWith(`https://${repository}/`) &&
      !ci?.uploadPlugin?.length &&
      `Nothing puts the plugin at ${pluginDownloadUrl}. List the steps that do under ci.uploadPlugin in bridge.yaml.`,
  );
}

function nameProblems({ manifest }: Plan): string[] {
  const { packages, has, registries, owner } = projectOf(manifest);
  return PACKAGE_RULES.flatMap(({ language, registry }) => {
    const { name } = packages[language];
    const isTaken = has[language] && !registries[registry.key]?.isPrivate && registry.pulumiNames?.test(name);
    return present(
      isTaken &&
        owner.toLowerCase() !== "pulumi" &&
        `Only Pulumi can publish ${name} on ${registry.title}. Set packages.${language} in bridge.yaml.`,
    );
  });
}

function groupWarning({ manifest }: Plan): string | false {
  const { has, registries, mavenGroup, owner } = projectOf(manifest);
  const prefix = serviceOf(manifest)?.mavenPrefix;
  const account = prefix && `${prefix}.${owner.toLowerCase()}`;
  if (!has.java || registries.maven?.isPrivate || `${mavenGroup}.`.startsWith(`${account}.`)) return false;
  const domain = mavenGroup.split(".").slice(0, 2).reverse().join(".");
  return (
    `Maven Central gives the group ${mavenGroup} only to the owner of ${domain}. ` +
    `If that is not you, set sdks.java.group in bridge.yaml${account ? ` to ${account}` : ""}.`
  );
}

function pulumiRegistryNeeds({ manifest, draft }: Plan): string[] {
  const { name, repositoryName, publisher } = projectOf(manifest);
  const logo = draft.readText("docs/logo.svg");
  return present(
    locationOf(manifest.repository).host !== "github.com" && "It lists only releases on github.com.",
    repositoryName !== `pulumi-${name}` && `The repository has to be named pulumi-${name}.`,
    !draft.readText("docs/_index.md")?.startsWith("---") && "docs/_index.md has to start with YAML front matter.",
    !manifest.category && "Set category in bridge.yaml, or it is listed under utility.",
    !manifest.logo &&
      logo === renderTemplate("docs/logo.svg.hbs", {}) &&
      "Replace docs/logo.svg, or set logo in bridge.yaml.",
    "After a release that is no prerelease, add the provider to community-packages/package-list.json in " +
      `pulumi/registry, and ${JSON.stringify(publisher)} to publisher-names.json if it is not there.`,
  );
}

export async function releaseReadiness(job: Job, root: string): Promise<ReleaseReadiness> {
  const plan = await planRegeneration(job, root);
  const { manifest, state } = plan;
  return {
    problems: [...(await repositoryProblems(job, plan)), ...(await pipelineProblems(job, plan)), ...nameProblems(plan)],
    warnings: present(!manifest.tool && hostOf(manifest).pipelines && NO_TOOL, groupWarning(plan)),
    pulumiRegistry: pulumiRegistryNeeds(plan),
    // An adopted provider is released by its own pipelines.
    byHand: state.adoption ? [] : releaseSteps(manifest, makeCommand(state)),
  };
}
