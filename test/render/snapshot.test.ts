import { expect, test } from "vitest";
import { sampleRepository } from "../sample.js";

/** Records, and files that are copied as they are. */
const UNINTERESTING = /^(\.bridge\/|LICENSE$|provider\/go\.mod$|provider\/cmd\/generate-sdks\/)/;

/** One flat folder, with an ending that keeps git, Go and the linters from acting on what is in it. */
const snapshotName = (path) => `${path.replaceAll("/", "--").replace(/^\./, "dot-")}.snap`;

// A change to a template shows here as a diff of what users get. Accept it with: npm run test:fast -- --update
test("the repository of a muxed upstream", async () => {
  const files = Object.entries((await sampleRepository()).tree()).filter(([path]) => !UNINTERESTING.test(path));
  for (const [path, content] of files) await expect(content).toMatchFileSnapshot(`snapshots/${snapshotName(path)}`);
  expect(files.map(([path]) => snapshotName(path)).sort()).toMatchSnapshot();
});
