import type { Reply } from "../replies/reply.js";
import type { Result } from "./log-line.js";

/** What a command or a button comes to. */
export interface Answer {
  reply: Reply;
  private: boolean;
  /** The cause, where it was refused or failed. */
  error?: string;
  /** Why the database failed, for the host's log. */
  cause?: unknown;
  result?: Result;
}
