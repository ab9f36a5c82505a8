// Measures the speed targets side by side, and prints them as a Markdown table.
// Usage: npm run bench -- [replies] [start] [roll] [history] [heap] [--profile]
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import type { Row } from "./speed/figures.js";
import { measureHistory } from "./speed/history.js";
import { measureHeap, measureReplies, measureStart } from "./speed/over-discord.js";
import { measureRoll } from "./speed/roll.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { profile: { type: "boolean" } },
});

const MEASURES: Record<string, () => Promise<Row[]>> = {
  replies: () => measureReplies(values.profile ?? false),
  start: measureStart,
  roll: async () => measureRoll(),
  history: measureHistory,
  heap: measureHeap,
};

function word({ work, unit, ours, beside, bound, target }: Row): string {
  const ratio = ours / beside;
  const met = bound === "at least" ? ratio >= target : ratio <= target;
  const figure = (value: number): string =>
    `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`;
  const cells = [
    work,
    figure(ours),
    figure(beside),
    ratio.toFixed(2),
    `${bound} ${target}`,
    met ? "met" : "missed",
  ];
  return `| ${cells.join(" | ")} |`;
}

const names = positionals.length > 0 ? positionals : Object.keys(MEASURES);
const memory = Math.round(totalmem() / 2 ** 30);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}, ${memory} GiB\n`);
console.log(
  "| Work | Firefight | Beside | Ratio | Target | Verdict |\n| --- | --- | --- | --- | --- | --- |",
);
for (const name of names) {
  const measure = MEASURES[name];
  if (!measure)
    throw new Error(`No measure is called ${name}. Choose from ${Object.keys(MEASURES).join(", ")}.`);
  for (const row of await measure()) console.log(word(row));
}
