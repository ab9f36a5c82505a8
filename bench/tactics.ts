// How often the bot beats an equal side that stands and shoots, on the stock maps.

import seedrandom from "seedrandom";
import type { DieSource } from "../src/dice/seed.js";
import type { Intent } from "../src/fight/intent.js";
import { stateForTactics, tryAction } from "../src/fight/legal-actions.js";
import type { Draw } from "../src/fight/numbers.js";
import { type AutoIntent, type ChooseStep, isOver, playOut } from "../src/fight/play-out.js";
import type { State } from "../src/fight/state.js";
import { actBy } from "../src/fight/turns/card-acts.js";
import { NPCS, PLAYERS, sideOf, sidesLeft, turnMembers } from "../src/fight/turns/fighters.js";
import { type Author, BOT } from "../src/fight/users.js";
import { STOCK_MAPS, stockMap } from "../src/map/stock.js";
import type { RuleSet } from "../src/rules/contract.js";
import { RULE_SET_NAMES, ruleSetNamed } from "../src/rules/index.js";
import { GUNFIRE } from "../src/tactics/estimates.js";
import { chooseStep } from "../src/tactics/index.js";
import { enemiesInSight } from "../src/tactics/routes.js";
import { atOnce } from "../src/text/groups.js";
import { best, cycled, indexes, sum } from "../src/text/numbers.js";
import { Refusal } from "../src/text/refusal.js";
import { percent } from "../src/text/words.js";

const FIGHTS = Number(process.argv[2] ?? 144);
const RULES = process.argv[3]?.split(",") ?? RULE_SET_NAMES;
const SHEETS = ["thug", "guard", "soldier", "veteran"] as const;
const SIDES = [PLAYERS, NPCS] as const;
/** Ties in the order go by name, so neither side has all the early ones. */
const NAMES = { players: ["A", "D", "E"], npcs: ["B", "C", "F"] };
const MOST_ROUNDS = 60;
const GM: Author = { id: "gm", name: "The GM", isGm: true, runsGame: true };

/** Each takes the better of a shot and a burst at the nearest enemy in sight, sees to their gun, and never moves. */
function* standAndShoot(state: State): Generator<AutoIntent> {
  const known = stateForTactics(state);
  for (const member of turnMembers(known).filter((one) => canPay(known, one, "shoot"))) {
    const targets = enemiesInSight(known, member)
      .slice(0, 1)
      .map(({ id }) => ({ id }));
    const shots = (targets.length > 0 ? GUNFIRE : []).flatMap((verb) => {
      const choice = tryAction(known, { ...actBy(known, [member], verb, { targets }), verb });
      return choice instanceof Refusal || !choice.hits ? [] : choice;
    });
    const shot = best(shots, ({ hits = 0 }) => hits);
    if (shot) yield { by: BOT, intent: shot.intent };
    const [gun] = member.guns;
    if (gun?.conditions.length)
      yield { by: BOT, intent: { type: "minor-action", kind: "clear-jam", actors: [{ id: member.id }] } };
    if (gun?.loaded === 0 || gun?.conditions.some(({ endsOn }) => endsOn === "reload"))
      yield { by: BOT, intent: actBy(known, [member], "reload") };
  }
}

interface SetUp {
  rules: RuleSet;
  map: string;
  sheet: (typeof SHEETS)[number];
  botsSide: string;
  seed: string;
}

/** Morale is off, and nobody is a player's character, so that the sides differ only in how they are played. */
function play({ rules, map, sheet, botsSide, seed }: SetUp): { winner?: string; steps: number } {
  const random = seedrandom(seed);
  const source: DieSource = (_, sides) => 1 + Math.floor(random() * sides);
  const tactics: ChooseStep = (state, sofar) =>
    sideOf(state, turnMembers(state)[0]) === botsSide ? chooseStep(state, sofar) : standAndShoot(state);
  const nobody = { characters: [], elsewhere: [], gms: [], tables: [] };
  let state: State = { rules, round: 1, clock: 0, settings: { morale: "no" }, ...nobody };
  let steps = 0;
  const go = (intent: Intent): void => {
    const draw = (): Draw => ({ number: 1, source });
    const played = atOnce(playOut(state, GM, intent, { draw, drawOf: draw, tactics }));
    steps += played.filter(({ intent }) => intent.type !== "pass").length;
    state = played.at(-1)?.after ?? state;
  };
  go({ type: "prepare", terrain: stockMap(map) });
  const squad = SIDES.flatMap((side) =>
    NAMES[side].map((name) => ({
      ...rules.kit.stock[sheet],
      name,
      npc: true,
      side,
    })),
  );
  go({ type: "load-squad", squad, updates: false });
  go({ type: "start-fight", npcs: "bot", dice: {} });
  if (state.fight?.ready) go({ type: "begin" });
  while (!isOver(state) && state.round <= MOST_ROUNDS)
    go(state.fight?.turn ? { type: "auto", dice: {} } : { type: "next-round" });
  return { winner: isOver(state) ? sidesLeft(state)[0] : undefined, steps };
}

console.log("Rule set | Won | Lost | Undecided | Time for a step");
for (const name of RULES) {
  const start = process.cpuUsage();
  const results = indexes(FIGHTS).map((index) => {
    const botsSide = cycled(SIDES, index);
    const map = cycled(STOCK_MAPS, Math.floor(index / SIDES.length));
    const sheet = cycled(SHEETS, Math.floor(index / SIDES.length / STOCK_MAPS.length));
    return {
      botsSide,
      ...play({ rules: ruleSetNamed(name), map, sheet, botsSide, seed: `${index}` }),
    };
  });
  const each = process.cpuUsage(start).user / 1000 / sum(results.map(({ steps }) => steps));
  const won = results.filter(({ winner, botsSide }) => winner === botsSide).length;
  const undecided = results.filter(({ winner }) => !winner).length;
  const shares = [won, FIGHTS - won - undecided, undecided].map((fights) => percent(fights / FIGHTS));
  console.log([name, ...shares, `${each.toFixed(2)} ms`].join(" | "));
}
