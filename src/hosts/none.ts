import type { Host } from "./host.js";

/** A host that the tool does not know. It gets no pipelines, and the addresses that most hosts share. */
export const none: Host = {
  name: "none",
  // Pulumi fills in ${VERSION} itself.
  pluginDownloadUrl: ({ host, path }) => `https://${host}/${path}/releases/download/v\${VERSION}`,
  rawUrl: ({ host, path }, file) => `https://${host}/${path}/raw/main/${file}`,
  pageUrl: ({ host, path }, kind, shown) =>
    `https://${host}/${path}/${kind === "file" ? "blob" : "tree"}/HEAD/${shown}`,
  releasesUrl: ({ host, path }) => `https://${host}/${path}/releases`,
  folder: "",
  view: () => ({}),
  setup: () => ["Set `pluginDownloadUrl` in `bridge.yaml` to the address at which you serve the plugin's archives."],
};
