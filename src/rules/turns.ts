import type { Roller } from "../dice/roller.js";
import type { Texts } from "../fields/fields.js";
import type { Effect } from "./outcome.js";
import type { Cost, Person, Verb, WordingView } from "./scene.js";

/** What someone can spend their turn on, moving aside. */
export type ActionKind = Verb | "aim" | "pick-up" | "clear-jam" | "drop" | "stand";

/** Someone in a fight, with the traits of the gun in their hand and what they have spent this round. */
export interface Actor {
  person: Person;
  gun: Texts;
  spent: Cost;
}

export interface Initiative {
  /** Compared one by one. The highest goes first. */
  scores: number[];
  /** As in `2d10 [4 9] +5 = 18`, where dice were rolled. */
  text?: string;
}

/** A roll that the rules call for as a turn starts or ends. */
export interface Upkeep {
  effects: Effect[];
  /** Says whose it is, with its dice and what came of it. */
  text: string;
}

/** How a rule set orders a fight, and what one turn holds. */
export interface TurnRules {
  /** When a place in the order is settled. `current` follows wounds, for those who have yet to act. */
  ordering: "once" | "each-round" | "current";
  /** Its dice have the purpose `initiative`. */
  initiative(person: Person, roller: Roller): Initiative;
  /** The most of each thing that a round allows. Whatever it leaves out has no limit. */
  allowance(actor: Actor): Cost;
  /** Of an action whose plan states no cost. It must be the least that an attack can cost: `canPay` relies on that. */
  usualCost(kind: ActionKind, actor: Actor): Cost;
  moveCost(distance: number, actor: Actor): Cost;
  /** How far they can still go this round. */
  farthestMove(actor: Actor): number;
  /** The distance that goes free with any action, so that a turn with only this left is used up. */
  freeStep?(actor: Actor): number;
  /** As in `40% left` or `nothing left`. */
  wordLeft(actor: Actor): string;
  /** Gives nothing, and rolls nothing, where no roll is due. */
  upkeep?(moment: "start" | "end", person: Person, roller: Roller, view: WordingView): Upkeep | undefined;
  /** Someone who is prone stays so when they move, and the card offers to drop and to get up. */
  postures?: boolean;
  /** Set where aiming does nothing for some guns. */
  canAim?(actor: Actor): boolean;
  /** What it takes to alter a gun in this way, such as fitting a silencer. Without one, it costs as much as picking it up. */
  refitCost?(before: Texts, after: Texts): Cost | undefined;
}
