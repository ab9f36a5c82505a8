// Rounds of requests to a bot under full load.
import type { Contender } from "./contender.js";
import { underLoad } from "./figures.js";

export const ROUND_SIZE = 2500;
/** Requests that come first, while the code is still being compiled. */
export const WARM_UP = 7500;

/** Replies a second, and the processor time of each on all of the bot's threads, in milliseconds. */
export type Round = Record<"rate" | "time", number>;

export async function timeRound(bot: Contender, total: number, ask: () => Promise<unknown>): Promise<Round> {
  const before = await bot.usage();
  const rate = await underLoad(total, ask);
  return { rate, time: ((await bot.usage()).time - before.time) / total };
}
