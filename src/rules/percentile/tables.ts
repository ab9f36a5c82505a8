import * as z from "zod";
import bursts from "../../../data/percentile/bursts.json" with { type: "json" };
import shares from "../../../data/percentile/shares.json" with { type: "json" };
import { spansSchema } from "../../tables/table.js";

export const BANDS = ["short", "medium", "long", "extreme"] as const;
export const MODES = ["short", "long", "extended", "full"] as const;

export type Band = (typeof BANDS)[number];
export type Mode = (typeof MODES)[number];

const burstSchema = z.object({
  title: z.string(),
  /** Of the capacity. A burst without one fires whatever is loaded. */
  divisor: z.number().optional(),
  /** Action Points on top of one shot's, where the rules state them. */
  ap: z.number().optional(),
  toHit: z.record(z.enum(BANDS), z.number()),
  /** The band whose modifier is a house rule. */
  houseBand: z.enum(BANDS).optional(),
});
export type Burst = z.infer<typeof burstSchema>;

export const BURSTS = z.record(z.enum(MODES), burstSchema).parse(bursts);

const shareSchema = z.object({ from: z.number(), to: z.number(), percent: z.number() });
export const SHARES = spansSchema(shareSchema).parse(shares);
