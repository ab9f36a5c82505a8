// One user sends the heaviest commands as fast as they may, while others roll in another channel.
import { setInterval, setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../src/text/limits.js";
import { cycled, indexes } from "../../src/text/numbers.js";
import { manager, newChannel, person, seat } from "../../test/support/interactions.js";
import { type Contender, startContender } from "./contender.js";
import { isRefusal, loadGroups, managersOf, type Play, startFight } from "./fights.js";
import { inFolder, type Row } from "./figures.js";
import { warehouses } from "./warehouses.js";

const COMMANDS = 110;
/** A fix reaches 500 steps back, and each fix is a step. */
const STEPS_BACK = 440;
/** In milliseconds. The flood keeps just inside the rate limit. */
const FLOOD_GAP = (LIMITS.windowSeconds * 1000) / LIMITS.actionsPerWindow + 5;
const ROLL_GAP = 25;
const NO_ROOM = /still working|The limit is/;
/** A forecast says this once it has used all of its time. */
const OUT_OF_TIME = /too large to play out/;

/** An attack table with all of its columns, and nearly the most rows that may be imported. */
function largestTable(): string {
  const columns = Array.from({ length: 20 }, (_, index) => `AT ${index + 1}`);
  const rows = Array.from({ length: 990 }, (_, index) => [index + 1, ...columns.map(() => "12AP")]);
  return [["Roll", ...columns], ...rows].map((row) => row.join()).join("\n");
}

/** A Universal VTT file of the largest size, with nearly the most walls. */
function largestMap(): string {
  const walls = indexes(19_000).map((index) => {
    const [x, y] = [(index % 190) / 2, Math.floor(index / 190) * 0.98];
    return [
      { x, y },
      { x: x + 0.2, y: y + 0.2 },
    ];
  });
  const resolution = { map_origin: { x: 0, y: 0 }, map_size: { x: 99, y: 99 } };
  return JSON.stringify({ format: 0.3, resolution, line_of_sight: walls });
}

/** `elsewhere` sends it to a new channel. */
type Command = [path: string, options?: object, elsewhere?: boolean];

/** Sets the channel up, and gives the commands of the flood. */
type SetUp = (firefight: Contender, play: Play) => Promise<Command[]>;

function heavyCommands({ discord }: Contender, passing: string): Command[] {
  const file = discord.attach("table.csv", largestTable);
  return [
    ["odds", { as: "A", target: "B" }],
    ["burst", { as: "C", target: "D" }],
    ["suppress", { as: "E", target: "F", range: "short" }],
    ["grenade", { as: "G1", target: "H1", range: "100 ft" }],
    ["roll", { expression: "999d100" }],
    ["log export"],
    ["log show"],
    ["status"],
    ["adjust", { who: "all", rest: true }],
    ["tables import", { kind: "attack", name: "ME 20", file }],
    [passing],
  ];
}

const amongCharacters: SetUp = async (firefight, play) => {
  await loadGroups(play, 8, 25);
  return heavyCommands(firefight, "round");
};

const inFight: SetUp = async (firefight, play) => {
  await startFight(play, 8, 25);
  return heavyCommands(firefight, "fight next");
};

const withBot: SetUp = async ({ discord }, play) => {
  // The forecast needs room for its stock players.
  await startFight(play, 8, 24, { npcs: "bot", map: discord.attach("warehouses.txt", () => warehouses(10)) });
  const file = discord.attach("map.uvtt", largestMap);
  return [["fight auto"], ["fight odds"], ["map load", { file }, true], ["status"]];
};

/** Each fix decides whether the first shot hit, and so plays all the later ones again. */
const withFixes: SetUp = async (_, play) => {
  // The bot's turn has no controls to work out, which would make the setting up slow.
  await startFight(play, 8, 25, { npcs: "bot" });
  const shot = (as: string, mod: string): object => ({ as, target: "H25", mod });
  const { text } = await play("shoot", { ...shot("A1", "-300"), target: "H24", dice: "attack=50" });
  for (const index of indexes(STEPS_BACK)) {
    await play("shoot", { ...shot(`${"BCDEFG"[index % 6]}${1 + (index % 25)}`, "-300"), dice: "attack=50" });
  }
  const number = /#(\d+)/.exec(text)?.[1];
  return ["+100", "-300"].map((mod) => ["fix", { number, mod }]);
};

/** Counts the commands that the bot had no room for. Any other refusal would mean that a command is no longer heavy. */
async function flood(
  firefight: Contender,
  channel: object,
  round: Command[],
): Promise<{ sent: number; refused: number }> {
  const user = seat(channel, manager("Hal"));
  const commands = indexes(COMMANDS).map((index) => cycled(round, index));
  let refused = 0;
  for (const [path, options, elsewhere] of commands) {
    const sender = elsewhere ? seat(newChannel(), user.who) : user;
    void firefight.discord.ask(sender.command(path, options)).then((reply) => {
      if (NO_ROOM.test(reply.text)) refused += 1;
      else if (isRefusal(reply) && !OUT_OF_TIME.test(reply.text)) console.error(`/${path}: ${reply.text}`);
    });
    await sleep(FLOOD_GAP);
  }
  const forget = () => firefight.discord.ask(user.command("game forget", { me: true }));
  while (isRefusal(await forget())) await sleep(FLOOD_GAP);
  return { sent: commands.length, refused };
}

/** Each roll is sent on time, whether or not the one before has been answered. */
async function slowestRoll({ discord }: Contender, until: Promise<unknown>): Promise<number> {
  const channel = newChannel();
  const times: Promise<number>[] = [];
  let over = false;
  void until.finally(() => (over = true));
  for await (const _ of setInterval(ROLL_GAP)) {
    if (over) break;
    const start = performance.now();
    const roll = seat(channel, person("Bo")).command("roll", { expression: "3d6" });
    times.push(discord.ask(roll).then(() => performance.now() - start));
  }
  return Math.max(...(await Promise.all(times)));
}

function floodOf(where: string, setUp: SetUp, profile: string[]): Promise<Row[]> {
  return inFolder(async (folder) => {
    const firefight = await startContender("firefight", folder, profile);
    const channel = newChannel();
    const round = await setUp(firefight, managersOf(firefight, channel));
    const flooding = flood(firefight, channel, round);
    const slowest = await slowestRoll(firefight, flooding);
    const { sent, refused } = await flooding;
    const work = `The slowest \`/roll\` beside a flood ${where}, ${refused} of ${sent} refused`;
    const { peak } = await firefight.usage();
    // Odds are still being worked out, and only a profile is worth the wait for them.
    await firefight.stop(profile.length > 0 ? "SIGTERM" : "SIGKILL");
    return [
      { work, unit: "ms", ours: slowest, bound: "at most", target: 150 },
      { work: "Its most memory", unit: "MiB", ours: peak, bound: "at most", target: 400 },
    ];
  });
}

const FLOODS: Record<string, SetUp> = {
  "among 200 characters": amongCharacters,
  "in a fight of 200": inFight,
  "of the bot's turns among 192, forecasts and map imports": withBot,
  "of fixes from over 400 steps back, among 200": withFixes,
};

export async function measureFlood(profile: string[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [where, setUp] of Object.entries(FLOODS)) rows.push(...(await floodOf(where, setUp, profile)));
  return rows;
}
