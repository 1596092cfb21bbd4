/** A program of its own. Each line on stdin lists a job's leftovers; stdin ends when the job's process dies. */
import { rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { signalGroup, type Leftover } from "./leftovers.js";

let leftovers: Leftover[] = [];
for await (const line of createInterface({ input: process.stdin })) leftovers = JSON.parse(line) as Leftover[];

// The lock is among the paths, so the next run gets it only when nothing writes any more.
for (const group of leftovers) if (typeof group === "number") signalGroup(group, "SIGKILL");
for (const path of leftovers) {
  if (typeof path === "string") rmSync(path, { recursive: true, force: true, maxRetries: 5 });
}
