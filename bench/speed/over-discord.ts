// The measures that run the built program against the stand-in for Discord.
import { setTimeout as sleep } from "node:timers/promises";
import { newChannel, person, seat } from "../../test/support/interactions.js";
import { type Contender, startContender } from "./contender.js";
import { inFolder, median, type Row } from "./figures.js";
import { ROUND_SIZE, type Round, timeRound, WARM_UP } from "./rounds.js";

const BURST = { target: "Guard", range: "medium", skill: 60 };
const ROUNDS = 7;
/** Enough that none of them meets the rate limit. */
const USERS = 10_000;
const SETTLING_TIME = 2000;

/** Gives what sends so many bursts, going round the channels. */
function loadOn(bot: Contender, channelCount: number): (total: number) => Promise<Round> {
  const channels = Array.from({ length: channelCount }, () => newChannel());
  const seats = Array.from({ length: USERS }, (_, index) =>
    seat(channels[index % channelCount], person("Bo")),
  );
  let sent = 0;
  return (total) =>
    timeRound(bot, total, async () => {
      const reply = await bot.discord.ask(seats[sent++ % USERS]?.command("burst", BURST));
      if (reply.private) throw new Error(`A burst was refused: ${reply.text}`);
    });
}

/** Measures Firefight and the bare bot in alternate rounds. Gives what finds the medians of a figure. */
async function alternate<Figure extends string>(
  ours: () => Promise<Record<Figure, number>>,
  bare: () => Promise<Record<Figure, number>>,
): Promise<(figure: Figure) => Pick<Row, "ours" | "beside">> {
  const rounds: Record<"ours" | "bare", Record<Figure, number>>[] = [];
  while (rounds.length < ROUNDS) rounds.push({ ours: await ours(), bare: await bare() });
  return (figure) => ({
    ours: median(rounds.map((round) => round.ours[figure])),
    beside: median(rounds.map((round) => round.bare[figure])),
  });
}

export function measureReplies(profile: string[]): Promise<Row[]> {
  return inFolder(async (folder) => {
    const firefight = await startContender("firefight", folder, profile);
    const bare = await startContender("bare", folder);
    const [loadOurs, loadBare] = [loadOn(firefight, 500), loadOn(bare, 500)];
    for (const load of [loadOurs, loadBare]) await load(WARM_UP);
    const medians = await alternate(
      () => loadOurs(ROUND_SIZE),
      () => loadBare(ROUND_SIZE),
    );
    await Promise.all([firefight.stop(), bare.stop()]);
    return [
      {
        work: "Stored `/burst` replies",
        unit: "a second",
        ...medians("rate"),
        bound: "at least",
        target: 0.4,
      },
      { work: "Processor time of each", unit: "ms", ...medians("time"), bound: "at most", target: 2.5 },
    ];
  });
}

async function startOnce(name: "firefight" | "bare", folder: string): Promise<{ time: number; rss: number }> {
  const contender = await startContender(name, folder);
  await sleep(SETTLING_TIME);
  const { rss } = await contender.memory();
  await contender.stop();
  return { time: contender.readyAfter, rss };
}

export function measureStart(): Promise<Row[]> {
  return inFolder(async (folder) => {
    // The first start creates the database and registers the commands.
    await startOnce("firefight", folder);
    const medians = await alternate(
      () => startOnce("firefight", folder),
      () => startOnce("bare", folder),
    );
    return [
      { work: "Time to ready", unit: "ms", ...medians("time"), bound: "at most", target: 1.43 },
      { work: "Idle memory", unit: "MiB", ...medians("rss"), bound: "at most", target: 1.27 },
    ];
  });
}

export function measureHeap(): Promise<Row[]> {
  return inFolder(async (folder) => {
    const firefight = await startContender("firefight", folder);
    const load = loadOn(firefight, 5000);
    async function heapAfter(actions: number): Promise<number> {
      await load(actions);
      await sleep(SETTLING_TIME);
      return (await firefight.memory()).heap;
    }
    const beside = await heapAfter(5000);
    const ours = await heapAfter(45_000);
    await firefight.stop();
    return [
      {
        work: "Heap after 50,000 bursts, beside 5,000",
        unit: "MiB",
        ours,
        beside,
        bound: "at most",
        target: 1.2,
      },
    ];
  });
}
