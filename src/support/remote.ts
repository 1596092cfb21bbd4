export interface Remote {
  host: string;
  /** Without `.git` and without slashes at either end. */
  path: string;
  /** No host was written, so GitHub is meant. */
  shorthand: boolean;
  /** All before the path, when it holds credentials or asks for ssh or a port. */
  origin?: string;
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
  const path = url.pathname.replace(/^\/+|\/+$/g, "").replace(/\.git$/i, "");
  if (!host.includes(".") || path === "") return undefined;
  const user = url.username && `${url.username}${url.password && `:${url.password}`}@`;
  const isSpecial = url.protocol === "ssh:" || user !== "" || url.port !== "";
  return { host, path, shorthand, origin: isSpecial ? `${url.protocol}//${user}${url.host}/` : undefined };
}
