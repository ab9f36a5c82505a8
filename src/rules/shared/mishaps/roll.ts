import { rollFormula, wordRolled } from "../../../dice/formula.js";
import type { Roller } from "../../../dice/roller.js";
import { cellOf, type Shelf, type Table } from "../../../tables/table.js";
import type { Line } from "../../../text/lines.js";
import { clamp } from "../../../text/numbers.js";
import { capital, present, spaced } from "../../../text/words.js";
import type { Effect, Entry } from "../../outcome.js";
import type { Modifier, Scene, Verb } from "../../scene.js";
import { totalOf, wordModifiers } from "../modifiers.js";
import { diceFor } from "./kind.js";
import { type Done, type Known, playRow } from "./play.js";
import { BUILT_IN, builtInSteps, KIND } from "./tables.js";

export interface GunFacts {
  clip?: boolean;
  /** Automatic or semi-automatic. */
  automatic?: boolean;
}

/** What a capacity and a rate of fire tell about a gun, where they are known. */
export function gunFactsOf({ capacity, rof }: { capacity?: number; rof?: number }): GunFacts {
  if (capacity === 1) return { clip: false, automatic: false };
  return rof === undefined ? {} : { automatic: rof > 1 };
}

export interface MishapContext {
  scene: Scene;
  gun?: GunFacts;
  /** Anything else that the rule set knows, such as the shooter's DX. */
  known?: Known;
  /** On the table's roll. */
  modifiers?: readonly Modifier[];
  /** The table isn't that of the gun in hand, so nothing happens to the gun. */
  sparesGun?: boolean;
  /** The tables' penalties are on this rule set's scale, so a gun's condition keeps its modifier. */
  penalties?: boolean;
}

export interface Mishap {
  entry: Entry;
  effects: Effect[];
  /** For the public: the row's, that of the way it went, or a disguise. */
  title: string;
  /** The table's roll, unless there is a `truth` to keep, and then what happens. */
  lines: Line[];
  truth?: string[];
  /** What took effect, for a rule set that applies more than the gun's conditions. */
  done: Done[];
}

const AUTOMATIC: Verb[] = ["burst", "suppress"];
/** What a stuck selector still allows, by the command that it stuck in. */
const STUCK: Partial<Record<Verb, Verb[]>> = { shoot: ["shoot"], burst: AUTOMATIC, suppress: AUTOMATIC };

function gunEffects({ gun, stuck }: Done, { scene, sparesGun, penalties }: MishapContext): Effect[] {
  if (!gun || sparesGun) return [];
  const condition = { ...gun };
  if (!penalties) delete condition.modifier;
  if (stuck && STUCK[scene.verb]) condition.allows = STUCK[scene.verb];
  return [{ type: "gun-condition", condition }];
}

function findTable(name: string, shelf: Shelf): { table: Table; label: string } {
  const imported = shelf.find(KIND, name);
  if (imported) return { table: imported, label: `${capital(spaced(name))} table (imported)` };
  const builtIn = BUILT_IN.get(name);
  if (!builtIn) throw new RangeError(`No mishap table is called ${name}`);
  return { table: builtIn.table, label: `${builtIn.title} table` };
}

function rollTotal(
  table: Table,
  modifiers: readonly Modifier[],
  roller: Roller,
): { total: number; text: string } {
  const rolled = rollFormula(roller, "table", diceFor(table));
  const total = clamp(rolled.total + totalOf(modifiers), table.from, table.to);
  const changed = modifiers.length === 0 ? "" : `, ${wordModifiers(modifiers)} → ${total}`;
  return { total, text: `${wordRolled(rolled)}${changed}` };
}

/** Rolls on a built-in table, or on the imported one that takes its place. */
export function rollMishap(name: string, context: MishapContext, roller: Roller, shelf: Shelf): Mishap {
  const { table, label } = findTable(name, shelf);
  const { total, text } = rollTotal(table, context.modifiers ?? [], roller);
  const row = shelf.row(table, total);
  const title = cellOf(table, row, "Title");
  const steps = builtInSteps(name, row) ?? present([cellOf(table, row, "Effect")]);
  const played = playRow(steps, { ...context.gun, ...context.known }, roller);
  const facts = {
    entry: { table: name, roll: total, from: row.from, to: row.to, title },
    effects: played.done.flatMap((act) => gunEffects(act, context)),
    done: played.done,
  };
  const lines = [`${label}: ${text}`, ...played.lines];
  const disguise = played.done.find((act) => act.disguise)?.disguise;
  if (!disguise) return { ...facts, title: played.title ?? title, lines };
  return { ...facts, title: disguise.title, lines: [disguise.text], truth: [title, ...lines] };
}
