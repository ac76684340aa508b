import { defineConfig } from "@playwright/test";
import { browserTestConfig } from "./test/e2e/driver/config.ts";

export default defineConfig(browserTestConfig, {
  workers: 2,
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
