import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/** A download server with one npm package, and the value of `tool` that pins it. */
export function toolServer(tarball) {
  const bytes = readFileSync(tarball);
  return {
    pinned: `https://tools.example.com/tool.tgz#sha512-${createHash("sha512").update(bytes).digest("base64")}`,
    hosts: { "tools.example.com": () => [200, bytes] },
  };
}

/** The part of GitHub's API that makes and serves the releases of one repository. */
export class GitHub {
  releases = [];
  latest;
  /** An upload whose name matches is refused. */
  refused = /^$/;
  #files = [];

  constructor(readonly path) {}

  get hosts() {
    const api = (request) => this.#answer(request);
    return { "api.github.com": api, "uploads.github.com": api, "github.com": () => [404] };
  }

  #answer({ method, url, headers, body }) {
    if (url.pathname === "/rate_limit") return [200, { resources: { core: { remaining: 5000 } } }];
    if (method !== "GET" && headers.authorization !== "Bearer job-token") return [401];
    const [, first, second] = url.pathname.split(`/repos/${this.path}/releases`)[1]?.split("/") ?? ["", "other"];
    const published = (tag) => this.releases.find(({ tag_name, draft }) => tag_name === tag && !draft);
    const found = (value) => (value ? [200, value] : [404]);
    if (first === "latest") return found(published(this.latest));
    if (first === "tags") return found(published(second));
    if (first === "assets" && method === "GET") return found(this.#files[second]);
    if (first === "assets") {
      for (const release of this.releases) release.assets = release.assets.filter(({ id }) => id !== Number(second));
      return [204];
    }
    if (!first && method === "GET") return [200, this.releases];
    if (!first) {
      const release = { id: this.releases.length + 1, assets: [], ...JSON.parse(body) };
      this.releases.push(release);
      return [201, release];
    }
    const release = this.releases[first - 1];
    if (!release) return [404];
    if (second === "assets") return method === "GET" ? [200, release.assets] : this.#upload(release, url, body);

    const change = JSON.parse(body);
    if (change.draft === false && (published(release.tag_name) ?? release) !== release) return [422];
    Object.assign(release, change);
    if (!release.draft && !release.prerelease && change.make_latest !== "false") this.latest = release.tag_name;
    return [200, release];
  }

  #upload(release, url, body) {
    const name = url.searchParams.get("name");
    if (this.refused.test(name)) return [403];
    if (release.assets.some((asset) => asset.name === name)) return [422];
    const id = this.#files.push(body) - 1;
    const asset = { id, name, url: `https://api.github.com/repos/${this.path}/releases/assets/${id}` };
    release.assets.push(asset);
    return [201, asset];
  }
}

/** The part of GitLab's API that holds one project's releases, packages and merge requests. */
export class GitLab {
  releases = [];
  mergeRequests = [];
  refused = /^$/;
  #files = new Map();

  constructor(readonly path) {}

  get hosts() {
    return { "gitlab.example.com": (request) => this.#answer(request) };
  }

  #answer({ method, url, headers, body }) {
    const [, kind, tag, , file] =
      url.pathname.split(`/api/v4/projects/${encodeURIComponent(this.path)}`)[1]?.split("/") ?? [];
    if (kind === "merge_requests") {
      if (headers["private-token"] !== "upgrade-token") return [401];
      if (method === "POST") this.mergeRequests.push(Object.fromEntries(new URLSearchParams(String(body))));
      return [200, this.mergeRequests.filter((one) => one.source_branch === url.searchParams.get("source_branch"))];
    }
    if (method !== "GET" && headers["job-token"] !== "job-token") return [401];
    if (kind === "packages") return this.refused.test(url.href) ? [403] : this.#files.set(url.href, body) && [201];
    if (kind !== "releases") return [404];
    if (method === "POST") return this.releases.push(JSON.parse(body)) && [201];
    const release = this.releases.find(({ tag_name }) => tag_name === tag);
    const link = release?.assets.links.find(({ direct_asset_path }) => direct_asset_path === `/${file}`);
    const answer = file ? this.#files.get(link?.url) : release;
    return answer ? [200, answer] : [404];
  }
}
