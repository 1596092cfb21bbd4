import { setMaxListeners } from "node:events";
import { appendFileSync, mkdtempSync, renameSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { TOOL_NAME } from "./assets.js";
import { explained, ExplainedError, Interrupted, ProgramFailed } from "./errors.js";
import { Leftovers } from "./leftovers.js";
import { redact } from "./redact.js";
import type { RunOptions, RunResult } from "./run.js";

export type ProgressEvent =
  | { type: "start"; step: string }
  | { type: "end"; step: string; seconds: number; ok: boolean }
  /** How many of the Go packages that a step compiles are done. The time is an estimate. */
  | { type: "packages"; done: number; total: number; secondsLeft: number }
  /** A program that is started, or a line that it printed. */
  | { type: "output"; line: string };

export interface JobRequest {
  /** Stops the operation, which then throws Interrupted. */
  signal?: AbortSignal;
  onProgress?: (event: ProgressEvent) => void;
}

/** The programs, scratch folders and log of one operation. */
export class Job {
  readonly timings: { step: string; seconds: number }[] = [];
  readonly leftovers = new Leftovers();
  /** Aborts when the job is interrupted or closed. */
  readonly signal: AbortSignal;
  private readonly stopper = new AbortController();
  private readonly running = new Set<Promise<unknown>>();

  constructor(private readonly request: JobRequest = {}) {
    this.signal = AbortSignal.any([this.stopper.signal, ...(request.signal ? [request.signal] : [])]);
    setMaxListeners(0, this.signal);
  }

  /** Runs a program without a shell, and logs its output. Throws only when the job is stopped. */
  async run(program: string, args: string[], options: RunOptions = {}): Promise<RunResult> {
    // Loaded on demand, because it takes longer than a check that runs no program.
    const { runProgram } = await import("./run.js");
    this.throwIfStopped();
    this.record(`$ ${[program, ...args].join(" ")}`);
    const running = runProgram(program, args, options, this);
    this.running.add(running);
    const result = await running.finally(() => this.running.delete(running));
    this.throwIfStopped();
    return result;
  }

  /** Reports and times a step. */
  async step<T>(step: string, work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    let ok = false;
    this.notify({ type: "start", step });
    try {
      const result = await work();
      ok = true;
      return result;
    } finally {
      const seconds = Math.round((performance.now() - start) / 10) / 100;
      this.timings.push({ step, seconds });
      this.notify({ type: "end", step, seconds, ok });
    }
  }

  /** A new empty folder, removed when the job ends. */
  scratch(name: string): string {
    return mkdtempSync(join(this.leftovers.folder(), `${name}-`));
  }

  notify(event: ProgressEvent): void {
    this.request.onProgress?.(event);
  }

  report(line: string): void {
    this.notify({ type: "output", line: redact(line) });
  }

  /** Reports a line, and adds it to the log. */
  record(line: string): void {
    this.report(line);
    try {
      appendFileSync(this.logPath(), `${redact(line)}\n`);
    } catch {
      // A full disk must not keep the program's own failure from being reported.
    }
  }

  logPath(): string {
    return join(this.leftovers.folder(), "output.log");
  }

  stop(reason?: ExplainedError): void {
    this.stopper.abort(reason);
  }

  /** Lets a signal be noticed, between two long stretches of work. */
  async breathe(): Promise<void> {
    // A signal is delivered in the phase of the event loop that comes before the second.
    await setImmediate();
    await setImmediate();
    this.throwIfStopped();
  }

  throwIfStopped(): void {
    if (this.signal.aborted)
      throw this.signal.reason instanceof ExplainedError ? this.signal.reason : new Interrupted();
  }

  /** Ends whatever still runs, and removes the scratch folders. */
  async close(): Promise<void> {
    this.stop();
    await Promise.allSettled(this.running);
    await this.leftovers.clear();
  }
}

/** Does an operation's work in a job of its own. Whatever it throws is an ExplainedError. */
export async function withJob<T>(request: JobRequest, work: (job: Job) => Promise<T>): Promise<T> {
  const job = new Job(request);
  try {
    job.throwIfStopped();
    return await work(job);
  } catch (error) {
    const failure = explained(error);
    if (failure instanceof ProgramFailed) failure.message += keepLog(job);
    throw failure;
  } finally {
    await job.close();
  }
}

function keepLog(job: Job): string {
  try {
    const kept = join(mkdtempSync(join(tmpdir(), `${TOOL_NAME}-log-`)), "output.log");
    renameSync(job.logPath(), kept);
    return `\nThe whole log is in ${kept}`;
  } catch {
    return "";
  }
}
