// Calls the commands directly, since the way through Discord would add the same time to both sides.
import { join } from "node:path";
import { answer } from "../../commands/index.js";
import type { Invocation } from "../../commands/support/request.js";
import type { OpenStore } from "../../src/game/store.js";
import { toMessage } from "../../src/replies/message.js";
import { openStore } from "../../src/store/index.js";
import { groupBy } from "../../src/text/groups.js";
import { inFolder, median, type Row, underLoad } from "./figures.js";

/** The given die is a plain miss, so that no wound or jam ends the fight early. */
const SHOT: Invocation = { command: "shoot", options: { as: "N1", target: "N2", dice: "attack=20" } };
const TIMED: Record<string, Invocation> = {
  "/shoot": SHOT,
  "/fix": { command: "fix", options: { mod: "-10 dark" } },
  "/undo": { command: "undo", options: {} },
  "/log show": { command: "log", subcommand: "show", options: {} },
};
const CHARACTERS = 10;
const ACTIONS = { long: 20_000, short: 2000 };
const GAMES = ["long", "short"] as const;
const SAMPLES = 100;

type Table = (input: Invocation) => Promise<void>;

function tableAt(store: OpenStore): Table {
  const caller = {
    user: { id: "1", name: "Gil" },
    channelRef: { channelId: "1", serverId: "1" },
    managesChannels: true,
  };
  return async (input) => {
    const fetchFile = () => Promise.reject(new Error("No command here takes a file."));
    const outcome = await answer(store, { caller, input, nameOf: String, fetchFile, expectDelay() {} });
    if (outcome.error) throw new Error(outcome.error);
    await toMessage(outcome.reply, outcome.private);
  };
}

async function filled(table: Table, actions: number): Promise<Table> {
  for (let number = 1; number <= CHARACTERS; number++) {
    await table({ command: "char", subcommand: "rolemaster", options: { name: `N${number}`, npc: "true" } });
  }
  await underLoad(actions, () => table(SHOT));
  return table;
}

/** Of the processor, in milliseconds. */
async function timeOf(table: Table, input: Invocation): Promise<number> {
  const start = process.cpuUsage();
  await table(input);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function measureHistory(): Promise<Row[]> {
  return inFolder(async (folder) => {
    const stores = await Promise.all([
      openStore(join(folder, "long.db")),
      openStore(join(folder, "short.db")),
    ]);
    const tables = {
      long: await filled(tableAt(stores[0]), ACTIONS.long),
      short: await filled(tableAt(stores[1]), ACTIONS.short),
    };
    const samples: { name: string; long: number; short: number }[] = [];
    for (let round = 0; round < SAMPLES; round++) {
      for (const [name, input] of Object.entries(TIMED)) {
        const sample = { name, long: 0, short: 0 };
        // The second to run finds the code in the processor's cache, so the order changes each round.
        for (const game of round % 2 === 0 ? GAMES : GAMES.toReversed())
          sample[game] = await timeOf(tables[game], input);
        samples.push(sample);
      }
    }
    await Promise.all(stores.map((store) => store.close()));
    return [...groupBy(samples, ({ name }) => name)].map(([name, times]) => ({
      work: `\`${name}\` after 20,000 actions, beside 2,000`,
      unit: "ms",
      ours: median(times.map(({ long }) => long)),
      beside: median(times.map(({ short }) => short)),
      bound: "at most",
      target: 1.2,
    }));
  });
}
