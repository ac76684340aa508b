import type { LaunchOptions } from "@playwright/test";
import { findChromium } from "./find-chromium.ts";

/** How the browser tests and the benchmarks start Chromium. */
export function launchOptions({ headed = false } = {}): LaunchOptions {
  return {
    executablePath: findChromium(process.env, { headed }),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      // WebGL stays on; compositing the rest of the page through software WebGL would cost far more.
      "--disable-gpu-compositing",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  };
}
