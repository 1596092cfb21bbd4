import { modulePathOf } from "../manifest/go-module.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Layout } from "../manifest/state.js";
import { FieldError } from "../support/errors.js";
import { goString } from "./escape.js";

/** Where the generated Go helpers are, and what the code around them calls them. */
export interface Helpers {
  /** They are under provider/internal, and not beside the files that use them. */
  areApart: boolean;
  mappingPackage: string;
  mappingImport: string;
  pluginPackage: string;
  /** What goes before a helper's name in resources.go. */
  prefix: string;
  extend: string;
  idFrom: string;
  optionalSetting: string;
  /** Folders below provider/. */
  generateSdks: string;
  documents: string;
  /** The place of a template's file. */
  move: (path: string) => string;
}

export const MAPPING_HELPERS = "provider/internal/bridgeyaml/";

export function helpersOf(manifest: Manifest, { adoption }: Layout): Helpers {
  const module = modulePathOf(manifest, "provider");
  if (manifest.layout === "internal") {
    if (adoption) throw new FieldError("layout", "an adopted provider keeps its own. Remove it.");
    return {
      areApart: true,
      mappingPackage: "bridgeyaml",
      mappingImport: goString(`${module}/internal/bridgeyaml`),
      pluginPackage: "plugin",
      prefix: "bridgeyaml.",
      extend: "Extend",
      idFrom: "IDFrom",
      optionalSetting: "OptionalSetting",
      generateSdks: "internal/cmd/generate-sdks",
      documents: "internal/documents",
      move: (path) => path,
    };
  }
  const flat = Object.entries({
    // The prefix keeps them clear of the hand-written files beside them.
    [MAPPING_HELPERS]: adoption ? "provider/bridge_yaml_" : "provider/",
    "provider/internal/plugin/": "provider/cmd/pulumi-resource-NAME/",
    "provider/internal/cmd/generate-sdks/": "provider/cmd/generate-sdks/",
    "provider/internal/documents/": "provider/pkg/documents/",
  });
  return {
    areApart: false,
    mappingPackage: adoption?.package ?? "provider",
    mappingImport: `provider ${goString(module)}`,
    pluginPackage: "main",
    prefix: "",
    extend: "extend",
    idFrom: "idFrom",
    optionalSetting: "optionalSetting",
    generateSdks: "cmd/generate-sdks",
    documents: "pkg/documents",
    move: (path) => flat.reduce((moved, [from, to]) => moved.replace(from, to), path),
  };
}
