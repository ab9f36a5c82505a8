import { PURPOSE, type Total } from "../../dice/notation/evaluate.js";
import { wordTotal, wordValue } from "../../dice/notation/word.js";
import type { Card } from "../../replies/reply.js";
import { figure, present } from "../../text/words.js";
import { footerOf, liveGame } from "../games.js";
import { resolveInput } from "../resolve.js";
import type { Session } from "../session.js";
import { captionOf } from "./card.js";
import { type Checked, givenDice, type Performance, type Turn } from "./performance.js";
import { wordDiceSources } from "./provenance.js";
import type { Order } from "./staging.js";

const MOST_IN_TITLE = 25;

function rollCard({ author, options }: Order, totals: readonly Total[], sources: string[]): Card {
  const [only, ...others] = totals;
  const values =
    only && others.length === 0 ? wordValue(only) : totals.map(({ value }) => figure(value)).join(", ");
  const comments = new Set(present(totals.map(({ expression }) => expression.comment)));
  const commented = (total: Total, text: string): string =>
    present([comments.size > 1 && total.expression.comment, text]).join(": ");
  const verdicts =
    others.length > 0 ? totals.filter((total) => total.expression.test || comments.size > 1) : [];
  const caption = [...captionOf(options.note), ...(comments.size === 1 ? comments : [])];
  const crowded = totals.length > MOST_IN_TITLE;
  return {
    title: `${author.name} rolls ${crowded ? `${totals.length} totals` : values}`,
    tone: "plain",
    sections: [
      {
        lines: [
          ...caption,
          ...(crowded ? [values] : []),
          ...verdicts.map((total) => commented(total, wordValue(total))),
        ],
      },
      { lines: totals.map(wordTotal), detail: true },
      { lines: sources },
    ],
  };
}

function perform(session: Session, order: Order, turn: Turn): Performance {
  const { expression = "" } = order.options;
  const dice = givenDice(order.options, [PURPOSE]);
  const input = { rules: session.rules.name, scenes: [], expression, dice, tables: [] };
  const { result, roller, totals } = resolveInput(input, turn.number, turn.source);
  const footer = footerOf(liveGame(session), session.rules, turn.number);
  const card = { ...rollCard(order, totals, wordDiceSources(roller, false)), footer };
  const untouched = { actors: [], recalled: {}, changes: [], pending: [], legend: [] };
  return { input, result, card, secret: false, wantsReload: false, ...untouched };
}

export function checkRoll(session: Session, order: Order): Checked {
  return { rolls: true, perform: async (turn) => perform(session, order, turn) };
}
