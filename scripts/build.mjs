// Compiles the program afresh into dist/. Output goes to stderr, which leaves stdout to the program.
import { spawnSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
const compiler = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc"], {
  stdio: ["ignore", 2, 2],
});
if (compiler.status !== 0) {
  rmSync("dist", { recursive: true, force: true });
  process.exit(1);
}
chmodSync("dist/src/main.js", 0o755);
