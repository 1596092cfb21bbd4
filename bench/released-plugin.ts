import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { GO_ENV } from "../dist/build/go.js";
import { GO_RELEASE_FLAGS } from "../dist/languages/go.js";
import { print, sideBySide } from "./measure.js";
import { createWithSchema, UPSTREAMS } from "./upstreams.js";

const ROUNDS = 41;
const PLUGIN = "pulumi-resource-time";
const PROGRAMS = fileURLToPath(new URL("../bench/plugin", import.meta.url));
const AS_RELEASED = { ...GO_ENV, GOFLAGS: GO_RELEASE_FLAGS };

/** Builds a command of the provider's module into bin/, with a release's flags. */
async function buildAsReleased(root: string, command: string): Promise<string> {
  const program = join(root, "bin", command);
  const ldflags = "-s -w -X github.com/acme/pulumi-time/provider/pkg/version.Version=1.0.0";
  await execa("go", ["build", "-ldflags", ldflags, "-o", program, `./cmd/${command}`], {
    cwd: join(root, "provider"),
    env: AS_RELEASED,
  });
  return program;
}

/** The start of the plugin, its configuration and one preview, on each route and with the plainest wiring. */
export async function benchReleasedPlugin(scratch: string): Promise<void> {
  const [linked, asProcess] = [join(scratch, "linked"), join(scratch, "process")];
  await createWithSchema(linked, UPSTREAMS.time);
  await createWithSchema(asProcess, UPSTREAMS.time, "--upstream-mode", "process");
  const commands = join(linked, "provider/cmd");
  cpSync(join(commands, PLUGIN), join(commands, "boilerplate"), { recursive: true });
  cpSync(PROGRAMS, commands, { recursive: true });

  await execa("bin/prepare-upstream", ["executable", "bin"], { cwd: asProcess, env: AS_RELEASED });
  const preview = await buildAsReleased(linked, "preview");
  const plugins = [
    await buildAsReleased(linked, "boilerplate"),
    await buildAsReleased(linked, PLUGIN),
    await buildAsReleased(asProcess, PLUGIN),
  ];
  const [baseline = 0, ...ours] = await sideBySide(
    ROUNDS,
    plugins.map((plugin) => async () => Number((await execa(preview, [plugin, "time:index/static:Static"])).stdout)),
  );
  const work = (route: string): string => `the released plugin, ${route}, against the boilerplate's wiring`;
  print({ work: work("linked"), measured: ours[0] ?? NaN, baseline, unit: "s", goal: "1" });
  print({ work: work("as a process"), measured: ours[1] ?? NaN, baseline, unit: "s", goal: "1.2" });
}
