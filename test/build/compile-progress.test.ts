import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { compileProgress } from "../../src/build/compile-progress.js";
import { withJob } from "../../src/support/job.js";
import { Folder } from "../sample.js";

test("a build reports its packages against those that Go has yet to compile", async () => {
  const folder = new Folder();
  folder.write("go.mod", "module uncompiled\n\ngo 1.22\n");
  const names = Array.from({ length: 60 }, (_, index) => `p${index}`);
  for (const name of names) folder.write(`${name}/a.go`, `package ${name}\n`);
  const events = [];

  await withJob({ onProgress: (event) => event.type === "packages" && events.push(event) }, async (job) => {
    const run = vi.spyOn(job, "run");
    const onLine = compileProgress(job, ["./..."], { cwd: folder.root });
    for (const name of names.slice(0, 40)) onLine(`uncompiled/${name}`);
    await run.mock.results[0].value;
    await setImmediate();
    for (const line of ["go: downloading a v1.0.0", "uncompiled/p0"]) onLine(line);
    for (const name of names.slice(40)) onLine(`uncompiled/${name}`);
  });

  expect(events.map(({ done, total }) => [done, total])).toEqual(names.slice(40).map((_, index) => [41 + index, 60]));
  expect(events.at(-1).secondsLeft).toBe(0);
});
