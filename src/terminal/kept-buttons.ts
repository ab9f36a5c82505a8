import * as z from "zod";
import { type OpenStore, StoreUnavailable } from "../game/store.js";
import type { ButtonKeeper } from "./table.js";

const KEY = "local buttons";
const buttonsSchema = z.array(z.object({ label: z.string(), id: z.string() }));

/** Buttons are a convenience: a database that can't be had just now must not cost an answer that is already committed. */
function unlessUnavailable(error: unknown): undefined {
  if (error instanceof StoreUnavailable) return undefined;
  throw error;
}

export function keptButtons(store: OpenStore): ButtonKeeper {
  return {
    load: async () =>
      buttonsSchema.parse(JSON.parse((await store.meta(KEY).catch(unlessUnavailable)) ?? "[]")),
    save: (buttons) => store.setMeta(KEY, JSON.stringify(buttons)).catch(unlessUnavailable),
  };
}
