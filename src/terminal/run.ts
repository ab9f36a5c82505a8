import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { isBlank } from "./line.js";
import { asJson, printAnswer } from "./print.js";
import type { LocalTable } from "./table.js";

export function linesOf(input: Readable): AsyncIterable<string> {
  const reader = createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  // Asked for at once: lines that arrive before the first `await` would be lost otherwise.
  const lines = reader[Symbol.asyncIterator]();
  return { [Symbol.asyncIterator]: () => lines };
}

/** Plays each line, and goes on after a refusal. Says whether there was none. */
export async function runLines(
  table: LocalTable,
  lines: AsyncIterable<string> | Iterable<string>,
  json: boolean,
): Promise<boolean> {
  let allWell = true;
  for await (const line of lines) {
    if (isBlank(line)) continue;
    const answer = await table.play(line);
    allWell &&= answer.error === undefined;
    process.stdout.write(json ? `${JSON.stringify(await asJson(answer))}\n` : `> ${line.trim()}\n`);
    if (!json) printAnswer(answer);
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
  return allWell;
}
