// Makes sure that the browser tests have a browser.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findChromium } from "./find-chromium.ts";

/** Ubuntu and its kin have apt too, but their `chromium` package only fetches a snap. */
function aptHasChromium(): boolean {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  return /^ID(_LIKE)?=.*debian/m.test(release) && !/^ID(_LIKE)?=.*ubuntu/m.test(release);
}

function apt(command: string): void {
  const sudo = process.getuid?.() === 0 ? "" : "sudo ";
  spawnSync(`${sudo}env DEBIAN_FRONTEND=noninteractive apt-get ${command}`, { shell: true, stdio: "inherit" });
}

if (!findChromium() && aptHasChromium()) {
  console.log("Installing Debian's Chromium for the browser tests…");
  apt("update -qq");
  apt("install -qq --yes --no-install-recommends chromium-headless-shell");
}

const browser = findChromium();
if (!browser || !existsSync(browser)) {
  console.error(
    "The browser tests need Google Chrome or Chromium (not Ubuntu's snap). " +
      "Install one, or set CHROMIUM to the full path of its program.",
  );
  process.exitCode = 1;
}
