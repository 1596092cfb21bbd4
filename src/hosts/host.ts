/** Where a repository lives: `github.com` and `acme/pulumi-time`. */
export interface Location {
  host: string;
  path: string;
}

/** All that the tool knows of one git host. Paths are relative to the root of the git repository. */
export interface Host {
  /** Whether the pipelines run there as they are. */
  isSupported: boolean;
  /** Where Pulumi gets the plugin of a release. */
  pluginDownloadUrl: (location: Location) => string;
  /** The content of a file on the main branch. */
  rawUrl: (location: Location, file: string) => string;
  /** The page that shows a file or a folder. */
  pageUrl: (location: Location, kind: "file" | "folder", path: string) => string;
  /** The folder of templates that are its pipelines. The host looks for it at the root only. */
  pipelines: string;
  /** The one of them that an adopted repository gets too. */
  upgradePipeline: string;
  /** The steps that the pipelines take from others, each pinned. */
  actions: Record<string, string>;
}
