import { setMaxListeners } from "node:events";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { TOOL_NAME } from "../support/assets.js";
import { Interrupted } from "../support/errors.js";
import type { Job, RunOptions, RunResult } from "../support/job.js";
import { redact } from "../support/redact.js";
import { Progress } from "./progress.js";

/** The programs, scratch folders and log of one command. */
export class CommandJob implements Job {
  readonly progress: Progress;
  private readonly stopper = new AbortController();
  private readonly running = new Set<Promise<unknown>>();
  private scratchRoot?: string;
  private log?: string;

  constructor(verbose: boolean) {
    this.progress = new Progress(verbose);
    setMaxListeners(0, this.stopper.signal);
  }

  /** Aborts when the job is interrupted or closed. */
  get signal(): AbortSignal {
    return this.stopper.signal;
  }

  async run(program: string, args: string[], options: RunOptions = {}): Promise<RunResult> {
    // Loaded on demand, because it takes longer than a check that runs no program.
    const { runProgram } = await import("../support/run.js");
    if (this.signal.aborted) throw new Interrupted();
    this.record(`$ ${[program, ...args].join(" ")}`);
    const running = runProgram(program, args, options, this.signal, (line) => this.record(line));
    this.running.add(running);
    const result = await running.finally(() => this.running.delete(running));
    if (this.signal.aborted) throw new Interrupted();
    return result;
  }

  step<T>(title: string, work: () => Promise<T>): Promise<T> {
    return this.progress.step(title, work);
  }

  scratch(name: string): string {
    this.scratchRoot ??= mkdtempSync(join(tmpdir(), `${TOOL_NAME}-`));
    return mkdtempSync(join(this.scratchRoot, `${name}-`));
  }

  logPath(): string {
    this.log ??= join(mkdtempSync(join(tmpdir(), `${TOOL_NAME}-log-`)), "output.log");
    return this.log;
  }

  interrupt(): void {
    this.stopper.abort();
  }

  /** Ends whatever still runs, and removes the scratch folders. */
  async close({ keepLog }: { keepLog: boolean }): Promise<void> {
    this.interrupt();
    await Promise.allSettled(this.running);
    const folders = [this.scratchRoot, keepLog ? undefined : this.log && dirname(this.log)];
    for (const folder of folders) if (folder) rmSync(folder, { recursive: true, force: true });
  }

  private record(line: string): void {
    const safe = redact(line);
    this.progress.saw(safe);
    try {
      appendFileSync(this.logPath(), `${safe}\n`);
    } catch {
      // A full disk must not keep the program's own failure from being reported.
    }
  }
}
