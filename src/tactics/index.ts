import WEIGHTS from "../../data/tactics.json" with { type: "json" };
import type { Character } from "../fight/character.js";
import { canAct, hasCondition, isDead } from "../fight/conditions.js";
import type { ActionIntent, Intent, MinorAction } from "../fight/intent.js";
import { canTreat, stateForTactics } from "../fight/legal-actions.js";
import { doorsNextTo } from "../fight/map/edit.js";
import { movementLeft } from "../fight/map/move.js";
import { isDucking, isWithinReach, sightIn } from "../fight/map/sight.js";
import type { AutoIntent, AutomaticActionKind, ChooseStep } from "../fight/play-out.js";
import type { State } from "../fight/state.js";
import { actBy } from "../fight/turns/card-acts.js";
import {
  fightersOf,
  hasBegunTurn,
  isAiming,
  needFight,
  placeOf,
  sideOf,
  turnMembers,
} from "../fight/turns/fighters.js";
import { lootableBy } from "../fight/turns/minor-actions.js";
import { hasMorale, isBadlyHurt, isRunning, moraleDue } from "../fight/turns/morale.js";
import { canPay } from "../fight/turns/spending.js";
import { BOT } from "../fight/users.js";
import type { Point } from "../map/geometry.js";
import { centreOf } from "../map/grid.js";
import { type Tactics, tacticsOf } from "../rules/common.js";
import { DROPPED, FLEEING, JAMS, PRONE } from "../rules/conditions.js";
import type { Condition, Verb } from "../rules/scene.js";
import { findCondition } from "../rules/shared/modifiers.js";
import { itemAt } from "../text/numbers.js";
import { present } from "../text/words.js";
import { Attacks } from "./attacks.js";
import { canLeave, isCornered, wayOut } from "./escape.js";
import { hasWorkingGun, isReloading, isUnusable } from "./estimates.js";
import { PlaceScorer } from "./place-scorer.js";
import { enemiesInSight, nearestEnemyPlace, type ReachablePlace, type RouteToGoal, wayTo } from "./routes.js";
import { bestStops, stopsInReach } from "./squares.js";

// How the bot plays a turn. `MemberTurn.steps` has the order in which it considers things, `place-scorer.ts` scores places,
// and `attacks.ts` attacks. All of it works on the state as a player knows it.

/** Where the best move or attack is refused, so many are tried in all. */
const MOST_TRIES = 3;
const STOPS_BETWEEN_PAUSES = 20;

/** What one member of the turn could do next, the best first. A step that is refused gives way to the next. */
class MemberTurn {
  readonly #known: State;
  readonly #member: Character;
  /** What they have done in this turn, morale aside. */
  readonly #done: readonly AutoIntent[];
  readonly #tactics: Tactics;
  readonly #from: Point | undefined;
  readonly #seen: Character[];

  constructor(known: State, member: Character, done: readonly AutoIntent[]) {
    this.#known = known;
    this.#member = member;
    this.#done = done.filter(({ intent }) => intent.type !== "morale");
    this.#tactics = tacticsOf(member.traits);
    this.#from = placeOf(known, member);
    this.#seen = enemiesInSight(known, member);
  }

  *steps(): Generator<AutoIntent | undefined> {
    const { id } = this.#member;
    if (this.#isHelpless()) yield this.#step("surrender", { type: "give-up", id, how: "surrender" });
    if (this.#done.length === 0 && moraleDue(this.#known, this.#member))
      yield this.#step("morale", { type: "morale", id, dice: {} });
    if (this.#did("wait")) return;
    yield* isRunning(this.#member) ? this.#run() : this.#fight();
    if (this.#done.length === 0 && !hasBegunTurn(this.#known, this.#member))
      yield this.#step("wait", { type: "wait", id });
  }

  /** An NPC whose wounds leave them a turn, but no way to fire a gun in it. */
  #isHelpless(): boolean {
    const [known, member] = [this.#known, this.#member];
    if (!hasMorale(known, member) || hasBegunTurn(known, member)) return false;
    return !canPay(known, member, "shoot") && canPay(known, member, "strike") && isBadlyHurt(known, member);
  }

  *#fight(): Generator<AutoIntent | undefined> {
    yield* this.#firstAid(({ fatal, bleeding }) => Boolean(fatal || (bleeding && this.#seen.length === 0)));
    const attacks = new Attacks(this.#known, this.#member, this.#seen);
    if (!attacks.hasAny) yield* this.#readyGun();
    yield* this.#reposition(attacks);
    const target = attacks.worthAimingAt();
    if (target) yield this.#minor("aim", "aim", target);
    if (attacks.worth < WEIGHTS.tactics[this.#tactics].poorShot) yield* this.#duck();
    const isHopeless = this.#hasMoved() && attacks.worth < WEIGHTS.leastAttack;
    for (const { does, intent } of attacks.choices.slice(0, isHopeless ? 0 : MOST_TRIES))
      yield this.#step(does, intent);
    if (this.#tactics !== "aggressive") yield* this.#duck();
    if (this.#seen.length === 0 && this.#from && canPay(this.#known, this.#member, "shoot"))
      yield this.#minor("watch", "watch");
  }

  /** Those whose nerve has gone give up to an enemy at arm's length. Anyone does who can get no farther. */
  *#run(): Generator<AutoIntent> {
    const [known, member, from] = [this.#known, this.#member, this.#from];
    const givingUp = (how: "flee" | "surrender"): AutoIntent =>
      this.#step(how, { type: "give-up", id: member.id, how });
    if (this.#done.length === 0 && hasCondition(member, FLEEING) && isCornered(known, member))
      yield givingUp("surrender");
    if (!from || canLeave(known, member)) return yield givingUp("flee");
    if (this.#hasMoved()) return;
    yield* this.#getUp();
    yield* this.#follow("flee", from, wayOut(known, member, from));
    if (this.#done.length === 0 && movementLeft(known, member) >= 1) yield givingUp("surrender");
  }

  #step(did: AutomaticActionKind, intent: Intent): AutoIntent {
    return { by: BOT, intent, automatic: { id: this.#member.id, did } };
  }

  #act(verb: Verb & AutomaticActionKind, more?: Partial<ActionIntent>): AutoIntent {
    return this.#step(verb, actBy(this.#known, [this.#member], verb, more));
  }

  #minor(did: AutomaticActionKind, kind: MinorAction["kind"], target?: Character): AutoIntent {
    const actors = [{ id: this.#member.id }];
    return this.#step(did, { type: "minor-action", kind, actors, target: target && { id: target.id } });
  }

  #moves(did: AutomaticActionKind, stops: readonly ReachablePlace[]): AutoIntent[] {
    const { id } = this.#member;
    return stops.map(({ place }) =>
      this.#step(did, { type: "move", movers: [{ id }], way: { places: { [id]: place } } }),
    );
  }

  #did(did: AutomaticActionKind): boolean {
    return this.#done.some(({ automatic }) => automatic?.did === did);
  }

  #hasMoved(): boolean {
    return this.#done.some(({ intent }) => intent.type === "move");
  }

  *#firstAid(isUrgent: (condition: Condition) => boolean): Generator<AutoIntent> {
    if (this.#did("aid")) return;
    const [known, member] = [this.#known, this.#member];
    const urgent = fightersOf(known).filter(({ conditions }) => conditions.some(isUrgent));
    for (const patient of urgent) {
      if (
        canTreat(known, member, patient) &&
        sideOf(known, patient) === sideOf(known, member) &&
        !isDead(known.rules, patient)
      )
        yield this.#act("aid", { targets: [{ id: patient.id }] });
    }
  }

  *#readyGun(): Generator<AutoIntent> {
    const [known, member] = [this.#known, this.#member];
    const gun = member.guns.find((one) => !isUnusable(one));
    if (!hasWorkingGun(member)) {
      const armed = lootableBy(known, member).filter(({ guns: [theirs] }) => theirs && !isUnusable(theirs));
      yield* armed.map((owner) => this.#minor("reload", "loot", owner));
    }
    if (!gun) return;
    const dropped = findCondition(gun.conditions, DROPPED.kind ?? "");
    if (dropped) yield this.#minor("reload", "pick-up");
    if (dropped?.place && this.#from && !this.#hasMoved() && !isWithinReach(known, member, dropped.place))
      yield* this.#follow("move", this.#from, wayTo(known, dropped.place));
    if (gun.conditions.some(({ kind = "" }) => JAMS.includes(kind))) yield this.#minor("reload", "clear-jam");
    const isEmpty = gun.loaded === 0 || gun.conditions.some(({ endsOn }) => endsOn === "reload");
    if (isEmpty) yield this.#act("reload", { gun: gun === member.guns[0] ? undefined : gun.name });
  }

  *#getUp(): Generator<AutoIntent> {
    if (hasCondition(this.#member, PRONE)) yield this.#minor("move", "stand");
  }

  /** For someone too slow to open a door and get through it in one move. */
  *#openDoor({ left }: RouteToGoal, from: Point): Generator<AutoIntent> {
    const { scale } = needFight(this.#known);
    for (const { square, open } of doorsNextTo(this.#known, this.#member)) {
      if (!open && left(centreOf(square, scale)) < left(from))
        yield this.#step("move", { type: "door", at: square });
    }
  }

  *#follow(did: AutomaticActionKind, from: Point, way: RouteToGoal): Generator<AutoIntent> {
    const stops = stopsInReach(this.#known, this.#member, way.goal);
    yield* this.#moves(
      did,
      bestStops(stops, ({ place }) => -way.left(place), MOST_TRIES, -way.left(from)),
    );
    yield* this.#openDoor(way, from);
  }

  /** Someone who sees an enemy and still has no attack, as when a friend is in the way, only moves nearer. */
  *#reposition(attacks: Attacks): Generator<AutoIntent | undefined> {
    const [known, member, from] = [this.#known, this.#member, this.#from];
    const goal = nearestEnemyPlace(known, member);
    const hasShot = attacks.hasAny || attacks.worthAimingAt() !== undefined;
    if (!from || !goal || this.#tactics === "hold" || this.#hasMoved() || (hasShot && isAiming(member)))
      return;
    if (!hasShot) yield* this.#getUp();
    if (movementLeft(known, member) < 1) return;
    const outlook = new PlaceScorer(known, member, from);
    const { way } = outlook;
    const isStuck = !hasShot && !isReloading(member) && this.#done.length === 0 && this.#seen.length > 0;
    const stops = stopsInReach(known, member, goal).filter(
      ({ place }) => !isStuck || way.left(place) < way.left(from),
    );
    const here = isStuck ? 0 : outlook.score({ place: from, length: 0 });
    const scores: number[] = [];
    for (const stop of stops) {
      if (scores.push(outlook.score(stop)) % STOPS_BETWEEN_PAUSES === 0) yield undefined;
    }
    yield* this.#moves(
      "move",
      bestStops(stops, (_, index) => itemAt(scores, index), MOST_TRIES, here),
    );
    if (this.#seen.length === 0) yield* this.#openDoor(way, from);
  }

  /** Only behind something that lies between them and an enemy. */
  *#duck(): Generator<AutoIntent> {
    const [fight, from] = [needFight(this.#known), this.#from];
    if (!from || isDucking(this.#member) || !canPay(this.#known, this.#member, "cover")) return;
    const places = present(this.#seen.map((enemy) => placeOf(this.#known, enemy)));
    if (places.some((place) => sightIn(fight, place, from).cover)) yield this.#act("cover");
  }
}

/** Members take their turns one after another, so those before the last who did something are finished. */
export const chooseStep: ChooseStep = function* (state, sofar) {
  const known = stateForTactics(state);
  const members = turnMembers(known);
  const own = sofar.filter(({ by, automatic }) => by === BOT && automatic);
  const current = members.findIndex(({ id }) => id === own.at(-1)?.automatic?.id);
  for (const member of members.slice(Math.max(0, current))) {
    const done = own.filter(({ automatic }) => automatic?.id === member.id);
    if (canAct(known.rules, member)) yield* new MemberTurn(known, member, done).steps();
  }
};
