import { wordOpenEnded } from "../../dice/open-ended.js";
import { sum } from "../../text/numbers.js";
import { count, figure, present, signed } from "../../text/words.js";
import type { Report } from "../outcome.js";
import type { Modifier } from "../scene.js";
import { totalOf, wordModifiers } from "../shared/modifiers.js";
import { wordColumn } from "./armor.js";
import type { Strike } from "./strike.js";
import {
  wordCriticalRoll,
  wordFate,
  wordReadings,
  wordSeverities,
  wordShift,
  wordTable,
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
  const { aim, attack } = one;
  const { covers, helmet } = aim.protection;
  const guarded = !aim.keepsCritical && (helmet || covers.length > 0) ? " (Impact on armour)" : "";
  const critical = [`${wordTable(aim.lookup.critical)}${guarded}`, ...wordShift(aim)].join(", ");
  return [
    `Look up ${figure(attack.total)} on ${wordLookup(one)}${aim.halfHits ? ", and halve the hits" : ""}`,
    `Any critical: ${critical}. Roll it with /crit`,
  ];
}

function wordResult(one: Strike): string[] {
  const { aim, attack, result, critical } = one;
  if (attack.fumble) return [];
  if (!result) return wordForBook(one);
  const halved = aim.halfHits && result.hits > 1 ? `, halved to ${attack.damage}` : "";
  const severity = result.severity && [`${result.severity} critical`, ...wordShift(aim)].join(" ");
  const harm = attack.hit ? present([`${count(result.hits, "hit")}${halved}`, severity]).join(", ") : "miss";
  return [
    `${wordLookup(one)} (${result.source} table): ${harm}`,
    ...(critical ? wordReadings(critical) : []),
  ];
}

function wordRoll({ roll, attack }: Strike, name: string): string {
  const dice = `${name}: d100 ${wordOpenEnded(roll)}`;
  if (attack.fumble) return `${dice}, a fumble`;
  return attack.modifiers.length === 0
    ? dice
    : `${dice} ${signed(totalOf(attack.modifiers))} = ${figure(attack.total)}`;
}

/** Names only what is new, where a roll has all the modifiers of the one before. */
function wordTerms(list: readonly Modifier[], before: readonly Modifier[]): string {
  const isIn = (others: readonly Modifier[], one: Modifier): boolean =>
    others.some(({ label, value }) => label === one.label && value === one.value);
  if (before.length < 2 || !before.every((one) => isIn(list, one))) return wordModifiers(list);
  const added = list.filter((one) => !isIn(before, one));
  return added.length === 0 ? "As above" : `As above, ${wordModifiers(added)}`;
}

function wordArithmetic(one: Strike, name: string, before: Strike | undefined): string[] {
  return present([
    wordRoll(one, name),
    !one.attack.fumble && wordTerms(one.attack.modifiers, before?.attack.modifiers ?? []),
    ...(one.critical ? wordCriticalRoll(one.critical, one.aim.called) : []),
  ]);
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
        ...wordArithmetic(one, one.aim.target.label, strikes[index - 1]),
        ...wordResult(one),
      ]),
    };
  }
  const numbered = (index: number): string => (strikes.length > 1 ? `${name} ${index + 1}` : name);
  return {
    outcomes: strikes.flatMap(wordResult),
    arithmetic: strikes.flatMap((one, index) => wordArithmetic(one, numbered(index), strikes[index - 1])),
  };
}
