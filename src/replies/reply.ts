import * as z from "zod";
import { lineSchema, toneSchema } from "../text/lines.js";

const sectionSchema = z.object({
  lines: z.array(lineSchema),
  /** A reply that is too long moves this section into its attached file. */
  detail: z.boolean().optional(),
});
export type Section = z.infer<typeof sectionSchema>;

/** The words of a reply, with no front end's markup. This much is stored with an action. */
export const cardSchema = z.object({
  title: z.string(),
  tone: toneSchema,
  sections: z.array(sectionSchema),
  /** Never holds users' text. */
  footer: z.string().optional(),
});
export type Card = z.infer<typeof cardSchema>;

export interface Button {
  label: string;
  id: string;
}

export interface File {
  name: string;
  bytes: Uint8Array;
}

export interface Picture {
  name: string;
  alt: string;
  /** Gives a PNG. Where it fails, the reply goes out without the picture. */
  draw(): Promise<Uint8Array>;
}

export interface Reply extends Card {
  buttons?: Button[];
  files?: File[];
  picture?: Picture;
}

/** A card with a title and a few lines. */
export function notice(title: string, lines: Section["lines"] = []): Card {
  return { title, tone: "plain", sections: [{ lines }] };
}
