import { hostIsUnnamed, hostOf, likelyHost } from "../hosts/index.js";
import { knowsValidators } from "../manifest/outline.js";
import { neededSettings, settingsOf } from "../render/settings.js";
import type { Plan } from "../repository/plan.js";
import { NO_TOOL } from "./tool-source.js";

/** The order of replacement changes what happens to live resources, so only the repository's owner may choose it. */
function orderNote({ manifest, mapping }: Plan): string[] {
  if (manifest.deleteBeforeReplace !== undefined || mapping.resources.length === 0) return [];
  return [
    "A resource that is replaced is created before the old one is deleted, and the upstream is written for the " +
      'reverse. The update can fail with "already exists", or the deletion can undo what was just created. Set ' +
      "deleteBeforeReplace in bridge.yaml: true for Terraform's order, or false to keep this one.",
  ];
}

function deployNote({ manifest, mapping, state: { outline, adoption } }: Plan): string[] {
  const isOpen = manifest.example?.deploy === undefined && !adoption;
  if (!isOpen || neededSettings(settingsOf(manifest, outline, mapping)).length === 0) return [];
  return [
    "make test deploys the example to the account that it is given, on pull requests too. Set example.deploy in " +
      "bridge.yaml: false to only preview it, or true to keep this.",
  ];
}

function enumsNote({ manifest, state: { outline } }: Plan): string[] {
  if (!manifest.enums || knowsValidators(outline)) return [];
  const version = outline.madeFrom.version ? ` --upstream-version ${outline.madeFrom.version}` : "";
  return [`The upstream's validators have not been read yet, so there are no enums. Run upgrade${version}.`];
}

export function hostNote({ manifest }: Plan): string[] {
  if (!hostIsUnnamed(manifest)) return [];
  return [
    "The pipelines are written for github.com, and the repository is elsewhere. Set host in bridge.yaml, " +
      `probably to ${likelyHost(manifest.repository)}. That can change the plugin's download address.`,
  ];
}

/** What is left for the repository's owner to decide or to do. */
export function openChoices(plan: Plan): string[] {
  return [
    ...[orderNote, deployNote, enumsNote, hostNote].flatMap((note) => note(plan)),
    ...(plan.manifest.tool || !hostOf(plan.manifest).pipelines ? [] : [NO_TOOL]),
  ];
}
