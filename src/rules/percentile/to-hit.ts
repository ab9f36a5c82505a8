import type { Roller } from "../../dice/roller.js";
import { figure } from "../../text/words.js";
import type { Outcome } from "../outcome.js";
import type { Modifier, Person, Scene } from "../scene.js";
import { type Aimed, makeAttack, woundsFrom } from "../shared/attacks.js";
import { modifiers, situationModifiers, totalOf, wordModifiers } from "../shared/modifiers.js";

export interface ToHit {
  modifiers: Modifier[];
  /** The die. */
  total: number;
  needed: number;
  hit: boolean;
}

/** The one roll of an action, and what it did to each target. */
export interface Rolled extends Outcome {
  roll: ToHit;
  shots: Aimed[];
}

/** The terms of the number to roll under. */
export function chanceOf(
  scene: Scene,
  skill: number,
  more: Readonly<Record<string, number>> = {},
): Modifier[] {
  return [{ label: "skill", value: skill }, ...modifiers(more), ...situationModifiers(scene)];
}

export function rollToHit(roller: Roller, chance: Modifier[]): ToHit {
  const total = roller.die("attack", 100);
  const needed = totalOf(chance);
  return { modifiers: chance, total, needed, hit: total <= needed };
}

export function outcomeOf(
  scene: Scene,
  roll: ToHit,
  spent: number,
  damageTo: (target: Person) => number,
): Rolled {
  const shots = scene.targets.map((target) => ({
    target,
    attack: makeAttack(scene, target, { ...roll, damage: damageTo(target) }),
  }));
  const attacks = shots.map((shot) => shot.attack);
  return { attacks, entries: [], effects: woundsFrom(shots), spent, roll, shots };
}

export function wordToHit({ modifiers, total, needed, hit }: ToHit): string[] {
  return [
    `Need ${figure(needed)} or less on d100 (house rule)`,
    wordModifiers(modifiers),
    `${hit ? "Hit" : "Miss"} [${total}]`,
  ];
}
