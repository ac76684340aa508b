import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Chrome comes first because Ubuntu's `chromium` is a snap, which cannot read the tests' temporary folders. */
const NAMES = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome.exe"];

/** The browser for the tests: the one that CHROMIUM names, or one on PATH, or where Windows and macOS keep it. */
export function findChromium(env = process.env): string | undefined {
  if (env.CHROMIUM) return env.CHROMIUM;
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const windowsRoots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((root) => root ?? []);
  return [
    ...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsRoots.map((root) => join(root, "Google/Chrome/Application/chrome.exe")),
    ...windowsRoots.map((root) => join(root, "Microsoft/Edge/Application/msedge.exe")),
  ].find((path) => existsSync(path));
}
