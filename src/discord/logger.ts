import { type DestinationStream, destination, type Logger, pino } from "pino";
import type { Settings } from "../settings.js";

export type { Logger };

const SEED = /[0-9a-f]{64}/gi;
const INTERACTION_TOKEN = /(?<=\/(?:interactions|webhooks)\/\d+\/)[^/\s]+/g;
const MOST_CAUSES = 3;

function scrub(text: string, token: string | undefined): string {
  const scrubbed = text.replace(SEED, "[hidden]").replace(INTERACTION_TOKEN, "[hidden]");
  return token ? scrubbed.replaceAll(token, "[hidden]") : scrubbed;
}

/** Only named fields are kept: discord.js's errors hold the request, and a database's may hold the row. */
function describe(error: unknown, token: string | undefined, depth = 0): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: scrub(error.message, token),
    stack: scrub(error.stack ?? "", token),
    cause: error.cause && depth < MOST_CAUSES ? describe(error.cause, token, depth + 1) : undefined,
  };
}

/** Writes JSON lines to standard error. An error goes under the key `err`, which takes its secrets out. */
export function createLogger(
  settings: Pick<Settings, "logLevel" | "token">,
  stream: DestinationStream = destination({ dest: 2, sync: true }),
): Logger {
  const serializers = { err: (error: unknown) => describe(error, settings.token) };
  return pino({ level: settings.logLevel, serializers }, stream);
}
