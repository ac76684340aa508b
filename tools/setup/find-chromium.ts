import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Chrome comes before `chromium`, which on Ubuntu is a snap and cannot read the tests' temporary folders. */
const NAMES = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome.exe"];

/** Chromium without its own interface, which a full browser builds for every tab at nearly a second of CPU each. */
const HEADLESS_NAMES = ["chromium-headless-shell", "chrome-headless-shell"];

/** The browser for the tests: the one that CHROMIUM names, or one on PATH, or where Windows and macOS keep it. */
export function findChromium(env = process.env, { headed = false } = {}): string | undefined {
  if (env.CHROMIUM) return env.CHROMIUM;
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const windowsRoots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((root) => root ?? []);
  return [
    ...(headed ? NAMES : [...HEADLESS_NAMES, ...NAMES]).flatMap((name) => folders.map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsRoots.map((root) => join(root, "Google/Chrome/Application/chrome.exe")),
    ...windowsRoots.map((root) => join(root, "Microsoft/Edge/Application/msedge.exe")),
  ].find((path) => existsSync(path));
}
