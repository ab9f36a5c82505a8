// Checks the types, then bundles the program into dist/. Output goes to stderr, which leaves stdout to the program.
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { bundle } from "./bundle.mjs";

/** Node spends most of a start finding and linking small modules, and these packages have hundreds. */
const BUNDLED = ["zod", "kysely", "lru-cache", "discord.js", "@discordjs/builders", "@discordjs/ws"];

/**
 * To import a CommonJS package, Node first scans its source for exports; to require one, it doesn't.
 * Requiring discord.js's own packages also finds the copies that it uses, so that none is bundled twice.
 */
const REQUIRED = [
  "discord.js",
  "@discordjs/builders",
  "@discordjs/ws",
  "better-sqlite3",
  "dotenv",
  "pino",
  "seedrandom",
];

const requirePackages = {
  name: "require-packages",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, namespace }) =>
      namespace === "file" && REQUIRED.includes(path) ? { path, namespace: "required" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
      resolveDir: process.cwd(),
    }));
  },
};

const compiler = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc"], {
  stdio: ["ignore", 2, 2],
});
if (compiler.status !== 0) process.exit(1);

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
rmSync("dist", { recursive: true, force: true });
await bundle({
  entryPoints: ["src/main.ts", "src/workers/jobs.ts", "src/workers/pictures.ts"],
  outdir: "dist/src",
  splitting: true,
  // Node keeps all source in memory, comments included. Names stay, for the sake of stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  plugins: [requirePackages],
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
});
chmodSync("dist/src/main.js", 0o755);
