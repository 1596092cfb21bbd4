import { appendFileSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { print, seconds, sideBySide, timeProgram } from "./measure.js";

const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
/** The first release. */
const BASELINE = "fe43143";
const README_FLAGS = [
  ...["--non-interactive", "--upstream", "hashicorp/terraform-provider-time", "--upstream-version", "v0.14.2"],
  ...["--repository", "github.com/acme/pulumi-time"],
];

/** A fresh clone of this repository at a commit, with caches of its own. */
class Newcomer {
  private readonly home: string;
  private readonly options: { cwd: string; env: Record<string, string> };
  private renames = 0;

  constructor(
    scratch: string,
    private readonly commit: string,
  ) {
    this.home = mkdtempSync(join(scratch, "newcomer-"));
    const env = {
      GOCACHE: join(this.home, "go-build"),
      GOMODCACHE: join(this.home, "go-modules"),
      npm_config_cache: join(this.home, "npm"),
      PIP_CACHE_DIR: join(this.home, "pip"),
      MAVEN_OPTS: `${process.env.MAVEN_OPTS ?? ""} -Dmaven.repo.local=${join(this.home, "maven")}`,
    };
    this.options = { cwd: join(this.home, "tool"), env };
  }

  async firstRun(): Promise<{ total: number; steps: Record<string, number> }> {
    await execa("git", ["clone", "--no-checkout", CHECKOUT, this.options.cwd]);
    await execa("git", ["checkout", this.commit], this.options);
    const install = await timeProgram("npm", ["ci"], this.options);
    let stdout = "";
    const args = ["start", "--silent", "--", "../pulumi-time", ...README_FLAGS, "--json"];
    const create = await seconds(async () => ({ stdout } = await execa("npm", args, this.options)));
    const { timings } = JSON.parse(stdout) as { timings: { step: string; seconds: number }[] };
    const steps = Object.fromEntries(timings.map(({ step, seconds }) => [step, seconds]));
    return { total: install + create, steps: { "npm ci": install, ...steps } };
  }

  rename(): Promise<number> {
    const resource = ["offset", "sleep", "static"][this.renames];
    const entry = `${this.renames++ === 0 ? "resources:\n" : ""}  time_${resource}: { name: My${resource} }\n`;
    appendFileSync(join(this.home, "pulumi-time/bridge.yaml"), entry);
    const args = ["bin/create-pulumi-tf-provider.js", "regenerate", "-C", "../pulumi-time", "--skip-compile"];
    return timeProgram(process.execPath, args, this.options);
  }

  /** Go's module cache is read-only. */
  async leave(): Promise<void> {
    await execa("go", ["clean", "-modcache"], { env: this.options.env });
  }
}

/** The README's command and then a rename, with the commit that is checked out and with the first release. */
export async function benchFirstRun(scratch: string): Promise<void> {
  const { stdout: head } = await execa("git", ["rev-parse", "HEAD"], { cwd: CHECKOUT });
  const [today, released] = [new Newcomer(scratch, head), new Newcomer(scratch, BASELINE)];
  try {
    const [ours, theirs] = [await today.firstRun(), await released.firstRun()];
    const work = `the README's command with every cache empty, against ${BASELINE}`;
    const steps = { today: ours.steps, [BASELINE]: theirs.steps };
    print({ work, measured: ours.total, baseline: theirs.total, unit: "s", goal: "0.6", steps });
    const [measured = 0, baseline = 0] = await sideBySide(3, [() => today.rename(), () => released.rename()]);
    print({ work: `a rename, against ${BASELINE}`, measured, baseline, unit: "s", goal: "0.6" });
  } finally {
    await Promise.all([today.leave(), released.leave()]);
  }
}
