import { type Channel, channelSchema, type Place } from "../../game/model.js";
import type { Run } from "../engine.js";
import type { Builder } from "../schema.js";
import { firstDocument } from "./documents.js";
import { type Template, template } from "./template.js";

export class ChannelQueries {
  private readonly select: Template<string>;
  private readonly claim: Template<Place>;
  private readonly update: Template<{ id: string; doc: string }>;

  constructor(db: Builder) {
    this.select = template((slot) => {
      const id = slot((channelId) => channelId);
      return db.selectFrom("channels").select("doc").where("id", "=", id);
    });
    // Unlike a select, a write that changes nothing takes the row's lock even where the row is new.
    this.claim = template((slot) =>
      db
        .insertInto("channels")
        .values({
          id: slot((place) => place.channelId),
          server_id: slot((place) => place.serverId ?? null),
          parent_id: slot((place) => place.parentId ?? null),
        })
        .onConflict((conflict) =>
          conflict.column("id").doUpdateSet((row) => ({ doc: row.ref("channels.doc") })),
        )
        .returning("doc"),
    );
    this.update = template((slot) => {
      const id = slot((row) => row.id);
      return db
        .updateTable("channels")
        .set({ doc: slot((row) => row.doc) })
        .where("id", "=", id);
    });
  }

  async read(run: Run, channelId: string): Promise<Channel | undefined> {
    return firstDocument(channelSchema, await run(this.select(channelId)));
  }

  async lock(run: Run, place: Place): Promise<Channel | undefined> {
    return firstDocument(channelSchema, await run(this.claim(place)));
  }

  async save(run: Run, id: string, channel: Channel): Promise<void> {
    await run(this.update({ id, doc: JSON.stringify(channel) }));
  }
}
