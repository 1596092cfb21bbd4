import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stepFailure } from "../build/failures.js";
import { editGoMod, readGoMod, requiredVersions, STRIP, tryGo } from "../build/go.js";
import { goModEdits, goModuleOf, type GoModule, type Linkage } from "../manifest/go-module.js";
import { providerContentsSchema, type ProviderContents } from "../manifest/outline.js";
import { renderProbe, type Construction } from "../render/construction.js";
import { assetPath, listAssets } from "../support/assets.js";
import type { Job } from "../support/job.js";
import type { RunResult } from "../support/run.js";
import type { Bridge } from "./bridge.js";

const CONSTRUCTOR_TIMEOUT_S = 60;
const FRAMEWORK_FILES = ["sdkv1.go", "sdkv2.go", "pf.go"];

export interface ResolvedModule {
  mod: string;
  sum: string;
  /** The decisions that `mod` was resolved from. */
  decisions: GoModule;
  goVersion: string;
  requirements: Map<string, string>;
}

/** A scratch module that links the upstream to the bridge just as the repository will, so Go compiles both once. */
export class Probe {
  readonly folder: string;
  private readonly program: string;

  constructor(
    private readonly job: Job,
    private readonly upstream: Linkage & Construction,
  ) {
    this.folder = job.scratch("probe");
    this.program = join(this.folder, "probe.exe");
  }

  async compile(seed: Bridge["seed"], env?: Record<string, string>): Promise<RunResult> {
    const used = this.upstream.wiring.servers.map(({ framework }) => `${framework}.go`);
    for (const file of listAssets("go/probe")) {
      if (used.includes(file) || !FRAMEWORK_FILES.includes(file)) {
        copyFileSync(assetPath("go/probe", file), join(this.folder, file));
      }
    }
    const files = renderProbe(this.upstream)
      .set("go.mod", await editGoMod(this.job, seed.mod, goModEdits(undefined, this.decisions())))
      .set("go.sum", seed.sum);
    for (const [path, content] of files) {
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), content);
    }
    return tryGo(this.job, ["build", "-v", "-mod=mod", STRIP, "-o", this.program, "."], { cwd: this.folder, env });
  }

  /** Whether cgo would bring other source files into the upstream, and so might make it compile. */
  async dependsOnCgo(): Promise<boolean> {
    const format = "{{if not .Standard}}{{.ImportPath}} {{.GoFiles}} {{.CgoFiles}}{{end}}";
    const args = [
      "list",
      "-mod=mod",
      "-e",
      "-deps",
      "-f",
      format,
      ...this.upstream.wiring.imports.map(({ path }) => path),
    ];
    const filesWith = async (CGO_ENABLED: string): Promise<string> => {
      const { stdout } = await tryGo(this.job, args, { cwd: this.folder, env: { CGO_ENABLED } });
      return stdout.split("\n").filter(Boolean).sort().join();
    };
    return (await filesWith("0")) !== (await filesWith("1"));
  }

  /** Runs the upstream's constructors with an empty environment, so that no value from ours can reach a file. */
  async run(docsRoot: string): Promise<ProviderContents> {
    const cwd = this.job.scratch("run");
    const output = join(cwd, "contents.json");
    const result = await this.job.run(this.program, [docsRoot, output], {
      cwd,
      isolated: true,
      env: { HOME: ".home" },
      timeoutMs: CONSTRUCTOR_TIMEOUT_S * 1000,
    });
    if (!result.ok || !existsSync(output)) {
      const cause = result.timedOut
        ? `It did not return within ${CONSTRUCTOR_TIMEOUT_S} seconds.`
        : "It has to return without credentials or settings.";
      const advice = `${cause} If the upstream has another constructor, name it with --upstream-constructor.`;
      throw stepFailure("Running the upstream's constructor", result, advice);
    }
    return providerContentsSchema.parse(JSON.parse(readFileSync(output, "utf8")));
  }

  async resolved(): Promise<ResolvedModule> {
    const read = (file: string): string => readFileSync(join(this.folder, file), "utf8");
    const goMod = await readGoMod(this.job, join(this.folder, "go.mod"));
    return {
      mod: read("go.mod"),
      sum: read("go.sum"),
      decisions: this.decisions(),
      goVersion: goMod.Go ?? "",
      requirements: requiredVersions(goMod),
    };
  }

  private decisions(): GoModule {
    return goModuleOf("probe", this.upstream);
  }
}
