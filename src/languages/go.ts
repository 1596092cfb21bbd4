import picomatch from "picomatch";
import { suffixed } from "./claims.js";
import { EVERYWHERE, reservedParameters, type SdkLanguage } from "./language.js";
import { isDeviceName, lowerCaseName, setOf } from "./spelling.js";

const REPRODUCIBLE = "-trimpath -buildvcs=false";

/** The standard library does most of the running, and go-runewidth fills a large table at every start. */
const OPTIMISED = ["std", "github.com/mattn/go-runewidth"].map((pattern) => `-gcflags=${pattern}=-dwarf=false`);

/** Google's storage client comes with the bridge. This leaves out its direct gRPC path: a tenth of all the packages. */
export const GO_BUILD_TAG = "disable_grpc_modules";

/**
 * The settings of every local Go build, ours and the generated repository's, so that each package is compiled once.
 * They also override a GOFLAGS=-mod=vendor or a workspace around the target. Optimising takes the compiler far longer
 * than it saves tfgen.
 */
export const GO_BUILD_ENV = {
  CGO_ENABLED: "0",
  GOFLAGS: `${REPRODUCIBLE} -tags=${GO_BUILD_TAG} "-gcflags=all=-N -l -dwarf=false" ${OPTIMISED.join(" ")}`,
  GOWORK: "off",
};

export const GO_RELEASE_FLAGS = `${REPRODUCIBLE} -gcflags=all=-dwarf=false`;

/** With the names that an imported package cannot have. */
const KEYWORDS = setOf(`
  break case chan const continue default defer else fallthrough for func go goto if import init interface main map
  package range return select struct switch type var`);
const SPECIAL_FOLDERS = ["internal", "vendor", "testdata"];

/** Whether others could not import a package in or below a folder of this name. */
export function isSpecialGoFolder(name: string): boolean {
  return SPECIAL_FOLDERS.includes(name) || isDeviceName(name.split(".")[0] ?? "");
}

/** A pattern of GOPRIVATE is matched against the start of a module's path. */
export function isPrivateModule(pattern: string, module: string): boolean {
  const parts = pattern.split("/").filter(Boolean);
  return parts.length > 0 && picomatch.isMatch(module.split("/").slice(0, parts.length).join("/"), parts.join("/"));
}

const INTERFACES = ["Input", "Output"];
const COLLECTIONS = ["Array", "Map"];
const wrapper = (container: string): string[] => [container, ...suffixed(container, INTERFACES)];

/** What the generator appends to a name, for the helpers that it declares beside it. */
export const GO_SUFFIXES = {
  /** Of a type in any use. */
  type: ["", "Ptr", ...COLLECTIONS].flatMap(wrapper),
  /** The generator renames a resource that has one of these names of another, and a type with one of the next. */
  resolvedForResource: [...INTERFACES, "Args", "State", ...COLLECTIONS],
  resolvedForType: ["", "Args", ...INTERFACES],
  /** It turns `GetX` into `LookupX` when one of these is taken. */
  resolvedForFunction: ["", "Args", "Result"],
};
const COLLECTION_HELPERS = COLLECTIONS.flatMap((collection) => suffixed(collection, INTERFACES));
const OUTPUT_FORMS = ["Output", "OutputArgs", "ResultOutput"];

export function goLookupName(functionName: string): string {
  return functionName.replace(/^Get/, "Lookup");
}

export const go = {
  title: "Go",
  aliases: ["golang"],
  syntax: "go",
  toolchainCheck: "command -v go",
  buildFolders: [],
  templates: ["examples/basic-go/", "examples/examples_go_"],
  exampleProgram: "basic-go/main.go",
  namesOf: (provider) => {
    const flat = lowerCaseName(provider, "");
    return { name: KEYWORDS.has(flat) || isSpecialGoFolder(flat) ? `${flat}provider` : flat };
  },

  reservedModules: [
    [SPECIAL_FOLDERS, "is a folder that Go treats specially"],
    [KEYWORDS, "is reserved in Go"],
  ],
  reservedEntities: [[["Doc", "Init", "PulumiTypes"], "would overwrite a file of the Go SDK"]],
  reservedProperties: [
    {
      names: ["outputState", "applyT", "applyTWithContext"],
      scopes: EVERYWHERE,
      why: "is a member of every output in Go",
    },
    { names: ["customResourceState"], scopes: ["resource"], why: "is a field of every resource in Go" },
    { names: ["providerResourceState"], scopes: ["config"], why: "is a field of every provider in Go" },
    { names: ["elem"], scopes: ["nested"], why: "is a method of optional outputs in Go" },
    reservedParameters("Go", setOf("bool err error float64 internal nil options result rv string v")),
  ],
  claims: {
    resource: (name) => {
      const helpers = suffixed(name, COLLECTION_HELPERS);
      return { entity: helpers, type: helpers };
    },
    // `getX` is `LookupX` when there is a resource X, whose own getter is `GetX`.
    function: (name, hasResource) => {
      const noun = name.replace(/^Get/, "");
      const helpers = suffixed(name, ["Args", ...OUTPUT_FORMS]);
      const rivals = hasResource(noun)
        ? suffixed(`Lookup${noun}`, [...GO_SUFFIXES.resolvedForFunction, ...OUTPUT_FORMS])
        : suffixed(noun, OUTPUT_FORMS);
      return { entity: [...helpers, ...rivals], type: helpers };
    },
    type: (name, { container }) => {
      const helpers = suffixed(name, ["Args", ...wrapper(container)]);
      return { type: helpers, entity: helpers };
    },
  },
} satisfies SdkLanguage;
