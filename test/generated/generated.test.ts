import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { Folder, sampleRepository } from "../sample.js";
import { SAMPLES } from "./samples.js";

// A change to a template shows here as a diff of what users get. Accept it with: npm run test:fast -- --update
test.each(Object.entries(SAMPLES))("test/generated/%s is what the tool writes", async (name, { manifest, outline }) => {
  const committed = new Folder(fileURLToPath(new URL(name, import.meta.url)));
  // The tool's records repeat every other file.
  const files = Object.entries((await sampleRepository(manifest, outline)).tree()).filter(
    ([path]) => !path.startsWith(".bridge/"),
  );

  // Not file snapshots, which leave a stale file where it is.
  if (expect.getState().snapshotState.snapshotUpdateState === "all") {
    rmSync(committed.root, { recursive: true, force: true });
    for (const [path, content] of files) committed.write(path, content);
  }
  expect(committed.tree()).toEqual(Object.fromEntries(files));
});
