export interface Remote {
  host: string;
  /** Without `.git` and without slashes at either end. */
  path: string;
  /** No host was written, so GitHub is meant. */
  shorthand: boolean;
  /** All before the path, when it holds credentials or asks for ssh or a port. */
  origin?: string;
  /** The tag, branch or commit that the URL shows or selects. */
  revision?: string;
}

/** Hosts on which a repository is always owner/name. */
export const TWO_PART_HOSTS = ["github.com", "bitbucket.org", "codeberg.org"];
/** The page of one revision. A branch may have a slash in it, which shows only when a version follows. */
const REVISION_PAGE =
  /^([^/]+\/.+?)\/(?:-\/)?(?:tree|blob|commits?|releases\/tag|tags|src(?:\/(?:tag|branch|commit))?)\/([^/]+(?:\/v?\d+\.[^/]*)?)(?:\/.*)?$/;
const OTHER_PAGE = /^([^/]+\/.+?)\/(?:-\/.*|releases(?:\/latest)?|tags|issues(?:\/\d+)?|pulls?(?:\/\d+)?)$/;

/** A text that could not be read as a URL, in quotes, and without what may be a login. */
export function quoteUnread(text: string): string {
  return JSON.stringify(text.replace(/^(\w+:\/\/)?.*@(?=[\w.-]+[/:]|[a-z][\w.-]*[a-z]$)/is, "$1***@"));
}

const SCP_FORM = /^([\w.-]+@)?([\w-]+(?:\.[\w-]+)+):(?!\/\/|\d+\/)\/?/;

/** Reads `owner/name`, `host/owner/name`, and https, ssh and scp-like git URLs. */
export function parseRemote(written: string): Remote | undefined {
  const text = written
    .trim()
    .replace(/^git(\+|::)/, "")
    .replace(/^github:/, "")
    .replace(SCP_FORM, "ssh://$1$2/");
  const hasScheme = /^(https?|ssh|git):\/\//i.test(text);
  const shorthand = !hasScheme && /^[\w-]+\//.test(text);
  const href = hasScheme ? text : `https://${shorthand ? "github.com/" : ""}${text}`;
  if (/\s|\/\.\.?(\/|$)/.test(text) || !URL.canParse(href)) return undefined;

  const url = new URL(href);
  const host = url.hostname.toLowerCase().replace(/^www\./, "");
  const page = url.pathname.replace(/^\/+|\/+$/g, "");
  // With no scheme it may be a Go module path, in which src is just a folder.
  const isPage = hasScheme || !page.includes("/src/");
  const [, repository = page, shown] = (isPage && (REVISION_PAGE.exec(page) ?? OTHER_PAGE.exec(page))) || [];
  const revision = shown ?? url.searchParams.get("ref") ?? /^#(v?\d+\.\d+.*)/.exec(url.hash)?.[1];
  const path = repository.replace(/\.git$/i, "");
  if (!host.includes(".") || path === "") return undefined;
  const user = url.username && `${url.username}${url.password && `:${url.password}`}@`;
  const isSpecial = url.protocol === "ssh:" || user !== "" || url.port !== "";
  return { host, path, shorthand, revision, origin: isSpecial ? `${url.protocol}//${user}${url.host}/` : undefined };
}
