import type { Roller } from "../../dice/roller.js";
import type { Shelf } from "../../tables/table.js";
import type { Effect, Outcome } from "../outcome.js";
import type { Person } from "../scene.js";
import { wound } from "../shared/attacks.js";
import { gunFactsOf, type Mishap } from "../shared/mishaps/index.js";
import { findCondition } from "../shared/modifiers.js";
import { type Fired, fireGroup, type Retry } from "./group.js";
import { type Aftermath, applyMishap, burstBarrel, conditionOn } from "./mishap.js";
import type { Volley } from "./volley.js";

export interface Facts extends Outcome {
  fired: Fired[];
  mishap?: Mishap;
  /** The d6 that decides whether a faulty mechanism fires. */
  trigger?: number;
  explosion?: Aftermath;
}

function nothingFired(): Facts {
  return { attacks: [], entries: [], effects: [], spent: 0, fired: [] };
}

function isDead(person: Person, earlier: readonly Effect[]): boolean {
  const gained = earlier.flatMap((effect) =>
    effect.type === "condition" && effect.who === person ? effect.condition : [],
  );
  return findCondition([...person.conditions, ...gained], "dead") !== undefined;
}

function effectsOf({ group: { target }, attack, landed }: Fired, earlier: readonly Effect[]): Effect[] {
  const critical = landed[0]?.critical;
  const acts = critical && !isDead(target, earlier) ? critical.done : [];
  return [...wound(target, attack.damage ?? 0), ...acts.flatMap((act) => conditionOn(target, act.victim))];
}

function record(facts: Facts, fired: Fired): void {
  const critical = fired.landed[0]?.critical;
  facts.fired.push(fired);
  facts.attacks.push(fired.attack);
  facts.effects.push(...effectsOf(fired, facts.effects));
  if (critical) facts.entries.push(critical.entry);
}

function retryOf({ done, title }: Mishap): Retry | undefined {
  const act = done.find(({ again }) => again);
  if (!act?.again) return undefined;
  const { modifier, share = 1 } = act.again;
  return { penalty: { label: title.toLowerCase(), value: modifier }, share, extra: act.total };
}

function rollGunMishap({ scene, gun, shot }: Volley, roller: Roller, shelf: Shelf): Mishap {
  const known = { skill: gun.skill, aiming: shot.aim > 0 };
  return applyMishap(gun.kind, { scene, gun: gunFactsOf(gun), known }, roller, shelf);
}

function fireGroups(volley: Volley, roller: Roller, shelf: Shelf): Facts {
  const facts = nothingFired();
  for (const group of volley.groups) {
    const fired = fireGroup({ volley, group }, roller, shelf);
    record(facts, fired);
    facts.spent += group.rounds + (group.lost ?? 0);
    if (!fired.attack.fumble) continue;
    const mishap = rollGunMishap(volley, roller, shelf);
    facts.entries.push(mishap.entry);
    facts.effects.push(...mishap.effects);
    const retry = retryOf(mishap);
    if (retry) record(facts, fireGroup({ volley, group, retry }, roller, shelf));
    return { ...facts, mishap };
  }
  return facts;
}

export function resolveVolley(volley: Volley, roller: Roller, shelf: Shelf): Facts {
  const { scene, gun, faults } = volley;
  const trigger = faults.faultyFiring ? roller.die("detail", 6) : undefined;
  if (trigger !== undefined && trigger > 3) return { ...nothingFired(), trigger };
  if (!faults.obstructed) return { ...fireGroups(volley, roller, shelf), trigger };
  const explosion = burstBarrel(scene, gun, roller);
  return { ...nothingFired(), effects: explosion.effects, spent: 1, trigger, explosion };
}
