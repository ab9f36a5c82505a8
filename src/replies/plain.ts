import { type Line, textOf } from "../text/lines.js";
import { present } from "../text/words.js";
import type { Card, Section } from "./reply.js";

/** The lines of all the sections that have any, with a blank line between sections. */
export function linesOf(sections: readonly Section[]): Line[] {
  const lines: Line[] = [];
  for (const section of sections) {
    if (section.lines.length > 0 && lines.length > 0) lines.push("");
    for (const line of section.lines) lines.push(line);
  }
  return lines;
}

/** The whole of a card, with no markup. */
export function plainText(card: Card): string {
  const body = linesOf(card.sections).map(textOf).join("\n");
  return present([card.title, body, card.footer]).join("\n\n");
}
