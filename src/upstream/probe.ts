import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fs from "fs-extra";
import { compileProgress } from "../build/compile-progress.js";
import { stepFailure } from "../build/failures.js";
import { editGoMod, readGoMod, requiredVersions, STRIP, tryGo } from "../build/go.js";
import { goModEdits, goModuleOf, type GoModule, type Linkage } from "../manifest/go-module.js";
import { providerContentsSchema, type ProviderContents } from "../manifest/outline.js";
import { renderProbe, type Construction } from "../render/construction.js";
import { assetPath, listAssets } from "../support/assets.js";
import { InputError, Unlinkable } from "../support/errors.js";
import type { Job } from "../support/job.js";
import type { RunResult } from "../support/run.js";
import type { Bridge } from "./bridge.js";
import { tryExamples } from "./example-trials.js";
import type { Located } from "./located.js";

const TIMEOUT_MINUTES = 10;
/** A file that starts with the name of a framework is compiled only for an upstream that uses it. */
const FRAMEWORK_FILE = /^(sdkv1|sdkv2|pf|process)[._]/;
const PROCESS_CLIENT = "templates/provider/internal/upstream";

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
    const { wiring } = this.upstream;
    const used: string[] = wiring?.servers.map(({ framework }) => framework) ?? ["process"];
    if (!wiring) fs.copySync(assetPath(PROCESS_CLIENT), join(this.folder, "upstream"));
    for (const file of listAssets("go/probe")) {
      const [, framework] = FRAMEWORK_FILE.exec(file) ?? [];
      if (framework === undefined || used.includes(framework)) {
        copyFileSync(assetPath("go/probe", file), join(this.folder, file));
      }
    }
    const files = renderProbe(this.upstream)
      .set("go.mod", await editGoMod(this.job, seed.mod, goModEdits(undefined, this.decisions())))
      .set("go.sum", seed.sum);
    for (const [path, content] of files) fs.outputFileSync(join(this.folder, path), content);
    const options = { cwd: this.folder, env };
    // The build would download only as many modules at once as there are processors. It reports what fails here.
    await tryGo(this.job, ["list", "-mod=mod", "-e", "."], options);
    const onLine = compileProgress(this.job, ["."], options);
    return tryGo(this.job, ["build", "-v", "-mod=mod", STRIP, "-o", this.program, "."], { ...options, onLine });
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
      ...(this.upstream.wiring?.imports ?? []).map(({ path }) => path),
    ];
    const filesWith = async (CGO_ENABLED: string): Promise<string> => {
      const { stdout } = await tryGo(this.job, args, { cwd: this.folder, env: { CGO_ENABLED } });
      return stdout.split("\n").filter(Boolean).sort().join();
    };
    return (await filesWith("0")) !== (await filesWith("1"));
  }

  /** Has the upstream describe itself, and then validate the inputs that its examples could have. */
  async run({ docs, pin, preparation }: Located, executable?: string): Promise<ProviderContents> {
    const source = pin && { folder: pin.dir, module: pin.goMod.Module.Path, main: preparation.main };
    const answer = await this.ask({ docs, source }, executable);
    await this.job.breathe();
    const contents = providerContentsSchema.parse(answer);
    await tryExamples(contents, async (trials) => (await this.ask({ trials }, executable)) as number[]);
    return contents;
  }

  /** Runs the upstream's constructors, or its executable, with an empty environment, so that no value from ours can reach a file. */
  private async ask(request: object, executable?: string): Promise<unknown> {
    const cwd = this.job.scratch("run");
    const [input, output] = [join(cwd, "request.json"), join(cwd, "answer.json")];
    fs.writeJsonSync(input, { ...request, executable });
    const result = await this.job.run(this.program, [input, output], {
      cwd,
      isolated: true,
      env: { HOME: ".home" },
      timeoutMs: TIMEOUT_MINUTES * 60_000,
    });
    if (!result.ok || !existsSync(output)) {
      if (result.timedOut)
        throw new InputError(`The upstream did not give its schema within the limit of ${TIMEOUT_MINUTES} minutes.`);
      if (executable)
        throw stepFailure(
          "Running the upstream's executable",
          result,
          "It has to be a Terraform provider, on protocol 5 or 6.",
        );
      const advice =
        "It has to return without credentials or settings. If the upstream has another constructor, name it with --upstream-constructor.";
      throw new Unlinkable(stepFailure("Running the upstream's constructor", result, advice).message);
    }
    const answer = JSON.parse(readFileSync(output, "utf8")) as { tooLarge?: string };
    if (answer.tooLarge) {
      throw new InputError(
        `The upstream's schema has ${answer.tooLarge}. No SDK could hold it: make it smaller with upstream.patches.`,
      );
    }
    return answer;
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
