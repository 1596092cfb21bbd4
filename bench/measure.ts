import { fileURLToPath } from "node:url";
import { execa, type Options } from "execa";

export const TOOL = fileURLToPath(new URL("../bin/create-pulumi-tf-provider.js", import.meta.url));

export interface Row {
  work: string;
  measured: number;
  baseline: number;
  unit: "s" | "MB";
  goal: string;
  /** The seconds of each step, on either side. */
  steps?: Record<string, Record<string, number>>;
}

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export function timeProgram(program: string, args: string[], options: Options = {}): Promise<number> {
  return seconds(() => execa(program, args, options));
}

/** Reading a file of certificates would add more to each start of Node than Node itself takes. */
export function timeNode(args: string[]): Promise<number> {
  return timeProgram(process.execPath, args, { env: { NODE_EXTRA_CA_CERTS: undefined } });
}

export async function peakMegabytes(nodeArgs: string[]): Promise<number> {
  const report = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  return Number((await execa(process.execPath, ["--import", report, ...nodeArgs])).stderr) / 1024;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Runs each piece of work in turn, for several rounds, so that a change in the machine's load touches all alike. */
export async function sideBySide(rounds: number, works: (() => Promise<number>)[]): Promise<number[]> {
  const samples = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) samples[index]?.push(await work());
  }
  return samples.map(median);
}

export function print({ work, measured, baseline, unit, goal, steps = {} }: Row): void {
  const figure = (value: number): string => `${value.toPrecision(3)} ${unit}`;
  console.log(
    `${work}: ${figure(measured)} against ${figure(baseline)}, ratio ${(measured / baseline).toFixed(2)} (goal: ${goal})`,
  );
  for (const [side, times] of Object.entries(steps)) {
    for (const [step, time] of Object.entries(times)) console.log(`    ${side}: ${step} ${time.toFixed(1)} s`);
  }
}
