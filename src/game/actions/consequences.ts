import type { RuleSet } from "../../rules/contract.js";
import type { Effect } from "../../rules/outcome.js";
import type { Person } from "../../rules/scene.js";
import { sum } from "../../text/numbers.js";
import { present } from "../../text/words.js";
import { finalOf, inTheOpen, wordCondition, wordStanding } from "../roster/conditions.js";
import { affectPerson, isPersonal } from "./effects.js";
import type { Part } from "./staging.js";

/** What an action did to one person. */
export interface Consequence {
  person: Person;
  /** The state that the wounds brought them to, where it is a threshold that they have just passed. */
  grave?: string;
  line?: string;
}

function consequenceFor(
  rules: RuleSet,
  person: Person,
  effects: readonly Effect[],
  totalled: boolean,
): Consequence {
  const after = { wounds: person.wounds, conditions: [] };
  for (const effect of effects.filter(isPersonal)) affectPerson(after, effect);
  const damage = sum(Object.values(after.wounds)) - sum(Object.values(person.wounds));
  const gained = inTheOpen(after.conditions);
  const saved = person.id !== undefined;
  if (damage === 0) {
    const told = saved && gained.length > 0;
    return { person, line: told ? `${person.label}: ${gained.map(wordCondition).join(", ")}` : undefined };
  }
  const health = rules.health(person.traits, after.wounds);
  const changed = health.state !== rules.health(person.traits, person.wounds).state;
  const standing = saved
    ? wordStanding(health, gained, !person.npc)
    : health.grave && (finalOf(gained)?.text ?? health.state);
  const facts = present([totalled && `${damage} damage in all`, standing]);
  return {
    person,
    grave: health.grave && changed ? (finalOf(gained)?.text ?? health.state) : undefined,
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
  return gun.saved && gained.length > 0 ? [`${scene.gun.name}: ${gained.map(wordCondition).join(", ")}`] : [];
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
