import { defineConfig } from "vitest/config";

const shared = { setupFiles: ["test/seed.ts"], testTimeout: 120_000, expect: { poll: { timeout: 10_000 } } };

/** These pack the release or start the command, which takes seconds. */
const COMMAND_TESTS = ["test/cli/*.test.ts", "test/build/release.test.ts"];
const PLAY_TESTS = ["test/play/*.test.ts"];

export default defineConfig({
  test: {
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      { test: { ...shared, name: "unit", include: ["test/**/*.test.ts"], exclude: [...COMMAND_TESTS, ...PLAY_TESTS] } },
      { test: { ...shared, name: "command", include: COMMAND_TESTS } },
      // Every tab loads the system afresh, so the files can share their imports.
      {
        test: {
          ...shared,
          name: "play",
          include: PLAY_TESTS,
          isolate: false,
          globalSetup: "test/play/harness/bundle.ts",
        },
      },
    ],
  },
});
