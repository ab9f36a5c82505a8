import { LRUCache } from "lru-cache";
import WEIGHTS from "../../data/tactics.json" with { type: "json" };
import type { Texts } from "../fields/fields.js";
import { fieldsOf } from "../fields/fields.js";
import { aimTrait } from "../fight/action/option-bindings.js";
import { VERBS } from "../fight/action/verbs.js";
import type { Character, Fighting, Gun } from "../fight/character.js";
import { hasCondition, LEANING_OUT } from "../fight/conditions.js";
import type { TypedValue } from "../fight/intent.js";
import { type LegalAction, type LegalActionKind, tryAction } from "../fight/legal-actions.js";
import { coverText, isDucking } from "../fight/map/sight.js";
import type { State } from "../fight/state.js";
import { actBy, givenOnce } from "../fight/turns/card-acts.js";
import { needFight } from "../fight/turns/fighters.js";
import { added, canPay } from "../fight/turns/spending.js";
import { NOBODY } from "../fight/users.js";
import { traitsOf } from "../fight/view/people.js";
import { JAMS, RELOADING } from "../rules/conditions.js";
import type { RuleSet } from "../rules/contract.js";
import type { Cost, Verb } from "../rules/scene.js";
import { inUnits } from "../rules/shared/range.js";
import { kept } from "../text/groups.js";
import { best } from "../text/numbers.js";
import { Refusal } from "../text/refusal.js";

// What someone's attacks are worth at any range and against any cover, for comparing squares. The rule set is asked
// once about a fresh copy of their sheet on an empty field, and the answer is kept: it depends on nothing else.

const COVERS = ["none", "soft", "hard", "full"] as const;
export type CoverLevel = (typeof COVERS)[number];

const MOST_SHEETS = 200;
const MOST_ATTACKS = 3;
/**
 * Distances are rounded up, as to the next 5 between 16 and 50. That keeps the cache small, and matches where range
 * bands end.
 */
const STEPS: readonly [limit: number, step: number][] = [
  [16, 1],
  [50, 5],
  [150, 10],
  [500, 50],
];
const LONGEST_STEP = 250;

/** The first hit counts in full, and further ones for less, since the target may be down by then. */
export function worthOf({ does, chance = 0, hits = 0 }: LegalAction): number {
  const weights: Partial<Record<LegalActionKind, number>> = WEIGHTS.attacks;
  const isArea = does === "grenade" || does === "suppress";
  const worth = isArea ? hits : Math.min(chance, hits) + WEIGHTS.furtherHit * Math.max(0, hits - chance);
  return worth * (weights[does] ?? 0);
}

/** The shot trait that makes an attack one after so many turns of aiming. */
export function afterAiming(state: State, verb: Verb, turns: number): TypedValue[] {
  const name = aimTrait(state.rules, verb);
  return name ? givenOnce({ [name]: String(turns) }) : [];
}

function roundedRange(distance: number): number {
  const whole = Math.max(1, Math.round(distance));
  const step = STEPS.find(([limit]) => whole <= limit)?.[1] ?? LONGEST_STEP;
  return Math.ceil(whole / step) * step;
}

function standIn(id: string, traits: Texts, guns: Gun[], fighting: Partial<Fighting>): Character {
  const identity = { id, rules: "", name: id, owner: "", npc: true, secret: false, used: 0 };
  const part = { side: id, round: 1, spent: {}, shots: 0, hits: 0, ...fighting };
  return { ...identity, traits, guns, wounds: {}, conditions: [], memory: {}, fighting: part };
}

interface Trial {
  range: number;
  cover: CoverLevel;
  smoke: boolean;
  spent: Cost;
  moved: number;
}

/** One way to fire a gun. With no mode, it is the usual one. */
export interface Firing {
  verb: "shoot" | "burst";
  given: TypedValue[];
}

export const GUNFIRE = ["shoot", "burst"] as const;

function firingsOf(rules: RuleSet): Firing[] {
  return GUNFIRE.flatMap((verb): Firing[] => {
    const modes = fieldsOf(rules.resolvers[verb].shot).get("mode")?.kind.suggestions ?? [];
    const ways = modes.map((text): Firing => ({ verb, given: givenOnce({ mode: text }) }));
    return ways.length > 0 ? ways : [{ verb, given: [] }];
  });
}

function keyOf(range: number, cover: CoverLevel, smoke: boolean): number {
  return (range * COVERS.length + COVERS.indexOf(cover)) * 2 + Number(smoke);
}

export class Estimate {
  readonly #empty: State;
  readonly #traits: Texts;
  readonly #guns: Gun[];
  readonly #canFire: boolean;
  readonly #firings = new Map<number, Firing[]>();
  readonly #aimed = new Map<number, number>();
  readonly #worths = new Map<number, number>();
  readonly #worthsAt = new Map<number, number>();
  readonly #shares = new Map<string, number>();

  constructor(
    { rules, settings, tables, fight }: State,
    traits: Texts,
    gun: Gun | undefined,
    canFire: boolean,
  ) {
    const lists = { smoke: [], fuses: [], traces: [], order: [], owed: [] };
    const field = { number: 1, gm: NOBODY, firstRound: 1, scale: 1, light: fight?.light, ...lists };
    const nobody = { characters: [], elsewhere: [], gms: [] };
    this.#empty = { rules, settings, tables, round: 1, clock: 0, fight: field, ...nobody };
    this.#traits = traits;
    this.#guns = gun
      ? [{ name: "gun", preset: gun.preset, traits: gun.traits, modes: {}, conditions: [] }]
      : [];
    this.#canFire = canFire;
  }

  #stateOf({ range, cover, smoke, spent, moved }: Trial): State {
    const { rules } = this.#empty;
    const place = { x: range, y: 0 };
    const text = coverText(rules, cover === "full" ? "full" : "half", cover === "soft" ? "soft" : "hard");
    const characters = [
      standIn("shooter", this.#traits, this.#guns, { place: { x: 0, y: 0 }, spent, moved }),
      standIn("target", cover === "none" ? {} : { cover: text }, [], { place }),
    ];
    const fight = { ...needFight(this.#empty), smoke: smoke ? [{ at: place, radius: 1, round: 2 }] : [] };
    return { ...this.#empty, fight, characters };
  }

  #tried(state: State, verb: Verb & LegalActionKind, given: TypedValue[] = []): LegalAction[] {
    const act = actBy(state, state.characters.slice(0, 1), verb, { targets: [{ id: "target" }], given });
    const choice = tryAction(state, act);
    return choice instanceof Refusal ? [] : [choice];
  }

  #bestAttack(trial: Trial): LegalAction | undefined {
    const state = this.#stateOf(trial);
    const isNear = trial.range <= inUnits(VERBS.strike.reach ?? 0, state.rules.unit);
    const verbs = [...(this.#canFire ? GUNFIRE : []), ...(isNear ? (["strike"] as const) : [])];
    const [shooter] = state.characters;
    const affordable = verbs.filter((verb) => shooter && canPay(state, shooter, verb));
    return best(
      affordable.flatMap((verb) => this.#tried(state, verb)),
      worthOf,
    );
  }

  /** The ways to fire that the gun has at this range, those that do most for their share of a turn first. */
  firings(distance: number, cover: CoverLevel): Firing[] {
    const range = roundedRange(distance);
    return kept(this.#firings, keyOf(range, cover, false), () => {
      const state = this.#stateOf({ range, cover, smoke: false, spent: {}, moved: 0 });
      const scored = firingsOf(state.rules).flatMap((firing) =>
        this.#tried(state, firing.verb, firing.given).map((choice) => {
          const rest = this.#turnsWorth({ range, cover, smoke: false, spent: choice.cost, moved: 0 });
          return { firing, worth: worthOf(choice) + rest };
        }),
      );
      return scored.sort((one, other) => other.worth - one.worth).map(({ firing }) => firing);
    });
  }

  /** What each of two turns is worth, where the first is spent on aiming. */
  aimedWorth(distance: number, cover: CoverLevel, smoke = false): number {
    const range = roundedRange(distance);
    return kept(this.#aimed, keyOf(range, cover, smoke), () => {
      const state = this.#stateOf({ range, cover, smoke, spent: {}, moved: 0 });
      const aimed = (this.#canFire ? GUNFIRE : []).flatMap((verb) => {
        const given = afterAiming(state, verb, 1);
        return given.length > 0 ? this.#tried(state, verb, given) : [];
      });
      return (WEIGHTS.aiming * Math.max(0, ...aimed.map(worthOf))) / 2;
    });
  }

  /** Of all the attacks that the rest of a turn holds. */
  #turnsWorth(trial: Trial): number {
    let [worth, spent] = [0, trial.spent];
    for (let made = 0; made < MOST_ATTACKS; made += 1) {
      const attack = this.#bestAttack({ ...trial, spent });
      if (!attack) break;
      worth += worthOf(attack);
      spent = added(spent, attack.cost);
    }
    return worth;
  }

  /** What a whole turn is worth on average, spent on attacks or on aiming for the next. */
  worth(distance: number, cover: CoverLevel, smoke = false): number {
    // It is asked for every square and enemy, so a distance that has come up before isn't even rounded to its step.
    const key = keyOf(Math.round(distance), cover, smoke);
    return this.#worthsAt.get(key) ?? kept(this.#worthsAt, key, () => this.#worth(distance, cover, smoke));
  }

  #worth(distance: number, cover: CoverLevel, smoke: boolean): number {
    const range = roundedRange(distance);
    return kept(this.#worths, keyOf(range, cover, smoke), () =>
      Math.max(
        this.#turnsWorth({ range, cover, smoke, spent: {}, moved: 0 }),
        this.aimedWorth(range, cover, smoke),
      ),
    );
  }

  /** The share of a whole turn's attacks that is left after spending and moving this much, at about this distance. */
  shareLeft(distance: number, spent: Cost, moved: number): number {
    const rough = roundedRange(2 ** Math.round(Math.log2(distance)));
    return kept(this.#shares, `${rough} ${moved} ${JSON.stringify(spent)}`, () => {
      const range = this.worth(rough, "hard") > 0 ? rough : 1;
      const whole = this.worth(range, "hard");
      return whole && this.#turnsWorth({ range, cover: "hard", smoke: false, spent, moved }) / whole;
    });
  }
}

/** By rule set, or by the imported tables where there are any. */
const ESTIMATES = new WeakMap<object, LRUCache<string, Estimate>>();

const KEYS = new WeakMap<Texts, string>();

/** With no gun that can be made to fire, they can only strike. */
export function estimateOf(state: State, fighter: Character): Estimate {
  const owner = state.tables.length > 0 ? state.tables : state.rules;
  const estimates = kept(ESTIMATES, owner, () => new LRUCache<string, Estimate>({ max: MOST_SHEETS }));
  const gun = fighter.guns.find((one) => !isUnusable(one));
  const canFire = hasWorkingGun(fighter);
  const sheet = [state.settings, fighter.traits, gun?.traits].map(
    (texts) => texts && kept(KEYS, texts, () => JSON.stringify(texts)),
  );
  const key = [state.rules.name, state.fight?.light, gun?.preset, canFire, ...sheet].join();
  return kept(estimates, key, () => new Estimate(state, fighter.traits, gun, canFire));
}

export function isUnusable({ loaded, spare, conditions }: Gun): boolean {
  const isRuined = conditions.some(
    ({ blocks, kind = "", endsOn, rounds }) => blocks && !JAMS.includes(kind) && !endsOn && !rounds,
  );
  return isRuined || (loaded === 0 && spare === 0);
}

/** Whether they have a gun that fires, or can be made to. Someone with none saved has the rule set's usual one. */
export function hasWorkingGun({ guns }: Character): boolean {
  return guns.length === 0 || guns.some((gun) => !isUnusable(gun));
}

export function ownCover(fighter: Character): CoverLevel {
  const { cover = "none" } = traitsOf(fighter);
  if (cover === "none") return "none";
  return cover.startsWith("full") ? "full" : "hard";
}

export function isDuckedDown(fighter: Character): boolean {
  return isDucking(fighter) && !hasCondition(fighter, LEANING_OUT);
}

export function isReloading(fighter: Character): boolean {
  return hasCondition(fighter, { kind: RELOADING });
}
