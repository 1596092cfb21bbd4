import { stripVTControlCharacters } from "node:util";
import { expect, vi } from "vitest";
import { run, tool } from "./run.js";

const WITH_A_TERMINAL = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";

/** Runs the tool on a real pseudo-terminal, which Python makes and Node cannot. */
export function onTerminal(args, cwd) {
  const child = run("python3", ["-c", WITH_A_TERMINAL, tool, ...args], {
    cwd,
    stdin: "pipe",
    reject: false,
    env: { TERM: "xterm" },
  });
  let screen = "";
  child.stdout.on("data", (chunk) => (screen += stripVTControlCharacters(chunk.toString())));
  return {
    exited: child,
    /** Waits for a text to appear after the last one, then presses keys. */
    async answer(text, keys) {
      await vi.waitFor(() => expect(screen).toContain(text), { timeout: 10 * 60_000, interval: 100 });
      screen = screen.slice(screen.indexOf(text) + text.length);
      for (const key of keys) {
        child.stdin.write(key);
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    },
  };
}
