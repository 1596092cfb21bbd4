import { styleText } from "node:util";
import type { ProgressEvent } from "../support/job.js";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
/** Without a terminal, each line stays, so there are few. */
const PLAIN_EVERY_MS = 30_000;
const CLEAR_LINE = "\r\x1b[2K";

export function paint(style: "red" | "green" | "yellow" | "dim" | "bold", text: string): string {
  const isWanted = process.stderr.isTTY && !process.env.NO_COLOR && process.stderr.hasColors();
  return isWanted ? styleText(style, text, { validateStream: false }) : text;
}

/** Shows steps on stderr: one live line on a terminal, and plain lines elsewhere. */
export function showProgress(verbose: boolean): (event: ProgressEvent) => void {
  const isLive = process.stderr.isTTY && !verbose && process.env.TERM !== "dumb";
  let detail = "";
  let counted = "";
  let countedAt = performance.now();
  let timer: NodeJS.Timeout | undefined;

  const draw = (step: string, start: number): void => {
    const elapsed = performance.now() - start;
    const head = `${SPINNER[Math.floor(elapsed / FRAME_MS) % SPINNER.length]} ${step} ${Math.floor(elapsed / 1000)}s ${counted}`;
    const width = (process.stderr.columns || 80) - 1;
    process.stderr.write(
      CLEAR_LINE + head.slice(0, width) + paint("dim", detail.slice(0, Math.max(0, width - head.length))),
    );
  };

  return (event) => {
    if (event.type === "output") {
      if (verbose) process.stderr.write(`${event.line}\n`);
      if (event.line.trim() !== "") detail = event.line.replace(/[^ -~]/g, " ").trim();
      return;
    }
    if (event.type === "packages") {
      const { done, total, secondsLeft } = event;
      counted = done < total ? `${done} of ${total} packages, about ${secondsLeft}s left ` : "";
      if (isLive || !counted || performance.now() - countedAt < PLAIN_EVERY_MS) return;
      countedAt = performance.now();
      process.stderr.write(`  ${counted.trimEnd()}\n`);
      return;
    }
    clearInterval(timer);
    [detail, counted] = ["", ""];
    if (event.type === "start") {
      if (isLive) timer = setInterval(draw, FRAME_MS, event.step, performance.now());
      else process.stderr.write(`${event.step}...\n`);
    } else if (isLive) {
      const mark = event.ok ? paint("green", "✓") : paint("red", "✗");
      process.stderr.write(`${CLEAR_LINE}${mark} ${event.step} ${paint("dim", `${event.seconds.toFixed(1)}s`)}\n`);
    }
  };
}
