// The processor time of taps on turn cards, on all of the bot's threads, in replies of the bare bot.
import { RULE_SET_NAMES } from "../../src/rules/index.js";
import { indexes, sum } from "../../src/text/numbers.js";
import type { Reply } from "../../test/support/exchange.js";
import { manager, newChannel, seat } from "../../test/support/interactions.js";
import { type Contender, startContender } from "./contender.js";
import { isRefusal, managersOf } from "./fights.js";
import { inFolder, type Row } from "./figures.js";
import { besideBareBot } from "./yardstick.js";

const TURNS = 15;
/** Of each rule set. Compiling the code takes half of the time until it has run some thousands of times. */
const FIGHTS = { toWarmUp: 4, measured: 2 };

interface Tap {
  time: number;
  hasMap: boolean;
}

/** Four characters against a group of six, in the stock warehouse. Gives the first turn's card. */
async function startFight(firefight: Contender, channel: object, rules: string): Promise<Reply> {
  const play = managersOf(firefight, channel);
  await play("game start", { rules });
  await play("map load", { name: "warehouse" });
  await play("library load", { name: "thug", count: 6 });
  const players = ["Ana", "Bo", "Cy", "Di"];
  for (const as of players) await play("library load", { name: "veteran", as });
  await play("fight start", { who: "Thug", npcs: "gm" });
  for (const who of players) await play("fight join", { who, side: "players" });
  return play("fight next");
}

function labelsOf({ body }: Reply): { buttons: string[]; targets: string[] } {
  const controls: { label?: string; placeholder?: string; options?: { label: string }[] }[] =
    body.components.flatMap((row: { components: unknown[] }) => row.components);
  const menu = controls.find(({ placeholder }) => placeholder === "Target");
  return {
    buttons: controls.flatMap(({ label }) => label ?? []),
    targets: menu?.options?.map(({ label }) => label) ?? [],
  };
}

/** In each turn: choose a target, shoot if that is offered, and end the turn. */
async function tapsOfFight(firefight: Contender, rules: string): Promise<Tap[]> {
  const channel = newChannel();
  const taps: Tap[] = [];
  let card = await startFight(firefight, channel, rules);
  const has = (button: string): boolean => labelsOf(card).buttons.some((label) => label.startsWith(button));
  const until = (reply: Reply): boolean => reply.private || reply.body.components?.length > 0;

  async function tap(how: "press" | "choose", label: string): Promise<void> {
    const before = await firefight.usage();
    card = await firefight.discord.ask(seat(channel, manager("Gil"))[how](card, label), { until });
    if (isRefusal(card)) throw new Error(`${label} was refused: ${card.text}`);
    taps.push({ time: (await firefight.usage()).time - before.time, hasMap: card.files.length > 0 });
  }

  for (let turn = 0; turn < TURNS && labelsOf(card).targets.length > 0; turn++) {
    await tap("choose", labelsOf(card).targets[0] ?? "");
    if (has("Shoot ·")) await tap("press", "Shoot ·");
    if (has("Fire anyway")) await tap("press", "Fire anyway");
    if (has("End turn")) await tap("press", "End turn");
  }
  return taps;
}

function rulesOfFights(each: number): string[] {
  return indexes(each).flatMap(() => RULE_SET_NAMES);
}

export function measureTaps(profile: string[]): Promise<Row[]> {
  return inFolder(async (folder) => {
    const firefight = await startContender("firefight", folder, profile);
    for (const rules of rulesOfFights(FIGHTS.toWarmUp)) await tapsOfFight(firefight, rules);
    const fights = rulesOfFights(FIGHTS.measured).map((rules) => () => tapsOfFight(firefight, rules));
    const { results: taps, beside } = await besideBareBot(fights);
    await firefight.stop();
    function row(work: string, withMap: boolean, target: number): Row {
      const times = taps.filter(({ hasMap }) => hasMap === withMap).map(({ time }) => time);
      return { work, unit: "ms", ours: sum(times) / times.length, beside, bound: "at most", target };
    }
    return [
      row("A tap that works out a card's controls, 4 against 6", false, 20),
      row("The same with the map", true, 140),
    ];
  });
}
