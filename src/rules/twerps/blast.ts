import { type Formula, type RolledFormula, rollFormula, wordRolled } from "../../dice/formula.js";
import type { Roller } from "../../dice/roller.js";
import { count, present } from "../../text/words.js";
import type { Effect } from "../outcome.js";
import type { Condition, Person } from "../scene.js";
import { wound } from "../shared/attacks.js";

/** What a kind of grenade does in its own hex. */
export interface Charge {
  damage: Formula;
  stun: number | undefined;
}

export interface Victim {
  target: Person;
  strength: number;
}

interface Stun {
  from: number;
  die: number;
  turns: number;
}

/** What a grenade did to one person in its area. */
export interface Blast extends Victim {
  rolled: RolledFormula;
  damage: number;
  stun: Stun | undefined;
}

function rollStun(roller: Roller, from: number, strength: number): Stun {
  const die = roller.die("stun", 10);
  return { from, die, turns: Math.max(1, from - (die + strength)) };
}

export function rollBlast(roller: Roller, charge: Charge, victim: Victim, sameHex: boolean): Blast {
  const rolled = rollFormula(roller, "damage", charge.damage);
  const damage = sameHex ? rolled.total : Math.ceil(rolled.total / 2);
  const survives = damage < victim.strength;
  const stun = charge.stun && survives ? rollStun(roller, charge.stun, victim.strength) : undefined;
  return { ...victim, rolled, damage, stun };
}

export function effectsOf({ target, damage, stun }: Blast): Effect[] {
  if (!stun) return wound(target, damage);
  const condition: Condition = { text: "stunned and blind", kind: "stun", blocks: true, rounds: stun.turns };
  return [...wound(target, damage), { type: "condition", who: target, condition }];
}

export function wordBlast({ target, damage, stun }: Blast): string[] {
  const results = present([
    damage > 0 && `${damage} damage`,
    stun && `stunned for ${count(stun.turns, "turn")}`,
  ]);
  return results.length === 0 ? [] : [`${target.label}: ${results.join(", ")}`];
}

export function wordBlastDice({ target, strength, rolled, stun }: Blast): string[] {
  const least = stun && stun.die + strength >= stun.from ? ", the least" : "";
  return present([
    rolled.dice.length > 0 && `Damage to ${target.label}: ${wordRolled(rolled)}`,
    stun &&
      `Stun on ${target.label}: ${stun.from} − (d10 [${stun.die}] +${strength} ST) = ${stun.turns}${least}`,
  ]);
}
