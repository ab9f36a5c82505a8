import type { Answer } from "../../src/game/answer.js";
import { announce } from "../../src/game/games.js";
import { Session } from "../../src/game/session.js";
import type { Store } from "../../src/game/store.js";
import type { Request } from "./request.js";

/** What a handler works with: the request, and the two ways into its channel's game. */
export class Call {
  readonly store: Store;
  readonly request: Request;

  constructor(store: Store, request: Request) {
    this.store = store;
    this.request = request;
  }

  read<T>(work: (session: Session) => T | Promise<T>): Promise<T> {
    return this.store.read(async (records) => work(await Session.forReading(records, this.request.caller)));
  }

  /** One change at a time in a channel, all or nothing, and committed before its answer is given. */
  change(work: (session: Session) => Promise<Answer>): Promise<Answer> {
    const { caller, aroundChange } = this.request;
    return this.store.change(async (records) => {
      const session = await Session.forChanging(records, caller);
      const change = async (): Promise<Answer> => {
        const answer = announce(session, await work(session));
        await session.save();
        return answer;
      };
      return aroundChange ? aroundChange(records, change) : change();
    });
  }
}
