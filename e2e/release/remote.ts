import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { git, newFolder, write } from "../support/run.js";
import { pathWithTools } from "../support/tools.js";

/** Pushes a repository to a new bare one. In the environment, git finds that at `url`, and `gh` only prints its arguments. */
export async function pushToNewRemote(root, url) {
  const remote = newFolder("remote");
  await git(remote, "init", "--bare", "--initial-branch=main");
  await git(root, "push", remote, "HEAD:refs/heads/main");
  const bin = write(newFolder("bin"), { gh: '#!/bin/sh\nif [ "$2" = list ]; then echo 0; else echo "gh $*"; fi\n' });
  chmodSync(join(bin, "gh"), 0o755);
  const env = {
    PATH: [bin, pathWithTools].join(delimiter),
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `url.${remote}.insteadOf`,
    GIT_CONFIG_VALUE_0: url,
  };
  return { remote, env };
}

export async function upgradeBranches(remote) {
  return (await git(remote, "branch", "--list", "upgrade/*", "--format=%(refname:short)")).split("\n").filter(Boolean);
}
