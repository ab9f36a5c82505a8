// Bundles code for Node. The program and the benchmark's own process are both made here.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parse } from "acorn";
import { simple } from "acorn-walk";
import { build } from "esbuild";

/**
 * Node 20 gives the object of `{ ...one, more }` a new hidden class every time, which slows all the code that reads it.
 * An empty spread in front means the same, and avoids that. Later versions don't need it, and are quicker without.
 */
const HAS_SLOW_SPREADS = Number.parseInt(process.versions.node, 10) < 22;

function withEmptySpreadsFirst(code) {
  const places = [0];
  simple(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
    ObjectExpression({ properties: [first, second] }) {
      if (second && first.type === "SpreadElement") places.push(first.start);
    },
  });
  places.sort((one, other) => one - other);
  return places.map((place, index) => code.slice(place, places[index + 1])).join("...null,");
}

export async function bundle(options) {
  const forNode = { bundle: true, format: "esm", platform: "node", target: "node20" };
  const { outputFiles } = await build({ ...options, ...forNode, write: false });
  for (const { path, text } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, HAS_SLOW_SPREADS ? withEmptySpreadsFirst(text) : text);
  }
}
