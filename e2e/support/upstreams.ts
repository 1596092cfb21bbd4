import { createHash } from "node:crypto";
import { cpSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { edit, git, newFolder, read, run } from "./run.js";
import { checkout, seedRequirements } from "./tools.js";

export function fixture(name) {
  return join(checkout, "e2e/upstreams", name);
}

function filesOf(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes("/.git"))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

/** The notes provider with one of its mains. "full" is the mux with data sources; "framework" has another module path. */
export function notesSource(main, folder = join(newFolder("upstream"), "terraform-provider-notes")) {
  cpSync(fixture("notes"), folder, { recursive: true });
  renameSync(join(folder, "mains", main, "main.go"), join(folder, "main.go"));
  const unused = { sdk: ["internal/framework"], muxed: [], full: [], framework: ["notes"] }[main];
  for (const path of ["mains", ...unused]) rmSync(join(folder, path), { recursive: true });
  if (main === "framework")
    for (const file of filesOf(folder)) edit(file, (text) => text.replaceAll("former-owner", "acme"));
  return folder;
}

/**
 * A git repository of the notes provider with a tag for each framework, and the environment in which git and Go
 * find it under a GitHub name. The last tag is a v5 on a module path with no suffix.
 */
export async function notesRepository({ buildsAlone = false } = {}) {
  const folder = newFolder("notes-git");
  await git(folder, "init", "--initial-branch=main");
  const env = { GIT_AUTHOR_DATE: "2026-01-01T00:00:00Z", GIT_COMMITTER_DATE: "2026-01-01T00:00:00Z" };
  for (const [tag, main] of Object.entries({ "v1.0.0": "sdk", "v1.1.0": "muxed", "v5.0.0": "framework" })) {
    await git(folder, "rm", "-r", "--quiet", "--ignore-unmatch", ".");
    notesSource(main, folder);
    if (buildsAlone) await onSeedVersions(folder);
    await git(folder, "add", "--all");
    const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
    await run("git", [...identity, "commit", "--message", tag], { cwd: folder, env });
    await git(folder, "tag", "--annotate", "--message", tag, tag);
  }

  // Go's module cache never forgets a version, so other content needs another name.
  const content = createHash("sha256").update(
    filesOf(fixture("notes"))
      .map((file) => read(file))
      .join() + (buildsAlone ? read(checkout, "go/seed/go.mod") : ""),
  );
  const owner = `github.com/fixture-${content.digest("hex").slice(0, 12)}`;
  const source = `${owner}/terraform-provider-notes`;
  return {
    source,
    env: {
      GOPRIVATE: owner,
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: `url.${folder}.insteadOf`,
      GIT_CONFIG_VALUE_0: `https://${source}`,
    },
  };
}

/** A provider of one file, around the body of its SDKv2 constructor. */
export function tinyProvider({ imports = "", body, requires = "" }) {
  return {
    "go.mod": `module example.com/acme/terraform-provider-tiny\n\ngo 1.25\n\nrequire github.com/hashicorp/terraform-plugin-sdk/v2 v2.33.0\n${requires}\n`,
    "main.go": `package main
      import ("example.com/acme/terraform-provider-tiny/tiny"; "github.com/hashicorp/terraform-plugin-sdk/v2/plugin")
      func main() { plugin.Serve(&plugin.ServeOpts{ProviderFunc: tiny.Provider}) }`,
    "tiny/provider.go": `package tiny
      import ("github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"; ${imports})
      func Provider() *schema.Provider {
        ${body}
        return &schema.Provider{DataSourcesMap: map[string]*schema.Resource{"tiny_thing": {Read: schema.Noop}}}
      }`,
  };
}

/** Moves an upstream's own go.mod to the seed's versions, on which Go has compiled most of it already. */
export async function onSeedVersions(cwd, except = /^$/) {
  const seed = [...(await seedRequirements())].filter(([path]) => !except.test(path) && !path.includes("/pulumi"));
  await run("go", ["mod", "edit", ...seed.map(([path, version]) => `-require=${path}@${version}`)], { cwd });
  return cwd;
}

export function twinsSource(folder = join(newFolder("upstream"), "terraform-provider-twins")) {
  cpSync(fixture("twins"), folder, { recursive: true });
  return onSeedVersions(folder);
}
