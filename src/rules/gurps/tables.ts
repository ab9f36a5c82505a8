import * as z from "zod";
import data from "../../../data/gurps/tables.json" with { type: "json" };
import { spanAt, spansSchema } from "../../tables/table.js";
import { itemAt } from "../../text/numbers.js";

/** The most rounds that share one roll. */
export const GROUP = 4;
const TENFOLD = -6;

const locationSchema = z.object({
  from: z.number(),
  to: z.number(),
  name: z.string(),
  /** For a called shot. */
  penalty: z.number(),
  region: z.enum(["head", "torso", "limb"]),
  armor: z.number().default(0),
  times: z.number().default(1),
});
export type Location = z.infer<typeof locationSchema>;

const tables = z
  .object({
    range: z.array(z.object({ yards: z.number(), modifier: z.number() })),
    /** By rounds in the group, then by margin from −1 to 5. */
    groupHits: z.array(z.array(z.number()).length(7)).length(GROUP),
    locations: spansSchema(locationSchema),
  })
  .parse(data);

export const LOCATION_NAMES: string[] = tables.locations.map(({ name }) => name);

export function locationAt(total: number): Location {
  return spanAt(tables.locations, total);
}

export function locationNamed(name: string): Location {
  return itemAt(tables.locations, LOCATION_NAMES.indexOf(name));
}

export function rangeModifier(yards: number): number {
  const step = tables.range.find((row) => yards <= row.yards);
  return step ? step.modifier : rangeModifier(yards / 10) + TENFOLD;
}

/** `margin` is what the roll was made by, and negative for a miss. */
export function groupHits(rounds: number, margin: number): number {
  if (margin < -1) return 0;
  return itemAt(itemAt(tables.groupHits, rounds - 1), Math.min(margin, 5) + 1);
}
