// Installs and builds where needed, so that `npm start`, `npm test` and `npm pack` work in a fresh clone.
// It leaves stdin and stdout alone: they belong to the program that runs next.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function lastSourceChange() {
  const paths = ["src", "commands", "data"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  return Math.max(changedAt("tsconfig.json"), ...paths.map(changedAt));
}

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function isStale() {
  return changedAt("dist/src/main.js") < lastSourceChange();
}

const packagesChanged = changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json");
// An install that left out the development packages can run the program, but not build it.
const cannotBuild = isStale() && !existsSync("node_modules/typescript");

if (packagesChanged || cannotBuild) {
  console.error("Installing packages. This takes a few minutes where SQLite has to be compiled.");
  run("npm ci --include=dev");
}
if (isStale()) run("npm run --silent build");
