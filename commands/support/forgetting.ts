import type { Answer } from "../../src/game/answer.js";
import type { ChannelRef } from "../../src/game/channel.js";
import { Eraser } from "../../src/game/manage/eraser.js";
import { forgetCharacters, forgetLines, forgetSteps, forgottenAnswer } from "../../src/game/manage/forget.js";
import { offeringToDelete } from "../../src/game/manage/library.js";
import type { LineCursor } from "../../src/game/store.js";
import type { Call } from "./call.js";

/** A log of any length is gone through in short transactions, so that it holds up nobody. */
async function forgetIn(call: Call, channelRef: ChannelRef, eraser: Eraser): Promise<number> {
  const deleted = await call.changeWithoutAnswer(channelRef, (session) => forgetCharacters(session, eraser));
  for (const forget of [forgetLines, forgetSteps]) {
    let after: LineCursor | undefined;
    do {
      await call.request.giveWay?.();
      after = await call.changeWithoutAnswer(channelRef, (session) => forget(session, eraser, after));
    } while (after);
  }
  return deleted;
}

/** Forgets the caller in this channel and its threads. If it is cut short, asking again finishes it. */
export async function forgetCaller(call: Call): Promise<Answer> {
  const { user, channelRef } = call.request.caller;
  const eraser = new Eraser(user);
  const threads = await call.read(({ records }) => records.threadsOf(channelRef.channelId));
  call.request.expectDelay("private");
  let deleted = await forgetIn(call, channelRef, eraser);
  for (const channelId of threads) {
    deleted += await forgetIn(call, { ...channelRef, channelId, parentId: channelRef.channelId }, eraser);
  }
  return call.read((session) => offeringToDelete(session, forgottenAnswer(session, deleted)));
}
