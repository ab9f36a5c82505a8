import type { Texts } from "../../text/fields.js";
import { Refusal } from "../../text/refusal.js";
import { count, listed, present } from "../../text/words.js";
import type { Answer } from "../answer.js";
import { type ButtonId, type Deed, stampOf } from "../button-ids.js";
import { findAction, keyOf, liveGame, notice, writeNumber } from "../games.js";
import type { ActionLine, Change } from "../log-line.js";
import { Cast } from "../roster/cast.js";
import type { Session } from "../session.js";
import { act, buttonsFor, orderLike } from "./act.js";
import { withLastLines } from "./card.js";
import { affectCast, isPersonal } from "./effects.js";
import { actionNumber } from "./undo.js";

const MOST_COUNTED = 1000;

async function store(session: Session, line: ActionLine): Promise<void> {
  await session.records.replaceLine(keyOf(session, liveGame(session)), line);
}

function needOwner(session: Session, line: ActionLine): void {
  if (line.user.id === session.user.id || session.isGm) return;
  throw new Refusal(`That button is for ${line.user.name} or a GM. Type a command of your own.`);
}

/** A double tap acts once. A refusal takes the mark back, with the rest of the change. */
async function pressOnce(session: Session, line: ActionLine, deed: Deed): Promise<void> {
  needOwner(session, line);
  if (line.action.pressed.includes(deed)) {
    throw new Refusal(
      "That button has already been pressed. Use the one on the newer reply, or type the command.",
    );
  }
  line.action.pressed.push(deed);
  await store(session, line);
}

async function again(session: Session, line: ActionLine): Promise<Answer> {
  await pressOnce(session, line, "again");
  const { command, options, recalled } = line.action.intent;
  const { mod, dice, ...kept } = options;
  const dropped = listed(present([mod && "mod", dice && "dice"]));
  const presser = line.user.id === session.user.id ? "" : `, pressed by ${session.user.name}`;
  const remark = `Again from ${writeNumber(line.action.number)}${presser}${dropped && `; its ${dropped} dropped`}`;
  return act(session, command, orderLike(line, { ...recalled, ...kept }), [remark]);
}

async function reload(session: Session, line: ActionLine): Promise<Answer> {
  await pressOnce(session, line, "reload");
  const { options, recalled } = line.action.intent;
  const gun = recalled.gun ?? options.gun;
  const chosen: Texts = gun ? { gun } : {};
  if (line.audience === "hidden") chosen.hidden = "yes";
  return act(session, "reload", orderLike(line, chosen));
}

/** Applies what a hidden action did to others, and keeps it possible to undo. */
async function applyPending(session: Session, { action }: ActionLine): Promise<void> {
  const ids = present(action.pending.filter(isPersonal).map(({ who }) => who.id));
  if (ids.length === 0) return;
  const cast = await new Cast(session).load({ ids });
  affectCast(cast, action.pending);
  const applied = await cast.save();
  const others = (change: Change): boolean => !applied.some(({ id }) => id === change.id);
  action.changes = action.changes && [...action.changes.filter(others), ...applied];
  action.pending = [];
}

async function reveal(session: Session, line: ActionLine): Promise<Answer> {
  needOwner(session, line);
  const { action, user } = line;
  const number = writeNumber(action.number);
  if (line.audience !== "hidden") throw new Refusal(`${number} has been revealed already. See /log show.`);
  if (action.voidedBy) throw new Refusal(`${number} is void, so there is nothing to reveal.`);
  await applyPending(session, line);
  line.audience = "public";
  await store(session, line);
  const query = { actionsOf: user.id, audience: "hidden", order: "newest", limit: MOST_COUNTED } as const;
  const left = (await session.records.lines(keyOf(session, liveGame(session)), query)).length;
  const tally = `${count(left, "action")}${left === MOST_COUNTED ? " or more" : ""}`;
  const card = withLastLines(action.current.card, [
    `${number} revealed. ${user.name} has ${tally} still hidden.`,
  ]);
  return {
    reply: { ...card, buttons: buttonsFor(session, line) },
    private: false,
    result: action.current.result,
  };
}

async function truth(session: Session, { action }: ActionLine): Promise<Answer> {
  if (!session.isGm) throw session.gmOnly("see what the character can't tell");
  const lines = action.current.truth ?? ["Nothing is kept back: the reply tells it all."];
  return { reply: notice(`The truth of ${writeNumber(action.number)}`, lines), private: true };
}

const DEEDS = { again, reload, reveal, truth };

/** Presses a button that stands under an action. */
export async function press(session: Session, deed: keyof typeof DEEDS, id: ButtonId): Promise<Answer> {
  const { game } = session.channel;
  if (!game || stampOf(game) !== id.stamp) {
    throw new Refusal("That button belongs to a game that has ended. Type the command instead.");
  }
  const line = await findAction(session, game, actionNumber.read(id.subject));
  if (!line) throw new Refusal("That button is for the roller or a GM. Type a command of your own.");
  return DEEDS[deed](session, line);
}
