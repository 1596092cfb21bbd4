import { join } from "node:path";
import { peakMegabytes, print, sideBySide, timeNode, TOOL } from "./measure.js";
import { writeSyntheticRepository } from "./synthetic.js";

const ROUNDS = 9;

/** The commands that start no Go. */
export async function benchWithoutGo(scratch: string): Promise<void> {
  const check = async (resources: number): Promise<string[]> => {
    await writeSyntheticRepository(join(scratch, `big-${resources}`), resources);
    return [TOOL, "regenerate", "--check", "-C", join(scratch, `big-${resources}`)];
  };
  const [small, large] = [await check(1000), await check(10_000)];
  const commands = [["-e", "0"], [TOOL, "--help"], small, large];
  const timers = commands.map((args) => () => timeNode(args));
  const [node = 0, help = 0, thousand = 0, tenThousand = 0] = await sideBySide(ROUNDS, timers);
  const [smallPeak, largePeak] = [await peakMegabytes(small), await peakMegabytes(large)];

  print({ work: "--help, against node -e 0", measured: help, baseline: node, unit: "s", goal: "2.5" });
  print({
    work: "check of 1,000 resources, against node -e 0",
    measured: thousand,
    baseline: node,
    unit: "s",
    goal: "12",
  });
  print({ work: "its memory, against the limit", measured: smallPeak, baseline: 200, unit: "MB", goal: "1" });
  print({ work: "check of 10,000, against 1,000", measured: tenThousand, baseline: thousand, unit: "s", goal: "10" });
  print({ work: "its memory, against 1,000", measured: largePeak, baseline: smallPeak, unit: "MB", goal: "10" });
}
