import type { Manifest } from "../manifest/manifest.js";
import type { Outline } from "../manifest/outline.js";
import { ROOT_MODULE } from "../mapping/names/tokens.js";
import type { Mapping, ResourceMapping } from "../mapping/types.js";
import { FieldError } from "../support/errors.js";
import { own } from "../support/records.js";
import { goString } from "./escape.js";
import { servingOf } from "./frameworks.js";
import { goEntries } from "./go-syntax.js";

/** The resources that have an order of their own in bridge.yaml. */
function ownOrders(manifest: Manifest, { resources }: Mapping): { resource: ResourceMapping; first: boolean }[] {
  return resources.flatMap((resource) => {
    const first = own(manifest.resources, resource.entity.name)?.deleteBeforeReplace;
    return first === undefined ? [] : [{ resource, first }];
  });
}

/** What the Go code that orders replacements is filled in with. */
export interface ReplacementView {
  /** bridge.yaml asks for another order than the bridge's, or gives a resource its own. */
  isChosen: boolean;
  deletesFirst: boolean;
  exceptions: string;
  /** The plugin tells a given name from a made-up one, which the bridge does not for the Plugin Framework. */
  watchesNames: boolean;
  /** It cannot, as its main is hand-written. Deleting first is then the order that always works. */
  ignoresNames: boolean;
  replacesHalfCreated: boolean;
  keepsPartialStates: boolean;
  wrapsServer: boolean;
}

export function replacementView(
  manifest: Manifest,
  outline: Outline,
  mapping: Mapping,
  isAdopted: boolean,
): ReplacementView {
  const exceptions = ownOrders(manifest, mapping).map(({ resource, first }) => ({
    key: goString(resource.entity.name),
    value: String(first),
  }));
  const deletesFirst = manifest.deleteBeforeReplace === true;
  const serving = servingOf(outline.wiring);
  const hasFramework = !serving.startsWith("sdk");
  const needsWatching = deletesFirst && hasFramework;
  const replacesHalfCreated = manifest.replaceHalfCreated === true;
  if (replacesHalfCreated && isAdopted) {
    throw new FieldError(
      "replaceHalfCreated",
      "an adopted provider has a main of its own, which cannot do that. Remove it.",
    );
  }
  return {
    isChosen: deletesFirst || exceptions.length > 0,
    deletesFirst,
    exceptions: exceptions.length > 0 ? `{\n${goEntries(exceptions, 1)}\n}` : "{}",
    watchesNames: needsWatching && !isAdopted,
    ignoresNames: needsWatching && isAdopted,
    replacesHalfCreated,
    keepsPartialStates: replacesHalfCreated && hasFramework,
    wrapsServer: needsWatching || replacesHalfCreated || serving === "process",
  };
}

/** What the docs say of replacement. */
export function ordersView(manifest: Manifest, mapping: Mapping): object {
  const orders = ownOrders(manifest, mapping);
  const names = (first: boolean): string =>
    orders
      .filter((order) => order.first === first)
      .map(({ resource: { module, name } }) => `\`${module === ROOT_MODULE ? "" : `${module}.`}${name}\``)
      .join(", ");
  const autonamed = mapping.resources.filter(({ fields }) => Object.values(fields).some(({ autonamed }) => autonamed));
  return {
    deletesFirst: manifest.deleteBeforeReplace === true,
    replacesHalfCreated: manifest.replaceHalfCreated === true,
    makesUpNames: autonamed.length > 0,
    // The bridge does that for the SDK, whatever bridge.yaml says.
    namesMayDeleteFirst: autonamed.some(
      ({ entity: { name, framework } }) =>
        framework !== "pf" && !(own(manifest.resources, name)?.deleteBeforeReplace ?? manifest.deleteBeforeReplace),
    ),
    deletedFirst: names(true),
    createdFirst: names(false),
  };
}
