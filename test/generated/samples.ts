import { blocks, computed, func, pf, required, sdk, text } from "../mapping/builders.js";

const bridge = {
  version: "v3.137.0",
  pulumiVersion: "v3.256.0",
  dotnetGenerator: "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen",
};

/** What the probe would say of github.com/keeper/terraform-provider-NAME, whose constructors are in this package. */
function upstream(name, packagePath, servers) {
  const module = `github.com/keeper/terraform-provider-${name}`;
  return {
    madeFrom: { source: module, version: "v1.2.3" },
    terraformName: name,
    module,
    moduleVersion: "v1.2.3",
    release: "1.2.3",
    homepage: `https://${module}`,
    license: "MPL-2.0",
    goVersion: "1.26.0",
    bridge,
    replacements: [],
    shims: packagePath.startsWith("internal/") ? [`${module}/shim`] : [],
    wiring: {
      imports: [{ name: packagePath.split("/").at(-1), path: `${module}/${packagePath}` }],
      statements: [],
      servers: Object.entries(servers).map(([framework, expression]) => ({ framework, expression })),
      usesVersion: Object.values(servers).some((expression) => expression.includes("upstreamVersion")),
      usesMust: false,
    },
    unsupported: [],
  };
}

function manifest(name, place, rest) {
  return `formatVersion: 1
name: ${name}
${place}
upstream:
  source: github.com/keeper/terraform-provider-${name}
  version: v1.2.3
bridgeVersion: ${bridge.version}
deleteBeforeReplace: true
replaceHalfCreated: true
enums: true
layout: internal
example:
  deploy: false
${rest}`;
}

/** By the folder that holds what is generated from it. */
export const SAMPLES = {
  sdkv2: {
    manifest: manifest(
      "barn",
      "repository: github.com/acme/pulumi-barn",
      `tool: 0.1.0#sha512-${"A".repeat(86)}==\nlanguages: [nodejs, python]\n`,
    ),
    outline: {
      ...upstream("barn", "barn", { sdkv2: "barn.Provider()" }),
      config: [required("endpoint", { description: "The address of the barn's API." })],
      resources: [
        {
          ...sdk("barn_stall", required("name"), text("bedding", { values: ["straw", "wood-chips"] })),
          example: { name: "north", bedding: "straw" },
        },
        sdk("barn_feed_schedule", required("stall_id", { forceNew: true }), blocks("ration", [required("feed")])),
      ],
      dataSources: [sdk("barn_stall", required("name"), computed("bedding"))],
    },
  },
  "plugin-framework": {
    manifest: manifest(
      "pond",
      "repository: github.com/acme/infra\nsubdirectory: providers/pond",
      `tool: git+https://github.com/acme/tool.git#${"a".repeat(40)}\nlanguages: [go, java]\n`,
    ),
    outline: {
      ...upstream("pond", "internal/provider", { pf: "provider.New(upstreamVersion)()" }),
      config: [text("token", { sensitive: true, description: "An API token." })],
      resources: [
        {
          ...pf("pond_fish", computed("id", { kind: "int" }), required("name"), required("species")),
          naming: { examples: ["big_koi"] },
        },
        pf("pond_pump", computed("pump_id"), required("flow", { kind: "float" })),
      ],
      dataSources: [pf("pond_level", computed("depth", { kind: "float" }))],
      functions: [func("parse_tag", required("tag"), text("default"))],
      unsupported: [{ kind: "ephemeral resource", name: "pond_session" }],
    },
  },
  muxed: {
    manifest: manifest(
      "zoo",
      "repository: github.com/acme/pulumi-zoo",
      "languages: [nodejs, python, go, dotnet, java]\n",
    ),
    outline: {
      ...upstream("zoo", "internal/zoo", { sdkv2: "zoo.Provider(upstreamVersion)", pf: "zoo.Framework()" }),
      config: [
        required("api_token", {
          sensitive: true,
          hasDefaultFunc: true,
          env: ["ZOO_TOKEN"],
          description: "Opens the gate.",
        }),
        text("region", { description: "Where the zoo is." }),
      ],
      resources: [
        { ...sdk("zoo_animal", required("animal"), required("name"), blocks("meal")), example: { animal: "otter" } },
        pf("zoo_cage", required("row"), required("slot", { kind: "int" }), computed("uuid")),
      ],
      dataSources: [sdk("zoo_animal", required("name"))],
    },
  },
};
