import type { PlaywrightTestConfig } from "@playwright/test";

/** What the runs on the practice table and on Foundry have in common. */
export const browserTestConfig: PlaywrightTestConfig = {
  testDir: "test/e2e",
  testMatch: "**/*.spec.ts",
  outputDir: "test-results/runs",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  reporter: "list",
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    navigationTimeout: 60_000,
    viewport: { width: 1440, height: 900 },
  },
};
