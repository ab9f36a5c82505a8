import { type RolledFormula, wordRolled } from "../../dice/formula.js";
import type { Roller } from "../../dice/roller.js";
import { capital, faces, present } from "../../text/words.js";
import { type Rolled, roll3d6 } from "./success.js";
import { type Location, locationAt } from "./tables.js";

export interface Place {
  location: Location;
  /** Absent where the location was chosen. */
  roll?: Rolled;
}

/** All that goes into the damage of one hit, in the order in which it counts. */
export interface Blow {
  place: Place;
  rolled: RolledFormula;
  extra?: number;
  /** The part of the damage that a weak shot does. */
  share?: number;
  armor: number;
  /** A critical's multiplier, on what gets through DR. */
  times?: number;
  least?: number;
}

export interface Injury extends Blow {
  damage: number;
}

export function placeHit(roller: Roller, chosen: Location | undefined): Place {
  if (chosen) return { location: chosen };
  const roll = roll3d6(roller, "location");
  return { location: locationAt(roll.total), roll };
}

export function injure(blow: Blow): Injury {
  const { place, rolled, extra = 0, share = 1, armor, times = 1, least = 0 } = blow;
  const through = Math.max(0, Math.floor((rolled.total + extra) * share) - armor - place.location.armor);
  return { ...blow, damage: Math.max(least, through * place.location.times * times) };
}

/** "Vitals [6 6 5]: 2d6 [4 5] = 9, less DR 2, × 3 → 21 damage" */
export function wordInjury({ place, rolled, extra, share = 1, armor, times = 1, damage }: Injury): string {
  const { location, roll } = place;
  const resistance = armor + location.armor;
  const steps = present([
    Boolean(extra) && `plus ${extra}`,
    share < 1 && (share === 0.5 ? "halved" : `× ${share}`),
    resistance > 0 && `less DR ${resistance}`,
    location.times > 1 && `× ${location.times}`,
    times > 1 && `× ${times} critical`,
  ]);
  const where = `${capital(location.name)}${roll ? ` ${faces(roll.dice)}` : ""}`;
  const result = steps.length === 0 && damage === rolled.total ? "" : ` → ${damage}`;
  return `${where}: ${[wordRolled(rolled), ...steps].join(", ")}${result} damage`;
}
