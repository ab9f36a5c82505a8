// One fight, played to its end in memory with the bot on every side.

import type { DieSource } from "../dice/seed.js";
import type { Character } from "../fight/character.js";
import { ofType } from "../fight/events.js";
import type { Intent } from "../fight/intent.js";
import { numberInSeries } from "../fight/numbers.js";
import { type PlayedStep, playOut } from "../fight/play-out.js";
import { asIfStarted, characterWithId, type State } from "../fight/state.js";
import { areEnemies, fightersOf, fightingOf, PLAYERS, sideOf, sidesLeft } from "../fight/turns/fighters.js";
import { takingPart } from "../fight/turns/start.js";
import type { Author } from "../fight/users.js";
import { chooseStep } from "../tactics/index.js";
import { atOnce } from "../text/groups.js";
import { indexes } from "../text/numbers.js";
import { Refusal } from "../text/refusal.js";

export interface Trial {
  end: State;
  outcome: "won" | "lost" | "undecided";
  /** How many rounds it took, counting the one that it started in. */
  rounds: number;
  /** All that anyone did in it, such as a move or a shot. */
  actions: number;
  /** The attacks of the players' enemies, and how many of those hit. */
  enemy: { attacks: number; hits: number };
}

/** Two sides may be unable to reach or hurt each other. */
export const MOST_ROUNDS = 40;

const GM: Author = { id: "forecast", name: "The forecast", isGm: true, runsGame: true };

export function stepsOf(state: State, intent: Intent, source: DieSource): PlayedStep[] {
  return atOnce(
    playOut(state, GM, intent, {
      draw: (series, nth) => ({ number: numberInSeries(series, nth), source }),
      drawOf: (number) => ({ number, source }),
      tactics: chooseStep,
    }),
  );
}

export function stateAfter(state: State, intent: Intent, source: DieSource): State {
  return stepsOf(state, intent, source).at(-1)?.after ?? state;
}

export function playersIn(state: State): Character[] {
  const whole = asIfStarted(state);
  const coming = state.fight ? [] : takingPart(whole, GM, undefined);
  return [...fightersOf(whole), ...coming].filter(({ npc }) => !npc);
}

/** Adds so many of the characters that Join would give. */
export function withStandIns(state: State, count: number, source: DieSource): State {
  if (count === 0) return state;
  const sheet = asIfStarted(state).fight?.encounter?.joiner ?? state.rules.kit.stock.soldier;
  const squad = indexes(count).map((index) => ({ ...sheet, name: `Stand-in ${index + 1}`, npc: false }));
  const saved = stateAfter(state, { type: "load-squad", squad, updates: false }, source);
  return state.fight
    ? stateAfter(saved, { type: "join", who: squad.map(({ name }) => name) }, source)
    : saved;
}

/** Enemies who arrive in a later round are waited for. Lurkers whom nobody finds are not. */
function outcomeOf(state: State): Trial["outcome"] {
  if (!state.fight || state.fight.ready) return "undecided";
  const sides = sidesLeft(state);
  if (!sides.includes(PLAYERS)) return "lost";
  const isDue = (one: Character): boolean =>
    typeof fightingOf(state, one)?.enters === "number" && areEnemies(PLAYERS, sideOf(state, one));
  return sides.length > 1 || state.characters.some(isDue) ? "undecided" : "won";
}

function nextIntent({ fight }: State): Intent {
  if (!fight) return { type: "start-fight", npcs: "bot", dice: {} };
  if (fight.npcs !== "bot") return { type: "set-npcs", npcs: "bot" };
  if (fight.ready) return { type: "begin" };
  if (fight.pendingSuppression) return { type: "answer", dives: true, forAll: true };
  return fight.turn ? { type: "auto", dice: {} } : { type: "next-round" };
}

/** Whether each attack that an NPC made in this step hit. */
function enemyAttacks({ events, before, automatic }: PlayedStep): boolean[] {
  if (!characterWithId(before, automatic?.id)?.npc) return [];
  const resolved = ofType(events, "acted").flatMap(({ acted }) => acted.resolution.resolved);
  return resolved.flatMap(({ outcome }) => outcome.attacks).map(({ hit }) => hit === true);
}

/** The fight at its first turn, with nothing played by the bot. */
function begun(state: State, source: DieSource): State {
  const opening: Intent = state.fight
    ? { type: "set-npcs", npcs: "gm" }
    : { type: "start-fight", npcs: "gm", dice: {} };
  const posted = stateAfter(state, opening, source);
  return posted.fight?.ready ? stateAfter(posted, { type: "begin" }, source) : posted;
}

/** Refuses a fight that has no outcome left to play for. */
export function checkOpen(start: State, source: DieSource): void {
  const outcome = outcomeOf(begun(start, source));
  if (outcome === "undecided") return;
  throw new Refusal(
    outcome === "lost"
      ? "Nobody on the players' side can still fight. See /status."
      : "The players have no enemy to fight, and lurkers come out only when seen. Bring one in with /fight join.",
  );
}

/** Gives nothing where `isLate` stops it. */
export function playTrial(start: State, source: DieSource, isLate = (): boolean => false): Trial | undefined {
  const firstRound = start.fight ? start.round : 1;
  const attacks: boolean[] = [];
  let [state, actions] = [start, 0];
  do {
    if (isLate()) return undefined;
    const steps = stepsOf(state, nextIntent(state), source);
    attacks.push(...steps.flatMap(enemyAttacks));
    actions += steps.filter(({ automatic }) => automatic).length;
    state = steps.at(-1)?.after ?? state;
  } while (outcomeOf(state) === "undecided" && state.round - firstRound < MOST_ROUNDS);
  const enemy = { attacks: attacks.length, hits: attacks.filter(Boolean).length };
  const rounds = Math.min(MOST_ROUNDS, state.round - firstRound + 1);
  return { end: state, outcome: outcomeOf(state), rounds, actions, enemy };
}
