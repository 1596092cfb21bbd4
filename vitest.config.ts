import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

export default defineConfig({
  test: {
    projects: [
      { test: { name: "fast", include: ["test/**/*.test.ts"], maxWorkers: "100%", testTimeout: MINUTE } },
      {
        test: {
          name: "e2e",
          include: ["e2e/*.test.ts"],
          globalSetup: "e2e/support/setup.ts",
          // Linking and deploying keep only one core busy. The set-up compiles what the files share.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          testTimeout: 20 * MINUTE,
          hookTimeout: 20 * MINUTE,
        },
      },
    ],
  },
});
