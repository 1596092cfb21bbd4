/** Where a repository lives: `github.com` and `acme/pulumi-time`. */
export interface Location {
  host: string;
  path: string;
}

/** One of the owner's own steps in a pipeline. */
export interface Step {
  name?: string;
  run?: string;
  uses?: string;
  with?: Record<string, string>;
  env?: Record<string, string>;
}

/** What goes with a host's public service, and not with a server of one's own. */
export interface Service {
  host: string;
  /** An account there proves the Maven group that is this and its name. */
  mavenPrefix: string;
}

/** How a host's pipelines spell what bridge.yaml says under `ci`. */
export interface PipelineSyntax {
  text: (text: string) => string;
  command: (text: string) => string;
  secret: (name: string) => string;
  /** Nothing, when the host has no such step. */
  step: (step: Step) => Step | string | undefined;
  /** What starts a line of output that the host should show as an error. */
  errorPrefix: string;
}

/** All that the tool knows of one git host. Paths are relative to the root of the git repository. */
export interface Host {
  /** Its key in bridge.yaml, and its folder in templates/partials. */
  name: string;
  /** The servers that can be told to be one by their name. */
  servers?: RegExp;
  service?: Service;
  /** Where Pulumi gets the plugin of a release. */
  pluginDownloadUrl: (location: Location) => string;
  /** The content of a file on the main branch. */
  rawUrl: (location: Location, file: string) => string;
  /** The page that shows a file or a folder. */
  pageUrl: (location: Location, kind: "file" | "folder", path: string) => string;
  releasesUrl: (location: Location) => string;
  /** Its pipelines' templates start with this. */
  pipelines?: string;
  /** Where the files that help with a release go. */
  folder: string;
  releasePipeline?: string;
  /** The one pipeline that an adopted repository gets too. */
  upgradePipeline?: string;
  syntax?: PipelineSyntax;
  /** What its own templates are filled in with. */
  view: (location: Location) => object;
  /** What to set there by hand, in Markdown. */
  setup: (hasGoSdk: boolean) => string[];
  /** What to do so that it runs the pipelines of a provider in a subfolder. */
  fromSubfolder?: (subdirectory: string, top: string) => string;
}
