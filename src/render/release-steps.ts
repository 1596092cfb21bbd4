import { hostOf, locationOf, serviceOf } from "../hosts/index.js";
import { PACKAGE_RULES } from "../languages/index.js";
import type { Manifest } from "../manifest/manifest.js";
import { projectOf } from "./project.js";

/** What a person has to set up at one service before the first release, in Markdown. */
export interface ServiceSteps {
  service: string;
  steps: string[];
}

function registrySteps(manifest: Manifest, make: string): ServiceSteps[] {
  const { packages, has, registries, firstVersion, mavenGroup } = projectOf(manifest);
  const { releasePipeline = "", name: host } = hostOf(manifest);
  const pipeline =
    serviceOf(manifest) && `\`${releasePipeline.split("/").at(-1)}\` of \`${locationOf(manifest.repository).path}\``;
  return PACKAGE_RULES.filter(({ language }) => has[language]).map(({ language, registry }) => {
    const { url, isPrivate } = registries[registry.key] ?? {};
    if (isPrivate) return { service: `\`${url}\``, steps: [`Store ${registry.privateSecrets}.`] };
    const steps = registry.setup({
      name: packages[language].name,
      mavenGroup,
      pipeline,
      host,
      publishByHand: `${make} package_${language} publish_${language} VERSION=${firstVersion}`,
    });
    return { service: registry.title, steps };
  });
}

/** The steps that no tool can take for the owner: at the git host, then at each package registry. */
export function releaseSteps(manifest: Manifest, make: string): ServiceSteps[] {
  const privateUpstream = "Store a token that can only read the private modules as the secret `UPSTREAM_TOKEN`.";
  const atHost = [
    ...hostOf(manifest).setup(manifest.languages.includes("go")),
    ...(manifest.ci?.goPrivate?.length ? [privateUpstream] : []),
  ];
  return [{ service: locationOf(manifest.repository).host, steps: atHost }, ...registrySteps(manifest, make)];
}
