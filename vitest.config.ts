import { defineConfig } from "vitest/config";

const shared = { setupFiles: ["test/seed.ts"], testTimeout: 120_000, expect: { poll: { timeout: 10_000 } } };

export default defineConfig({
  test: {
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      { test: { ...shared, name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/play/**"] } },
      {
        test: { ...shared, name: "play", include: ["test/play/*.test.ts"], globalSetup: "test/play/harness/bundle.ts" },
      },
    ],
  },
});
