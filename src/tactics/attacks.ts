import WEIGHTS from "../../data/tactics.json" with { type: "json" };
import type { Character } from "../fight/character.js";
import { blockOf } from "../fight/conditions.js";
import type { ActionIntent } from "../fight/intent.js";
import { type LegalAction, tryAction } from "../fight/legal-actions.js";
import { isWithinReach, sightIn } from "../fight/map/sight.js";
import type { State } from "../fight/state.js";
import { actBy } from "../fight/turns/card-acts.js";
import { isAimingAt, needFight, placeOf } from "../fight/turns/fighters.js";
import { isRunning } from "../fight/turns/morale.js";
import { canPay } from "../fight/turns/spending.js";
import { exactDistance } from "../map/geometry.js";
import { AIMING } from "../rules/conditions.js";
import type { ATTACKS } from "../rules/scene.js";
import { findCondition } from "../rules/shared/modifiers.js";
import { inUnits } from "../rules/shared/range.js";
import { kept } from "../text/groups.js";
import { Refusal } from "../text/refusal.js";
import {
  afterAiming,
  type CoverLevel,
  type Estimate,
  estimateOf,
  GUNFIRE,
  isDuckedDown,
  ownCover,
  worthOf,
} from "./estimates.js";

// Which attack a fighter makes from where they stand, by the same chances as their card shows.

/** How many of the likeliest targets are looked at closely. */
const MOST_TARGETS = 2;
/** With a chance this good, aiming can't pay for the turn that it takes. */
const GOOD_CHANCE = 0.5;
/** Ways to fire are compared at this range where none is known. */
const USUAL_METRES = 10;

export interface Attack extends LegalAction {
  does: (typeof ATTACKS)[number] | "strike";
}

/** The hurt are finished off first. Those who are stunned, running or too far off to hit back are left for later. */
function priorityOf(known: State, enemy: Character, distance: number): number {
  const isHarmless = blockOf(enemy) || isRunning(enemy);
  const threat = isHarmless ? 0 : Math.min(1, estimateOf(known, enemy).worth(distance, "none"));
  const isHurt = Object.keys(enemy.wounds).length > 0;
  return (isHurt ? WEIGHTS.hurtTarget : 1) * (WEIGHTS.harmlessTarget + (1 - WEIGHTS.harmlessTarget) * threat);
}

/** An enemy in sight, and how they stand to the shooter. */
interface Target {
  enemy: Character;
  distance: number;
  cover: CoverLevel;
  priority: number;
}

function targetOf(known: State, fighter: Character, enemy: Character): Target {
  const [from, to] = [placeOf(known, fighter), placeOf(known, enemy)];
  const distance = from && to ? exactDistance(from, to) : inUnits(USUAL_METRES, known.rules.unit);
  const priority = priorityOf(known, enemy, distance);
  if (!from || !to) return { enemy, distance, priority, cover: "none" };
  const cover = sightIn(needFight(known), from, to).cover?.kind;
  return {
    enemy,
    distance,
    priority,
    cover: cover && isDuckedDown(enemy) ? "full" : (cover ?? ownCover(enemy)),
  };
}

/** The estimates pick out a few attacks, and only those are planned in full, as they are needed. */
export class Attacks {
  readonly #known: State;
  readonly #fighter: Character;
  readonly #seen: readonly Character[];
  readonly #estimate: Estimate;
  /** The likeliest first. */
  readonly #targets: Target[];
  readonly #gunfire = new Map<Target, Attack[]>();
  #choices: Attack[] | undefined;

  constructor(known: State, fighter: Character, seen: readonly Character[]) {
    this.#known = known;
    this.#fighter = fighter;
    this.#seen = seen;
    this.#estimate = estimateOf(known, fighter);
    const score = ({ enemy, distance, cover, priority }: Target): number =>
      isAimingAt(fighter, enemy) ? Number.MAX_VALUE : this.#estimate.worth(distance, cover) * priority;
    const canAttack =
      seen.length > 0 && (canPay(known, fighter, "shoot") || canPay(known, fighter, "strike"));
    const targets = canAttack ? seen.map((enemy) => targetOf(known, fighter, enemy)) : [];
    this.#targets = targets.sort((one, other) => score(other) - score(one));
  }

  /** The best first. None of them endangers anyone but enemies who are still fighting. */
  get choices(): Attack[] {
    this.#choices ??= this.#find().sort((one, other) => this.#scoreOf(other) - this.#scoreOf(one));
    return this.#choices;
  }

  /** Of the best. */
  get worth(): number {
    return this.choices[0] ? this.#scoreOf(this.choices[0]) : 0;
  }

  get hasAny(): boolean {
    return this.#targets.some((target) => this.#fireAt(target).length > 0) || this.choices.length > 0;
  }

  #scoreOf(attack: Attack): number {
    return worthOf(attack) * (this.#targets.find(({ enemy }) => enemy === attack.target)?.priority ?? 1);
  }

  #tried(verb: Attack["does"], enemies: readonly Character[], more: Partial<ActionIntent> = {}): Attack[] {
    const targets = enemies.map(({ id }) => ({ id }));
    const choice = tryAction(this.#known, actBy(this.#known, [this.#fighter], verb, { targets, ...more }));
    if (choice instanceof Refusal || !choice.hits) return [];
    return choice.endangers.length > 0 || choice.catchesFallen ? [] : [{ ...choice, does: verb }];
  }

  /** The best way to fire that is open to them. Another gun is drawn only where the one in hand can't fire. */
  #fireAt(target: Target): Attack[] {
    return kept(this.#gunfire, target, () => {
      const [gun, ...stowed] = this.#fighter.guns;
      const isReady = !gun || (gun.loaded !== 0 && !blockOf(gun));
      for (const { verb, given } of isReady ? this.#estimate.firings(target.distance, target.cover) : []) {
        const attacks = this.#tried(verb, [target.enemy], { given });
        if (attacks.length > 0) return attacks;
      }
      const names = [...(isReady ? [undefined] : []), ...stowed.map(({ name }) => name)];
      return names.flatMap((name) => this.#tried("shoot", [target.enemy], { gun: name }));
    });
  }

  /** Only grenades that are counted are thrown. Otherwise every thug would have an endless supply. */
  #grenades(): Attack[] {
    if (!this.#fighter.grenades) return [];
    const throws = this.#targets
      .slice(0, MOST_TARGETS)
      .flatMap(({ enemy }) => this.#tried("grenade", [enemy]));
    return throws.filter((one) => worthOf(one) >= WEIGHTS.leastGrenade);
  }

  #strikes(): Attack[] {
    const known = this.#known;
    const near = this.#seen.filter((enemy) => {
      const place = placeOf(known, this.#fighter) && placeOf(known, enemy);
      return place && isWithinReach(known, this.#fighter, place);
    });
    return near.flatMap((enemy) => this.#tried("strike", [enemy]));
  }

  #find(): Attack[] {
    if (this.#targets.length === 0) return [];
    const shots: Attack[] = [];
    for (const target of this.#targets) {
      if (shots.length < MOST_TARGETS) shots.push(...this.#fireAt(target));
    }
    const enemies = this.#targets.map(({ enemy }) => enemy);
    const isAutomatic = this.#targets.some(({ distance, cover }) =>
      this.#estimate.firings(distance, cover).some(({ verb }) => verb === "burst"),
    );
    const suppression =
      enemies.length > 1 && isAutomatic ? this.#tried("suppress", enemies.slice(0, MOST_TARGETS)) : [];
    return [...shots, ...suppression, ...this.#grenades(), ...this.#strikes()];
  }

  /** Whom to aim at, where one more turn of aiming gives more for each turn than firing now. */
  worthAimingAt(): Character | undefined {
    const [known, fighter, [now]] = [this.#known, this.#fighter, this.choices];
    const target = this.#targets.find(({ enemy }) => enemy === now?.target) ?? this.#targets[0];
    if (!target || (now?.chance ?? 0) >= GOOD_CHANCE || !canPay(known, fighter, "aim")) return undefined;
    const { enemy, distance, cover, priority } = target;
    const turns = isAimingAt(fighter, enemy) ? (findCondition(fighter.conditions, AIMING)?.amount ?? 0) : 0;
    if (turns === 0 && this.#estimate.aimedWorth(distance, cover) * priority <= this.worth) return undefined;
    const aimed = GUNFIRE.flatMap((verb) => {
      const given = afterAiming(known, verb, turns + 1);
      return given.length > 0 ? this.#tried(verb, [enemy], { given }) : [];
    });
    const later = WEIGHTS.aiming * Math.max(0, ...aimed.map((attack) => this.#scoreOf(attack)));
    return later / (turns + 2) > this.worth / (turns + 1) ? enemy : undefined;
  }
}
