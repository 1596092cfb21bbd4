import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const MINUTE = 60_000;
const LONGEST = /\/(release|differential)\.test\.ts$/;

/** Vitest goes by a file's size, which would leave one of the longest to run alone at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (LONGEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

const withToolchain = {
  globalSetup: "e2e/support/setup.ts",
  // Linking and deploying keep only one core busy. The set-up compiles what the files share.
  maxWorkers: 2,
  sequence: { groupOrder: 1 },
  testTimeout: 20 * MINUTE,
  hookTimeout: 20 * MINUTE,
};

export default defineConfig({
  test: {
    sequence: { sequencer: LongestFirst },
    projects: [
      { test: { name: "fast", include: ["test/**/*.test.ts"], maxWorkers: "100%", testTimeout: MINUTE } },
      { test: { name: "e2e", include: ["e2e/*.test.ts"], ...withToolchain } },
      { test: { name: "slow", include: ["e2e/slow/*.test.ts"], ...withToolchain } },
    ],
  },
});
