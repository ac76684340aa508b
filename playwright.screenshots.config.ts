import { defineConfig } from "@playwright/test";
import { browserTestConfig } from "./test/e2e/driver/config.ts";

/** `npm run screenshots`: takes the manual's pictures again, once for each language. */
export default defineConfig(browserTestConfig, {
  testDir: "test/screenshots",
  testMatch: "*.shots.ts",
  workers: 1,
  use: { viewport: { width: 1600, height: 970 } },
  projects: [{ name: "pt-BR" }, { name: "en" }],
});
