// Fights that the bot plays in memory, in a process of their own. It prints its timings as JSON.
// Usage: in-memory.js forecasts | in-memory.js COPIES
import seedrandom from "seedrandom";
import type { DieSource } from "../../src/dice/seed.js";
import type { Intent } from "../../src/fight/intent.js";
import type { State } from "../../src/fight/state.js";
import { STOCK_ENCOUNTERS, stockEncounter } from "../../src/fight/stock-encounters.js";
import { NPCS, PLAYERS } from "../../src/fight/turns/fighters.js";
import { playTrial, stateAfter, withStandIns } from "../../src/forecast/trial.js";
import { readTextMap } from "../../src/map/text-map.js";
import type { RuleSet } from "../../src/rules/contract.js";
import { RULE_SETS } from "../../src/rules/index.js";
import { indexes, sum } from "../../src/text/numbers.js";
import { tuneV8 } from "../../src/workers/v8.js";
import { warehouses } from "./warehouses.js";

const EMPTY = { round: 1, clock: 0, characters: [], elsewhere: [], settings: {}, gms: [], tables: [] };
const PLAYERS_IN_FORECAST = 4;
/** Of each stock encounter in each rule set. */
const RUNS = 25;

export interface Timing {
  /** Of the processor, in milliseconds. */
  time: number;
  actions: number;
  /** What the heap has gained by the end, after a collection. */
  bytes: number;
}

export interface ForecastTiming extends Timing {
  encounter: string;
  rules: string;
}

function seeded(): DieSource {
  const random = seedrandom.alea("bench");
  return (_purpose, sides) => 1 + Math.floor(random() * sides);
}

function heap(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

function timed(starts: readonly State[], source: DieSource): Timing {
  const before = heap();
  const start = process.cpuUsage();
  const actions = sum(starts.map((state) => playTrial(state, source)?.actions ?? 0));
  const { user, system } = process.cpuUsage(start);
  return { time: (user + system) / 1000, actions, bytes: heap() - before };
}

function timeForecasts(): ForecastTiming[] {
  return RULE_SETS.flatMap((rules) =>
    STOCK_ENCOUNTERS.map((name) => {
      const source = seeded();
      const encounter = stockEncounter(rules, name);
      const posted = stateAfter({ ...EMPTY, rules }, { type: "start-fight", encounter, dice: {} }, source);
      const start = withStandIns(posted, PLAYERS_IN_FORECAST, source);
      const starts = indexes(RUNS).map(() => start);
      return { ...timed(starts, source), encounter: name, rules: rules.name };
    }),
  );
}

/** With 4 against 6 for each warehouse. */
function fightIn(rules: RuleSet, copies: number, source: DieSource): State {
  const squad = indexes(10 * copies).map((index) => {
    const isPlayer = index % 10 < 4;
    return {
      ...rules.kit.stock[isPlayer ? "veteran" : "thug"],
      name: `F${index}`,
      npc: true,
      side: isPlayer ? PLAYERS : NPCS,
    };
  });
  const intents: Intent[] = [
    { type: "prepare", terrain: readTextMap(warehouses(copies)) },
    { type: "load-squad", squad, updates: false },
    { type: "start-fight", npcs: "gm", dice: {} },
  ];
  return intents.reduce((state: State, intent) => stateAfter(state, intent, source), { ...EMPTY, rules });
}

/** Either size has as many fighters in all, so the small one is played more often. */
function timeWarehouses(copies: number): Timing[] {
  const source = seeded();
  const starts = RULE_SETS.map((rules) => fightIn(rules, copies, source));
  const repeated = indexes(10 / copies).flatMap(() => starts);
  return [timed(repeated, source)];
}

tuneV8();
const [, , work] = process.argv;
console.log(JSON.stringify(work === "forecasts" ? timeForecasts() : timeWarehouses(Number(work))));
