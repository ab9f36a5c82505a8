import { capital, count, present, signed, spaced } from "../../text/words.js";
import type { Aim } from "./aim.js";
import type { Critical, Reading } from "./critical.js";
import { type CriticalResult, type CriticalTable, wordCritical } from "./tables/index.js";

export function wordTable(table: CriticalTable): string {
  return capital(spaced(table)).replace("Armor", "Armour");
}

export function wordShift({ lookup, rollShift }: Aim): string[] {
  const steps = Math.abs(lookup.shift) === 1 ? "step" : "steps";
  return present([
    lookup.shift !== 0 && `${signed(lookup.shift)} ${steps}`,
    rollShift ? `${signed(rollShift)} on its roll` : "",
  ]);
}

function wordReading({ table, severity, result }: Reading, { die, adjustment }: Critical): string {
  if (result) return wordCritical(result);
  const rest = present([
    adjustment !== 0 && `mod:${signed(adjustment)}`,
    die !== undefined && `dice:critical=${die}`,
  ]);
  return `${wordTable(table)} ${severity}: ${["/crit", `table:${table}`, `severity:${severity}`, ...rest].join(" ")}`;
}

export function wordReadings(critical: Critical): string[] {
  const { reading, ifCovered, extra } = critical;
  return present([
    `${ifCovered ? "On a bare spot: " : ""}${wordReading(reading, critical)}`,
    ifCovered && `On armour: ${wordReading(ifCovered, critical)}`,
    extra && `Also ${wordReading(extra, critical)}`,
  ]);
}

/** Only where the roll that was read isn't simply the die. */
export function wordCriticalRoll({ die, adjustment, reading }: Critical, called: Aim["called"]): string[] {
  const moved = called !== undefined && reading.result?.source === "house";
  if (die === undefined || (adjustment === 0 && !moved)) return [];
  const shift = adjustment === 0 ? "" : ` ${signed(adjustment)}`;
  return [`Critical: d100 [${die}]${shift}${moved ? `, moved to the ${called} (house rule)` : ""}`];
}

/** The worst that some criticals do to one person, in a word or two. */
export function wordFate(results: readonly CriticalResult[]): string {
  if (results.some((result) => result.dead)) return "dead";
  return results.some((result) => result.down) ? "down" : "";
}

export function wordSeverities(criticals: readonly Critical[]): string {
  if (criticals.length > 1) return count(criticals.length, "critical");
  return criticals[0] ? `${criticals[0].severity} critical` : "";
}
