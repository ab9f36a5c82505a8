// The processor time of one reply of the bare bot, under full load, where its replies are cheapest.
import { newChannel, person, seat } from "../../test/support/interactions.js";
import { startContender } from "./contender.js";
import { inFolder, underLoad } from "./figures.js";
import { ROUND_SIZE, timeRound, WARM_UP } from "./rounds.js";

/** A machine's speed drifts, so the bare bot has a round before each piece of work. `beside` is in milliseconds. */
export function besideBareBot<T>(
  pieces: readonly (() => Promise<T[]>)[],
): Promise<{ results: T[]; beside: number }> {
  return inFolder(async (folder) => {
    const bare = await startContender("bare", folder);
    const user = seat(newChannel(), person("Bo"));
    const reply = () => bare.discord.ask(user.command("roll"));
    await underLoad(WARM_UP, reply);
    const results: T[] = [];
    let time = 0;
    for (const piece of pieces) {
      time += (await timeRound(bare, ROUND_SIZE, reply)).time;
      results.push(...(await piece()));
    }
    await bare.stop();
    return { results, beside: time / pieces.length };
  });
}
