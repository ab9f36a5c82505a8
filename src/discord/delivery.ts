import type { AroundChange } from "../../commands/support/request.js";
import type { Answer } from "../game/answer.js";
import type { Receipt, Store } from "../game/store.js";
import { type Message, toMessage } from "../replies/message.js";
import type { Card } from "../replies/reply.js";
import type { Outbox } from "./outbox.js";

/** The database shows that this interaction has acted already. Throwing it undoes the transaction. */
export class Repeated extends Error {}

function publicCard(answer: Answer): Card | undefined {
  const { title, tone, sections, footer } = answer.reply;
  return answer.private ? undefined : { title, tone, sections, footer };
}

/** Sees one interaction's result from its commit to its arrival, along with any earlier ones that were lost. */
export class Delivery {
  readonly #store: Store;
  readonly #outbox: Outbox;
  readonly #id: string;
  readonly #channelId: string;
  /** The channel's receipts, where a change has read them. */
  #receipts: Receipt[] | undefined;
  #saved: Receipt | undefined;
  #late: Receipt[] = [];

  constructor(store: Store, outbox: Outbox, id: string, channelId: string) {
    this.#store = store;
    this.#outbox = outbox;
    this.#id = id;
    this.#channelId = channelId;
  }

  readonly aroundChange: AroundChange = async (records, change) => {
    this.#receipts = await records.receipts(this.#channelId, this.#id);
    const earlier = this.#receipts.find(({ id }) => id === this.#id);
    // One request may make several changes, and then meets its own receipt.
    if (earlier && !(this.#saved && earlier.sender === this.#saved.sender)) throw new Repeated();
    const answer = await change();
    this.#outbox.claim(this.#id);
    this.#saved = { id: this.#id, at: Date.now(), sender: this.#outbox.sender, unsent: publicCard(answer) };
    await records.saveReceipt(this.#channelId, this.#saved);
    return answer;
  };

  /** Rejects where `post` does, which leaves all that the message held for the channel's next public reply. */
  async send(answer: Answer, post: (message: Message) => Promise<void>): Promise<void> {
    try {
      if (!answer.private) await this.#claimLate();
      const cards = this.#late.flatMap(({ unsent }) => unsent ?? []);
      const message = await toMessage(answer.reply, answer.private, cards);
      await post(message);
      for (const { id } of this.#late.slice(0, message.lateSent)) this.#outbox.sent(id);
      // A private answer after a public receipt is an error at the commit, which may yet have gone through.
      if (this.#saved?.unsent && !answer.private) this.#outbox.sent(this.#id);
    } finally {
      for (const { id } of this.#late) this.#outbox.release(id);
      if (this.#saved) this.#outbox.release(this.#id);
    }
  }

  async #claimLate(): Promise<void> {
    const receipts = this.#receipts ?? (await this.#readReceipts());
    this.#late = receipts.filter((receipt) => this.#outbox.isLate(receipt));
    for (const { id } of this.#late) this.#outbox.claim(id);
  }

  /** A failure here only puts the late results off, so it mustn't cost the reply. */
  #readReceipts(): Promise<Receipt[]> {
    return this.#store.read((records) => records.receipts(this.#channelId, this.#id)).catch(() => []);
  }
}
