import { styleText } from "node:util";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
const CLEAR_LINE = "\r\x1b[2K";

export function paint(style: "red" | "green" | "yellow" | "dim" | "bold", text: string): string {
  const isWanted = process.stderr.isTTY && !process.env.NO_COLOR && process.stderr.hasColors();
  return isWanted ? styleText(style, text, { validateStream: false }) : text;
}

/** Shows steps on stderr: one live line on a terminal, and plain lines elsewhere. */
export class Progress {
  readonly timings: { step: string; seconds: number }[] = [];
  private detail = "";

  constructor(private readonly verbose: boolean) {}

  /** A line printed by a running program. */
  saw(line: string): void {
    if (this.verbose) process.stderr.write(`${line}\n`);
    if (line.trim() !== "") this.detail = line.replace(/[^ -~]/g, " ").trim();
  }

  async step<T>(title: string, work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const seconds = (): number => Math.round((performance.now() - start) / 10) / 100;
    const isLive = process.stderr.isTTY && !this.verbose && process.env.TERM !== "dumb";
    let frame = 0;
    const draw = (): void => {
      const head = `${SPINNER[frame++ % SPINNER.length]} ${title} ${Math.floor(seconds())}s `;
      const width = (process.stderr.columns || 80) - 1;
      const detail = this.detail.slice(0, Math.max(0, width - head.length));
      process.stderr.write(CLEAR_LINE + head.slice(0, width) + paint("dim", detail));
    };

    this.detail = "";
    const timer = isLive ? setInterval(draw, FRAME_MS) : undefined;
    if (!isLive) process.stderr.write(`${title}...\n`);
    let mark = paint("red", "✗");
    try {
      const result = await work();
      mark = paint("green", "✓");
      return result;
    } finally {
      clearInterval(timer);
      this.timings.push({ step: title, seconds: seconds() });
      if (isLive) process.stderr.write(`${CLEAR_LINE}${mark} ${title} ${paint("dim", `${seconds().toFixed(1)}s`)}\n`);
    }
  }
}
