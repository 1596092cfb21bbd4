import { goModuleOf, modulePathOf } from "../dist/manifest/go-module.js";
import { ManifestFile } from "../dist/manifest/manifest-file.js";
import { outlineSchema, type Attribute, type Entity } from "../dist/manifest/outline.js";
import { apply, inWorkspace } from "../dist/repository/apply.js";
import { Draft } from "../dist/repository/changes.js";
import { generate } from "../dist/repository/plan.js";
import { withJob } from "../dist/support/job.js";

const MODULE = "example.com/acme/terraform-provider-big";
const MANIFEST = `name: big\nrepository: github.com/acme/pulumi-big\nupstream:\n  source: ${MODULE}\n  version: v1.0.0\n`;

function strings(count: number): Attribute[] {
  return Array.from({ length: count }, (_, index) => ({
    name: `field_n${index}`,
    pulumiName: `fieldN${index}`,
    kind: "string",
    optional: true,
  }));
}

/** Sixteen attributes: about what the resources of netbox and openstack have. */
function resource(index: number): Entity {
  const block: Attribute = {
    name: "rule",
    kind: "list",
    optional: true,
    element: { kind: "object", attributes: strings(4) },
  };
  const attributes: Attribute[] = [...strings(10), { name: "name", kind: "string", required: true }, block];
  return { name: `big_thing_n${index}`, framework: "sdkv2", attributes };
}

/** Writes the repository of a made-up upstream, as create leaves it before the build. */
export async function writeSyntheticRepository(root: string, resources: number): Promise<void> {
  const manifest = ManifestFile.parse(MANIFEST, "bridge.yaml").manifest();
  const outline = outlineSchema.parse({
    madeFrom: manifest.upstream,
    terraformName: "big",
    module: MODULE,
    moduleVersion: "v1.0.0",
    release: "1.0.0",
    goVersion: "1.26.0",
    bridge: { version: "v3.133.0", pulumiVersion: "v3.246.0", dotnetGenerator: "example.com/codegen" },
    replacements: [],
    shims: [],
    wiring: {
      imports: [{ name: "big", path: `${MODULE}/big` }],
      statements: [],
      servers: [{ framework: "sdkv2", expression: "big.Provider()" }],
      usesVersion: false,
      usesMust: false,
    },
    config: [],
    resources: Array.from({ length: resources }, (_, index) => resource(index)),
    dataSources: [],
    unsupported: [],
  });
  const draft = new Draft(root);
  const goModule = goModuleOf(modulePathOf(manifest, "provider"), outline);
  draft.writeText("bridge.yaml", MANIFEST);
  await withJob({}, async (job) => {
    const plan = await generate(job, draft, manifest, outline, { goModule });
    await inWorkspace(job, root, { command: "create" }, (workspace) => apply(workspace, plan, { skipBuild: true }));
  });
}
