import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { GO_ENV } from "../dist/build/go.js";
import { LANGUAGES, schemaPath } from "../dist/manifest/manifest.js";
import { median, print, seconds, sideBySide, timeProgram, TOOL } from "./measure.js";

const ROUNDS = 3;

type Steps = Record<string, number>;

interface Timed {
  total: number;
  steps: Steps;
}

/** One upstream, created over and over in a scratch folder. */
export class ProviderBench {
  private readonly root: string;

  constructor(
    private readonly scratch: string,
    private readonly name: string,
    private readonly upstream: string,
  ) {
    this.root = join(scratch, `pulumi-${name}`);
  }

  /** Runs create up to the generated SDKs. The first run fills Go's caches, and leaves the finished repository. */
  async create(env: Record<string, string> = {}): Promise<Timed> {
    rmSync(this.root, { recursive: true, force: true });
    const args = [TOOL, this.root, "--upstream", this.upstream, "-o", "acme", "--skip-compile", "--json"];
    let stdout = "";
    const total = await seconds(async () => ({ stdout } = await execa(process.execPath, args, { env })));
    const { timings } = JSON.parse(stdout) as { timings: { step: string; seconds: number }[] };
    return { total, steps: Object.fromEntries(timings.map(({ step, seconds }) => [step, seconds])) };
  }

  async cold(): Promise<void> {
    const withEmptyCache = async <T>(work: (env: Record<string, string>) => Promise<T>): Promise<T> => {
      const GOCACHE = mkdtempSync(join(this.scratch, "cache-"));
      return work({ GOCACHE }).finally(() => rmSync(GOCACHE, { recursive: true }));
    };
    const { total, steps } = await withEmptyCache((env) => this.create(env));
    const args = ["build", "-o", `${this.scratch}/`, "./cmd/..."];
    const cwd = join(this.root, "provider");
    const baseline = await withEmptyCache((env) => timeProgram("go", args, { cwd, env }));
    const work = `${this.name}: create with an empty build cache, against go build ./cmd/...`;
    print({ work, measured: total, baseline, unit: "s", goal: "0.6", steps: { create: steps } });
    // The resources are known, and a dry run is over, once the probe has run.
    const known = (steps["Reading the upstream"] ?? 0) + (steps["Compiling and running the upstream"] ?? NaN);
    print({
      work: `${this.name}: the part of that until the names are known`,
      measured: known,
      baseline,
      unit: "s",
      goal: "0.25",
    });
  }

  async warm(): Promise<void> {
    const rounds: [Timed, Timed][] = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push([await this.create(), await this.byHand()]);
    const middle = (side: 0 | 1): Timed => {
      const total = median(rounds.map((pair) => pair[side].total));
      return rounds.map((pair) => pair[side]).find((timed) => timed.total === total) as Timed;
    };
    const [ours, manual] = [middle(0), middle(1)];
    const work = `${this.name}: create with warm caches, against the manual steps`;
    const steps = { create: ours.steps, manual: manual.steps };
    print({ work, measured: ours.total, baseline: manual.total, unit: "s", goal: "1.2", steps });
  }

  /** Stock tfgen needs the Pulumi CLI and a host for each language. Languages for which it fails are left out of its side. */
  async sdks(): Promise<void> {
    const options = { cwd: this.root, env: { ...GO_ENV, PULUMI_SKIP_UPDATE_CHECK: "true" } };
    const stock = (language: string): Promise<number> =>
      timeProgram(`bin/pulumi-tfgen-${this.name}`, [language, "--out", join(this.scratch, "stock", language)], options);
    const working: string[] = [];
    for (const language of LANGUAGES)
      await stock(language).then(
        () => working.push(language),
        () => {},
      );
    if (working.length === 0)
      return console.log(`${this.name}: stock tfgen needs Pulumi and its language hosts on PATH`);

    const [ours = 0, ...others] = await sideBySide(ROUNDS, [
      () => {
        rmSync(join(this.root, "sdk"), { recursive: true });
        return timeProgram(
          "bin/generate-sdks",
          ["-schema", schemaPath(this.name), "-version", "1.0.0", ...LANGUAGES],
          options,
        );
      },
      ...working.map((language) => () => stock(language)),
    ]);
    const work = `${this.name}: five SDKs, against stock tfgen for ${working.join(", ")}`;
    print({ work, measured: ours, baseline: others.reduce((sum, time) => sum + time), unit: "s", goal: "0.33" });
  }

  private async byHand(): Promise<Timed> {
    for (const path of ["bin", ".make", "sdk"]) rmSync(join(this.root, path), { recursive: true });
    const steps: Steps = {
      tidy: await timeProgram("go", ["mod", "tidy"], { cwd: join(this.root, "provider"), env: GO_ENV }),
    };
    for (const target of ["tfgen", "provider", "generate_sdks"]) {
      steps[`make ${target}`] = await timeProgram("make", [target], { cwd: this.root });
    }
    return { total: Object.values(steps).reduce((sum, time) => sum + time), steps };
  }
}
