// Makes one change to a channel. SQLite has only one writer, so a slow change inside a transaction would hold up every
// channel. On SQLite a change is therefore worked out first, with pauses, and saved if its channel is still as it was.

import type { Answer } from "../../src/game/answer.js";
import { announce } from "../../src/game/log/numbers.js";
import { Pace } from "../../src/game/pace.js";
import { Session } from "../../src/game/session.js";
import type { Records, Store } from "../../src/game/store.js";
import { oncePer } from "../../src/text/groups.js";
import type { Request } from "./request.js";

type Work<A> = (session: Session) => Promise<A>;

/** The change has to start again inside its transaction: it writes as it goes, or its channel has changed meanwhile. */
class StartAgain extends Error {}

function startAgain(): Promise<never> {
  return Promise.reject(new StartAgain());
}

/** The end of the latest change, by channel id. The next change there waits for it. */
const lastChangesIn = oncePer((_store: Store) => new Map<string, Promise<unknown>>());

const READS: readonly string[] = [
  "load",
  "steps",
  "stepTexts",
  "lines",
  "lineTexts",
  "summaries",
  "table",
  "picture",
] satisfies (keyof Records)[];

const ONLY_READING: ProxyHandler<Records> = {
  get: (records, name) => (READS.includes(String(name)) ? Reflect.get(records, name) : startAgain),
};

interface WorkedOut<A> {
  session: Session;
  answer: A;
}

async function workOut<A extends Answer>(
  records: Records,
  { caller }: Request,
  work: Work<A>,
  mayPause: boolean,
): Promise<WorkedOut<A>> {
  const session = await Session.forChanging(records, caller);
  session.pace = new Pace(mayPause);
  return { session, answer: announce(session, await work(session)) };
}

function commit<A extends Answer>(
  store: Store,
  { caller, aroundChange }: Request,
  workedOut: (records: Records) => Promise<WorkedOut<A>>,
): Promise<A> {
  return store.change(async (records) => {
    await records.lockChannel(caller.channelRef);
    const save = async (): Promise<A> => {
      const { session, answer } = await workedOut(records);
      await session.save(records);
      return answer;
    };
    return aroundChange ? aroundChange(records, save) : save();
  });
}

function changeInside<A extends Answer>(store: Store, request: Request, work: Work<A>): Promise<A> {
  const mayPause = request.giveWay !== undefined && !store.hasOneWriter;
  return commit(store, request, (records) => workOut(records, request, work, mayPause));
}

async function changeOutside<A extends Answer>(store: Store, request: Request, work: Work<A>): Promise<A> {
  const { channelId } = request.caller.channelRef;
  const before = await store.read((records) => records.load(channelId));
  const outcome = store.read((records) => workOut(new Proxy(records, ONLY_READING), request, work, true));
  await Promise.allSettled([outcome]);
  // The store gives the very same object for as long as nothing has been saved.
  return commit(store, request, async (records) =>
    (await records.load(channelId)) === before ? outcome : startAgain(),
  );
}

export function change<A extends Answer>(store: Store, request: Request, work: Work<A>): Promise<A> {
  if (!request.giveWay || !store.hasOneWriter) return changeInside(store, request, work);
  const { channelId } = request.caller.channelRef;
  const lastChanges = lastChangesIn(store);
  const changed = Promise.resolve(lastChanges.get(channelId))
    .then(() => changeOutside(store, request, work))
    .catch((error) =>
      error instanceof StartAgain ? changeInside(store, request, work) : Promise.reject(error),
    );
  const ended = Promise.allSettled([changed]).then(() => {
    if (lastChanges.get(channelId) === ended) lastChanges.delete(channelId);
  });
  lastChanges.set(channelId, ended);
  return changed;
}
