import { type Roller, rollDice } from "../../dice/roller.js";
import { count, faces, present } from "../../text/words.js";
import type { Modifier } from "../scene.js";
import { modifiers } from "../shared/modifiers.js";
import type { Firing } from "./firing.js";
import { conditionModifiers, reaches, rollStatic, type StaticManeuver, wordStatic } from "./maneuver.js";

const USUAL_ROUNDS = 5;
const AUTO3_ROUNDS = 3;
const ADDED_TO_D5 = 2;
const SPREAD_BONUS = 30;
const PER_BULLET = 5;
const SENSED_BONUS = 25;

/** How a burst came out of the gun, before its attack is rolled. */
export interface Discharge {
  spent: number;
  /** Absent where it counts as a single shot. */
  burst?: "spread" | "aimed";
  /** The skill, and what the way of firing adds. */
  own: Modifier[];
  /** The rounds that it called for, where the gun ran dry. */
  wanted?: number;
  /** The d5s of variable ammunition. */
  dice: number[];
  ammoSense?: StaticManeuver;
  rapidFire?: StaticManeuver;
}

/** A gun ready for a burst, with the modifiers that no die changes. */
export interface Bursting extends Firing {
  terms: Record<"single" | "aimed" | "halved" | "ammoSense" | "rapidFire", Modifier[]>;
}

export function termsOf({ scene, gun: { skill }, shooter }: Firing): Bursting["terms"] {
  const hindrances = conditionModifiers(scene, scene.shooter);
  return {
    single: modifiers({ skill }),
    aimed: modifiers({ skill, "aimed burst": -20 }),
    halved: modifiers(skill < 0 ? { skill } : { "half skill": Math.ceil(skill / 2) }),
    ammoSense: [...modifiers({ skill: shooter["ammo-sense"] ?? 0 }), ...hindrances],
    rapidFire: [...modifiers({ skill: shooter["rapid-fire"] }), ...hindrances],
  };
}

function rollRounds(
  firing: Firing,
  burst: "spread" | "aimed",
  roller: Roller,
): { wanted: number; dice: number[] } {
  if (firing.gun.action === "auto3") return { wanted: AUTO3_ROUNDS, dice: [] };
  if (!firing.settings["variable-ammo"]) return { wanted: USUAL_ROUNDS, dice: [] };
  const dice = rollDice(roller, "ammo", firing.shooter["ammo-sense"] === undefined ? 1 : 2, 5);
  const counts = dice.map((die) => die + ADDED_TO_D5);
  const fitting = counts.filter((rounds) => rounds <= firing.loaded);
  return {
    wanted: burst === "spread" && fitting.length > 0 ? Math.max(...fitting) : Math.min(...counts),
    dice,
  };
}

function spreadBonus({ settings }: Firing, rounds: number, ammoSense: StaticManeuver | undefined): number {
  if (!settings["variable-ammo"]) return SPREAD_BONUS;
  const least = ammoSense && reaches(ammoSense, "success") ? SENSED_BONUS : 0;
  return Math.max(rounds * PER_BULLET, least);
}

export function dischargeBurst(firing: Bursting, burst: "spread" | "aimed", roller: Roller): Discharge {
  const { loaded, settings, terms } = firing;
  const { wanted, dice } = rollRounds(firing, burst, roller);
  if (wanted > loaded) {
    const last = modifiers({ "last rounds": burst === "spread" ? loaded * PER_BULLET : 0 });
    return { spent: loaded, own: [...terms.single, ...last], wanted, dice };
  }
  if (burst === "aimed") return { spent: wanted, burst, own: terms.aimed, dice };
  const senses = settings["variable-ammo"] && settings["ammo-sense-bonus"];
  const ammoSense = senses ? rollStatic(roller, terms.ammoSense) : undefined;
  const spread = { label: "spread", value: spreadBonus(firing, wanted, ammoSense) };
  return { spent: wanted, burst, own: [...terms.halved, spread], dice, ammoSense };
}

export function dischargeAimedRapid({ terms }: Bursting, spent: number, roller: Roller): Discharge {
  const rapidFire = rollStatic(roller, terms.rapidFire);
  if (reaches(rapidFire, "success")) return { spent, burst: "aimed", own: terms.aimed, dice: [], rapidFire };
  return { spent, own: terms.single, dice: [], rapidFire };
}

export function wordDischarge({ spent, burst, wanted, dice, ammoSense, rapidFire }: Discharge): string[] {
  const rolled = `d5+${ADDED_TO_D5} ${faces(dice)}${dice.length > 1 ? ", the better of two" : ""}`;
  return present([
    dice.length > 0 && `Rounds: ${rolled} = ${wanted ?? spent}`,
    wanted !== undefined &&
      `The gun runs dry after ${count(spent, "round")}, so this counts as a single shot`,
    ammoSense && wordStatic("Ammo sense", ammoSense),
    rapidFire &&
      `${wordStatic("Rapid fire", rapidFire)}: counts as ${burst ? "an aimed burst" : "a single shot"}`,
  ]);
}
