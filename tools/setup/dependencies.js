// Installs the dependencies unless they match the lock file. It runs before there is anything to compile TypeScript.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";

function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

function upToDate() {
  // npm records here what it installed.
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || (installed[path] ? installed[path].version === version : optional),
  );
}

// A linked node_modules belongs to another checkout, and `npm ci` would empty it.
const linked = lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink();

if (!linked && !upToDate()) {
  console.log("Installing dependencies…");
  // Without --ignore-scripts, `prepare` would build, and the caller is about to. No dependency needs its own script.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    shell: true,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
