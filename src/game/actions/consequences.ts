import type { RuleSet } from "../../rules/contract.js";
import type { Effect } from "../../rules/outcome.js";
import type { Condition, Person } from "../../rules/scene.js";
import { sum } from "../../text/numbers.js";
import { present } from "../../text/words.js";
import { finalOf, inTheOpen, withCondition, wordCondition, wordStanding } from "../roster/conditions.js";
import { affectPerson, isPersonal } from "./effects.js";
import type { Part } from "./staging.js";

/** What an action did to one person. */
export interface Consequence {
  person: Person;
  damage: number;
  /** The state that the wounds brought them to, where it is a threshold that they have just passed. */
  grave?: string;
  line?: string;
}

/** As they will be kept: several shooters may bring the same one. */
function wordGained(gained: readonly Condition[]): string {
  return gained.reduce(withCondition, []).map(wordCondition).join(", ");
}

/** For someone who took no damage, the conditions that they will remember. */
function unharmed(person: Person, effects: readonly Effect[]): Consequence {
  const gained = inTheOpen(
    effects.flatMap((effect) => (effect.type === "condition" ? effect.condition : [])),
  );
  const told = person.id !== undefined && gained.length > 0 && !finalOf(person.conditions);
  return { person, damage: 0, line: told ? `${person.label}: ${wordGained(gained)}` : undefined };
}

/** The rule set has worded the wound itself, so the line says only how they stand and whether they can act. */
function consequenceFor(
  rules: RuleSet,
  person: Person,
  effects: readonly Effect[],
  totalled: boolean,
): Consequence {
  const after = { wounds: person.wounds, conditions: person.conditions };
  for (const effect of effects.filter(isPersonal)) affectPerson(after, effect);
  const damage = sum(Object.values(after.wounds)) - sum(Object.values(person.wounds));
  if (damage === 0) return unharmed(person, effects);

  const blocking = inTheOpen(after.conditions).filter(({ blocks }) => blocks);
  const health = rules.health(person.traits, after.wounds);
  const state = finalOf(blocking)?.text ?? health.state;
  const earlier = finalOf(person.conditions)?.text ?? rules.health(person.traits, person.wounds).state;
  const standing =
    person.id === undefined ? health.grave && state : wordStanding(health, blocking, !person.npc);
  const facts = present([totalled && `${damage} damage in all`, standing]);
  return {
    person,
    damage,
    grave: health.grave && state !== earlier ? state : undefined,
    line: facts.length > 0 ? `${person.label}: ${facts.join(", ")}` : undefined,
  };
}

/** `totalled` adds up each person's damage, for an action with several shooters. */
export function consequencesOf(rules: RuleSet, effects: readonly Effect[], totalled: boolean): Consequence[] {
  const byPerson = new Map<string, { person: Person; effects: Effect[] }>();
  for (const effect of effects.filter(isPersonal)) {
    const key = effect.who.id ?? `name ${effect.who.name}`;
    const found = byPerson.get(key) ?? { person: effect.who, effects: [] };
    found.effects.push(effect);
    byPerson.set(key, found);
  }
  return [...byPerson.values()].map((one) => consequenceFor(rules, one.person, one.effects, totalled));
}

/** What befell a saved gun that anyone can tell. */
export function wordGunFaults({ scene, gun }: Part, effects: readonly Effect[]): string[] {
  const gained = inTheOpen(
    effects.flatMap((effect) => (effect.type === "gun-condition" ? effect.condition : [])),
  );
  return gun.saved && gained.length > 0
    ? [`${scene.shooter.label}'s ${scene.gun.name ?? "gun"}: ${wordGained(gained)}`]
    : [];
}

/** Call it once the guns have been used. */
export function wordAmmunition(parts: readonly Part[]): string[] {
  const counted = parts.filter(
    ({ scene, character }) => scene.gun.loaded !== undefined && !character?.secret,
  );
  const changed = counted.filter(
    ({ scene, gun }) => scene.gun.loaded !== gun.saved?.loaded || scene.verb === "reload",
  );
  const [only] = changed;
  if (!only) return [];
  if (parts.length === 1) return [`Ammo ${only.scene.gun.loaded} → ${only.gun.saved?.loaded}`];
  return [
    `Ammo left: ${changed.map(({ scene, gun }) => `${scene.shooter.label} ${gun.saved?.loaded}`).join(", ")}`,
  ];
}
