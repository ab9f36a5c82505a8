import { createInterface } from "node:readline/promises";
import { completeLine } from "./completion.js";
import { isBlank } from "./line.js";
import { printAnswer } from "./print.js";
import type { LocalTable } from "./table.js";

const HISTORY = 500;
const WELCOME = `The local table. Try /shoot or /help. Tab completes, "@ana /shoot" acts as a player,
"press Again" presses a button, and "quit" leaves.\n\n`;

export async function prompt(table: LocalTable): Promise<void> {
  process.stdout.write(WELCOME);
  const reader = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: "firefight> ",
    historySize: HISTORY,
    removeHistoryDuplicates: true,
    completer: (text) => completeLine(table, text),
  });
  let open = true;
  reader.on("close", () => {
    open = false;
  });
  reader.prompt();
  for await (const line of reader) {
    if (/^\s*\/?(quit|exit)\s*$/i.test(line)) break;
    if (!isBlank(line)) printAnswer(await table.play(line));
    if (open) reader.prompt();
  }
  reader.close();
}
