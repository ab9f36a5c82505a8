// Adds up what each fighter has spent of a round.

import type { Cost } from "../../rules/scene.js";
import type { ActionKind, Actor } from "../../rules/turns.js";
import { isEmpty } from "../../text/groups.js";
import { Refusal } from "../../text/refusal.js";
import type { Change } from "../changes.js";
import type { Character } from "../character.js";
import { gunInHand, gunTraits } from "../guns.js";
import { characterWithId, type State } from "../state.js";
import type { Author } from "../users.js";
import { personOf } from "../view/people.js";
import { isTurnOf, needBegun, runsFight } from "./fighters.js";

export function added(one: Cost, other: Cost): Cost {
  const total = { ...one };
  for (const name in other) total[name] = (total[name] ?? 0) + (other[name] ?? 0);
  return total;
}

/** What is left of a cost after so many whole rounds of an allowance. */
function beyond(cost: Cost, allowance: Cost, rounds: number): Cost {
  const rest: Cost = {};
  for (const name in allowance) {
    const amount = (cost[name] ?? 0) - (allowance[name] ?? 0) * rounds;
    if (amount > 0) rest[name] = amount;
  }
  return rest;
}

/** The whole turns that a cost takes up. Most take 1. */
export function turnsTaken({ rules }: State, actor: Actor, cost: Cost): number {
  const allowance = Object.entries(rules.turns.allowance(actor)).filter(([, most]) => most > 0);
  return Math.max(1, ...allowance.map(([name, most]) => Math.ceil((cost[name] ?? 0) / most)));
}

export function actorOf({ rules, round }: State, character: Character): Actor {
  const { fighting } = character;
  const rested = {
    person: personOf(rules, character),
    gun: gunTraits(rules, gunInHand(rules, character)),
    spent: {},
  };
  if (fighting?.round === round) return { ...rested, spent: fighting.spent };
  if (!fighting?.owed) return rested;
  return {
    ...rested,
    spent: beyond(fighting.owed, rules.turns.allowance(rested), round - fighting.round - 1),
  };
}

/** Whether the turn has room for the least that this takes. It is much quicker than trying. */
export function canPay(state: State, fighter: Character, kind: ActionKind): boolean {
  const actor = actorOf(state, fighter);
  const allowance = state.rules.turns.allowance(actor);
  return Object.entries(state.rules.turns.usualCost(kind, actor)).every(
    ([name, amount]) => (actor.spent[name] ?? 0) + amount <= (allowance[name] ?? Infinity),
  );
}

/**
 * Marks the whole round as spent. A stun ends with the lost turn, and the character could otherwise act out of turn
 * right after.
 */
export function forfeit(state: State, character: Character): Change {
  const actor = actorOf(state, character);
  const spent = state.rules.turns.allowance(actor);
  const owed = character.fighting?.owed && beyond(actor.spent, spent, 1);
  return { type: "spent", id: character.id, spent, owed, over: false, inTurn: true };
}

export interface Spending {
  id: string;
  actor: Actor;
  cost: Cost;
  /** A cost of more than a whole round may be begun with whatever is left. */
  runsOn?: boolean;
  /** The cost includes picking the gun up. */
  picksUp?: boolean;
  /** Where that was settled before. */
  inTurn?: boolean;
}

function isLong({ actor, cost, runsOn }: Spending, allowance: Cost): boolean {
  const hasSome = Object.keys(cost).every((name) => (actor.spent[name] ?? 0) < (allowance[name] ?? 1));
  return Boolean(runsOn) && hasSome && !isEmpty(beyond(cost, allowance, 1));
}

/** It would take more of the round than they have. */
export class OverLimit extends Refusal {
  /** What they do have, in the rule set's words. */
  readonly left: string;

  constructor({ actor, picksUp }: Spending, left: string, inTurn: boolean) {
    const kind = picksUp ? "Picking the gun up and using it" : "That";
    const wayOut = inTurn
      ? "Do something that the turn card offers, or tap End turn."
      : "Wait for the next round.";
    super(`${kind} is more than ${actor.person.label} can do this round (${left}). ${wayOut}`);
    this.left = left;
  }
}

/** Refuses a player who goes past what a round allows. A GM is refused only on the turn card (`keepsLimits`). */
export function spend(state: State, by: Author, spending: Spending): Change {
  const { id, actor, cost } = spending;
  needBegun(state);
  const character = characterWithId(state, id);
  const inTurn = spending.inTurn ?? (character !== undefined && isTurnOf(state, character));
  const allowance = state.rules.turns.allowance(actor);
  const spent = added(actor.spent, cost);
  const excess = beyond(spent, allowance, 1);
  const long = isLong(spending, allowance);
  const over = !long && Object.keys(excess).some((name) => (cost[name] ?? 0) > 0);
  const isHeld = by.keepsLimits || !runsFight(state, by);
  if (over && isHeld) throw new OverLimit(spending, state.rules.turns.wordLeft(actor), inTurn);
  const stillOwed = character?.fighting?.owed ? beyond(actor.spent, allowance, 1) : {};
  const owed = long ? excess : stillOwed;
  return { type: "spent", id, spent, owed: isEmpty(owed) ? undefined : owed, over, inTurn };
}

/** How far they have moved this round, unrounded. */
export function movedThisRound(state: State, { fighting }: Character): number {
  return fighting?.round === state.round ? (fighting.moved ?? 0) : 0;
}
