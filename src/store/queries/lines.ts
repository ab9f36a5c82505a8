import { sql } from "kysely";
import * as z from "zod";
import { type LogLine, logLineSchema } from "../../game/log-line.js";
import type { GameKey, LineQuery } from "../../game/store.js";
import type { Run } from "../engine.js";
import type { Builder, Tables } from "../schema.js";
import { documents } from "./documents.js";
import { sweeping, type Template, template } from "./template.js";

type Row = Tables["lines"];

const namingRowsSchema = z.array(z.object({ ordinal: z.number(), doc: z.string() }));

function contentOf(line: LogLine): Omit<Row, "channel_id" | "ordinal" | "position"> {
  return {
    number: line.type === "action" ? String(line.action.number) : null,
    actor: line.type === "action" ? line.user.id : null,
    withheld: line.audience === "public" ? null : line.audience,
    doc: JSON.stringify(line),
  };
}

export class LineQueries {
  private readonly db: Builder;
  private readonly insert: Template<Row>;

  constructor(db: Builder) {
    this.db = db;
    this.insert = template((slot) =>
      db.insertInto("lines").values({
        channel_id: slot((row) => row.channel_id),
        ordinal: slot((row) => row.ordinal),
        position: slot((row) => row.position),
        number: slot((row) => row.number),
        actor: slot((row) => row.actor),
        withheld: slot((row) => row.withheld),
        doc: slot((row) => row.doc),
      }),
    );
  }

  async find(run: Run, key: GameKey, wanted: LineQuery): Promise<LogLine[]> {
    let query = this.db
      .selectFrom("lines")
      .select("doc")
      .where("channel_id", "=", key.channelId)
      .where("ordinal", "=", key.ordinal)
      .orderBy("position", wanted.order === "oldest" ? "asc" : "desc")
      .limit(Math.min(wanted.limit, Number.MAX_SAFE_INTEGER));
    if (wanted.number !== undefined) query = query.where("number", "=", String(wanted.number));
    if (wanted.actionsOf !== undefined) query = query.where("actor", "=", wanted.actionsOf);
    if (wanted.after !== undefined) query = query.where("position", ">", wanted.after);
    if (wanted.audience === "public") query = query.where("withheld", "is", null);
    else if (wanted.audience) query = query.where("withheld", "=", wanted.audience);
    return documents(logLineSchema, await run(query.compile()));
  }

  async add(run: Run, { channelId, ordinal }: GameKey, line: LogLine): Promise<void> {
    await run(this.insert({ channel_id: channelId, ordinal, position: line.position, ...contentOf(line) }));
  }

  async replace(run: Run, key: GameKey, line: LogLine): Promise<void> {
    const query = this.db
      .updateTable("lines")
      .set(contentOf(line))
      .where("channel_id", "=", key.channelId)
      .where("ordinal", "=", key.ordinal)
      .where("position", "=", line.position);
    await run(query.compile());
  }

  async naming(run: Run, channelId: string, userId: string): Promise<{ ordinal: number; line: LogLine }[]> {
    const asInJson = JSON.stringify(userId).slice(1, -1);
    const query = this.db
      .selectFrom("lines")
      .select(["ordinal", "doc"])
      .where("channel_id", "=", channelId)
      // The two databases share no function that finds a text, and they differ over `like`.
      .where("doc", "<>", sql<string>`replace(doc, ${asInJson}, '')`)
      .orderBy("ordinal")
      .orderBy("position");
    const rows = namingRowsSchema.parse(await run(sweeping(query)));
    return rows.map(({ ordinal, doc }) => ({ ordinal, line: logLineSchema.parse(JSON.parse(doc)) }));
  }
}
