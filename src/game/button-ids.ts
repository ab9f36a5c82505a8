import type { Button } from "../replies/reply.js";
import { Refusal } from "../text/refusal.js";
import type { Game } from "./model.js";

/** Buttons stay in a channel's history for good, so a new layout of their ids needs a new version. */
const VERSION = "1";

const LABELS = {
  again: "Again",
  reload: "Reload",
  reveal: "Reveal",
  truth: "Truth",
  forget: "Confirm",
} as const;
export type ButtonKind = keyof typeof LABELS;

export interface ButtonId {
  kind: ButtonKind;
  /** The game that it belongs to. */
  stamp: string;
  subject: string;
}

/** A forgotten channel counts its games from 1 again, so the seed's hash tells them apart. */
export function stampOf(game: Game | undefined): string {
  return game ? `${game.ordinal}-${game.open.hash.slice(0, 8)}` : "none";
}

export function button(
  kind: ButtonKind,
  game: Game | undefined,
  subject: string | number,
  label?: string,
): Button {
  return { label: label ?? LABELS[kind], id: [VERSION, kind, stampOf(game), subject].join(":") };
}

function isButtonKind(text: string): text is ButtonKind {
  return Object.hasOwn(LABELS, text);
}

export function readButtonId(id: string): ButtonId {
  const [version, kind = "", stamp = "", subject = ""] = id.split(":");
  if (version === VERSION && isButtonKind(kind)) return { kind, stamp, subject };
  throw new Refusal("This bot doesn't know that button. Type the command instead.");
}
