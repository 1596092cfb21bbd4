import { ProgramFailed } from "../support/errors.js";
import type { RunResult } from "../support/run.js";

export interface Cause {
  kind: "checksum" | "old-go" | "no-c-compiler" | "disk" | "private" | "refused" | "offline";
  pattern: RegExp;
  advice: string;
}

/** In order: a proxy's own answer says more than the failed direct attempt that follows it. */
const CAUSES: Cause[] = [
  {
    kind: "checksum",
    pattern: /checksum mismatch|SECURITY ERROR/,
    advice:
      "A Go module does not match its recorded checksum: its tag was moved, or the download was altered. " +
      "Run `go clean -modcache` and try again; if it persists, do not use that version.",
  },
  {
    kind: "old-go",
    pattern: /requires go >= |toolchain not available/,
    advice: "This needs a newer Go. Install it from https://go.dev/dl, or set GOTOOLCHAIN=auto.",
  },
  {
    kind: "no-c-compiler",
    pattern: /cgo: C compiler .* not found/,
    advice: "The upstream needs cgo. Install a C compiler, such as gcc or clang.",
  },
  { kind: "disk", pattern: /no space left on device/i, advice: "The disk is full. Free some space and try again." },
  {
    kind: "private",
    pattern:
      /terminal prompts disabled|could not read (Username|Password)|Authentication failed|Permission denied \(publickey|Host key verification failed|Repository not found/,
    advice:
      "The repository is private or does not exist. Check its name. If it is private, give git its credentials " +
      "(a credential helper or an ssh key) and list it in GOPRIVATE.",
  },
  {
    kind: "refused",
    pattern: /reading \S+: (403|410|451)|disabled by GOPROXY=off/,
    advice: "The Go module proxy refused a module. Check its name and version, and GOPROXY.",
  },
  {
    kind: "offline",
    pattern:
      /Could not resolve host|no such host|dial tcp|connection refused|Failed to connect|network is unreachable|i\/o timeout|ENOTFOUND|EAI_AGAIN/i,
    advice: "The network cannot be reached. Check your connection, and GOPROXY and HTTPS_PROXY if you use them.",
  },
];

export function causeOf(output: string): Cause | undefined {
  return CAUSES.find(({ pattern }) => pattern.test(output));
}

const NOISE = /^[\w./~-]*\s*$|^go: (downloading|finding|found) |^make(\[\d+\])?: (Entering|Leaving)|^warning: /;
const TROUBLE = /error|panic|fatal|fail|^# |\.go:\d+:/i;
const SHOWN_LINES = 12;
const SHOWN_COLUMNS = 300;

/** The lines from the first sign of trouble on, or else the last ones. */
export function linesThatMatter(output: string): string {
  const lines = output.split(/\r?\n/).filter((line) => !NOISE.test(line));
  const first = lines.findIndex((line) => TROUBLE.test(line));
  const start = Math.min(first < 0 ? Infinity : first, Math.max(0, lines.length - SHOWN_LINES));
  return lines
    .slice(start, start + SHOWN_LINES)
    .map((line) => `  ${line.slice(0, SHOWN_COLUMNS)}`)
    .join("\n");
}

export function stepFailure(what: string, { output }: RunResult, advice = causeOf(output)?.advice): ProgramFailed {
  return new ProgramFailed([`${what} failed.`, linesThatMatter(output), advice].filter(Boolean).join("\n"));
}
