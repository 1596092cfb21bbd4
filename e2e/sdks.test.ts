import { copyFileSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { csharpErrors } from "./support/csharp.js";
import {
  cli,
  edit,
  git,
  newFolder,
  newStack,
  pulumiEnv,
  read,
  run,
  schemaOf,
  write,
  yamlProgram,
} from "./support/run.js";
import { stringsIn } from "./support/strings.js";
import { checkout } from "./support/tools.js";
import { fixture } from "./support/upstreams.js";

const MANIFEST = {
  keywords: ["retail"],
  category: "cloud",
  logo: "https://example.com/shop.png",
  example: { resource: "shop_shelf" },
  docs: { edits: [{ pages: "shelf.md", find: "as sold in the catalogue", replace: "of wood" }] },
  sdks: {
    nodejs: { dependencies: { semver: "^7.0.0" } },
    python: { dependencies: { parver: ">=0.3" } },
    dotnet: { dependencies: { YamlDotNet: "16.*" }, namespaces: { checkout: "PointOfSale" } },
    java: { dependencies: { "com.google.guava:guava": "33.4.0-jre" } },
  },
  resources: {
    shop_shelf: {
      aliases: ["shop:index/rack:Rack"],
      docs: { import: "Ask at the counter." },
      properties: { unwanted: { enum: false }, prose: { enum: ["up", "down"] } },
    },
    shop_till: { module: "checkout", properties: { drawer: { typeName: "CashDrawer" } } },
  },
};

// Each test goes on from where the one before it stopped.
describe("the SDKs and docs of an upstream with validators and a guide", () => {
  const root = join(newFolder(), "pulumi-shop");
  const make = (args, env) => run("make", args, { cwd: root, env: pulumiEnv(root, env) });
  let summary, schema;

  async function regenerateWith(change) {
    edit(join(root, "bridge.yaml"), (text) => {
      const manifest = parse(text);
      change(manifest);
      return stringify(manifest);
    });
    await cli(["regenerate", "-C", root, "--skip-compile"]);
  }

  beforeAll(async () => {
    const cwd = write(newFolder(), { "answers.yaml": stringify(MANIFEST) });
    summary = (await cli([root, "-u", fixture("shop"), "-o", "acme", "--manifest", "answers.yaml"], { cwd })).json;
    schema = schemaOf(root, "shop");
  });

  test("have an enum for each fixed set that a validator confirms, and for no other", () => {
    const enums = Object.entries(schema.types).filter(([, type]) => type.enum);
    const values = enums.map(([token, type]) => [token.split(":")[2], type.enum.map(({ value }) => value)]);
    expect(Object.fromEntries(values)).toEqual({
      GetStockOrder: ["rising", "falling"],
      ShelfAnyCase: ["Oak", "Pine"],
      ShelfBoardFinish: ["matt", "gloss"],
      ShelfColour: ["red", "blue"],
      ShelfOdd: ["3d", "a-b", "a_b", "TCP", "tcp", "", "two words", "value", "*"],
      ShelfProse: ["up", "down"],
      ShelfSide: ["left", "right"],
      TillCard: ["credit", "debit"],
      TillCurrency: ["EUR", "GBP"],
      CashDrawerLock: ["key", "code"],
    });
    expect(schema.resources["shop:index/shelf:Shelf"].properties.side).not.toHaveProperty("oneOf");
  });

  test("compile in every language, with their examples", async () => {
    const compiled = summary.build.sdks.filter((sdk) => sdk.compiled).map(({ language }) => language);
    expect(compiled).toEqual(expect.arrayContaining(["nodejs", "python", "go", "java"]));
    expect(await csharpErrors(root)).toEqual([]);
    await make(["-j2", "check_example_nodejs", "check_example_go", "check_example_java"]);
    expect(read(root, "examples/basic-py/__main__.py")).toMatch(/aisle_id=aisle_example\.id[^]*"finish": /);
    expect(await git(root, "status", "--porcelain")).toBe("");
  });

  test("deploy with enum values, which validate checks", async () => {
    const shelf = (more) => ({ type: "shop:Shelf", properties: { aisleId: "a", odd: "", anyCase: "OAK", ...more } });
    const till = {
      type: "shop:checkout:Till",
      properties: { label: "a", cards: ["credit", "debit"], drawers: [{ lock: "key" }] },
    };
    const program = write(newFolder(), yamlProgram({ shelf: shelf({ boards: [{ finish: "matt" }] }), till }));
    const pulumi = await newStack(program, pulumiEnv(root, { PULUMI_ERROR_TYPE_CHECKER: "true" }));
    expect((await pulumi(["up", "--yes", "--skip-preview"])).stdout).toContain("+ 3 created");
    const validate = () => cli(["validate", "--strict", "-C", root, join(program, "Pulumi.yaml")], { reject: false });
    expect((await validate()).json.files[0].findings).toEqual([]);
    write(program, yamlProgram({ shelf: shelf({ boards: [{ finish: "glos" }] }) }));
    expect((await validate()).json.files[0].findings).toMatchObject([
      { kind: "enum", path: "boards[0].finish", suggestion: "gloss" },
    ]);
  });

  test("show doc examples that make what the upstream's make", () => {
    const { description } = schema.resources["shop:index/aisle:Aisle"];
    expect(description).toMatch(/^An aisle\.[^]*name: "my_aisle"/);
    expect(description).toMatch(/name: "far_aisle"\s*\}, \{\s*provider: \w+,/);
    expect(description).not.toMatch(/lost_aisle|"shop\.\w+"|terraform import/);
    expect(description).toContain("pulumi import shop:index/aisle:Aisle old 7");
    expect(read(root, "sdk/nodejs/shelf.ts")).toContain("Not with `anyCase`.");
    expect(read(root, "sdk/dotnet/Shelf.cs")).toContain("Not with `AnyCase`.");
  });

  test("have the upstream's guide in Pulumi's terms, and every setting", () => {
    const page = read(root, "docs/_index.md");
    expect(page).toContain("give it as `apiToken`. It manages a `shop.Aisle`. {{ < danger >}} &lt;script>");
    expect(page).toContain(
      [
        "pulumi config set --secret shop:apiToken YOUR_API_TOKEN",
        "pulumi config set shop:sslMode 'it'\\''s $(off)'",
        "pulumi config set --path 'shop:proxies[0].hostName' gate",
      ].join("\n"),
    );
    expect(page).toMatch(/choosable language python %\}\}\n\n```python\n[^`]*shop\.Aisle\("fruit", name="fruit"\)/);
    expect(page).toContain("Copyright (c) 2026 The shop fixture. It remains under MIT.");
    expect(page).not.toMatch(/navigation|required_providers|no use in Pulumi|guides\/ssl/);

    const settings = read(root, "docs/installation-configuration.md");
    expect(settings).toContain("| `shop:apiToken` | string | yes | `SHOP_API_TOKEN` |");
    expect(settings).toContain("| `shop:sslMode` | string |  | `SHOPSSL` |");
    expect(settings).toContain("| `shop:proxies[N].hostName` | string |  |  | Used with sslMode. |");
    expect(settings).toContain("The upstream also reads `SHOP_TRACE`.");
    expect(JSON.stringify([schema.attribution, schema.language])).not.toContain("guessed");
  });

  test("carry what bridge.yaml says", () => {
    expect(schema).toMatchObject({ keywords: ["pulumi", "shop", "category/cloud", "retail"], logoUrl: MANIFEST.logo });
    const { aliases, description } = schema.resources["shop:index/shelf:Shelf"];
    expect(aliases).toEqual([{ type: "shop:index/rack:Rack" }]);
    expect(description).toMatch(/A shelf, of wood\.[^]*## Import\s+Ask at the counter\./);
    expect(JSON.parse(read(root, "sdk/nodejs/package.json")).dependencies).toHaveProperty("semver", "^7.0.0");
    expect(read(root, "sdk/python/pyproject.toml")).toContain("parver>=0.3");
    expect(read(root, "sdk/dotnet/Acme.Shop.csproj")).toContain('Include="YamlDotNet" Version="16.*"');
    expect(read(root, "sdk/dotnet/PointOfSale/Till.cs")).toContain("namespace Acme.Shop.PointOfSale");
    expect(read(root, "sdk/java/pom.xml")).toContain("<artifactId>guava</artifactId>");
    const files = readdirSync(join(root, "provider")).filter((name) => name.endsWith(".go"));
    expect(files).toEqual(["customize.go", "resources.go", "resources_test.go"]);
  });

  test("export overlays, take the owner's hook, and keep an example that was edited", async () => {
    write(root, {
      "sdk/nodejs/extras.ts": 'export const greeting = "hello";\n',
      "sdk/python/acme_shop/extras.py": 'greeting = "hello"\n',
    });
    edit(join(root, "provider/customize.go"), (text) => text.replace(/\}\n$/, '\tprov.DisplayName = "Mine"\n}\n'));
    edit(join(root, "examples/basic-java/src/main/java/example/App.java"), (text) => `${text}// Mine.\n`);
    await regenerateWith((manifest) => {
      manifest.sdks.nodejs.overlays = ["extras.ts"];
      manifest.sdks.python.overlays = ["extras.py"];
      manifest.example.resource = "shop_aisle";
    });
    expect(schemaOf(root, "shop").displayName).toBe("Mine");
    expect(read(root, "sdk/python/acme_shop/__init__.py")).toContain("from .extras import *");
    expect(read(root, "sdk/nodejs/.generated")).not.toContain("extras");
    expect(read(root, "examples/basic-java/src/main/java/example/App.java")).toMatch(/new Shelf[^]*\/\/ Mine/);
    expect(read(root, "README.md")).toContain('new shop.Aisle("example"');

    write(root, { "sdk/nodejs/tried/.keep": "" });
    copyFileSync(join(checkout, "e2e/programs/enums.ts"), join(root, "sdk/nodejs/tried/enums.ts"));
    const options = ["--noEmit", "--strict", "--skipLibCheck", "--target", "es2020", "--module", "nodenext"];
    await run("npx", ["tsc", ...options, "tried/enums.ts"], { cwd: join(root, "sdk/nodejs") });
  });

  test.each(["basic-go/main.go", "basic-py/__main__.py", "basic-ts/index.ts"])(
    "keep text as text in %s",
    async (path) => {
      expect(await stringsIn(join(root, "examples", path))).toContain('a "b" ${c} `d` \\ */ é漢 {{< e >}}');
      expect(read(root, "docs/_index.md")).not.toContain("{{< e");
    },
  );

  test("have a valid example for one input of several, which the tests only preview", async () => {
    await regenerateWith((manifest) => {
      delete manifest.example.resource;
      manifest.resources.shop_aisle = { ignore: true };
      manifest.resources.shop_shelf.ignore = true;
    });
    expect(parse(read(root, "examples/basic-yaml/Pulumi.yaml")).resources).toEqual({
      example: { type: "shop:checkout/till:Till", properties: { label: "example" } },
    });
    const env = { SHOP_API_TOKEN: "token", SHOP_TRACE: join(newFolder(), "created") };
    const tested = async (more) => {
      expect((await make(["test", "TESTTAGS=yaml"], { ...env, ...more })).stdout).toContain("--- PASS");
      return existsSync(env.SHOP_TRACE);
    };
    expect([await tested(), await tested({ EXAMPLES_DEPLOY: "true" })]).toEqual([false, true]);
    await make(["lint"]);
  });
});
