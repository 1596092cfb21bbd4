import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { likelyHost } from "../../src/hosts/index.js";
import { MANIFEST, sampleRepository } from "../sample.js";

async function filesOf(repository, settings = {}) {
  const manifest = MANIFEST.replace("github.com/acme/pulumi-zoo", repository) + stringify(settings).replace("{}", "");
  return (await sampleRepository(manifest)).tree();
}
const pipelinesIn = (files) => Object.keys(files).filter((path) => /^\.git(hub|lab).*\.yml$/.test(path));
const GITHUB = [
  "actions/setup/action",
  "workflows/pull-request",
  "workflows/release",
  "workflows/upgrade",
  "zizmor",
].map((name) => `.github/${name}.yml`);

test.each([
  ["github.com", "github"],
  ["github.acme.org", "github"],
  ["acme.ghe.com", "github"],
  ["gitlab.com", "gitlab"],
  ["code.gitlab.acme.org", "gitlab"],
  ["git.acme.org", "none"],
  ["notgitlab.com", "none"],
])("%s is taken for %s", (server, host) => {
  expect(likelyHost(`${server}/acme/pulumi-zoo`)).toBe(host);
});

test.each([
  ["github.com/acme/zoo", {}, "github://api.github.com/acme/zoo", GITHUB],
  ["git.acme.org/acme/zoo", { host: "GitHub" }, "github://api.git.acme.org/acme/zoo", GITHUB],
  [
    "gitlab.com/acme/a/zoo",
    { host: "gitlab" },
    "gitlab://gitlab.com/acme%252Fa%252Fzoo",
    [".gitlab-ci.yml", ".gitlab/upgrade.yml"],
  ],
  ["git.acme.org/acme/zoo", { host: "none" }, "https://git.acme.org/acme/zoo/releases/download/v${VERSION}", []],
  ["gitlab.com/acme/zoo", {}, "https://gitlab.com/acme/zoo/releases/download/v${VERSION}", GITHUB],
  ["github.com/acme/zoo", { pluginDownloadUrl: "https://x.org/${VERSION}" }, "https://x.org/${VERSION}", GITHUB],
])("%s with %j has its plugin at %s", async (repository, settings, address, pipelines) => {
  const files = await filesOf(repository, settings);
  expect(files["provider/resources.go"]).toContain(`PluginDownloadURL: "${address}",`);
  expect(pipelinesIn(files)).toEqual(pipelines);
});

test("GitHub Enterprise Server gets its own API, the artifact actions that it has, and no trusted publishing", async () => {
  const files = await filesOf("git.acme.org/acme/zoo", { host: "github" });
  expect(parse(files[".goreleaser.yml"]).github_urls.api).toBe("https://git.acme.org/api/v3/");
  expect(files.Makefile).toContain("https://git.acme.org/api/v3/repos/acme/zoo/releases/tags/");
  expect(files[".github/workflows/release.yml"]).toMatch(/upload-artifact@\w+ # v3/);
  expect(files[".github/workflows/release.yml"]).not.toContain("id-token");
});

test("private registries take the place of the public ones, in the docs too", async () => {
  const keys = ["npm", "pypi", "nuget", "maven"];
  const registries = {
    ...Object.fromEntries(keys.map((key) => [key, `https://x.org/${key}`])),
    npmAccess: "restricted",
  };
  const files = await filesOf("github.com/acme/zoo", { registries });
  for (const key of keys)
    for (const path of ["Makefile", "README.md", "CONTRIBUTING.md"])
      expect(files[path]).toContain(`https://x.org/${key}`);
  expect(files.Makefile).toContain("publish --access restricted");
  expect(files.Makefile + files["README.md"] + files["CONTRIBUTING.md"]).not.toMatch(
    /npmjs|pypi\.org|nuget\.org|sonatype/,
  );
});

describe("ci", () => {
  const ci = {
    runner: ["a", "b"],
    env: { PLAIN: "$1 ${{ x }}", KEY: "${{ secrets.KEY }}" },
    goPrivate: ["git.acme.org/a"],
  };

  test("on GitHub reaches every job, and its secrets reach no upgrade", async () => {
    const files = await filesOf("github.com/acme/zoo", { ci, tool: "1.0.0" });
    const [checks, release, upgrade] = GITHUB.slice(1, 4).map((path) => parse(files[path]));
    for (const { env, jobs } of [checks, release, upgrade]) {
      expect(env).toMatchObject({ PLAIN: "$1 ${{ '${{' }} x }}", GOPRIVATE: "git.acme.org/a" });
      for (const job of Object.values(jobs)) expect(job["runs-on"]).toEqual(["a", "b"]);
    }
    expect(checks.jobs.test.env).toEqual({ KEY: "${{ secrets.KEY }}" });
    expect(JSON.stringify(upgrade).match(/secrets\.\w+/g)).toEqual(["secrets.UPSTREAM_TOKEN"]);
    expect(upgrade.on).toEqual({ workflow_dispatch: null });
  });

  test("on GitLab keeps a dollar sign as text", async () => {
    const files = await filesOf("gitlab.com/acme/zoo", { host: "gitlab", ci });
    const job = parse(files[".gitlab-ci.yml"], { logLevel: "error" })[".job"];
    expect(job.tags).toEqual(["a", "b"]);
    expect(job.variables).toEqual({ GIT_DEPTH: "0", PLAIN: "$$1 $${{ x }}", GOPRIVATE: "git.acme.org/a" });
  });

  test.each([
    [{ ci: { preBuild: [{ run: "x", env: { A: "${{ secrets.A }}" } }] } }, "ci.preBuild must name no secret"],
    [{ ci: { preTest: [{ name: "x" }] } }, "must have either run or uses"],
    [{ ci: { preTest: [{ runn: "x" }] } }, 'Did you mean "run"?'],
    [{ host: "gitlab", ci: { preTest: [{ uses: "a/b@v1" }] } }, "only GitHub has steps with uses"],
    [{ host: "gitea" }, "host must be one of github, gitlab, none"],
    [{ registries: { npm: "https://me:pw@x.org/" } }, "with no login"],
    [{ pluginDownloadUrl: "s3://bucket" }, "must be an https://"],
  ])("%j is refused", async (settings, message) => {
    await expect(filesOf("github.com/acme/zoo", settings)).rejects.toThrow(message);
  });
});
