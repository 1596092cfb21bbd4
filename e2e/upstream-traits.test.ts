import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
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
import { fixture, notesSource, tinyProvider } from "./support/upstreams.js";

describe("an SDKv1 upstream with a bare module name, a go.work and two levels of internal", () => {
  const LOGIN = "value-that-must-stay-out";
  const outer = write(newFolder(), { "go.work": "go 1.25\n", "untouched.txt": "" });
  const root = join(outer, "l'été à deux", "pulumi-dusty");
  const env = { DUSTY_LOGIN: LOGIN, GOFLAGS: "-mod=vendor", GIT_CONFIG_GLOBAL: "/dev/null", VERSION: "nightly" };

  test("is bridged in a fresh clone, in an odd path, inside another repository and workspace, with no git identity", async () => {
    await git(outer, "init");
    await git(write(root, { "README.md": "Mine.\n" }), "init");
    const { json } = await cli([root, "-u", fixture("dusty"), "-o", "1Acme", "--languages", "go"], { env });

    expect(json).toMatchObject({ upstream: { framework: "sdkv1" }, resources: 2, committed: true });
    expect(json.notes.join()).toMatch(/relative replace.*publish the upstream/);
    expect(read(root, "README.md")).toBe("Mine.\n");
    expect(await git(root, "status", "--porcelain")).toBe("");
    expect(await git(outer, "ls-files")).toBe("");
  });

  test("has its docs, a secret that is not required, and no value or path from this machine", async () => {
    const schema = schemaOf(root, "dusty");
    expect(schema.resources["dusty:index/storageBox:StorageBox"].description).toContain("gather dust");
    expect(schema.config.variables.token.secret).toBe(true);
    expect([schema.config.defaults, schema.provider.requiredInputs]).toEqual([undefined, undefined]);
    const leaks = await run("git", ["grep", "-l", "-e", LOGIN, "-e", outer], { cwd: root, reject: false });
    expect(leaks.stdout).toBe("");
  });

  test("takes overrides from bridge.yaml, and deploys although its constructor prints", async () => {
    const overrides = {
      config: { region: { default: "south", env: ["DUSTY_REGION"] } },
      extraConfig: { retries: { type: "integer", default: 3, description: "How often to try." } },
      resources: {
        dst_crate: { ignore: true },
        dst_storage_box: {
          module: "attic",
          properties: { code: { name: "lockCode", csharpName: "Combination", secret: true } },
        },
      },
    };
    edit(
      join(root, "bridge.yaml"),
      (text) =>
        text +
        Object.entries(overrides)
          .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
          .join(""),
    );
    await cli(["regenerate", "-C", root], { env });

    const { config, resources } = schemaOf(root, "dusty");
    expect(config.variables).toMatchObject({ region: { default: "south" }, retries: { type: "integer", default: 3 } });
    expect(resources["dusty:index/crate:Crate"]).toBeUndefined();
    const lockCode = { secret: true, language: { csharp: { name: "Combination" } } };
    expect(resources["dusty:attic/storageBox:StorageBox"].inputProperties.lockCode).toMatchObject(lockCode);

    const program = write(newFolder(), yamlProgram({ box: { type: "dusty:attic:StorageBox" } }, { id: "${box.id}" }));
    const pulumi = await newStack(program, pulumiEnv(root, { DUSTY_LOGIN: LOGIN }));
    await pulumi(["up", "--yes"]);
    expect((await pulumi(["stack", "output", "id"])).stdout).toMatch(/^box-[0-9a-f]{7}$/);
  });
});

const LINKED = ["--upstream-mode", "linked"];

async function refusal(upstream, env = {}, flags = []) {
  const folder = newFolder();
  const { exitCode, stderr } = await cli(["-u", upstream, "-o", "acme", ...flags], { cwd: folder, env, reject: false });
  expect(readdirSync(folder)).toEqual([]);
  expect(stderr).not.toMatch(/^\s+at .*\.js/m);
  return `${exitCode} ${stderr.slice(stderr.indexOf("error:"))}`;
}

describe("an upstream that cannot be bridged gets its cause named, and nothing is written", () => {
  test("a folder that is no provider", async () => {
    expect(await refusal(write(newFolder(), { "notes.txt": "" }))).toMatch(/^2 error: .* is not a Terraform provider/);
  });

  test("several mains, until one is chosen", async () => {
    expect(await refusal(fixture("notes"))).toMatch(/^2 [^]*--upstream-main, or upstream\.main[^]*mains\/muxed/);
    const args = ["-u", fixture("notes"), "-o", "acme", "--upstream-main", "mains/sdk", "--dry-run"];
    const folder = newFolder();
    expect((await cli(args, { cwd: folder })).json).toMatchObject({ dryRun: true, upstream: { framework: "sdkv2" } });
    expect(readdirSync(folder)).toEqual([]);
  });

  test("a constructor that panics", async () => {
    const upstream = write(newFolder(), tinyProvider({ body: 'if len("x") > 0 { panic("no licence key") }' }));
    expect(await refusal(upstream, {}, LINKED)).toMatch(
      /^1 error: Running the upstream's constructor failed[^]*no licence key/,
    );
  });

  test("a dependency that the bridge needs in another version", async () => {
    const upstream = tinyProvider({
      imports: '"google.golang.org/grpc"',
      body: "_ = grpc.RemovedSince",
      requires: "require google.golang.org/grpc v1.81.1",
    });
    expect(await refusal(write(newFolder(), upstream), {}, LINKED)).toMatch(
      /written against google\.golang\.org\/grpc v1\.81\.1, but the bridge needs v1\.\d+/,
    );
  });

  test("cgo, with no C compiler", async () => {
    const withCgo = '//go:build cgo\npackage tiny\nimport "C"\nconst native = true\n';
    const upstream = write(newFolder(), { ...tinyProvider({ body: "_ = native" }), "tiny/native.go": withCgo });
    expect(await refusal(upstream, { CC: "no-such-compiler" })).toMatch(/^1 [^]*The upstream needs cgo/);
  });

  test("a newer Go than is installed", async () => {
    const upstream = notesSource("sdk");
    edit(join(upstream, "go.mod"), (text) => text.replace("go 1.25", "go 1.999"));
    expect(await refusal(upstream, { GOTOOLCHAIN: "local" })).toMatch(/^1 [^]*1\.999[^]*needs a newer Go/);
  });
});

describe("a source that cannot be had", () => {
  const SOURCE = "github.com/fixture-unreachable/terraform-provider-x";

  /** Points both the Go proxy and git at a server on this machine that gives one answer to everything. */
  async function answering(status, headers = {}) {
    const server = createServer((_, response) => response.writeHead(status ?? 500, headers).end());
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const url = `http://me:hunter2hunter2@127.0.0.1:${server.address().port}`;
    if (status === undefined) server.close();
    else onTestFinished(() => void server.close());
    return {
      GOPROXY: url.replace(/\/\/.*@/, "//"),
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: `url.${url}/.insteadOf`,
      GIT_CONFIG_VALUE_0: "https://github.com/",
    };
  }

  test.each([
    ["no network", undefined, {}, /^1 [^]*The network cannot be reached/],
    ["a refused module", 403, {}, /^1 [^]*The Go module proxy refused/],
    ["a private repository", 401, { "WWW-Authenticate": "Basic" }, /^2 [^]*private or does not exist/],
  ])("%s", async (_, status, headers, message) => {
    const printed = await refusal(`${SOURCE}@v1.0.0`, await answering(status, headers), ["--verbose"]);
    expect(printed).toMatch(message);
    expect(printed).not.toContain("hunter2");
  });
});

test("an upstream's own replace is carried over only where it is needed", async () => {
  const files = tinyProvider({
    imports: '"example.com/acme/client"',
    body: "_ = client.Name",
    requires: [
      "require example.com/acme/client v0.0.0",
      "replace example.com/acme/client => ./client",
      "replace golang.org/x/text => golang.org/x/text v0.9.0",
    ].join("\n"),
  });
  const upstream = write(newFolder(), {
    ...files,
    "client/go.mod": "module example.com/acme/client\n",
    "client/client.go": 'package client\nconst Name = ""\n',
  });
  const root = join(newFolder(), "pulumi-tiny");
  await cli([root, "-u", upstream, "-o", "acme", "--skip-build", "--no-git"]);

  expect(read(root, "provider/go.mod")).toMatch(/replace example\.com\/acme\/client => \.\.\/.*\/client\n/);
  expect(read(root, "provider/go.mod")).not.toContain("golang.org/x/text v0.9.0");
  expect(["bin", "sdk", ".git"].filter((path) => existsSync(join(root, path)))).toEqual([]);

  // A download that disagrees with go.sum stops the next build, and go.mod stays whole.
  const goMod = read(root, "provider/go.mod");
  edit(join(root, "provider/go.sum"), (text) => text.replace(/(bridge\/v3 \S+ h1:).{4}/, "$1AAAA"));
  edit(join(root, "bridge.yaml"), (text) => `${text}publisher: Other\n`);
  const { stderr } = await cli(["regenerate", "-C", root], { reject: false });
  expect(stderr).toContain("does not match its recorded checksum");
  expect(read(root, "provider/go.mod")).toBe(goMod);
});

test("the newest release comes from the Go proxy alone, under a major version and another declared path", async () => {
  const source = "example.com/fixture-proxy/terraform-provider-tiny";
  const declared = "example.com/acme/terraform-provider-tiny";
  const files = Object.entries(tinyProvider({ body: "" })).map(([path, text]) => [
    path,
    text.replaceAll(declared, `${declared}/v2`),
  ]);
  const tree = write(
    newFolder(),
    Object.fromEntries(files.map(([path, text]) => [`${source}/v2@v2.1.0/${path}`, text])),
  );
  const versions = `${source}/v2/@v`;
  const proxy = write(newFolder(), {
    [`${versions}/list`]: "v2.0.0\nv2.1.0\nv2.2.0-beta.1\n",
    [`${versions}/v2.1.0.info`]: '{"Version":"v2.1.0"}',
    [`${versions}/v2.2.0-beta.1.info`]: '{"Version":"v2.2.0-beta.1"}',
    [`${versions}/v2.1.0.mod`]: read(tree, `${source}/v2@v2.1.0/go.mod`),
  });
  const zip = "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w') as z: [z.write(f) for f in sys.argv[2:]]";
  const members = files.map(([path]) => `${source}/v2@v2.1.0/${path}`);
  await run("python3", ["-c", zip, join(proxy, versions, "v2.1.0.zip"), ...members], { cwd: tree });

  // This puts all else that the probe needs in Go's cache. git is then sent to a folder that does not exist.
  await cli(["-u", write(newFolder(), tinyProvider({ body: "" })), "-o", "acme", "--dry-run"], { cwd: newFolder() });
  const env = {
    GOPROXY: `file://${proxy}`,
    GONOSUMDB: "example.com",
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `url.${proxy}/absent/.insteadOf`,
    GIT_CONFIG_VALUE_0: "https://example.com/",
  };
  const { json } = await cli(["-u", source, "-o", "acme", "--dry-run"], { cwd: newFolder(), env });
  expect(json.upstream).toMatchObject({ source, version: "v2.1.0", module: `${declared}/v2` });
});
