import * as z from "zod";
import type { Run } from "../engine.js";
import type { Builder } from "../schema.js";

const rowsSchema = z.array(z.object({ value: z.string() }));

export async function readMeta(db: Builder, run: Run, key: string): Promise<string | undefined> {
  const query = db.selectFrom("firefight_meta").select("value").where("key", "=", key);
  return rowsSchema.parse(await run(query.compile()))[0]?.value;
}

export async function writeMeta(db: Builder, run: Run, key: string, value: string): Promise<void> {
  const query = db
    .insertInto("firefight_meta")
    .values({ key, value })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ value }));
  await run(query.compile());
}
