import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GO_ENV, STRIP } from "../src/build/go.js";
import { cli, git, newFolder, newStack, pulumiEnv, read, run, write, yamlProgram } from "./support/run.js";
import { twinsSource } from "./support/upstreams.js";

const ARCH = process.arch === "x64" ? "amd64" : process.arch;
const HOST = `linux_${ARCH}`;
const releases = newFolder("releases");
const zipOf = (platform) => join(releases, `terraform-provider-twins_1.2.3_${platform}.zip`);
let source, executable;

beforeAll(async () => {
  source = await twinsSource();
  executable = join(source, "terraform-provider-twins_v1.2.3_x5");
  await run("go", ["build", "-mod=mod", `${STRIP} -X main.version=released`, "-o", executable, "."], {
    cwd: source,
    env: GO_ENV,
  });
  await run("python3", ["-m", "zipfile", "-c", zipOf(HOST), executable, join(source, "LICENSE")]);
  copyFileSync(zipOf(HOST), zipOf("darwin_arm64"));
});

describe("a file", () => {
  test("that is an executable is bridged, with its name and version", async () => {
    const { json } = await cli(["-u", executable, "-o", "acme", "--dry-run"], { cwd: newFolder() });
    expect(json).toMatchObject({ name: "twins", resources: 2, upstream: { version: "v1.2.3", mode: "process" } });
  });

  test("that is a release zip is pinned with those beside it, and takes its docs from a folder", async () => {
    const root = join(newFolder(), "pulumi-twins");
    await cli([root, "-u", zipOf(HOST), "--upstream-docs", join(source, "docs"), "-o", "acme", "--skip-build"]);
    expect(Object.keys(JSON.parse(read(root, "provider/upstream.json")).packages)).toEqual(["darwin_arm64", HOST]);
    expect(read(root, ".goreleaser.yml")).toContain("goos: [darwin, linux]");
    expect(read(root, ".bridge/outline.json")).toContain('"docsFile":"left.md"');
    expect((await run("git", ["grep", "-l", releases], { cwd: root, reject: false })).stdout).toBe("");
  });

  test.each([
    ["notes.txt", [], "is not a program"],
    ["terraform-provider-x_1.0.0_windows_amd64.zip", [], `no release for ${HOST}`],
    ["terraform-provider-x.zip", [], "not a valid zip file"],
    ["terraform-provider-x", ["--upstream-mode", "linked"], "has no source to link"],
    ["terraform-provider-x", ["--upstream-docs", "."], "holds no docs of a provider"],
  ])("named %s, with %j, is refused", async (name, flags, message) => {
    const cwd = write(newFolder(), { [name]: "touch ran\n" });
    const { json } = await cli(["-u", name, "-o", "acme", ...flags], { cwd, reject: false });
    expect(json.error).toMatchObject({ exitCode: 2, message: expect.stringContaining(message) });
  });
});

// Each test goes on from where the one before it stopped.
describe("a provider in a registry", () => {
  const root = join(newFolder(), "pulumi-twins");
  const env = { TF_TOKEN_127_0_0_1: "open-sesame" };
  const versions = ["1.2.3", "1.0.0", "2.0.0-beta.1"];
  let address, server;
  let [served, checksummed] = [];

  beforeAll(async () => {
    served = checksummed = readFileSync(zipOf(HOST));
    server = createServer(({ url, headers }, response) => {
      const answer = (body) => response.end(JSON.stringify(body));
      if (headers.authorization !== "Bearer open-sesame") return response.writeHead(401).end();
      if (url === "/.well-known/terraform.json") return answer({ "providers.v1": "/v1/" });
      if (url === "/release.zip") return response.end(served);
      const platforms = [
        { os: "linux", arch: ARCH },
        { os: "solaris", arch: "amd64" },
      ];
      if (url === "/v1/acme/twins/versions")
        return answer({ versions: versions.map((version) => ({ version, platforms })) });
      if (!url.startsWith("/v1/acme/twins/")) return response.writeHead(404).end();
      answer({ download_url: "/release.zip", shasum: createHash("sha256").update(checksummed).digest("hex") });
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    address = `http://127.0.0.1:${server.address().port}/acme/twins`;
  });
  afterAll(() => server.close());

  test("names the token that it needs, and the versions that it has", async () => {
    const refusal = async (upstream, env) =>
      (await cli([root, "-u", upstream, "-o", "acme"], { env, reject: false })).stderr;
    expect(await refusal(address, {})).toContain("put a token in TF_TOKEN_127_0_0_1");
    expect(await refusal(`${address}@v9.0.0`, env)).toContain("The newest are 2.0.0-beta.1, 1.2.3, 1.0.0.");
  });

  test("is pinned at its newest release, and a fresh clone builds and deploys it", async () => {
    await cli([root, "-u", address, "-o", "acme", "--skip-build"], { env });
    expect(JSON.parse(read(root, "provider/upstream.json"))).toEqual({
      executable: "terraform-provider-twins",
      registry: address,
      version: "1.2.3",
      packages: { [HOST]: { sha256: createHash("sha256").update(served).digest("hex") } },
    });
    const clone = newFolder("clone");
    await git(clone, "clone", root, ".");
    await run("make", ["provider"], { cwd: clone, env });

    const [folder, program] = [newFolder(), yamlProgram({ it: { type: "twins:Left", properties: { says: "hello" } } })];
    const pulumi = await newStack(write(newFolder(), program), pulumiEnv(clone, { TWINS_FOLDER: folder }));
    await pulumi(["up", "--yes", "--skip-preview"]);
    expect(read(folder, "hello")).toBe("released");
  });

  test("is not run when the registry serves other bytes as the same version, whatever checksum it gives", async () => {
    served = checksummed = Buffer.concat([served, Buffer.from("altered")]);
    const made = await run("make", ["tfgen"], { cwd: root, env, reject: false });
    const upgraded = await cli(["upgrade", "-C", root, "--upstream-docs", source], { env, reject: false });
    for (const { exitCode, stderr } of [made, upgraded]) {
      expect(stderr).toContain("is pinned, so it was not run");
      expect(exitCode).not.toBe(0);
    }
    expect(existsSync(join(root, "bin/terraform-provider-twins"))).toBe(false);
  });

  test("upgrades to a new release", async () => {
    versions.push("1.3.0");
    const { json } = await cli(["upgrade", "-C", root, "--skip-build"], { env });
    expect(json.to).toMatchObject({ source: address, version: "v1.3.0" });
    expect(read(root, "provider/upstream.json")).toContain(createHash("sha256").update(served).digest("hex"));
  });
});
