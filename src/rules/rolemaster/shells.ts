import { z } from "zod";
import data from "../../../data/rolemaster/resistance.json" with { type: "json" };
import { itemAt } from "../../text/numbers.js";
import { count, figure, present, signed } from "../../text/words.js";
import type { Effect } from "../outcome.js";
import type { Condition, Person } from "../scene.js";
import { blastAim, type Charge } from "./blast.js";
import { type Critical, certainResults, hasCriticalTable, readCritical } from "./critical.js";
import { type Check, rollCheck, wordCheck } from "./maneuver.js";
import type { Play } from "./strike.js";
import type { Combatant } from "./traits.js";
import { wordFate, wordReadings } from "./word-critical.js";
import { criticalEffects } from "./wounds.js";

/** What each level needs against a level 10 attack. Past the last, it is 1 less a level. */
const RESISTANCE = z.array(z.number()).parse(data);
const FLASH_CRITICAL_RADIUS = 10;

export const SHELLS = {
  starflash: { radius: 15, condition: { text: "dazzled", kind: "dazzled", modifier: -10 } },
  tearblast: { radius: 10, condition: { text: "tear-gassed", kind: "tear-gas", modifier: -50 } },
} as const;
export type Shell = keyof typeof SHELLS;

/** What a Starflash or Tearblast does to one target. */
export interface Exposure {
  who: Person;
  critical?: Critical;
  resistance?: Check & { needed: number };
  condition?: Condition;
}

export function isShell(mode: string): mode is Shell {
  return Object.hasOwn(SHELLS, mode);
}

function neededAt(level: number): number {
  const listed = Math.min(level, RESISTANCE.length);
  return itemAt(RESISTANCE, listed - 1) - (level - listed);
}

export function rollExposure(
  play: Play,
  target: Combatant,
  charge: Charge,
  shell: Shell,
  distance: number,
): Exposure {
  const { roller, shelf } = play;
  const who = target.person;
  if (shell === "starflash" && distance <= FLASH_CRITICAL_RADIUS) {
    const aim = blastAim(target, charge);
    const die = hasCriticalTable(aim, shelf) ? roller.die("critical", 100) : undefined;
    return {
      who,
      critical: readCritical(aim, shelf, { severity: "C", adjustment: 0, overflow: false }, die),
    };
  }
  const resistance = { ...rollCheck(roller, "resist", []), needed: neededAt(target.traits.level) };
  const rounds = Math.ceil((resistance.needed - resistance.total) / 10);
  return rounds > 0
    ? { who, resistance, condition: { ...SHELLS[shell].condition, rounds } }
    : { who, resistance };
}

export function exposureEffects({ who, critical, condition }: Exposure): Effect[] {
  return condition ? [{ type: "condition", who, condition }] : criticalEffects(who, certainResults(critical));
}

/** The outcome in a few words. */
export function wordExposure({ critical, condition }: Exposure): string {
  if (critical) return present(["C critical", wordFate(certainResults(critical))]).join(", ");
  if (!condition) return "unaffected";
  const { text, modifier = 0, rounds = 0 } = condition;
  return `${text}, ${signed(modifier)} for ${count(rounds, "round")}`;
}

export function wordExposureRolls({ who, critical, resistance }: Exposure): string[] {
  if (resistance)
    return [`${who.label} needs ${figure(resistance.needed)}+ to resist: ${wordCheck(resistance)}`];
  return critical ? wordReadings(critical).map((line) => `${who.label}: ${line}`) : [];
}
