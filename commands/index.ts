import { fieldsOf, type Texts } from "../src/fields/fields.js";
import { didYouMean, tidy } from "../src/fields/matching.js";
import type { Answer } from "../src/game/answer.js";
import { refusalAnswer, withControls } from "../src/game/answer.js";
import type { Caller } from "../src/game/channel.js";
import { Pace } from "../src/game/pace.js";
import { Session } from "../src/game/session.js";
import { type Store, StoreUnavailable } from "../src/game/store.js";
import { Refusal } from "../src/text/refusal.js";
import { quoted } from "../src/text/words.js";
import { handlerFor } from "./all-commands.js";
import { useControl } from "./controls/index.js";
import { Call } from "./support/call.js";
import { complete } from "./support/complete.js";
import { withNames } from "./support/mentions.js";
import type { Invocation, Request, Suggestion } from "./support/request.js";

/** Tidies each option. An empty one counts as left out. */
function tidyOptions(options: Texts): Texts {
  const tidied = Object.entries(options).map(([name, text]) => [name, tidy(text)]);
  return Object.fromEntries(tidied.filter(([, text]) => text !== ""));
}

async function runCommand(call: Call, { command, subcommand, options }: Invocation): Promise<Answer> {
  const handler = handlerFor(command, subcommand);
  const known = fieldsOf(handler.options);
  const unknown = Object.keys(options).find((name) => !known.has(name));
  if (unknown === undefined)
    return handler.run(call, await withNames(call, handler.options, tidyOptions(options)));
  throw new Refusal(`/${command} has no option ${quoted(unknown)}.${didYouMean(unknown, [...known.keys()])}`);
}

async function answerOrRefuse(call: Call): Promise<Answer> {
  const { input } = call.request;
  try {
    return await ("control" in input
      ? call.change((session) => useControl(session, input))
      : runCommand(call, input));
  } catch (error) {
    if (error instanceof Refusal) return refusalAnswer(error);
    throw error;
  }
}

async function withDeferredControls({ giveWay }: Request, { panel, ...answered }: Answer): Promise<Answer> {
  if (!panel) return answered;
  await giveWay?.();
  return withControls(answered, await new Pace(giveWay !== undefined).run(panel()));
}

/** Answers a command or a control. It throws only for a fault in the program, or for what `aroundChange` throws. */
export async function answer(store: Store, request: Request): Promise<Answer> {
  const call = new Call(store, request);
  try {
    return await withDeferredControls(request, await answerOrRefuse(call));
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    const refusal = new Refusal("The bot's database can't be reached just now. Try again in a moment.");
    return { ...refusalAnswer(refusal), cause: error };
  }
}

/** Autocomplete. Where the other options make no sense yet, it offers nothing. */
export async function suggest(
  store: Store,
  caller: Caller,
  { command, subcommand, options }: Invocation,
  focused: string,
): Promise<Suggestion[]> {
  try {
    const handler = handlerFor(command, subcommand);
    const kind = fieldsOf(handler.options).get(focused)?.kind;
    const suggester = handler.suggest[focused];
    const typed = tidyOptions(options);
    const values = suggester
      ? await store.read(async (records) => suggester(await Session.forReading(records, caller), typed))
      : (kind?.suggestions ?? []);
    return complete(typed[focused] ?? "", values, kind?.list ?? false);
  } catch (error) {
    if (error instanceof Refusal || error instanceof StoreUnavailable) return [];
    throw error;
  }
}
