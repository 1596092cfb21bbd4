import { randomBytes } from "node:crypto";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { parseDocument, stringify } from "yaml";
import { GO_ENV } from "../../src/build/go.js";
import { GitHubRunner } from "../release/github-runner.js";
import { GitLabRunner } from "../release/gitlab-runner.js";
import { GitHub, GitLab, toolServer } from "../release/hosts.js";
import { mockHosts } from "../release/network.js";
import { startRegistries } from "../release/registries.js";
import { pushToNewRemote, upgradeBranches } from "../release/remote.js";
import { cli, edit, git, newFolder, newStack, pulumiEnv, read, run, write, yamlProgram } from "../support/run.js";
import { checkout } from "../support/tools.js";

const LIFE_OF_AN_OFFSET = "day 2, updated 0\nday 3, updated 1\ndeleted 2";
const [RELEASE, PRERELEASE, BACKPORT] = ["1.1.0", "1.2.0-beta.4", "1.0.1"];
const program = (name) => join(checkout, "e2e/programs", name);

// Each test goes on from where the one before it stopped.
describe("a provider's life, through its own pipelines", () => {
  // The caches of Go and Maven never forget a version, so each run needs another owner.
  const owner = `acme-${randomBytes(4).toString("hex")}`;
  const repository = `github.com/${owner}/pulumi-time`;
  const root = join(newFolder(), "pulumi-time");
  const [github, gitlab] = [new GitHub(`${owner}/pulumi-time`), new GitLab("acme/infra/pulumi-time")];
  const servers = new AbortController();
  let registries, network, runner, remote, upgraded, release;

  const commit = (message) => git(root, "commit", "--all", "--allow-empty", "--message", message);
  async function tag(version, to = remote) {
    await commit(version);
    await git(root, "tag", `v${version}`);
    await git(root, "push", to, `v${version}`);
    return `v${version}`;
  }
  const npmTags = async () => (await (await fetch(`${registries.npm}@acme%2ftime`)).json())["dist-tags"];

  /** Runs a program as someone who has no plugin, and returns the versions that Pulumi has then downloaded. */
  async function asStranger(command, args, cwd, more = {}) {
    const env = pulumiEnv(undefined, { ...network, ...more, PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "false" });
    const { stdout } = await run(command, args, { cwd, env });
    const plugins = JSON.parse((await run("pulumi", ["plugin", "ls", "--json"], { env })).stdout);
    return [stdout, ...plugins.map(({ version }) => version)];
  }

  beforeAll(async () => {
    const started = await startRegistries(servers.signal);
    const tool = toolServer(inject("tarball"));
    registries = started.registries;
    network = await mockHosts({ ...github.hosts, ...gitlab.hosts, ...tool.hosts });
    const manifest = {
      name: "time",
      repository,
      upstream: { source: "github.com/hashicorp/terraform-provider-time", version: "v0.14.1" },
      tool: tool.pinned,
      majorVersion: 1,
      // The .NET SDK needs NuGet.
      languages: ["nodejs", "python", "go", "java"],
      packages: { nodejs: "@acme/time", python: "acme_time" },
      registries,
      ci: { env: { GREETING: "it's ${{ 1 }} $HOME" }, preTest: ['echo "Before the tests, $GREETING"'] },
    };
    const file = join(write(newFolder(), { "bridge.yaml": stringify(manifest) }), "bridge.yaml");
    await cli([root, "--non-interactive", "--manifest", file, "--skip-compile"]);
    // Each further platform would compile the whole bridge again.
    const { stdout: arch } = await run("go", ["env", "GOARCH"]);
    edit(join(root, ".goreleaser.yml"), (text) =>
      text.replace(/goos: .*\n( *)goarch: .*/, `goos: [linux]\n$1goarch: [${arch}]`),
    );
    await commit("Release for one platform");
    const pushed = await pushToNewRemote(root, `https://${repository}`);
    remote = pushed.remote;
    runner = new GitHubRunner(remote, { ...pushed.env, ...network });
    runner.secrets = started.secrets;
  });
  afterAll(() => servers.abort());

  test("the upgrade workflow proposes the upstream's newest release", async () => {
    expect(runner.failuresOf(await runner.run("upgrade", "main"))).toEqual({});
    [upgraded] = await upgradeBranches(remote);
    expect(await git(remote, "show", `${upgraded}:bridge.yaml`)).not.toContain("v0.14.1");
    expect(runner.logs.propose).toMatch(/^gh pr create .* --title Upgrade the upstream to v/m);
  });

  test("its pull request is green", async () => {
    expect(runner.failuresOf(await runner.run("pull-request", upgraded))).toEqual({});
    expect(runner.logs.regenerate).toContain("## Changes for users");
    expect(runner.logs.test).toMatch(
      /0 issues[^]*^Before the tests, it's \$\{\{ 1 \}\} \$HOME$[^]*^--- PASS: Test\w*YAML/im,
    );
    await git(root, "pull", remote, upgraded);
    await git(root, "branch", "upgraded");
  });

  test("doctor finds it ready, once it has its remote", async () => {
    const doctor = async () => (await cli(["doctor", "--release", "-C", root], { reject: false })).json.release;
    expect((await doctor()).problems).toEqual([expect.stringContaining("git remote add")]);
    await git(root, "remote", "add", "origin", `https://${repository}`);
    expect(await doctor()).toMatchObject({ problems: [], warnings: [] });
  });

  test("a release that fails half way publishes no SDK, and is whole once its failed jobs are run again", async () => {
    github.refused = /checksums/;
    release = await runner.run("release", await tag(RELEASE));
    expect(runner.failuresOf(release)).toEqual({ plugin: expect.stringContaining("checksums.txt") });
    expect([github.latest, await npmTags()]).toEqual([undefined, undefined]);

    github.refused = /^$/;
    release = await runner.run("release", `v${RELEASE}`, release);
    expect(runner.failuresOf(release)).toEqual({});
    expect(github.releases).toMatchObject([{ draft: false, body: expect.stringContaining("## Changes for users") }]);
    expect([github.latest, await npmTags()]).toEqual([`v${RELEASE}`, { latest: RELEASE }]);
  });

  test("publishing it once more changes nothing", async () => {
    const before = JSON.stringify(github.releases);
    const again = await runner.run("release", `v${RELEASE}`, { ...release, results: { package: "success" } });
    expect([runner.failuresOf(again), JSON.stringify(github.releases)]).toEqual([{}, before]);
  });

  test("neither a prerelease nor a backport becomes the latest", async () => {
    expect(runner.failuresOf(await runner.run("release", await tag(PRERELEASE)))).toEqual({});
    await git(root, "checkout", "upgraded");
    expect(runner.failuresOf(await runner.run("release", await tag(BACKPORT)))).toEqual({});
    expect(github.releases.map(({ prerelease }) => Boolean(prerelease))).toEqual([false, true, false]);
    expect(github.latest).toBe(`v${RELEASE}`);
    expect(await npmTags()).toEqual({ latest: RELEASE, next: PRERELEASE, backport: BACKPORT });
  });

  test("a patch release that loses a resource is refused", async () => {
    edit(join(root, "provider/cmd/pulumi-resource-time/schema.json"), (text) =>
      text.replaceAll("sleep:Sleep", "nap:Nap"),
    );
    const refused = await runner.run("release", await tag("1.0.2"));
    expect(runner.failuresOf(refused)).toEqual({ package: expect.stringContaining("call for at least 2.0.0") });
    await git(root, "checkout", "main");
  });

  test("a stranger deploys and calls functions with the Node.js SDK", async () => {
    const cwd = write(newFolder(), { "package.json": "{}", ".npmrc": `@acme:registry=${registries.npm}\n` });
    for (const file of ["offset.mjs", "functions.mjs"]) copyFileSync(program(file), join(cwd, file));
    await run("npm", ["install", "@acme/time"], { cwd });
    expect(await asStranger("node", ["offset.mjs"], cwd)).toEqual([LIFE_OF_AN_OFFSET, RELEASE]);
    expect(await asStranger("node", ["functions.mjs"], cwd)).toEqual(["90 Wednesday 1970-01-02T00:00:00Z", RELEASE]);
  });

  test("a stranger deploys with the Python SDK's prerelease", async () => {
    const cwd = newFolder();
    await run("python3", ["-m", "venv", "venv"], { cwd });
    await run("venv/bin/pip", ["install", "--extra-index-url", `${registries.pypi}simple`, "acme-time==1.2.0b4"], {
      cwd,
    });
    expect(await asStranger("venv/bin/python", [program("offset.py")], cwd)).toEqual([LIFE_OF_AN_OFFSET, PRERELEASE]);
  });

  test("a stranger deploys with the Go SDK's backport, and gets the plugin of that version", async () => {
    const sdk = `${repository}/sdk@v${BACKPORT}`;
    // As a proxy does: fetch the tag with git, and serve what Go has made of it.
    const proxy = newFolder("go-proxy");
    const fetching = { ...runner.env, GOMODCACHE: proxy, GOPRIVATE: repository, GOFLAGS: "-modcacherw" };
    await run("go", ["mod", "download", sdk], { cwd: newFolder(), env: fetching });
    const { stdout: usual } = await run("go", ["env", "GOPROXY"]);
    const env = { ...GO_ENV, GOPROXY: `file://${proxy}/cache/download,${usual}`, GONOSUMDB: repository };

    const cwd = write(newFolder(), {
      "main.go": read(program("offset.go")).replace("github.com/acme/pulumi-time", repository),
    });
    for (const file of ["go.mod", "go.sum"]) copyFileSync(join(checkout, "go/seed", file), join(cwd, file));
    await run("go", ["mod", "edit", `-require=${sdk}`], { cwd });
    expect(await asStranger("go", ["run", "-mod=mod", "."], cwd, env)).toEqual([LIFE_OF_AN_OFFSET, BACKPORT]);
  });

  test("a stranger compiles against the Java SDK, in which Pulumi finds the plugin", async () => {
    const dependency = `<groupId>io.github.${owner}</groupId><artifactId>time</artifactId><version>${RELEASE}</version>`;
    const cwd = write(newFolder(), {
      "pom.xml": `<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId><version>1</version>
        <repositories><repository><id>private</id><url>${registries.maven}</url></repository></repositories>
        <dependencies><dependency>${dependency}</dependency></dependencies></project>`,
      "App.java": read(root, "examples/basic-java/src/main/java/example/App.java"),
    });
    const resolving = [
      "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
      "-Dmdep.outputFile=classpath",
    ];
    await run("mvn", ["--batch-mode", "--quiet", ...resolving], { cwd });
    const classpath = ["-cp", read(cwd, "classpath")];
    await run("javac", [...classpath, "-d", "out", "App.java"], { cwd });
    const { stdout } = await run("java", [...classpath, "com.pulumi.bootstrap.internal.Main", "packages"], { cwd });
    const plugin = { resource: true, name: "time", version: RELEASE, server: `github://api.github.com/${github.path}` };
    expect(Object.values(JSON.parse(stdout))).toContainEqual(expect.objectContaining(plugin));
  });

  test("moved to a subgroup on GitLab, it releases there, again after a failure, and a stranger deploys it", async () => {
    edit(join(root, "bridge.yaml"), (text) => {
      const manifest = parseDocument(text);
      const changes = { host: "gitlab", repository: `gitlab.example.com/${gitlab.path}`, languages: ["go"] };
      for (const [key, value] of Object.entries(changes)) manifest.set(key, value);
      return String(manifest);
    });
    await cli(["regenerate", "--skip-compile", "-C", root]);
    await git(root, "add", "--all");
    const pushed = await pushToNewRemote(root, `https://gitlab.example.com/${gitlab.path}`);
    const pipeline = new GitLabRunner(pushed.remote, { ...pushed.env, ...network });
    const trigger = { CI_PIPELINE_SOURCE: "push", CI_COMMIT_TAG: await tag("1.3.0", pushed.remote) };

    gitlab.refused = /checksums/;
    const failed = await pipeline.run("v1.3.0", trigger);
    expect([pipeline.failuresOf(failed), gitlab.releases]).toEqual([{ plugin: expect.stringContaining("403") }, []]);
    gitlab.refused = /^$/;
    expect(pipeline.failuresOf(await pipeline.run("v1.3.0", trigger, failed))).toEqual({});
    expect(await git(pushed.remote, "tag")).toBe("sdk/v1.3.0\nv1.3.0");

    const env = pulumiEnv(undefined, network);
    const [, command] = /^pulumi (plugin install .*)$/m.exec(read(root, "README.md"));
    await run("bash", ["-c", `pulumi ${command.replace("VERSION", "1.3.0")}`], { env });
    const pulumi = await newStack(write(newFolder(), yamlProgram({ now: { type: "time:Static" } })), env);
    expect((await pulumi(["up", "--yes"])).stdout).toContain("+ 2 created");
  });
});
