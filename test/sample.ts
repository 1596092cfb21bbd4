import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { Job } from "../src/support/job.js";
import { generate } from "../src/repository/plan.js";
import { describeGoModule, goModuleOf, modulePathOf } from "../src/manifest/go-module.js";
import { outlineSchema } from "../src/manifest/outline.js";
import { ManifestFile } from "../src/manifest/manifest-file.js";
import { Draft } from "../src/repository/changes.js";
import { apply, inWorkspace } from "../src/repository/apply.js";
import { blocks, computed, pf, required, sdk, text } from "./mapping/builders.js";

export const BIN = fileURLToPath(new URL("../bin/create-pulumi-tf-provider.js", import.meta.url));

export const MANIFEST = `# The zoo, bridged.
formatVersion: 1
name: zoo
repository: github.com/acme/pulumi-zoo
upstream:
  source: github.com/keeper/terraform-provider-zoo
  version: v1.2.3
languages: [nodejs, python, go, dotnet, java]
`;

const module = "github.com/keeper/terraform-provider-zoo";

/** A muxed upstream with an internal constructor, as the probe would describe it. */
export const OUTLINE = {
  madeFrom: { source: module, version: "v1.2.3" },
  terraformName: "zoo",
  module,
  moduleVersion: "v1.2.3",
  release: "1.2.3",
  homepage: `https://${module}`,
  license: "MPL-2.0",
  goVersion: "1.26.0",
  bridge: { version: "v3.133.0", pulumiVersion: "v3.246.0", dotnetGenerator: "example.com/dotnet/codegen" },
  replacements: [],
  shims: [`${module}/shim`],
  wiring: {
    imports: [{ name: "zoo", path: `${module}/internal/zoo` }],
    statements: [],
    servers: [
      { framework: "sdkv2", expression: "zoo.Provider(upstreamVersion)" },
      { framework: "pf", expression: "zoo.Framework()" },
    ],
    usesVersion: true,
    usesMust: false,
  },
  config: [
    required("api_token", {
      sensitive: true,
      hasDefaultFunc: true,
      env: ["ZOO_TOKEN"],
      description: "Opens the gate.",
    }),
    text("region", { description: "Where the zoo is." }),
  ],
  resources: [
    { ...sdk("zoo_animal", required("animal"), required("name"), blocks("meal")), example: { animal: "otter" } },
    pf("zoo_cage", required("row"), required("slot", { kind: "int" }), computed("uuid")),
  ],
  dataSources: [sdk("zoo_animal", required("name"))],
  unsupported: [{ kind: "function", name: "count_legs" }],
};

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "bridge-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function newJob() {
  const job = new Job();
  onTestFinished(() => job.close());
  return job;
}

export class Folder {
  constructor(readonly root = temporaryFolder()) {}

  read(path) {
    return readFileSync(join(this.root, path), "utf8");
  }

  write(path, content) {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), content);
  }

  edit(path, from, to) {
    const content = this.read(path);
    if (content === content.replace(from, to)) throw new Error(`${path} does not hold ${from}`);
    this.write(path, content.replace(from, to));
  }

  /** Every file with its content. */
  tree() {
    const files = readdirSync(this.root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const paths = files
      .map((entry) => relative(this.root, join(entry.parentPath, entry.name)))
      .filter((path) => !path.startsWith(".git/"));
    return Object.fromEntries(paths.sort().map((path) => [path, this.read(path)]));
  }

  git(...args) {
    const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
    return execa("git", [...identity, ...args], {
      cwd: this.root,
      reject: args[0] !== "merge" && args[0] !== "rebase",
    });
  }

  /** Commits everything, in a new git repository if there is none. */
  async commit() {
    if (!existsSync(join(this.root, ".git"))) await this.git("init", "--initial-branch=main");
    await this.git("add", "--all");
    await this.git("commit", "--allow-empty", "--message", "Next");
    return this;
  }

  /** Runs the built tool in this folder. */
  async tool(args, env = {}) {
    const result = await execa(process.execPath, [BIN, ...args], {
      cwd: this.root,
      env,
      reject: false,
      stdin: "ignore",
    });
    return Object.assign(result, { json: args.includes("--json") ? JSON.parse(result.stdout) : undefined });
  }
}

/** A repository as create leaves it before the build. Making it takes no Go. */
export async function sampleRepository(manifestText = MANIFEST, outline = OUTLINE) {
  const [folder, job] = [new Folder(), newJob()];
  const manifest = ManifestFile.parse(manifestText, "bridge.yaml").manifest();
  const goModule = goModuleOf(modulePathOf(manifest, "provider"), outline);
  const draft = new Draft(folder.root);
  draft.writeText("bridge.yaml", manifestText);
  draft.writeText("provider/go.mod", describeGoModule(goModule));
  const plan = await generate(job, draft, manifest, outlineSchema.parse(outline), { goModule });
  await inWorkspace(job, folder.root, { command: "create" }, (workspace) =>
    apply(workspace, plan, { skipBuild: true }),
  );
  return folder;
}
