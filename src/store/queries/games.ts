import * as z from "zod";
import { channelSchema, type Game, gameSchema } from "../../game/model.js";
import type { GameKey } from "../../game/store.js";
import type { Run } from "../engine.js";
import type { Builder } from "../schema.js";
import { firstDocument } from "./documents.js";

const channelRowsSchema = z.array(z.object({ id: z.string(), doc: z.string() }));

export async function readEndedGame(db: Builder, run: Run, key: GameKey): Promise<Game | undefined> {
  const query = db
    .selectFrom("ended_games")
    .select("doc")
    .where("channel_id", "=", key.channelId)
    .where("ordinal", "=", key.ordinal);
  return firstDocument(gameSchema, await run(query.compile()));
}

export async function saveEndedGame(db: Builder, run: Run, channelId: string, game: Game): Promise<void> {
  const doc = JSON.stringify(game);
  const query = db
    .insertInto("ended_games")
    .values({ channel_id: channelId, ordinal: game.ordinal, doc })
    .onConflict((conflict) => conflict.columns(["channel_id", "ordinal"]).doUpdateSet({ doc }));
  await run(query.compile());
}

/** Moves every channel's live game to the ended ones, and counts them. */
export async function endAllGames(db: Builder, run: Run, endedAt: string): Promise<number> {
  const lockAll = db
    .updateTable("channels")
    .set((row) => ({ doc: row.ref("doc") }))
    .where("doc", "is not", null)
    .returning(["id", "doc"]);
  let ended = 0;
  for (const { id, doc } of channelRowsSchema.parse(await run(lockAll.compile()))) {
    const { game, ...channel } = channelSchema.parse(JSON.parse(doc));
    if (!game) continue;
    await saveEndedGame(db, run, id, { ...game, endedAt });
    await run(db.updateTable("channels").set("doc", JSON.stringify(channel)).where("id", "=", id).compile());
    ended += 1;
  }
  return ended;
}
