import { defineConfig } from "@playwright/test";
import { browserTestConfig } from "./test/e2e/driver/config.ts";
import { foundryAddress } from "./test/e2e/driver/hosts/test-world.ts";

export default defineConfig(browserTestConfig, {
  // Every test uses the one world that is running.
  workers: 1,
  // These test the practice table itself, and the driver's refusals.
  testIgnore: ["**/table-*.spec.ts", "**/foundry-refusals.spec.ts"],
  globalSetup: "./test/e2e/driver/hosts/foundry-setup.ts",
  projects: [{ name: "foundry", use: { foundryUrl: foundryAddress(process.env.FOUNDRY_URL) } }],
});
