import semver from "semver";
import type { Manifest } from "../manifest/manifest.js";
import { TOOL_NAME } from "../support/assets.js";

/** What npm is asked for, and the hash that the answer must have. A commit is its own hash. */
function toolView(tool: string): { source: string; hash: string } {
  const [source = "", hash = ""] = tool.startsWith("git+") ? [tool] : tool.split("#");
  return { source: semver.valid(source) ? `${TOOL_NAME}@${source}` : source, hash };
}

/** What the pipelines are filled in with. */
export function ciView({ tool, ci }: Manifest): object {
  return { tool: tool !== undefined && toolView(tool), runner: ci?.runner ?? "ubuntu-latest" };
}
