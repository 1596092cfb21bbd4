import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { LANGUAGES, type Manifest } from "../../src/manifest/manifest.js";
import type { Attribute, Entity, Outline } from "../../src/manifest/outline.js";
import { mapProvider } from "../../src/mapping/map-provider.js";
import { chooseExample, type Example } from "../../src/render/examples/choose.js";
import { renderRepository, type Layout } from "../../src/render/render-repository.js";
import {
  block,
  blocks,
  computed,
  manifestWith,
  map,
  outlineWith,
  pf,
  required,
  sdk,
  text,
} from "../mapping/builders.js";

const UPSTREAM: Partial<Outline> = {
  module: "example.com/acme/terraform-provider-x",
  madeFrom: { source: "example.com/acme/terraform-provider-x" },
  moduleVersion: "v1.0.0",
  release: "1.0.0",
  bridge: { version: "v3.133.0", pulumiVersion: "v3.246.0", dotnetGenerator: "example.com/dotnet" },
  replacements: [],
  shims: [],
  wiring: {
    imports: [],
    statements: [],
    servers: [{ framework: "sdkv2", expression: "upstream.New()" }],
    usesVersion: false,
    usesMust: false,
  },
};
const PROGRAM = "examples/basic-yaml/Pulumi.yaml";

function render(contents: Partial<Outline>, choices: Partial<Manifest> = {}, layout?: Layout): Record<string, string> {
  const [manifest, outline] = [
    manifestWith({ languages: [...LANGUAGES], ...choices }),
    outlineWith({ ...UPSTREAM, ...contents }),
  ];
  const files = renderRepository(manifest, outline, mapProvider(manifest, outline), layout);
  return Object.fromEntries([...files].map(([path, { content }]) => [path, content]));
}

const choose = (contents: Partial<Outline>): Example => chooseExample(outlineWith(contents), map(contents));
const chosen = (...resources: Entity[]): string => choose({ resources }).mapped.name;
const withExample = (entity: Entity, example: Entity["example"]): Entity => ({ ...entity, example });
const needed = (attribute: Attribute): Attribute => ({ ...attribute, required: true, optional: false });
const yamlInputs = (resource: Entity): unknown =>
  parse(render({ resources: [resource] })[PROGRAM] ?? "").resources.example.properties;

describe("the choice of example", () => {
  const [first, second] = [sdk("x_apple", required("size")), sdk("x_pear", required("size"))];

  it("goes by name when all else is equal", () => {
    expect([chosen(first, second), chosen(second, first)]).toEqual(["Apple", "Apple"]);
  });

  it.each<[string, Entity]>([
    ["is deprecated", { ...first, deprecated: true }],
    ["has more required inputs", sdk("x_apple", required("size"), required("shade"))],
    ["needs an ID", sdk("x_apple", required("tree_id"))],
    ["names another resource", sdk("x_apple", required("pear"))],
    ["would refuse a made-up value", sdk("x_apple", required("size", { constrained: true }))],
    ["changes something else", sdk("x_attachment", required("size"))],
    ["has a placeholder in its example", withExample(first, { size: "<your size>" })],
    ["needs a list of lists", sdk("x_apple", required("size", { kind: "list", element: { kind: "list" } }))],
  ])("avoids a resource that %s", (_, worse) => {
    expect(chosen(worse, second)).toBe("Pear");
  });

  it("prefers a resource that the upstream has an example of", () => {
    expect(chosen(first, withExample(second, { size: "large" }))).toBe("Pear");
  });

  it.each<[string, Entity]>([
    ["is named in the plural", sdk("x_dns_servers", text("servers"))],
    ["holds settings", sdk("x_org_settings", text("name"))],
    ["has nothing to tell two apart", sdk("x_banner", text("message"))],
    ["has docs that say so", { ...sdk("x_banner", required("name")), singleton: true }],
    ["is refused by the upstream", { ...sdk("x_banner", required("name")), validExample: false }],
  ])("never takes a resource that %s", (_, only) => {
    expect(choose({ config: [text("token")], resources: [only], dataSources: [sdk("x_zone")] }).kind).toBe(
      "dataSource",
    );
  });

  it("takes the inputs that the upstream has validated", () => {
    expect(yamlInputs({ ...sdk("x_thing", text("one"), text("other")), validExample: "with other" })).toEqual({
      other: "example",
    });
  });

  it("takes the resource that bridge.yaml names, with the one that it needs", () => {
    const exampleNeeds = { name: "x_tree", references: { tree_code: "short_code" } };
    const apple = { ...sdk("x_apple", required("tree_code")), example: {}, exampleNeeds };
    const resources = [apple, sdk("x_tree", required("name"), computed("short_code"))];
    expect(parse(render({ resources }, { example: { resource: "x_apple" } })[PROGRAM] ?? "").resources).toEqual({
      treeExample: { type: "x:Tree" },
      example: { type: "x:Apple", properties: { treeCode: "${treeExample.shortCode}" } },
    });
    expect(() => render({ resources }, { example: { resource: "x_aple" } })).toThrow('Did you mean "x_apple"');
  });

  it("falls back to a data source, and then to the provider", () => {
    expect(choose({ dataSources: [sdk("x_zone")] })).toMatchObject({ mapped: { name: "getZone" }, exported: "id" });
    expect(choose({ dataSources: [pf("x_zone", computed("serial"))] }).exported).toBe("serial");
    expect(choose({ config: [required("url")] })).toMatchObject({
      kind: "provider",
      inputs: { url: "https://example.com" },
    });
  });
});

describe("the inputs", () => {
  it("fill every required block, list and map, and leave an autonamed name out", () => {
    const resource = sdk(
      "x_thing",
      required("name"),
      required("labels", { kind: "map" }),
      needed(blocks("rule", [required("ports", { kind: "set", element: { kind: "int" } }), text("note")])),
    );
    expect(yamlInputs(resource)).toEqual({ labels: { example: "example" }, rules: [{ ports: [8080] }] });
  });

  it("take the upstream's values, converted as Terraform does", () => {
    const resource = sdk("x_thing", text("count_of", { kind: "int" }), text("label"), block("spec"));
    const example = { count_of: "3", label: 7, spec: [{ value: "no" }] };
    expect(yamlInputs(withExample(resource, example))).toEqual({ countOf: 3, label: "7", spec: { value: "no" } });
  });

  it.each([{ size: "many" }, { size: 2 ** 40 }, { size: 2, tags: { "fn::readFile": "x" } }])(
    "are made up when the upstream's cannot be used: %j",
    (example) => {
      const resource = sdk("x_thing", required("size", { kind: "int" }), text("tags", { kind: "map" }));
      expect(yamlInputs(withExample(resource, example))).toEqual({ size: 1 });
    },
  );
});

describe("the repository", () => {
  const config = [
    required("endpoint", { env: ["X_ENDPOINT"], description: "Use `a|b`, not <c>." }),
    text("token", { sensitive: true }),
    text("retries", { kind: "int" }),
  ];

  it("says which config the examples need", () => {
    const files = render({ config });
    expect(files[PROGRAM]).toContain("#   pulumi config set x:endpoint VALUE  # or set X_ENDPOINT");
    expect(files[PROGRAM]).not.toContain("retries");
    expect(files["examples/examples_config_test.go"]).toContain(
      '\t{key: "endpoint", required: true, env: []string{"X_ENDPOINT"}},\n\t{key: "token", credential: true},\n}',
    );
    expect(files["README.md"]).toContain("| `X_ENDPOINT` | **Required.** Use `a\\|b`, not \\<c\\>. |");
    expect(files["README.md"]).toContain("| `x:token` | string | yes |");
  });

  it("only previews an example that needs credentials, where bridge.yaml says so", () => {
    const line = (contents: Partial<Outline>, deploy?: boolean): unknown =>
      /var onlyPreview = (\w+)/.exec(
        render(contents, { example: { deploy } })["examples/examples_config_test.go"] ?? "",
      )?.[1];
    expect([line({ config }, false), line({ config }, true), line({ config }), line({}, false)]).toEqual([
      "os",
      "false",
      "false",
      "false",
    ]);
  });

  it("has no trace of a language that is not chosen", () => {
    const files = Object.entries(render({ config }, { languages: [] })).filter(
      ([path]) => !path.startsWith("provider/"),
    );
    const traces = files.filter((file) =>
      /nodejs|npm |python|pypi|dotnet|nuget|java|maven|basic-go|_go\b/i.test(file.join()),
    );
    expect(traces.map(([path]) => path)).toEqual([]);
  });

  it("pins every action, and pastes no expression into a script", () => {
    const files = Object.entries(render({})).filter(([path]) => /^\.github\/.*\.yml$/.test(path));
    type Steps = { steps: { uses?: string; run?: string }[] };
    const steps = files.flatMap(([, content]) => {
      const { jobs = {}, runs } = parse(content) as { jobs?: Record<string, Steps>; runs?: Steps };
      return [...Object.values(jobs), ...(runs ? [runs] : [])].flatMap((job) => job.steps);
    });
    expect(steps.length).toBeGreaterThan(20);
    for (const { uses, run } of steps) {
      if (uses) expect(uses).toMatch(/^\.\/|@[0-9a-f]{40}$/);
      else expect(run).not.toContain("${{");
    }
  });

  it("runs bridge.mk when the repository keeps its own Makefile", () => {
    const workflow = render({}, {}, { makefile: "bridge.mk" })[".github/workflows/release.yml"];
    expect(workflow).toContain("run: make -f bridge.mk check_release");
    expect(workflow).not.toMatch(/run: make (?!-f)/);
  });
});
