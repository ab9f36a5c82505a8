// Checks the types, then bundles the program into dist/. Output goes to stderr, which leaves stdout to the program.
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { buildSync } from "esbuild";

/** Node spends most of a start finding and linking small modules, and these packages have hundreds. */
const BUNDLED = ["zod", "kysely", "lru-cache", "@discordjs/builders"];

const compiler = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc"], {
  stdio: ["ignore", 2, 2],
});
if (compiler.status !== 0) process.exit(1);

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
rmSync("dist", { recursive: true, force: true });
buildSync({
  entryPoints: ["src/main.ts"],
  outdir: "dist/src",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
});
chmodSync("dist/src/main.js", 0o755);
