import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { MANIFEST, sampleRepository } from "../test/sample.js";
import { GitHubRunner } from "./release/github-runner.js";
import { GitLabRunner } from "./release/gitlab-runner.js";
import { GitLab, toolServer } from "./release/hosts.js";
import { mockHosts } from "./release/network.js";
import { pushToNewRemote, upgradeBranches } from "./release/remote.js";
import { git, newFolder, run, write } from "./support/run.js";

const PLACES = { github: "github.com/acme/pulumi-zoo", gitlab: "gitlab.example.com/acme/infra/pulumi-zoo" };

function repositoryWith(repository, settings) {
  return sampleRepository(MANIFEST.replace(PLACES.github, repository) + stringify(settings));
}

/** In the tool's place, as an upstream's code would run: it does $CHANGE, and moves to $BRIDGE when it is asked to. */
const STAND_IN = `#!/usr/bin/env bash
eval "$CHANGE"
bridge=v3.133.0
while [ $# -gt 0 ]; do
  case "$1" in --bridge-version) bridge="$BRIDGE" ;; --report) printf 'The report.\\n/merge\\n' >"$2" ;; esac
  shift
done
echo '{"from": {"bridgeVersion": "v3.133.0"}, "to": {"version": "v2.0.0", "bridgeVersion": "'"$bridge"'"}}'
`;
const standIn = write(newFolder(), {
  "package.json": JSON.stringify({ name: "stand-in", version: "1.0.0", bin: { "create-pulumi-tf-provider": "run" } }),
  run: STAND_IN,
});
await run("npm", ["pack"], { cwd: standIn });
const tool = toolServer(join(standIn, "stand-in-1.0.0.tgz"));

async function runUpgrade(
  host,
  { CHANGE = "echo new >.bridge/outline.json", BRIDGE = "v3.133.0", pinned = tool.pinned },
) {
  const ci = { env: { CHANGE, BRIDGE, DATABASE_PASSWORD: "${{ secrets.DATABASE }}" } };
  const { root } = await (await repositoryWith(PLACES[host], { host, tool: pinned, ci })).commit();
  const { remote, env } = await pushToNewRemote(root, `https://oauth2:upgrade-token@${PLACES[host]}.git`);
  const gitlab = new GitLab("acme/infra/pulumi-zoo");
  const network = await mockHosts({ ...tool.hosts, ...gitlab.hosts });
  const runner = new (host === "github" ? GitHubRunner : GitLabRunner)(remote, { ...env, ...network });
  runner.secrets = { UPGRADE_TOKEN: "upgrade-token", DATABASE: "database-token" };
  const schedule = { CI_PIPELINE_SOURCE: "schedule", CI_COMMIT_BRANCH: "main" };
  const state = await (host === "github" ? runner.run("upgrade", "main") : runner.run("main", schedule));
  const titles =
    host === "github"
      ? [...(runner.logs.propose ?? "").matchAll(/^gh pr create --base main .*--title (.*) --body/gm)].map(
          ([, title]) => title,
        )
      : gitlab.mergeRequests.map(({ title }) => title);
  return {
    runner,
    gitlab,
    remote,
    titles,
    failures: runner.failuresOf(state),
    branches: await upgradeBranches(remote),
  };
}

// GitLab's job changes its user, as it can in a container.
const isRootOrCi = process.getuid() === 0 || Boolean(process.env.CI);

describe.each(isRootOrCi ? ["github", "gitlab"] : ["github"])("the upgrade pipeline on %s", (host) => {
  test("proposes a new upstream and a new bridge apart", async () => {
    const { failures, branches, titles } = await runUpgrade(host, { BRIDGE: "v3.137.0" });
    expect(failures).toEqual({});
    expect(branches).toEqual(["upgrade/bridge-v2.0.0-v3.137.0", "upgrade/upstream-v2.0.0-v3.133.0"]);
    expect(titles).toEqual(["Upgrade the upstream to v2.0.0", "Upgrade the bridge to v3.137.0"]);
  });

  test("proposes nothing for a bridge that stays, and shows the upstream no secret", async () => {
    const { failures, branches, remote } = await runUpgrade(host, {
      CHANGE: "env | grep -e -token$ -e ^BRIDGE= >.bridge/seen",
    });
    expect([failures, branches]).toEqual([{}, ["upgrade/upstream-v2.0.0-v3.133.0"]]);
    expect(await git(remote, "show", `${branches[0]}:.bridge/seen`)).toBe("BRIDGE=v3.133.0");
  });

  // Both hosts run one script, so one case shows that GitLab does.
  const changes = [
    "mkdir -p .github/workflows && echo x >.github/workflows/release.yml",
    "echo x >.gitlab-ci.yml",
    "echo x >Makefile",
    "ln -s ../.git/config .bridge/link",
  ];
  test.each(changes.slice(host === "github" ? 0 : -1))(
    "proposes nothing from an upstream that does this: %s",
    async (CHANGE) => {
      const { failures, branches } = await runUpgrade(host, { CHANGE });
      expect([failures, branches]).toEqual([
        { propose: expect.stringMatching(/^(::error::)?This upgrade changes/m) },
        [],
      ]);
    },
  );

  test("runs no tool but the one that is pinned", async () => {
    const { failures, branches } = await runUpgrade(host, { pinned: tool.pinned.replace("sha512-", "sha512-A") });
    expect([failures, branches]).toEqual([{ upgrade: expect.stringContaining("tool.tgz does not have the hash") }, []]);
  });
});

test.runIf(isRootOrCi)("on GitLab, a report gives no commands, and an upgrade's checks wait for a person", async () => {
  const { runner, gitlab, branches } = await runUpgrade("gitlab", {});
  expect(gitlab.mergeRequests).toMatchObject([{ target_branch: "main", description: "The report.\n\\/merge\n" }]);
  const opened = { CI_PIPELINE_SOURCE: "merge_request_event", CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: branches[0] };
  expect((await runner.run(branches[0], opened)).results).toEqual({ regenerate: "manual", test: "manual" });
});

const PRIVATE = {
  tool: tool.pinned,
  subdirectory: "providers/zoo",
  pluginDownloadUrl: "https://plugins.example.com/zoo/${VERSION}",
  registries: Object.fromEntries(
    ["npm", "pypi", "nuget", "maven"].map((key) => [key, `https://${key}.example.com/acme`]),
  ),
  ci: {
    runner: ["self-hosted", "linux"],
    env: { PGHOST: "localhost", PRICE: "$5", PGPASSWORD: "${{ secrets.DATABASE }}" },
    goPrivate: ["github.com/keeper"],
    preBuild: ["echo one\necho two: three"],
    preTest: [{ name: "Start the database", run: "true" }],
    uploadPlugin: ["cp dist/plugin/*.tar.gz /srv"],
  },
};

describe.each([
  ["as they come", {}],
  ["with a pinned tool", { tool: tool.pinned }],
  ["with every setting", PRIVATE],
])("pipelines %s", (_, settings) => {
  test.each([PLACES.github, "acme.ghe.com/acme/pulumi-zoo"])(
    "of %s pass actionlint, zizmor and goreleaser",
    async (place) => {
      const { root: cwd } = await (await repositoryWith(place, { host: "github", ...settings })).commit();
      await git(cwd, "remote", "add", "origin", `https://${place}`);
      expect((await run("actionlint", [], { cwd })).all).toBe("");
      expect((await run("zizmor", ["--offline", "--strict-collection", "."], { cwd })).stdout).toContain("No findings");
      await run("goreleaser", ["check"], { cwd });
    },
  );

  test("of GitLab fit its JSON Schema", async () => {
    const { root: cwd } = await repositoryWith(PLACES.gitlab, { host: "gitlab", ...settings });
    const check = [
      "--builtin-schema",
      "vendor.gitlab-ci",
      "--data-transform",
      "gitlab-ci",
      "--regex-variant",
      "nonunicode",
    ];
    const { stdout } = await run("check-jsonschema", [...check, ".gitlab-ci.yml", ".gitlab/upgrade.yml"], { cwd });
    expect(stdout).toBe("ok -- validation done");
  });
});
