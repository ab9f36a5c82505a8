import { plainDashes } from "../../text/matching.js";
import { Refusal } from "../../text/refusal.js";
import { figure, quoted } from "../../text/words.js";
import type { Span } from "../table.js";

const SPAN = /^([+-]?\d{1,3})(?: ?(?:-{1,2}?|to|\.\.|…) ?([+-]?\d{1,3})| ?(\+|or more|and up))?$/;

/** What spreadsheets make of `1-10`: 2026-01-10, 1/10, 10-Jan, Jan-10, or a count of days. */
const DATES = [
  /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b/,
  /^\d{1,2}\/\d{1,4}$/,
  /^\d{1,2}[-./ ]+\p{L}{3,9}\.?([-./ ]+\d{2,4})?$/u,
  /^\p{L}{3,9}[-./ ]+\d{1,2}(, \d{4})?$/u,
  /^\d{5}$/,
];

function matchSpan(text: string): RegExpExecArray | null {
  // An apostrophe is how people keep a spreadsheet from making a date of a range.
  return SPAN.exec(plainDashes(text.toLowerCase()).replace(/^'/, ""));
}

export function isSpan(text: string): boolean {
  return matchSpan(text) !== null;
}

function readTotal(digits: string): number {
  return digits === "00" ? 100 : Number(digits) + 0;
}

function whyUnread(text: string): string {
  if (text === "") return "The row has no total. Give it one, or a range such as 71-100.";
  if (!DATES.some((date) => date.test(text))) {
    return `${quoted(text)} isn't a total or a range. Write one such as 66, 71-100 or 150+.`;
  }
  const cure = "Format the column as text and type the range again, or write it as “1 to 10”.";
  return `${quoted(text)} looks like a range that a spreadsheet turned into a date. ${cure}`;
}

/** A total or a range, in either order. An open range ends at `top`. */
export function readSpan(text: string, top = Number.NEGATIVE_INFINITY): Span {
  const [, first, second, open] = matchSpan(text) ?? [];
  if (first === undefined) throw new Refusal(whyUnread(text));
  const one = readTotal(first);
  if (open) return { from: one, to: Math.max(one, top) };
  const other = readTotal(second ?? first);
  return { from: Math.min(one, other), to: Math.max(one, other) };
}

/** No spreadsheet takes "1 to 10" for a date, or a true minus sign for a formula. */
export function spellSpan({ from, to }: Span): string {
  return from === to ? figure(from) : `${figure(from)} to ${figure(to)}`;
}
