import semver from "semver";
import { stringify } from "yaml";
import type { PipelineSyntax } from "../hosts/host.js";
import { hostIsUnnamed, hostOf, HOSTS, locationOf, serviceOf } from "../hosts/index.js";
import type { Manifest } from "../manifest/manifest.js";
import { TOOL_NAME } from "../support/assets.js";
import { FieldError } from "../support/errors.js";
import { quoted } from "./escape.js";

const SECRET = /^\s*\$\{\{\s*secrets\.(\w+)\s*\}\}\s*$/;

/** What npm is asked for, and the hash that the answer must have. A commit is its own hash. */
function toolView(tool: string): { source: string; hash: string } {
  const [source = "", hash = ""] = tool.startsWith("git+") ? [tool] : tool.split("#");
  return { source: semver.valid(source) ? `${TOOL_NAME}@${source}` : source, hash };
}

function stepsView({ ci }: Manifest, key: "preBuild" | "preTest" | "uploadPlugin", syntax: PipelineSyntax): string {
  const steps = (ci?.[key] ?? []).map((step) => {
    // A plain command is the shell's, so nothing in it is the host's to fill in.
    const spelled = typeof step === "string" ? syntax.step({ run: syntax.command(step) }) : syntax.step(step);
    if (spelled !== undefined) return spelled;
    throw new FieldError(`ci.${key}`, "only GitHub has steps with uses or env. Give a shell command.");
  });
  return steps.length > 0 ? stringify(steps, { lineWidth: 0, version: "1.1" }).trimEnd() : "";
}

function variablesView({ ci: { env = {}, goPrivate = [] } = {} }: Manifest, syntax: PipelineSyntax): object {
  const all = Object.entries({ ...env, ...(goPrivate.length > 0 && { GOPRIVATE: goPrivate.join(",") }) });
  const plain = all.filter(([, value]) => !SECRET.test(value));
  const secrets = all.flatMap(([name, value]) => {
    const secret = SECRET.exec(value)?.[1];
    // A variable of GitLab's that is set to itself would be circular.
    return secret && syntax.secret(secret) !== `$${name}` ? [`${name}: ${syntax.secret(secret)}`] : [];
  });
  return {
    env: plain.map(([name, value]) => `${name}: ${quoted(syntax.text(value))}`).join("\n"),
    envNames: plain.map(([name]) => name),
    secrets: secrets.join("\n"),
    privateHosts: [...new Set(goPrivate.map((path) => locationOf(path).host))],
  };
}

/** What the pipelines are filled in with. */
export function ciView(manifest: Manifest): object {
  const { tool, ci: { runner, image = "golang:1" } = {} } = manifest;
  const { syntax } = hostOf(manifest);
  const labels = [runner ?? []].flat();
  const list = `[${labels.map(quoted).join(", ")}]`;
  return {
    tool: tool !== undefined && toolView(tool),
    runner: labels.length > 1 ? list : (labels[0] ?? "ubuntu-latest"),
    labels: labels.length > 0 && list,
    image,
    ...(syntax && {
      ...variablesView(manifest, syntax),
      errorPrefix: syntax.errorPrefix,
      preBuild: stepsView(manifest, "preBuild", syntax),
      preTest: stepsView(manifest, "preTest", syntax),
      uploadPlugin: stepsView(manifest, "uploadPlugin", syntax),
    }),
  };
}

export function hostView(manifest: Manifest): object {
  const { name, folder, view } = hostOf(manifest);
  return {
    name,
    folder,
    is: { [name]: true },
    isUnnamed: hostIsUnnamed(manifest),
    isGithubCom: serviceOf(manifest) === HOSTS.github.service,
    ...view(locationOf(manifest.repository)),
  };
}
