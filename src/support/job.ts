export interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  /** Gives the program `env` alone, without our own environment. */
  isolated?: boolean;
  input?: string;
  timeoutMs?: number;
}

export interface RunResult {
  ok: boolean;
  /** The program is not installed. */
  missing: boolean;
  timedOut: boolean;
  stdout: string;
  /** Both streams as they were printed, without credentials. */
  output: string;
}

/** What long work needs from the command that started it. */
export interface Job {
  /** Runs a program without a shell, and logs its output. Throws only when the job is interrupted. */
  run(program: string, args: string[], options?: RunOptions): Promise<RunResult>;
  /** Shows and times a step. */
  step<T>(title: string, work: () => Promise<T>): Promise<T>;
  /** A new empty folder, removed when the job ends. */
  scratch(name: string): string;
  logPath(): string;
}
