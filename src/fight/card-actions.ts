import { distanceBetween } from "../map/geometry.js";
import { groupBy, oneByOne } from "../text/groups.js";
import { LIMITS } from "../text/limits.js";
import { sum } from "../text/numbers.js";
import { attempt, causeOf, Refusal } from "../text/refusal.js";
import { present } from "../text/words.js";
import { CannotAct } from "./action/readiness.js";
import { usualEnemy } from "./action/targets.js";
import type { Character } from "./character.js";
import { canAct, fallenState } from "./conditions.js";
import type { Move } from "./intent.js";
import type { LegalActionKind } from "./legal-actions.js";
import {
  type ActionFilter,
  ATTACKING,
  LEGAL_ACTION_KINDS,
  type LegalAction,
  legalActions,
  patientsFor,
  stateForTactics,
  tryOnce,
  usableMovement,
} from "./legal-actions.js";
import { decideMove } from "./map/move.js";
import { beforeChoice, PerState, type State } from "./state.js";
import { cardShot, plainAttack } from "./turns/card-acts.js";
import { enemiesOf, fightersOf, placeOf, sideOf, turnMembers } from "./turns/fighters.js";
import { actorOf, added, OverLimit, turnsTaken } from "./turns/spending.js";
import { BOT } from "./users.js";
import { isGuessedAt, withGuessedHealth } from "./view/odds.js";
import { CHANNEL, withoutSecrets } from "./view/secrets.js";

// What the turn card offers, out of the legal actions. Everyone reads the card, so it rests on no secret.

/** Below this chance, a shot is hardly worth its bullet. */
const USEFUL_CHANCE = 0.1;

/** A choice as the card has it. */
export interface CardAction
  extends Pick<LegalAction, "does" | "intent" | "variant" | "chance" | "hits" | "bullets"> {
  /** Tells it from every other offer, and starts with what it does. */
  key: string;
  target?: string;
  endangers: string[];
  /** What the turn holds after it, in the rule set's words. */
  left: string;
  /** More than 1 where it runs on into later rounds. */
  turns: number;
}

export interface CardTarget {
  id: string;
  /** From the nearest member who is standing. */
  distance?: number;
  /** Of a shot, or of a burst from a gun that fires no single shots. */
  chance?: number;
  /** Why they can't be fired at. */
  hindrance?: string;
}

const PUBLIC = new PerState<State>();

/** Unlike `stateForTactics`, it guesses at the health of those whose turn it is too, since a chance could give that away. */
export function stateForCard(state: State): State {
  const hasSecretHealth = turnMembers(state).some((member) => isGuessedAt(state, CHANNEL, member));
  return hasSecretHealth
    ? PUBLIC.get(state, "", () => withoutSecrets(withGuessedHealth(state, CHANNEL)))
    : stateForTactics(state);
}

function standingMembers(state: State): Character[] {
  return turnMembers(state).filter((member) => !fallenState(state.rules, member));
}

/** The state in which to try attacks on this target. */
function stateAgainst(state: State, target: Character | undefined): State {
  return target ? beforeChoice(state) : state;
}

const TARGETS = new PerState<{ target?: Character }>();

/** The target of the card's attacks. Undefined when each member of a group attacks their own nearest enemy. */
export function cardTarget(state: State): Character | undefined {
  return TARGETS.get(state, "", () => ({ target: findCardTarget(state) })).target;
}

function findCardTarget(state: State): Character | undefined {
  const open = stateForCard(state);
  const members = standingMembers(open);
  const chosen = enemiesOf(open, members[0]).find(({ name }) => name === open.fight?.turn?.chosen);
  if (chosen) return chosen;
  const usual = members.map((member) => usualEnemy(open, BOT, cardShot(open), member));
  if (members.length > 1 && usual.some(({ source }) => source === "nearest")) return undefined;
  const [target, another] = new Set(usual.map(({ targets }) => targets[0]));
  return another || typeof target === "string" ? undefined : target;
}

/**
 * An NPC's real health decides which actions are legal. The chances shown use default health, so that they don't
 * reveal it.
 */
function publicChoices(state: State, wanted: ActionFilter): readonly LegalAction[] {
  const whole = stateAgainst(state, wanted.target);
  const [known, open] = [stateForTactics(whole), stateForCard(whole)];
  const choices = legalActions(known, standingMembers(known), wanted);
  if (open === known) return choices;
  return choices.map((choice) => {
    const { intent } = choice;
    const verb = ATTACKING.find((one) => one === choice.does);
    if (intent.type !== "act" || !verb) return choice;
    const guessed = tryOnce(open, { ...intent, verb });
    const odds = guessed instanceof Refusal ? undefined : guessed;
    return { ...choice, chance: odds?.chance, hits: odds?.hits };
  });
}

function cardActionOf(state: State, member: Character, choice: LegalAction): CardAction {
  const { does, intent, variant, target, chance, hits, bullets, cost, endangers } = choice;
  const actor = actorOf(state, member);
  return {
    // The key is public, so it uses the target's position. A gap in character ids would reveal a secret character.
    key: [
      does,
      target && fightersOf(state).findIndex(({ id }) => id === target.id),
      variant?.name,
      variant?.text,
    ].join(),
    does,
    intent,
    variant,
    chance,
    hits,
    bullets,
    target: target?.name,
    endangers: endangers.map(({ name }) => name),
    turns: turnsTaken(state, actor, cost),
    left: state.rules.turns.wordLeft({ ...actor, spent: added(actor.spent, cost) }),
  };
}

/** A strike is at the card's target if they are in reach, and otherwise at the nearest enemy. */
export function cardActionsOf(
  state: State,
  wanted: Pick<ActionFilter, "only" | "oneOfEach" | "plainOnly"> = {},
): CardAction[] {
  const open = stateForCard(state);
  const member = standingMembers(open).find((one) => canAct(open.rules, one));
  if (!member) return [];
  const target = cardTarget(state);
  const choices = publicChoices(state, { ...wanted, target });
  const [nearest] = enemiesOf(open, member);
  const wantsStrike =
    (wanted.only ?? "strike") === "strike" && !choices.some(({ does }) => does === "strike");
  const strikes =
    wantsStrike && target && nearest !== target
      ? publicChoices(state, { only: "strike", target: nearest })
      : [];
  return [...choices, ...strikes].map((choice) => cardActionOf(open, member, choice));
}

export function cardActionWithKey(state: State, key: string): CardAction | undefined {
  const only = LEGAL_ACTION_KINDS.find((does) => key.startsWith(`${does},`));
  const plainOnly = key.endsWith(",,");
  return only && cardActionsOf(state, { only, plainOnly }).find((offer) => offer.key === key);
}

/** A plain shot, or else a burst, or why there is no shot. */
function gunfire(
  open: State,
  members: readonly Character[],
  target: Character | undefined,
): LegalAction | Refusal {
  const shot = tryOnce(open, plainAttack(open, members, "shoot", target));
  if (!(shot instanceof Refusal)) return shot;
  const burst = tryOnce(open, plainAttack(open, members, "burst", target));
  return burst instanceof Refusal ? shot : burst;
}

/** A card shows already that a turn is spent, or that someone can't act. */
function hindranceIn(refusal: Refusal): string | undefined {
  return refusal instanceof OverLimit || refusal instanceof CannotAct ? undefined : causeOf(refusal);
}

/** Standing enemies, nearest first. Past `most` of them, only the card's target is listed. */
export function targetsOf(state: State, most: number): Generator<void, CardTarget[]> {
  const open = stateForCard(state);
  const members = standingMembers(open);
  const froms = present(members.map((member) => placeOf(open, member)));
  const targets = enemiesOf(open, members[0]).map((enemy) => {
    const place = placeOf(open, enemy);
    const distances = place ? froms.map((from) => distanceBetween(from, place)) : [];
    return { enemy, distance: distances.length > 0 ? Math.min(...distances) : undefined };
  });
  const chosen = cardTarget(state);
  const listed = targets
    .sort((one, other) => (one.distance ?? Number.MAX_VALUE) - (other.distance ?? Number.MAX_VALUE))
    .filter(({ enemy }, index) => index < most || enemy === chosen);
  return oneByOne(listed, ({ enemy, distance }) => {
    const fire = gunfire(stateForCard(beforeChoice(state)), members, enemy);
    const prospect = fire instanceof Refusal ? { hindrance: hindranceIn(fire) } : { chance: fire.chance };
    return { id: enemy.id, distance, ...prospect };
  });
}

export function canMove(state: State): boolean {
  const known = stateForTactics(state);
  return turnMembers(known).some((member) => usableMovement(known, member) > 0);
}

export function cardMove(state: State, way: Move["way"], length?: Move["length"]): Move {
  return { type: "move", movers: standingMembers(state).map(({ id }) => ({ id })), way, length };
}

export function isLegalMove(state: State, move: Move): boolean {
  return !(attempt(() => decideMove(stateForTactics(state), BOT, move)) instanceof Refusal);
}

export const MOVE_DIRECTIONS = ["toward", "half toward", "away", "half away"] as const;
export type MoveDirection = (typeof MOVE_DIRECTIONS)[number];

/** From the card's target, or each from their nearest enemy. */
export function moveInDirection(state: State, way: MoveDirection): Move {
  const target = cardTarget(state);
  const length = way.startsWith("half") ? "half" : undefined;
  const enemy = way.endsWith("toward") ? "toward" : "away";
  if (!target?.fighting?.place) return cardMove(state, { enemy }, length);
  return cardMove(state, enemy === "toward" ? { toward: target.name } : { away: target.name }, length);
}

/** A friend who needs first aid, and whom a lone fighter could move toward. */
export function casualtyOf(state: State): string | undefined {
  const open = stateForCard(state);
  const [medic, another] = turnMembers(open);
  const patients = another ? [] : patientsFor(open, medic);
  return patients.find(({ name }) => isLegalMove(state, cardMove(state, { toward: name })))?.name;
}

/** Why those whose turn it is have an enemy and can't fire, where their card doesn't show that already. */
export function hindranceOf(state: State): string | undefined {
  const open = stateForCard(state);
  const members = standingMembers(open);
  if (members.length === 0 || enemiesOf(open, members[0]).length === 0) return undefined;
  const fire = gunfire(open, members, cardTarget(state));
  const hindrance = fire instanceof Refusal ? hindranceIn(fire) : undefined;
  if (!hindrance) return undefined;
  return cardActionsOf(state, { only: "shoot", oneOfEach: true }).some(({ chance }) => chance)
    ? undefined
    : hindrance;
}

/** The sides on which nobody has a useful shot at their nearest enemy from where they stand. */
export function sidesWithNoShot(state: State): string[] {
  const open = withoutSecrets(withGuessedHealth(state, CHANNEL));
  const placed = fightersOf(open).filter(
    (one) => placeOf(open, one) && canAct(open.rules, one) && enemiesOf(open, one).length > 0,
  );
  const hasShot = (one: Character): boolean => {
    const fire = gunfire(open, [one], undefined);
    return !(fire instanceof Refusal) && (fire.chance ?? 0) >= USEFUL_CHANCE;
  };
  const sides = groupBy(placed, (one) => sideOf(open, one));
  return [...sides].flatMap(([side, people]) => (people.slice(0, LIMITS.group).some(hasShot) ? [] : side));
}

/** Whether the turn has nothing left in it but what is free, such as a step. */
export function isUsedUp(state: State): boolean {
  const known = stateForTactics(state);
  const members = standingMembers(known);
  const { turns } = known.rules;
  const canGoOn = (member: Character): boolean =>
    usableMovement(known, member) > (turns.freeStep?.(actorOf(known, member)) ?? 0);
  const costs = ({ does, cost }: LegalAction): boolean => does !== "door" && sum(Object.values(cost)) > 0;
  const isOpen = (only: LegalActionKind): boolean =>
    legalActions(known, members, { only, oneOfEach: true, target: cardTarget(state) }).some(costs);
  return !members.some(canGoOn) && !LEGAL_ACTION_KINDS.some(isOpen);
}
