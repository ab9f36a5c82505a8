// Takes one user out of a stored step. What is left still gives the figures that an exported log follows.

import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import type { Character } from "../../fight/character.js";
import { ofType } from "../../fight/events.js";
import { NOBODY } from "../../fight/users.js";
import { type StoredStep, storedStepSchema } from "../steps/stored.js";

/** The fields that hold a user, and those that hold only a user's id. */
const USERS = ["by", "gm", "gms"];
const USER_IDS = ["owner", "user"];
/** The fields that say who someone is, or whom something is about. */
const NAMES = [
  ...["name", "label", "group", "side", "key", "chosen", "targetKeys", "against", "text", "expression"],
  ...["who", "actors", "target", "targets", "owners", "movers", "toward", "away"],
];
/** Any value within these may name people. */
const NAMES_WITHIN = ["memory", "hiddenMemory", "shot"];
/** Nothing in a game follows from these. */
const REMARKS = ["title", "note"];
/** A gun is known by its name from step to step. */
const GUNS = ["gun", "guns"];

const objectSchema = z.record(z.string(), z.unknown());

/** `field` holds the value, and `parent` holds that field. */
type Rewrite = (value: unknown, field: string, parent: string) => unknown;

/** Whatever has nothing to change in it stays the same object. */
function rewritten(value: unknown, rewrite: Rewrite, field = "", parent = ""): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item) => rewritten(item, rewrite, field, parent));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  const changed = rewrite(value, field, parent);
  if (typeof changed !== "object" || changed === null) return changed;
  let result = changed;
  for (const [key, inner] of Object.entries(changed)) {
    const next = rewritten(inner, rewrite, key, field);
    if (next !== inner) result = { ...result, [key]: next };
  }
  return result;
}

function withoutUser(id: string, mayName: (text: string) => boolean): Rewrite {
  return (value, field) => {
    if (USER_IDS.includes(field) && value === id) return NOBODY.id;
    if (REMARKS.includes(field) && typeof value === "string" && mayName(value)) return undefined;
    const object = [...USERS, "lastHits"].includes(field) && objectSchema.safeParse(value).data;
    if (!object) return value;
    if (field === "lastHits")
      return Object.fromEntries(Object.entries(object).filter(([user]) => user !== id));
    return object.id === id ? { ...object, ...NOBODY } : value;
  };
}

function withoutName(mayName: (text: string) => boolean): Rewrite {
  return (value, field, parent) => {
    if (typeof value !== "string") return value;
    const holdsName = NAMES_WITHIN.includes(parent) || (NAMES.includes(field) && !GUNS.includes(parent));
    return holdsName && mayName(value) ? NOBODY.name : value;
  };
}

/** Of the user's own characters, only wounds, places and ammunition stay. */
function withoutSheets(step: StoredStep, userId: string): StoredStep {
  const isTheirs = ({ owner, npc }: Character): boolean => owner === userId && !npc;
  const blank = (one: Character): Character => {
    const guns = one.guns.map((gun) => ({ ...gun, traits: {}, conditions: [] }));
    return isTheirs(one) ? { ...one, name: NOBODY.name, traits: {}, conditions: [], memory: {}, guns } : one;
  };
  const { before, events } = step;
  const savesTheirs = ofType(events, "saved").some(({ character }) => isTheirs(character));
  const isSheetEdit = savesTheirs && step.by.id === userId && step.numbers.length === 0;
  return {
    ...step,
    ...(isSheetEdit && { intent: { type: "forget-author" }, title: undefined }),
    events: events.map((event) =>
      event.type === "saved" ? { ...event, character: blank(event.character) } : event,
    ),
    ...(before && { before: { ...before, characters: before.characters.map(blank) } }),
  };
}

export interface ErasedStep {
  step: StoredStep;
  /** Only its author and its remarks have changed, so it can still be undone or played again. */
  isPlayable: boolean;
}

/** Gives nothing where the step holds nothing of the user. */
export function eraseFromStep(
  stored: StoredStep,
  userId: string,
  mayName: (text: string) => boolean,
): ErasedStep | undefined {
  const anonymous = (step: StoredStep): unknown => rewritten(step, withoutUser(userId, mayName));
  const erased = rewritten(anonymous(withoutSheets(stored, userId)), withoutName(mayName));
  if (isDeepStrictEqual(erased, stored)) return undefined;
  return { step: storedStepSchema.parse(erased), isPlayable: isDeepStrictEqual(erased, anonymous(stored)) };
}
