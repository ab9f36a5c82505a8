import {
  type APIInteraction,
  DiscordAPIError,
  InteractionResponseType,
  type RawFile,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Suggestion } from "../../commands/support/request.js";
import { SUGGESTION_LIMITS } from "../replies/limits.js";
import { EPHEMERAL, type Message } from "../replies/message.js";
import { sum } from "../text/numbers.js";
import { shorten } from "../text/words.js";

/** Half of Discord's three seconds, which leaves the rest for the way there and back. */
const PATIENCE = 1500;
/** In bytes. A larger upload might not end within the three seconds. */
const QUICK_UPLOAD = 256 * 1024;

function rawFiles({ files }: Message): RawFile[] {
  return files.map(({ name, bytes }) => ({ name, data: bytes }));
}

function isAcknowledged(error: unknown): boolean {
  return (
    error instanceof DiscordAPIError &&
    error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged
  );
}

/** Answers one interaction. It defers only when it must, since edits are throttled and direct replies aren't. */
export class Responder {
  readonly #rest: REST;
  readonly #interaction: APIInteraction;
  readonly #receivedAt = performance.now();
  #timer: NodeJS.Timeout | undefined;
  #deferral: { flags: number; arrived: Promise<boolean> } | undefined;

  constructor(rest: REST, interaction: APIInteraction) {
    this.#rest = rest;
    this.#interaction = interaction;
  }

  expectDelay(audience: "public" | "private"): void {
    const left = Math.max(0, this.#receivedAt + PATIENCE - performance.now());
    this.cancel();
    this.#timer = setTimeout(() => this.#defer(audience === "private" ? EPHEMERAL : 0), left);
  }

  /** Calls off a deferral that hasn't gone out yet. */
  cancel(): void {
    clearTimeout(this.#timer);
  }

  /** Rejects where Discord didn't take the message. */
  async send(message: Message): Promise<void> {
    this.cancel();
    const size = sum(message.files.map(({ bytes }) => bytes.length));
    if (size > QUICK_UPLOAD) this.#defer(message.body.flags);
    const deferral = this.#deferral;
    if (deferral && (await deferral.arrived)) return this.#complete(message, deferral.flags);
    try {
      await this.#callBack(InteractionResponseType.ChannelMessageWithSource, message.body, rawFiles(message));
    } catch (error) {
      // The deferral did arrive then, and only Discord's answer to it was lost.
      if (deferral && isAcknowledged(error)) return this.#complete(message, deferral.flags);
      throw error;
    }
  }

  async suggest(suggestions: readonly Suggestion[]): Promise<void> {
    const choices = suggestions
      .filter(({ name, value }) => name !== "" && value.length <= SUGGESTION_LIMITS.length)
      .slice(0, SUGGESTION_LIMITS.count)
      .map(({ name, value }) => ({ name: shorten(name, SUGGESTION_LIMITS.length), value }));
    await this.#callBack(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
  }

  #defer(flags: number): void {
    if (this.#deferral) return;
    const arrived = this.#callBack(InteractionResponseType.DeferredChannelMessageWithSource, { flags }).then(
      () => true,
      () => false,
    );
    this.#deferral = { flags, arrived };
  }

  async #complete(message: Message, deferredFlags: number): Promise<void> {
    const { application_id: application, token } = this.#interaction;
    const original = Routes.webhookMessage(application, token);
    const files = rawFiles(message);
    const { flags, ...content } = message.body;
    if (flags === deferredFlags) {
      await this.#rest.patch(original, { body: content, files, auth: false });
      return;
    }
    // A deferral fixes who sees its message, so an answer for another audience needs a new one.
    await this.#rest.delete(original, { auth: false });
    await this.#rest.post(Routes.webhook(application, token), { body: message.body, files, auth: false });
  }

  async #callBack(type: InteractionResponseType, data: object, files?: RawFile[]): Promise<void> {
    const { id, token } = this.#interaction;
    await this.#rest.post(Routes.interactionCallback(id, token), {
      body: { type, data },
      files,
      auth: false,
    });
  }
}
