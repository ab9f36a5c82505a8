import { itemAt, sum } from "../../text/numbers.js";
import { count, figure, present } from "../../text/words.js";
import type { Report } from "../outcome.js";
import type { Modifier } from "../scene.js";
import { totalOf } from "../shared/modifiers.js";
import { BARE, KEVLAR, wordColumn } from "./armor.js";
import { wordCheck } from "./maneuver.js";
import type { Strike } from "./strike.js";
import {
  wordCriticalRoll,
  wordFate,
  wordSeverities,
  wordShift,
  wordTable,
  wordWounds,
} from "./word-critical.js";
import { byTarget, resultsOf, tableHits } from "./wounds.js";

const REREADINGS = { helmet: "under the helmet", exposed: "outside the armour" };

function wordLookup({ aim, reread, location, spentDie }: Strike): string {
  const { table, column } = aim.lookup;
  const name = table === "grenade" ? "Grenade" : table;
  if (!reread) return `${name} against ${wordColumn(column)}`;
  const die = spentDie === undefined ? "" : ` [${spentDie}]`;
  return `${name} against ${wordColumn(reread.column)}, for the ${location}${die} ${REREADINGS[reread.why]}`;
}

function wordForBook(one: Strike): string[] {
  const { aim, attack, reread } = one;
  const { covers, helmet } = aim.protection;
  const guarded = !aim.keepsCritical && (helmet || covers.length > 0) ? " (Impact on armour)" : "";
  const critical = [`${wordTable(aim.lookup.critical)}${guarded}`, ...wordShift(aim)].join(", ");
  const exposed = covers.length > 0 && aim.settings["exposed-at1"];
  return present([
    `Look up ${figure(attack.total)} on ${wordLookup(one)}${aim.halfHits ? ", and halve the hits" : ""}`,
    `Any critical: ${critical}. Roll it with /crit`,
    !reread && helmet && `For a head hit, read it again against ${wordColumn(KEVLAR)}`,
    !reread && exposed && `For a spot outside the armour, read it again against ${BARE}`,
  ]);
}

/** The wound, or what the GM must look up to find it. */
function wordEffect(one: Strike): string[] {
  if (one.critical) return wordWounds(one.critical);
  return one.result || one.attack.fumble ? [] : wordForBook(one);
}

/** The table's letter. That of a target's `sole` critical is told with the damage, unless it was shifted. */
function wordLetter({ result, critical }: Strike, sole: boolean): string {
  if (!result?.severity || !critical) return "";
  if (result.severity === critical.severity) return sole ? "" : `${critical.severity} critical`;
  const way = critical.severity < result.severity ? "lowered" : "raised";
  return `${result.severity} ${way} to ${critical.severity}`;
}

function wordTables(one: Strike, sole: boolean): string[] {
  const { aim, attack, result, critical } = one;
  if (!result) return [];
  const halved = aim.halfHits && result.hits > 1 && `halved to ${attack.damage}`;
  const harm = attack.hit ? present([count(result.hits, "hit"), halved, wordLetter(one, sole)]) : ["miss"];
  return [
    `${wordLookup(one)} (${result.source} table): ${harm.join(", ")}`,
    ...(critical ? wordCriticalRoll(critical, aim) : []),
  ];
}

/** Names only what is new, where a roll has all the modifiers of the one before. */
function abridged(list: Modifier[], before: readonly Modifier[]): Modifier[] {
  const isIn = (others: readonly Modifier[], one: Modifier): boolean =>
    others.some(({ label, value }) => label === one.label && value === one.value);
  if (before.length < 2 || !before.every((one) => isIn(list, one))) return list;
  const added = list.filter((one) => !isIn(before, one));
  return [{ label: "as above", value: totalOf(list) - totalOf(added) }, ...added];
}

function wordRoll({ roll, attack }: Strike, before: Strike | undefined): string {
  if (attack.fumble) return `d100 [${roll.first}], a fumble`;
  const total = roll.total + totalOf(attack.modifiers);
  const modifiers = abridged(attack.modifiers, before?.attack.modifiers ?? []);
  return `${wordCheck({ roll, modifiers, total })}${total > attack.total ? `, capped at ${attack.total}` : ""}`;
}

function wordArithmetic(strikes: readonly Strike[], index: number, name: string): string[] {
  const one = itemAt(strikes, index);
  const criticals = strikes.filter(({ aim, critical }) => critical && aim.target === one.aim.target);
  return [`${name}: ${wordRoll(one, strikes[index - 1])}`, ...wordTables(one, criticals.length === 1)];
}

/** "26 damage, E critical, dead". The damage includes what the criticals add. */
export function wordHarm(strikes: readonly Strike[]): string {
  const results = resultsOf(strikes);
  const damage = `${tableHits(strikes) + sum(results.map(({ hits }) => hits))} damage`;
  const criticals = wordSeverities(present(strikes.map(({ critical }) => critical)));
  const victims = byTarget(strikes.filter(({ attack }) => attack.hit));
  return present([damage, criticals, victims.size === 1 && wordFate(results)]).join(", ");
}

function wordOutcome(strikes: readonly Strike[]): string {
  if (strikes.some(({ attack }) => attack.hit)) return wordHarm(strikes);
  const open = strikes.filter(({ attack }) => attack.hit === null);
  if (open.length === 0) return "missed";
  return open.map((one) => `look up ${figure(one.attack.total)} on ${wordLookup(one)}`).join("; ");
}

/** `name` is what one roll is called. Several targets get a line each, and the rest goes with the arithmetic. */
export function wordStrikes(
  strikes: readonly Strike[],
  name: string,
): Pick<Report, "outcomes" | "arithmetic"> {
  const groups = byTarget(strikes);
  if (groups.size > 1) {
    return {
      outcomes: [...groups].map(([target, taken]) => `${target.label}: ${wordOutcome(taken)}`),
      arithmetic: strikes.flatMap((one, index) => [
        ...wordArithmetic(strikes, index, one.aim.target.label),
        ...wordEffect(one),
      ]),
    };
  }
  const numbered = (index: number): string => (strikes.length > 1 ? `${name} ${index + 1}` : name);
  return {
    outcomes: strikes.flatMap(wordEffect),
    arithmetic: strikes.flatMap((_, index) => wordArithmetic(strikes, index, numbered(index))),
  };
}
