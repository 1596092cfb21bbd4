import type { Host, Location } from "./host.js";
import { none } from "./none.js";

/** The actions that the workflows use, each at the commit of a release, since a tag can be moved. */
const PINNED_ACTIONS = {
  checkout: "actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1",
  downloadArtifact: "actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1",
  uploadArtifact: "actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1",
  setupDotnet: "actions/setup-dotnet@a98b56852c35b8e3190ac28c8c2271da59106c68 # v6.0.0",
  setupGo: "actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0",
  setupJava: "actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0",
  setupNode: "actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7",
  setupPython: "actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7",
  golangciLint: "golangci/golangci-lint-action@ba0d7d2ec06a0ea1cb5fa41b2e4a3ab91d21278a # v9.3.0",
  goreleaser: "goreleaser/goreleaser-action@f06c13b6b1a9625abc9e6e439d9c05a8f2190e94 # v7.2.3",
  nugetLogin: "NuGet/login@8d196754b4036150537f80ac539e15c2f1028841 # v1.2.0",
  pulumi: "pulumi/actions@8e5e406f4007fca908480587cb9893c07090f58d # v7",
};

/** Enterprise Server lacks the storage that later versions of these need. */
const SERVER_ACTIONS = {
  downloadArtifact: "actions/download-artifact@ad191675b41f6a5b46da9a048cb6893812da158b # v3.1.0-node20",
  uploadArtifact: "actions/upload-artifact@c6a3b2bd78b3985e4b2f15397fec357f0fd808de # v3.2.2-node20",
};

const PUBLIC_HOST = "github.com";

function view({ host, path }: Location): object {
  const isServer = host !== PUBLIC_HOST && !host.endsWith(".ghe.com");
  const api = isServer ? `https://${host}/api/v3/` : `https://api.${host}/`;
  const upload = isServer ? `https://${host}/api/uploads/` : `https://uploads.${host}/`;
  return {
    actions: { ...PINNED_ACTIONS, ...(isServer && SERVER_ACTIONS) },
    enterprise: host !== PUBLIC_HOST && { host, api, upload },
    projectApi: `${api}repos/${path}`,
  };
}

const asText = (text: string): string => text.replaceAll("${{", "$${{ '$${{' }}");

export const github: Host = {
  name: "github",
  servers: /(^|\.)(github|ghe)[.-]/,
  service: { host: PUBLIC_HOST, mavenPrefix: "io.github" },
  // Pulumi asks this host for /repos, and has no place for a path such as /api/v3.
  pluginDownloadUrl: ({ host, path }) => `github://api.${host}/${path}`,
  rawUrl: (location, file) =>
    location.host === PUBLIC_HOST
      ? `https://raw.githubusercontent.com/${location.path}/main/${file}`
      : none.rawUrl(location, file),
  pageUrl: none.pageUrl,
  releasesUrl: none.releasesUrl,
  pipelines: ".github/",
  folder: ".github/",
  releasePipeline: ".github/workflows/release.yml",
  upgradePipeline: ".github/workflows/upgrade.yml",
  syntax: {
    text: asText,
    command: asText,
    secret: (name) => `\${{ secrets.${name} }}`,
    step: (step) => step,
    errorPrefix: "::error::",
  },
  view,
  setup: () => [
    "Secrets and variables go under Settings, Secrets and variables, Actions.",
    'For upgrades, turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions.',
  ],
  fromSubfolder: (subdirectory, top) =>
    `Workflows run only from the top of a repository. Copy what is in ${subdirectory}/.github/ to ${top}/.github/, ` +
    "now and whenever regenerate changes it.",
};
