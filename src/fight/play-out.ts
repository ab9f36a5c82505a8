import type * as z from "zod";
import type { GivenDice } from "../dice/roller.js";
import { readFields } from "../fields/fields.js";
import { commonSettings } from "../rules/common.js";
import { itemAt } from "../text/numbers.js";
import { attempt, Refusal } from "../text/refusal.js";
import { present } from "../text/words.js";
import { isUsedUp } from "./card-actions.js";
import { transition } from "./decide.js";
import type { fuseSchema } from "./effect-events.js";
import type { Step } from "./events.js";
import { ofType } from "./events.js";
import type { Intent } from "./intent.js";
import { isPass } from "./intent.js";
import type { ActionNumber, Dice, Draw, Series } from "./numbers.js";
import { seriesOf } from "./numbers.js";
import type { State } from "./state.js";
import { actBy, givenOnce } from "./turns/card-acts.js";
import { actorIds } from "./turns/diving.js";
import {
  fightersOf,
  isBotsTurn,
  needFight,
  needTurn,
  placeOf,
  sidesLeft,
  turnMembers,
} from "./turns/fighters.js";
import type { Author } from "./users.js";
import { BOT, REACTION_AUTHOR } from "./users.js";

// Plays an intent and all that follows from it by itself: fire on a mover, a late grenade, and the bot's turns.
// It needs no store and no wording, so a whole fight can be played in memory.

export type AutomaticActionKind =
  | "move"
  | "shoot"
  | "burst"
  | "suppress"
  | "grenade"
  | "reload"
  | "cover"
  | "aim"
  | "watch"
  | "strike"
  | "aid"
  | "morale"
  | "flee"
  | "surrender"
  | "wait";

/** The character who acts in an automatic step, and what they do. */
export interface AutomaticAction {
  id: string;
  did: AutomaticActionKind;
}

/** An intent that nobody typed or tapped. One with no `automatic` only keeps the fight going, as a pass does. */
export interface AutoIntent {
  by: Author;
  intent: Intent;
  automatic?: AutomaticAction;
}

/**
 * The next things to try in the turn that is on, the best first. The first that isn't refused is done, and with none the
 * turn ends. `sofar` is what has happened in this turn. `undefined` is a chance to pause in a long search.
 */
export type ChooseStep = (state: State, sofar: readonly PlayedStep[]) => Iterable<AutoIntent | undefined>;

export interface PlayedStep extends Step {
  automatic?: AutomaticAction;
}

export interface PlayOutOptions {
  /** The dice of a series' nth action from now, counting from 1. */
  draw(series: Series, nth: number): Draw;
  drawOf(number: ActionNumber): Draw;
  tactics: ChooseStep;
  /** A turn that the intent uses up is passed. */
  endsTurn?: boolean;
}

/**
 * The bot stops at the end of the turn in which it passes this many steps, so that its answer comes in time.
 * A step takes longer in a crowd, so there the limit is `MOST_WORK` divided by the number of characters.
 */
const MOST_STEPS = 120;
const MOST_WORK = 4000;
const MOST_STEPS_PER_MEMBER = 8;

/** The intents that make the bot play on even though no new turn has started. */
const WAKES_BOT: readonly Intent["type"][] = ["auto", "answer", "set-npcs"];

function goingOff(state: State, { at, shot, thrower }: z.infer<typeof fuseSchema>): AutoIntent {
  // The thrower only lends the blast a place to be measured from, so anyone on the map will do if they have gone.
  const placed = fightersOf(state).filter((one) => placeOf(state, one));
  const actor = placed.find(({ id }) => id === thrower) ?? placed[0];
  const intent = actBy(state, present([actor]), "grenade", {
    lying: at,
    targets: [],
    given: givenOnce(shot),
  });
  return { by: REACTION_AUTHOR, intent, automatic: { id: thrower, did: "grenade" } };
}

function followUpIntents({ by, events, after }: Step): AutoIntent[] {
  const interruptions = ofType(events, "interrupted");
  const fire = interruptions.flatMap((one) => one.fire);
  const waiting = after.fight?.pendingSuppression;
  return present<AutoIntent>([
    ...ofType(events, "fuse-burnt").map(({ fuse }) => goingOff(after, fuse)),
    ...fire.map(
      (intent): AutoIntent => ({
        by: REACTION_AUTHOR,
        intent,
        automatic: { id: itemAt(actorIds(intent), 0), did: intent.verb === "shoot" ? "shoot" : "suppress" },
      }),
    ),
    ...interruptions.map(({ rest }) => rest && { by, intent: rest }),
    waiting?.waiting.length === 0 && {
      by: waiting.by,
      intent: { ...waiting.act, staying: waiting.staying },
      automatic: waiting.by.isBot ? { id: itemAt(actorIds(waiting.act), 0), did: "suppress" } : undefined,
    },
  ]);
}

class PlayOut {
  readonly steps: PlayedStep[] = [];
  state: State;
  readonly #playing: PlayOutOptions;
  /** Dice that were typed in with Auto, and that no step has taken yet. They serve only that turn. */
  #typed: GivenDice = {};

  constructor(state: State, playing: PlayOutOptions) {
    this.state = state;
    this.#playing = playing;
  }

  /** A step that is refused takes no number. */
  #dice(): Dice {
    const taken = this.steps.flatMap(({ numbers }) => numbers).map(seriesOf);
    const next = (series: Series): Draw => {
      taken.push(series);
      return this.#playing.draw(series, taken.filter((one) => one === series).length);
    };
    return { next, of: this.#playing.drawOf };
  }

  play({ by, intent, automatic }: AutoIntent): void {
    const step = transition(this.state, by, intent, this.#dice());
    this.steps.push({ ...step, automatic });
    this.state = step.after;
    if (intent.type === "auto") this.#typed = intent.dice;
    for (const next of followUpIntents(step)) this.#follow(next);
  }

  /** Whoever was to do it may have fallen since. Suppression that can no longer be fired is called off. */
  #follow(next: AutoIntent): void {
    if (this.#tries(next)) return;
    if (next.intent.type === "act" && next.intent.staying)
      this.play({ by: BOT, intent: { type: "call-off" } });
  }

  #tries(next: AutoIntent): boolean {
    return !(attempt(() => this.play(next)) instanceof Refusal);
  }

  /** Typed dice go to the bot's actions in turn, for as long as they fit. */
  #triesWithTypedDice(next: AutoIntent): boolean {
    const { intent } = next;
    const at = this.steps.length;
    if (!("dice" in intent) || Object.keys(this.#typed).length === 0) return this.#tries(next);
    if (!this.#tries({ ...next, intent: { ...intent, dice: this.#typed } })) return this.#tries(next);
    const { events } = itemAt(this.steps, at);
    this.#typed =
      ofType(events, "acted")[0]?.acted.resolution.roller.spare() ??
      ofType(events, "turn-dice-rolled")[0]?.checked.dice.spare ??
      this.#typed;
    return true;
  }

  *#playsOneOf(choices: Iterable<AutoIntent | undefined>): Generator<void, boolean> {
    for (const next of choices) {
      if (!next) yield;
      else if (this.#triesWithTypedDice(next)) return true;
    }
    return false;
  }

  *#playBotsTurn(): Generator<void> {
    const start = this.steps.length;
    const { turn } = needFight(this.state);
    const most = MOST_STEPS_PER_MEMBER * turnMembers(this.state).length;
    const isSameTurn = (): boolean => this.state.fight?.turn?.key === turn?.key;
    while (isSameTurn() && this.steps.length - start < most && !isOver(this.state)) {
      yield;
      const choices = this.#playing.tactics(this.state, this.steps.slice(start));
      if (!(yield* this.#playsOneOf(choices))) break;
      if (this.state.fight?.pendingSuppression) return;
    }
    this.#typed = {};
    if (isSameTurn()) this.play({ by: BOT, intent: { type: "pass" } });
  }

  /** It stops when a player has the turn, when the fight is over, or after a whole round with no player's turn. */
  *playBotsTurns(): Generator<void> {
    const lastRound = this.state.round + 1;
    const goesOn = ({ round, fight }: State): boolean =>
      round <= lastRound && !fight?.pendingSuppression && (Boolean(fight?.turn?.auto) || !isOver(this.state));
    const most = Math.min(MOST_STEPS, MOST_WORK / this.state.characters.length);
    while (isBotsTurn(this.state) && goesOn(this.state) && this.steps.length < most)
      yield* this.#playBotsTurn();
  }

  hasPassedTurn(): boolean {
    return this.steps.some(({ events }) => ofType(events, "turn-started").length > 0);
  }
}

export function isOver(state: State): boolean {
  return sidesLeft(state).length < 2;
}

function shouldEnd(state: State): boolean {
  const { fight, settings } = state;
  const isOpen = fight?.turn && !fight.pendingSuppression && !isOver(state) && !isBotsTurn(state);
  return Boolean(isOpen) && readFields(commonSettings, settings)["auto-end"] && isUsedUp(state);
}

/**
 * The first step is the intent's own, unless passing the turn first fires a suppression that is waiting.
 * It yields before each of the bot's actions, where the caller may pause.
 */
export function* playOut(
  state: State,
  by: Author,
  intent: Intent,
  playing: PlayOutOptions,
): Generator<void, PlayedStep[]> {
  const game = new PlayOut(state, playing);
  if (state.fight?.pendingSuppression && isPass(intent)) {
    needTurn(state, by);
    game.play({ by, intent: { type: "answer", dives: true, forAll: true } });
  }
  game.play({ by, intent });
  if (playing.endsTurn && !game.hasPassedTurn() && shouldEnd(game.state))
    game.play({ by: BOT, intent: { type: "pass" } });
  if (game.hasPassedTurn() || WAKES_BOT.includes(intent.type)) yield* game.playBotsTurns();
  return game.steps;
}
