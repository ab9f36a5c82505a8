import { fieldsOf } from "../fields/fields.js";
import { distanceBetween } from "../map/geometry.js";
import { nameOfSquare } from "../map/grid.js";
import { IN_COVER, TREATED } from "../rules/conditions.js";
import type { Cost, Verb } from "../rules/scene.js";
import { ATTACKS } from "../rules/scene.js";
import { RecordingTables } from "../tables/recording.js";
import { LIMITS } from "../text/limits.js";
import { itemAt, sum } from "../text/numbers.js";
import { attempt, Refusal } from "../text/refusal.js";
import { present } from "../text/words.js";
import { bindingOf } from "./action/option-bindings.js";
import { planParts } from "./action/plan.js";
import { checkBudget } from "./action/resolve.js";
import { SceneBuilder } from "./action/scene-builder.js";
import { reachOf } from "./action/targets.js";
import { VERBS } from "./action/verbs.js";
import type { Character } from "./character.js";
import { canAct, fallenState, hasCondition, isDead, standingOf } from "./conditions.js";
import type { Event } from "./events.js";
import { ofType } from "./events.js";
import { capacityOf } from "./guns.js";
import type { ActionIntent, Intent, MinorAction } from "./intent.js";
import { MINOR_ACTIONS } from "./intent.js";
import { decideDoor, doorsNextTo } from "./map/edit.js";
import type { State } from "./state.js";
import { characterWithId, PerState } from "./state.js";
import type { ActOf } from "./turns/card-acts.js";
import { actBy, givenOnce, plainAttack } from "./turns/card-acts.js";
import { checkNotWaiting } from "./turns/diving.js";
import { areEnemies, enemiesOf, fightersOf, placeOf, sideOf, turnMembers } from "./turns/fighters.js";
import { decideMinorAction, lootableBy } from "./turns/minor-actions.js";
import { withCardMods } from "./turns/next-attack.js";
import { actorOf, canPay, turnsTaken } from "./turns/spending.js";
import { BOT } from "./users.js";
import { withGuessedHealth } from "./view/odds.js";
import { CHANNEL, withoutSecrets } from "./view/secrets.js";

// What someone could do now, as values. Cards, tactics and random tests all choose among these.

export const ATTACKING = [...ATTACKS, "strike"] as const;
export const LEGAL_ACTION_KINDS = [...ATTACKING, "reload", "aid", "cover", ...MINOR_ACTIONS, "door"] as const;
export type LegalActionKind = (typeof LEGAL_ACTION_KINDS)[number];

/** One thing that can be done. Its intent is never refused in the state for which it was listed. */
export interface LegalAction {
  does: LegalActionKind;
  intent: Intent;
  /** Where it isn't the plain way to do that: the trait that is set, or `gun` for another gun. */
  variant?: { name: string; text: string };
  /** Whom it is at, for the first who does it. */
  target?: Character;
  /** What it takes of the turn, for the first who does it. */
  cost: Cost;
  /** Of an attack, to hit at least once. For a group it is their mean. */
  chance?: number;
  /** How many hits their enemies can expect to take from all who fire. */
  hits?: number;
  /** The numbers of bullets that it may take of each gun. */
  bullets?: number[];
  /** Those whom it puts at risk and who aren't standing enemies: friends, neutrals, prisoners, or the attacker. */
  endangers: Character[];
  /** It puts an enemy at risk who is down, and not dead. */
  catchesFallen?: boolean;
}

const KNOWN = new PerState<State>();

/**
 * The state without secrets. NPCs have default health, except those whose turn it is. The card and the bot decide
 * from this alone.
 */
export function stateForTactics(state: State): State {
  return KNOWN.get(state, "", () => withoutSecrets(withGuessedHealth(state, CHANNEL, turnMembers(state))));
}

export function isSmoke({ given }: ActionIntent): boolean {
  return given.some(({ name, text }) => name === "mode" && text === "smoke");
}

/** An action as a choice, or why it can't be taken. */
export function tryAction(known: State, act: ActOf<LegalActionKind & Verb>): LegalAction | Refusal {
  return attempt(() => {
    const builder = withCardMods(new SceneBuilder(known, BOT, act));
    const { parts } = planParts(builder, new RecordingTables(known.tables));
    checkBudget(parts.map(({ plan }) => plan));
    checkNotWaiting(known, present(builder.actors));
    const { cost = {}, targets, character } = itemAt(parts, 0);
    const odds = present(parts.map(({ plan }) => plan.odds?.()));
    if (odds.length > 0 && !isSmoke(act) && odds.every(({ endangered }) => endangered.length === 0))
      throw new Refusal("That would attack nobody.");
    const enemies = enemiesOf(known, character);
    const atRisk = present(
      odds.flatMap(({ endangered }) => endangered).map(({ id }) => characterWithId(known, id)),
    );
    return {
      does: act.verb,
      intent: act,
      target: targets.find((target) => typeof target !== "string"),
      cost,
      chance: odds.length > 0 ? sum(odds.map(({ chance }) => chance)) / odds.length : undefined,
      hits: odds.length > 0 ? sum(odds.map(({ hits }) => hits)) : undefined,
      bullets: odds.flatMap(({ bullets = [] }) => bullets),
      catchesFallen: atRisk.some((one) => standingOf(known.rules, one) === "down"),
      endangers: [...new Set(atRisk)].filter(
        (one) => !enemies.includes(one) && !isBeyondHarm(known, character, one),
      ),
    };
  });
}

/** Nobody is warned about an enemy who is down already. */
function isBeyondHarm(state: State, attacker: Character | undefined, other: Character): boolean {
  return (
    areEnemies(sideOf(state, attacker), sideOf(state, other)) &&
    standingOf(state.rules, other) !== "surrendered"
  );
}

const TRIED = new PerState<LegalAction | Refusal>();

/** The card asks about the same action several times: for its buttons, for its targets, and again at the tap. */
export function tryOnce(known: State, act: ActOf<LegalActionKind & Verb>): LegalAction | Refusal {
  return TRIED.get(known, JSON.stringify(act), () => tryAction(known, act));
}

function possible(tried: readonly (LegalAction | Refusal)[]): LegalAction[] {
  return tried.flatMap((one) => (one instanceof Refusal ? [] : one));
}

/** The traits whose values are other ways to make an attack. */
const VARIANTS: Partial<Record<LegalActionKind, string[]>> = {
  shoot: ["mode", "all-out", "called"],
  burst: ["mode", "all-out"],
  suppress: ["mode"],
  grenade: ["mode"],
  strike: ["weapon", "all-out"],
};

/** The trait that lets a shot be fired where it has no chance. A card then says 0%, where it would else have no Shoot. */
export const LAST_RESORT = "wild";

/** The values of a trait that make another way to attack. A called shot goes by its locations. */
function otherValues({ rules }: State, verb: Verb, name: string): readonly string[] {
  const field = fieldsOf(rules.resolvers[verb].shot).get(name);
  const values = field?.kind.suggestions ?? [];
  // A gun remembers its last mode, so its default mode may be another way too.
  const plain = VERBS[verb].fires ? "no" : field?.fallback;
  return values.length < 2
    ? []
    : values.filter((text) => text !== plain && !(name === "called" && text === "yes"));
}

/** The action with each of these values of a trait, for this action only. With `onlyFirst`, it stops at one that works. */
function withEach(
  state: State,
  act: ActOf<LegalActionKind & Verb>,
  name: string,
  values: readonly string[],
  onlyFirst = false,
): LegalAction[] {
  const choices: LegalAction[] = [];
  for (const text of values) {
    const choice = tryOnce(state, { ...act, given: givenOnce({ [name]: text }) });
    if (choice instanceof Refusal) continue;
    choices.push({ ...choice, variant: { name, text } });
    if (onlyFirst) break;
  }
  return choices;
}

function withOtherGuns(
  state: State,
  members: readonly Character[],
  act: ActOf<LegalActionKind & Verb>,
): LegalAction[] {
  const stowed = new Set(members.flatMap(({ guns }) => guns.slice(1).map(({ name }) => name)));
  return [...stowed].flatMap((gun) =>
    possible([tryOnce(state, { ...act, gun })]).map((one) => ({
      ...one,
      variant: { name: "gun", text: gun },
    })),
  );
}

function passesFilter({ only }: ActionFilter, does: LegalActionKind): boolean {
  return only === undefined || only === does;
}

function attacks(state: State, members: readonly Character[], wanted: ActionFilter): LegalAction[] {
  if (!ATTACKING.some((verb) => passesFilter(wanted, verb)) || enemiesOf(state, members[0]).length === 0)
    return [];
  const isPlaced = fightersOf(state).every((one) => one.fighting?.place || fallenState(state.rules, one));
  const verbs = isPlaced ? ATTACKING : ATTACKS;
  return verbs
    .filter((verb) => passesFilter(wanted, verb))
    .flatMap((verb) => {
      const act = plainAttack(state, members, verb, wanted.target);
      const others = (): LegalAction[] =>
        verb === "shoot" && !wanted.plainOnly ? withOtherGuns(state, members, act) : [];
      if (!members.some((member) => canPay(state, member, verb))) return others();
      const plain = possible([tryOnce(state, act)]);
      // No weapon brings a strike's target into reach.
      if (wanted.plainOnly || (verb === "strike" && plain.length === 0)) return plain;
      if (wanted.oneOfEach && verb === "grenade" && plain.length > 0) return plain;
      const names = [...(VARIANTS[verb] ?? []), ...(plain.length === 0 ? [LAST_RESORT] : [])];
      const ways = names.flatMap((name) =>
        withEach(state, act, name, otherValues(state, verb, name), name === "called" && wanted.oneOfEach),
      );
      return [...plain, ...ways, ...others()];
    });
}

function needsReload({ rules }: State, { guns: [gun] }: Character): boolean {
  if (!gun) return false;
  return (
    (gun.loaded ?? 0) < (capacityOf(rules, gun) ?? 0) ||
    gun.conditions.some(({ endsOn }) => endsOn === "reload")
  );
}

function reloads(state: State, members: readonly Character[]): LegalAction[] {
  const reloaders = members.filter((member) => needsReload(state, member));
  if (reloaders.length === 0) return [];
  const act = actBy(state, reloaders, "reload");
  const [whole] = possible([tryOnce(state, act)]);
  if (!whole) return [];
  // An empty gun that is slow to fill can take one bullet, to get back into the fight sooner.
  const turnsOf = ({ cost }: LegalAction): number =>
    turnsTaken(state, actorOf(state, itemAt(reloaders, 0)), cost);
  const isSlow = turnsOf(whole) > 1 && reloaders.every(({ guns }) => guns[0]?.loaded === 0);
  const single = isSlow ? withEach(state, act, "rounds", ["1"]) : [];
  return [...single.filter((one) => turnsOf(one) < turnsOf(whole)), whole];
}

function urgency({ wounds, conditions }: Character): number {
  if (conditions.some(({ bleeding, fatal }) => bleeding || fatal)) return 2;
  return Object.keys(wounds).length > 0 && !hasCondition({ conditions }, TREATED) ? 1 : 0;
}

/** Those of someone's side whom first aid would help, the worst off first. */
export function patientsFor(state: State, medic: Character | undefined): Character[] {
  const friends = fightersOf(state).filter((one) => sideOf(state, one) === sideOf(state, medic));
  return friends
    .filter((one) => urgency(one) > 0 && !isDead(state.rules, one))
    .sort((one, other) => urgency(other) - urgency(one));
}

export function canTreat(state: State, medic: Character, patient: Character): boolean {
  const [from, to] = [placeOf(state, medic), placeOf(state, patient)];
  return medic === patient || Boolean(from && to && distanceBetween(from, to) <= reachOf(state, "aid"));
}

/** For the friend in reach who needs it most. One member of a group gives it. */
function firstAid(state: State, members: readonly Character[]): LegalAction[] {
  for (const patient of patientsFor(state, members[0]).slice(0, LIMITS.group)) {
    const medic = members.find((one) => canAct(state.rules, one) && canTreat(state, one, patient));
    if (!medic) continue;
    const found = possible([tryOnce(state, actBy(state, [medic], "aid", { targets: [{ id: patient.id }] }))]);
    if (found.length > 0) return found;
  }
  return [];
}

/** With terrain there is only ducking. On the empty field a player says what cover there is. */
function covers(state: State, members: readonly Character[], { oneOfEach }: ActionFilter): LegalAction[] {
  const act = actBy(state, members, "cover");
  if (state.fight?.terrain) return possible([tryOnce(state, act)]);
  const kind = bindingOf(state.rules, "cover", "cover")?.field.kind;
  const isCovered = members.some((member) => hasCondition(member, { kind: IN_COVER }));
  const kinds = (kind?.suggestions ?? []).filter((text) =>
    text === "none" ? isCovered : !kind?.standsFor?.(text) && !text.includes("impenetrable"),
  );
  return withEach(state, act, "cover", kinds, oneOfEach);
}

/** What rolls nothing is simply decided. */
function tried(
  state: State,
  does: LegalActionKind,
  intent: Intent,
  decided: () => Event[],
  first: Character,
): LegalAction[] {
  const events = attempt(decided);
  if (events instanceof Refusal) return [];
  const [before, after] = [actorOf(state, first).spent, ofType(events, "spent")[0]?.spent ?? {}];
  const cost = Object.entries(after).map(([name, amount]) => [name, amount - (before[name] ?? 0)] as const);
  return [{ does, intent, cost: Object.fromEntries(cost.filter(([, amount]) => amount > 0)), endangers: [] }];
}

function minorActions(
  state: State,
  members: readonly Character[],
  first: Character,
  wanted: ActionFilter,
): LegalAction[] {
  const { target } = wanted;
  const actors = members.map(({ id }) => ({ id }));
  return MINOR_ACTIONS.filter((kind) => passesFilter(wanted, kind)).flatMap((kind) => {
    const objects = kind === "loot" ? lootableBy(state, first) : [kind === "aim" ? target : undefined];
    return objects.flatMap((object) => {
      const intent: MinorAction = { type: "minor-action", kind, actors, target: object && { id: object.id } };
      // It is open to a group as soon as one of them can do it.
      for (const actor of actors) {
        const decided = (): Event[] => decideMinorAction(state, BOT, { ...intent, actors: [actor] });
        const [choice] = tried(state, kind, intent, decided, first);
        if (choice) return { ...choice, target: object };
      }
      return [];
    });
  });
}

function doors(state: State, members: readonly Character[], first: Character): LegalAction[] {
  const near = new Map(
    members.flatMap((one) => doorsNextTo(state, one)).map((door) => [nameOfSquare(door.square), door]),
  );
  return [...near].flatMap(([square, { square: at, open }]) => {
    const intent = { type: "door", at } as const;
    const variant = { name: open ? "close" : "open", text: square };
    return tried(state, "door", intent, () => decideDoor(state, BOT, intent), first).map((one) => ({
      ...one,
      variant,
    }));
  });
}

export interface ActionFilter {
  /** Whom attacks and Aim are at. By default it is the card's target, or else the last or nearest enemy. */
  target?: Character;
  /** Leaves out other modes, called shots and other guns. */
  plainOnly?: boolean;
  /** Gives only the plain grenade, the first called shot and the first kind of cover, which is enough to know that there are some. */
  oneOfEach?: boolean;
  /** Leaves out all else. */
  only?: LegalActionKind;
}

const LISTED = new PerState<LegalAction[]>();

/** All that these members of the turn could do together, but for moving: `squaresInReach` has that. `known` is from `stateForTactics`. */
export function legalActions(
  known: State,
  members: readonly Character[],
  wanted: ActionFilter = {},
): readonly LegalAction[] {
  const first = members.find((member) => canAct(known.rules, member));
  if (!first) return [];
  const { only, target, plainOnly, oneOfEach } = wanted;
  const key = [only, target?.id, plainOnly, oneOfEach, ...members.map(({ id }) => id)].join();
  return LISTED.get(known, key, () => [
    ...attacks(known, members, wanted),
    ...(passesFilter(wanted, "reload") ? reloads(known, members) : []),
    ...(passesFilter(wanted, "aid") ? firstAid(known, members) : []),
    ...(passesFilter(wanted, "cover") ? covers(known, members, wanted) : []),
    ...minorActions(known, members, first, wanted),
    ...(passesFilter(wanted, "door") ? doors(known, members, first) : []),
  ]);
}

/** How far a member can still go, or 0 where that isn't as far as the next square. */
export function usableMovement(known: State, member: Character): number {
  const isAble = placeOf(known, member) !== undefined && canAct(known.rules, member);
  const left = isAble ? known.rules.turns.farthestMove(actorOf(known, member)) : 0;
  return left >= (known.fight?.terrain ? Math.round(known.fight.scale) : 1) ? left : 0;
}
