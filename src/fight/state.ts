import * as z from "zod";
import type { Texts } from "../fields/fields.js";
import { terrainSchema } from "../map/legend.js";
import { traceSchema } from "../map/trace.js";
import type { RuleSet } from "../rules/contract.js";
import { costSchema, modifierSchema } from "../rules/scene.js";
import type { Table } from "../tables/table.js";
import { kept, oncePer } from "../text/groups.js";
import type { Character } from "./character.js";
import { fuseSchema, smokeSchema } from "./effect-events.js";
import { encounterSchema, lightSchema, npcPlayerSchema } from "./encounter.js";
import { actionIntentSchema } from "./intent.js";
import type { User } from "./users.js";
import { authorSchema, userSchema } from "./users.js";

/** A place in the order: one character's, or a group's. */
export const slotSchema = z.object({
  key: z.string(),
  name: z.string(),
  npc: z.boolean(),
  /** The initiative dice, which serve again where the rule set rolls only once. */
  faces: z.array(z.number()),
  scores: z.array(z.number()),
  /** Its turn in this round has begun, so its upkeep has been rolled. */
  started: z.boolean().optional(),
  /** Its turn in this round is over. */
  done: z.boolean(),
  /** Everyone in it has left. It stays until the round ends, so that nobody gains a turn by coming back. */
  empty: z.boolean().optional(),
});

export type Slot = z.infer<typeof slotSchema>;

export const turnSchema = z.object({
  /** Of the slot whose turn it is. */
  key: z.string(),
  /** The name of the target that was chosen on the card, or `null` for each their nearest. */
  chosen: z.string().nullable().optional(),
  /** For the next attack from the card. */
  mods: z.array(modifierSchema).optional(),
  /** The bot has been asked to play it. */
  auto: z.boolean().optional(),
  /** It makes up for a lost turn. This holds what each member had spent of the round before it, by id. */
  extra: z.record(z.string(), costSchema).optional(),
});

/** Suppression that waits for players to say whether they dive. */
export const pendingSuppressionSchema = z.object({
  act: actionIntentSchema,
  by: authorSchema,
  waiting: z.array(z.string()),
  staying: z.array(z.string()),
});

export type PendingSuppression = z.infer<typeof pendingSuppressionSchema>;

export const fightSchema = z.object({
  /** Counts the game's fights from 1. */
  number: z.number(),
  /** Whoever started it. NPCs' turns are theirs. A stock encounter has nobody. */
  gm: userSchema,
  /** A GM is preparing it in private. */
  secret: z.boolean().optional(),
  /** It hasn't begun, and so has no order yet. */
  ready: z.boolean().optional(),
  /** Until it begins, `npcs` holds those who come only for more players. */
  encounter: encounterSchema
    .pick({ name: true, scene: true, stock: true, joiner: true, npcs: true })
    .optional(),
  npcs: npcPlayerSchema.optional(),
  firstRound: z.number(),
  /** A square's side. */
  scale: z.number(),
  /** Nobody gave `scale`, or a range for it to follow from. */
  defaultScale: z.boolean().optional(),
  /** How far apart the two lines were set out. */
  range: z.number().optional(),
  terrain: terrainSchema.optional(),
  light: lightSchema.optional(),
  smoke: z.array(smokeSchema),
  fuses: z.array(fuseSchema),
  /** The latest shots and moves, each with the key of the turn in which it came. */
  traces: z.array(z.object({ trace: traceSchema, key: z.string().optional() })),
  order: z.array(slotSchema),
  /** Who lost a turn to a result which has since been corrected: keys of slots, and ids of single members of groups. */
  owed: z.array(z.string()),
  /** Absent where nobody could act this round. */
  turn: turnSchema.optional(),
  pendingSuppression: pendingSuppressionSchema.optional(),
});

export type Fight = z.infer<typeof fightSchema>;

/** The part of the state that belongs to one game. */
export const progressSchema = z.object({
  round: z.number(),
  fight: fightSchema.optional(),
  /** The next fight, where it has been given a map or is being prepared. */
  prepared: fightSchema.optional(),
  /** The last fight to end, with its NPCs and those who left it, fled or surrendered. */
  lastFight: z
    .object({
      number: z.number(),
      npcs: z.array(z.string()),
      absent: z.array(z.string()),
      neutrals: z.array(z.string()).optional(),
    })
    .optional(),
  /** Whom each user's latest attack hit, by user id. They may roll a critical on those. */
  lastHits: z.record(z.string(), z.array(z.string())).optional(),
});

export type Progress = z.infer<typeof progressSchema>;

export function progressOf({ round, fight, prepared, lastFight, lastHits }: Progress): Progress {
  return { round, fight, prepared, lastFight, lastHits };
}

/** All that `decide` knows. Only `apply` makes a different one. */
export interface State extends Readonly<Progress> {
  readonly rules: RuleSet;
  /** In the order of their names. */
  readonly characters: readonly Character[];
  /** Those of other rule sets. They are never changed. */
  readonly elsewhere: readonly Character[];
  /** Counts up, to give characters their ids and to order their use. */
  readonly clock: number;
  readonly settings: Texts;
  readonly gms: readonly User[];
  /** The channel's imported tables. */
  readonly tables: readonly Table[];
}

export function characterWithId(state: State, id: string | undefined): Character | undefined {
  return state.characters.find((character) => character.id === id);
}

/** The state with the fight that is being prepared in the place of one that is on, for setting that up. */
export function asIfStarted(state: State): State {
  return state.fight || !state.prepared ? state : { ...state, fight: state.prepared, prepared: undefined };
}

const BEFORE_CHOICE = new WeakMap<State, State>();

/** Notes that two states differ only in the target that was chosen on the turn card, and gives the later one. */
export function afterChoice(before: State, after: State): State {
  BEFORE_CHOICE.set(after, beforeChoice(before));
  return after;
}

/** An attack that names its target is the same in this earlier state, where it may have been tried already. */
export function beforeChoice(state: State): State {
  return BEFORE_CHOICE.get(state) ?? state;
}

/**
 * Keeps what has been worked out from a state, by key, for as long as that state lives.
 * A state never changes, and a turn card tries hundreds of acts on one.
 */
export class PerState<V> {
  readonly #kept = oncePer((_state: State) => new Map<string | object, V>());

  get(state: State, key: string | object, workOut: () => V): V {
    return kept(this.#kept(state), key, workOut);
  }
}
