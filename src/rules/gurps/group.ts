import { maximise, rollFormula } from "../../dice/formula.js";
import type { Roller } from "../../dice/roller.js";
import type { Shelf } from "../../tables/table.js";
import { indexes, sum } from "../../text/numbers.js";
import type { Attack } from "../outcome.js";
import type { Modifier } from "../scene.js";
import { makeAttack } from "../shared/attacks.js";
import { type Mishap, rollMishap } from "../shared/mishaps/index.js";
import { totalOf } from "../shared/modifiers.js";
import { type Injury, injure, type Place, placeHit } from "./injury.js";
import { type Rolled, roll3d6, rollToHit, SURE_MISS, type Success } from "./success.js";
import { groupHits } from "./tables.js";
import type { Group, Volley } from "./volley.js";

const WEAK_POWER_MISFIRE = 16;

/** A mishap's second attack. */
export interface Retry {
  penalty: Modifier;
  share: number;
  extra: number;
}

export interface Firing {
  volley: Volley;
  group: Group;
  retry?: Retry;
}

export interface Hit extends Injury {
  critical?: Mishap;
}

export interface Defense extends Rolled {
  avoided: boolean;
}

/** One to-hit roll and all that came of it. */
export interface Fired {
  group: Group;
  roll: Success;
  /** `hits` is before any defence. */
  attack: Attack & { hits: number };
  misfire: boolean;
  defenses: Defense[];
  landed: Hit[];
}

function hitsOf({ critical, total, needed }: Success, rounds: number): number {
  if (critical) return rounds;
  return total >= SURE_MISS ? 0 : groupHits(rounds, needed - total);
}

function defend(defense: number | undefined, hits: number, roller: Roller): Defense[] {
  if (defense === undefined) return [];
  return indexes(hits).map(() => {
    const roll = roll3d6(roller, "defense");
    return { ...roll, avoided: roll.total <= defense };
  });
}

function rollCritical({ volley, group }: Firing, { location }: Place, roller: Roller, shelf: Shelf): Mishap {
  const known = {
    dx: group.traits.dx,
    limb: location.region === "limb",
    impaling: volley.gun.kind === "bow",
  };
  const table = location.region === "head" ? "head" : "hit";
  return rollMishap(table, { scene: volley.scene, known, sparesGun: true }, roller, shelf);
}

function strike(firing: Firing, isCritical: boolean, roller: Roller, shelf: Shelf): Hit {
  const { volley, group, retry } = firing;
  const place = placeHit(roller, volley.called);
  const critical = isCritical ? rollCritical(firing, place, roller, shelf) : undefined;
  const { maximum, times, least } = critical?.done.find((act) => act.damage)?.damage ?? {};
  const rolled = maximum ? maximise(volley.gun.damage) : rollFormula(roller, "damage", volley.gun.damage);
  const share = volley.share * (retry?.share ?? 1);
  const armor = group.traits.armor;
  return { ...injure({ place, rolled, extra: retry?.extra, share, armor, times, least }), critical };
}

export function fireGroup(firing: Firing, roller: Roller, shelf: Shelf): Fired {
  const { volley, group, retry } = firing;
  const modifiers = [...volley.steady, ...group.modifiers, ...(retry ? [retry.penalty] : [])];
  const roll = rollToHit(roller, totalOf(modifiers));
  const misfire = volley.faults.weakPower && roll.total >= WEAK_POWER_MISFIRE;
  const hits = misfire ? 0 : hitsOf(roll, group.rounds);
  const defenses = roll.critical ? [] : defend(group.defense, hits, roller);
  const through = hits - defenses.filter(({ avoided }) => avoided).length;
  const landed = indexes(through).map((round) => strike(firing, roll.critical && round === 0, roller, shelf));
  const attack = makeAttack(volley.scene, group.target, {
    modifiers,
    total: roll.total,
    needed: roll.needed,
    hit: through > 0,
    critical: roll.critical,
    fumble: roll.fumble && !retry,
    location: landed[0]?.place.location.name,
    damage: sum(landed.map(({ damage }) => damage)),
  });
  return { group, roll, attack: { ...attack, hits }, misfire, defenses, landed };
}
