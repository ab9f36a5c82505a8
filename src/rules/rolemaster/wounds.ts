import { sum } from "../../text/numbers.js";
import { present } from "../../text/words.js";
import type { Effect, Entry, Outcome } from "../outcome.js";
import type { Condition, Person } from "../scene.js";
import { wound } from "../shared/attacks.js";
import { findCondition } from "../shared/modifiers.js";
import { type Critical, certainResults, readingsOf } from "./critical.js";
import type { Strike } from "./strike.js";
import type { CriticalResult } from "./tables/index.js";

/** Bleeding and penalties have no kind, so that those of several wounds add up. */
function lastingHarm({ location, bleeding, penalty, down }: CriticalResult): Condition[] {
  return present<Condition>([
    bleeding > 0 && { text: "bleeding", bleeding },
    penalty < 0 && { text: location ? `${location} wound` : "wound", modifier: penalty },
    down && { text: "down", kind: "down", blocks: true },
  ]);
}

function conditionsFrom(who: Person, results: readonly CriticalResult[]): Condition[] {
  if (results.some((result) => result.dead)) return [{ text: "dead", kind: "dead", blocks: true }];
  const lasting: Condition[] = [];
  for (const result of results) lasting.push(...lastingHarm(result));
  const stun = sum(results.map((result) => result.stun));
  if (stun === 0) return lasting;
  const rounds = stun + (findCondition(who.conditions, "stun")?.rounds ?? 0);
  return [{ text: "stunned", kind: "stun", blocks: true, rounds }, ...lasting];
}

/** What the criticals of one action do to one person. */
export function criticalEffects(who: Person, results: readonly CriticalResult[]): Effect[] {
  if (results.length === 0) return [];
  const conditions = conditionsFrom(who, results).map(
    (condition): Effect => ({ type: "condition", who, condition }),
  );
  return [...wound(who, sum(results.map((result) => result.hits))), ...conditions];
}

export function entriesOf(critical: Critical | undefined): Entry[] {
  return present(readingsOf(critical).map(({ result }) => result?.entry));
}

export function byTarget(strikes: readonly Strike[]): Map<Person, Strike[]> {
  const groups = new Map<Person, Strike[]>();
  for (const one of strikes) {
    const taken = groups.get(one.aim.target);
    if (taken) taken.push(one);
    else groups.set(one.aim.target, [one]);
  }
  return groups;
}

export function resultsOf(strikes: readonly Strike[]): CriticalResult[] {
  const results: CriticalResult[] = [];
  for (const { critical } of strikes) results.push(...certainResults(critical));
  return results;
}

export function tableHits(strikes: readonly Strike[]): number {
  return sum(strikes.map(({ attack }) => attack.damage ?? 0));
}

export function outcomeOf(strikes: readonly Strike[], spent: number): Outcome {
  const outcome: Outcome = { attacks: strikes.map(({ attack }) => attack), entries: [], effects: [], spent };
  const hits = strikes.filter(({ attack }) => attack.hit);
  for (const { critical } of hits) outcome.entries.push(...entriesOf(critical));
  for (const [who, taken] of byTarget(hits)) {
    outcome.effects.push(...wound(who, tableHits(taken)), ...criticalEffects(who, resultsOf(taken)));
  }
  return outcome;
}
