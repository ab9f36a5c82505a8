import { LIMITS } from "../../text/limits.js";
import { grouped } from "../../text/words.js";
import type { Scanner } from "./scanner.js";
import { type Comparison, type DiceNode, holds, type Relation } from "./tree.js";

const MOST_SIDES = 1_000_000;
const RELATIONS: readonly Relation[] = ["<=", ">=", "<", ">", "="];

/** A `d` starts dice only where it isn't the start of a word, such as "damage". */
const DICE = /(\d*)d(?:(\d+|%|f(?!(?![kdr])\p{L}))|(?!(?!k[hl]?\d|d[hl]\d|ro?[\d<>=])\p{L}))/iuy;
const SPACED_COUNT = /(\d+) (?=d[\d%])/iy;
const SELECTION = /(kh|kl|dh|dl|k|d(?=\d))(\d*)/iy;
const SPACED_SELECTION = / (?=[kd][hl](\d*)(?![\p{L}\d]))/iuy;
const EXPLODE = /!(?:(<=|>=|<|>|=)?(\d+))?/y;
const REROLL = /r(o?)(?:(<=|>=|<|>|=)?(\d+))?/iy;
const OPEN_ENDED = /oe/iy;

export function comparison(relation: string | undefined, value: number): Comparison {
  return { relation: RELATIONS.find((known) => known === relation) ?? "=", value };
}

function sidesOf(text: string): number {
  if (text === "%") return 100;
  return text === "f" ? 3 : Number(text);
}

function lowest(dice: DiceNode): number {
  return dice.fudge ? -1 : 1;
}

function highest(dice: DiceNode): number {
  return dice.fudge ? 1 : dice.sides;
}

function takeSelection(scanner: Scanner, dice: DiceNode): boolean {
  const found = scanner.take(SELECTION);
  if (!found) return false;
  const code = found[1]?.toLowerCase() ?? "";
  dice.selections.push({
    action: code.startsWith("k") ? "keep" : "drop",
    end: code === "k" || code.endsWith("h") ? "highest" : "lowest",
    count: Number(found[2] || 1),
  });
  return true;
}

/** `4d6 kh3` keeps three. In `2d6 DL8`, there aren't dice enough, so the rest is a comment. */
function takeSpacedSelection(scanner: Scanner, dice: DiceNode): boolean {
  const found = scanner.peek(SPACED_SELECTION);
  if (!found || Number(found[1] || 1) >= dice.count) return false;
  scanner.take(SPACED_SELECTION);
  return takeSelection(scanner, dice);
}

function takeExplode(scanner: Scanner, dice: DiceNode): boolean {
  const found = !dice.explode && scanner.take(EXPLODE);
  if (found) dice.explode = comparison(found[1], Number(found[2] ?? highest(dice)));
  return Boolean(found);
}

function takeReroll(scanner: Scanner, dice: DiceNode): boolean {
  const found = !dice.reroll && scanner.take(REROLL);
  if (found)
    dice.reroll = { ...comparison(found[2], Number(found[3] ?? lowest(dice))), once: found[1] !== "" };
  return Boolean(found);
}

function takeOpenEnded(scanner: Scanner, dice: DiceNode): boolean {
  if (dice.openEnded || !scanner.take(OPEN_ENDED)) return false;
  dice.openEnded = true;
  return true;
}

/** Whether some face ends both the rerolls and the explosions. Only faces at a boundary need a look. */
function canStop(dice: DiceNode): boolean {
  if (!dice.explode && !dice.reroll) return true;
  const tests = [dice.explode, dice.reroll?.once ? undefined : dice.reroll].flatMap((test) => test ?? []);
  const boundaries = tests.flatMap(({ value }) => [value - 1, value, value + 1]);
  return [lowest(dice), highest(dice), ...boundaries]
    .filter((face) => face >= lowest(dice) && face <= highest(dice))
    .some((face) => tests.every((test) => !holds(test, face)));
}

function faultOf(dice: DiceNode): string | undefined {
  if (dice.count > LIMITS.dice) return `one roll has at most ${grouped(LIMITS.dice)} dice.`;
  if (dice.sides < 1 || dice.sides > MOST_SIDES) return `a die has 1 to ${grouped(MOST_SIDES)} sides.`;
  if (dice.openEnded && (dice.sides !== 100 || dice.explode || dice.reroll)) {
    return "only a plain d100 can be open-ended, as in d100oe.";
  }
  return canStop(dice) ? undefined : "these dice would never stop. Leave a face that ends the roll.";
}

/** Only the `first` dice may be typed as `2 d6`. In `d20+2 d6 next`, the rest is a comment. */
export function takeDice(scanner: Scanner, first: boolean): DiceNode | undefined {
  const start = scanner.position;
  const spacedCount = first && scanner.take(SPACED_COUNT)?.[1];
  const found = scanner.take(DICE);
  if (!found) return undefined;
  const sides = found[2]?.toLowerCase() ?? "6";
  const dice: DiceNode = {
    type: "dice",
    text: "",
    count: Number(spacedCount || found[1] || 1),
    sides: sidesOf(sides),
    fudge: sides === "f",
    openEnded: false,
    selections: [],
  };
  takeSuffixes(scanner, dice);
  dice.text = scanner.text.slice(start, scanner.position);
  const fault = faultOf(dice);
  return fault ? scanner.refuse(fault, start) : dice;
}

const SUFFIXES = [takeSelection, takeSpacedSelection, takeExplode, takeReroll, takeOpenEnded];

function takeSuffixes(scanner: Scanner, dice: DiceNode): void {
  let found = true;
  while (found && !scanner.atEnd) found = SUFFIXES.some((take) => take(scanner, dice));
}
