import { BRIDGE_MODULE } from "../manifest/go-module.js";
import type { Framework, Wiring } from "../manifest/outline.js";
import type { GoImport } from "./go-syntax.js";

export function bridgePackage(path: string, name?: string): GoImport {
  return { path: `${BRIDGE_MODULE}/pkg/${path}`, name };
}

interface FrameworkFacts {
  title: string;
  /** The name of a variable that holds such a provider. */
  variable: string;
  /** The Go type of such a provider. */
  type: string;
  typeImport: GoImport;
  /** The bridge's function that adapts it. */
  adapter: string;
  adapterImport: GoImport;
}

export const FRAMEWORKS: Record<Framework, FrameworkFacts> = {
  sdkv1: {
    title: "Plugin SDK v1",
    variable: "sdkProvider",
    type: "*sdkschema.Provider",
    typeImport: { path: "github.com/hashicorp/terraform-plugin-sdk/helper/schema", name: "sdkschema" },
    adapter: "shimv1.NewProvider",
    adapterImport: bridgePackage("tfshim/sdk-v1", "shimv1"),
  },
  sdkv2: {
    title: "Plugin SDK v2",
    variable: "sdkProvider",
    type: "*sdkschema.Provider",
    typeImport: { path: "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema", name: "sdkschema" },
    adapter: "shimv2.NewProvider",
    adapterImport: bridgePackage("tfshim/sdk-v2", "shimv2"),
  },
  pf: {
    title: "Plugin Framework",
    variable: "frameworkProvider",
    type: "pfprovider.Provider",
    typeImport: { path: "github.com/hashicorp/terraform-plugin-framework/provider", name: "pfprovider" },
    adapter: "pfbridge.ShimProvider",
    adapterImport: bridgePackage("pf/tfbridge", "pfbridge"),
  },
};

/** How the provider as a whole is served. */
export function servingOf(wiring: Wiring | undefined): Framework | "muxed" | "process" {
  const [first, second] = wiring?.servers ?? [];
  return second ? "muxed" : (first?.framework ?? "process");
}

export function describeFrameworks(wiring: Wiring | undefined): string {
  return wiring?.servers.map(({ framework }) => FRAMEWORKS[framework].title).join(" muxed with ") ?? "run as a process";
}
