import type { Host } from "./host.js";

export const gitlab: Host = {
  name: "gitlab",
  servers: /(^|\.)gitlab[.-]/,
  service: { host: "gitlab.com", mavenPrefix: "io.gitlab" },
  // GitLab takes a project's encoded path in place of its number, and Pulumi decodes the address once.
  pluginDownloadUrl: ({ host, path }) => `gitlab://${host}/${encodeURIComponent(encodeURIComponent(path))}`,
  rawUrl: ({ host, path }, file) => `https://${host}/${path}/-/raw/main/${file}`,
  pageUrl: ({ host, path }, kind, shown) =>
    `https://${host}/${path}/-/${kind === "file" ? "blob" : "tree"}/HEAD/${shown}`,
  releasesUrl: ({ host, path }) => `https://${host}/${path}/-/releases`,
  pipelines: ".gitlab",
  folder: ".gitlab/",
  releasePipeline: ".gitlab-ci.yml",
  upgradePipeline: ".gitlab/upgrade.yml",
  syntax: {
    text: (text) => text.replaceAll("$", "$$$$"),
    command: (text) => text,
    secret: (name) => `$${name}`,
    step: ({ run, uses, env }) => (uses === undefined && env === undefined ? run : undefined),
    errorPrefix: "",
  },
  view: ({ host, path }) => ({ projectApi: `https://${host}/api/v4/projects/${encodeURIComponent(path)}` }),
  setup: (hasGoSdk) => [
    "Protect the tags `v*`. Secrets go under Settings, CI/CD, Variables: mark those of the registries as protected.",
    ...(hasGoSdk
      ? ['Under Job token permissions, turn on "Allow Git push requests to the repository", for the Go SDK\'s tag.']
      : []),
    "For upgrades, add a weekly pipeline schedule, and the protected variable `UPGRADE_TOKEN`: an access token with the " +
      "Developer role and the `api` scope.",
  ],
  fromSubfolder: (subdirectory) =>
    `GitLab runs only the .gitlab-ci.yml at the top of a repository. Have that include ${subdirectory}/.gitlab-ci.yml.`,
};
