import { describe, expect, onTestFinished, test } from "vitest";
import { StoreUnavailable } from "../../src/game/store.js";
import { Connection } from "../../src/store/sqlite/connection.js";
import { GroupCommit } from "../../src/store/sqlite/group-commit.js";
import { DATABASES, open, POSTGRES_URL, postgres, sqlite } from "./support/databases.js";
import { startRelay } from "./support/relay.js";
import { act, loggedNumbers } from "./support/samples.js";

describe.each(DATABASES)("a lock in $name", (database) => {
  async function locked() {
    const url = await database.create();
    const store = await open(url);
    await store.change(act);
    const run = await database.connect(url);
    await run("begin");
    await run("update channels set doc = doc");
    return { store, unlock: () => run("rollback") };
  }

  test("fails a change for good, lets reads through, and needs no restart", async () => {
    const { store, unlock } = await locked();
    const change = store.change(act).catch((error) => error);
    expect(await Promise.race([change, loggedNumbers(store)])).toEqual([1]);
    expect(await change).toBeInstanceOf(StoreUnavailable);
    await unlock();
    expect(await store.change(act)).toBe(2);
    expect(await loggedNumbers(store)).toEqual([1, 2]);
  });

  test("that is soon released only delays a change", async () => {
    const { store, unlock } = await locked();
    setTimeout(unlock, 50);
    expect(await store.change(act)).toBe(2);
  });
});

describe("SQLite's group commit", () => {
  async function notebook() {
    const connection = new Connection(await sqlite.create());
    onTestFinished(() => connection.close());
    connection.command("create table notes (text)");
    const changes = new GroupCommit(connection);
    const write = (text) =>
      changes.add((run) => run({ sql: "insert into notes values (?)", parameters: [text] }));
    const notes = () => connection.command("select text from notes").map(({ text }) => text);
    return { connection, changes, write, notes };
  }

  test("answers no change before the whole group is committed", async () => {
    const { connection, write, notes } = await notebook();
    const first = write("a").then(() => [connection.inTransaction, notes()]);
    await write("b");
    expect(await first).toEqual([false, ["a", "b"]]);
  });

  test("on a full disk, keeps just the changes that it answered, and goes on once there is room", async () => {
    const { connection, write, notes } = await notebook();
    const texts = ["a", "b".repeat(100_000), "c"];
    connection.command("pragma max_page_count = 4");
    const results = await Promise.allSettled(texts.map(write));
    expect(results[1].reason).toBeInstanceOf(StoreUnavailable);
    expect(notes()).toEqual(texts.filter((_, index) => results[index].status === "fulfilled"));
    connection.command("pragma max_page_count = 1000");
    await write(texts[1]);
    expect(notes().at(-1)).toBe(texts[1]);
  });

  test("fails the whole group where SQLite gives up the transaction", async () => {
    const { connection, changes, write, notes } = await notebook();
    const lost = async (run) => {
      connection.command("rollback");
      await run({ sql: "insert into notes values ('b')", parameters: [] });
    };
    const results = await Promise.allSettled([write("a"), changes.add(lost), write("c")]);
    for (const { reason } of results) expect(reason).toBeInstanceOf(StoreUnavailable);
    expect(notes()).toEqual([]);
  });
});

describe.skipIf(!POSTGRES_URL)("PostgreSQL out of reach", () => {
  test.each(["cut", "silence"])("a %s in mid-change commits nothing, and needs no restart", async (fault) => {
    const relay = await startRelay(await postgres.create());
    const store = await open(relay.url);
    await store.change(act);
    const change = store.change(async (records) => {
      await act(records);
      relay[fault]();
      await act(records);
    });
    await expect(change).rejects.toBeInstanceOf(StoreUnavailable);
    const later = await Promise.allSettled([store.ping(), store.change(act)]);
    for (const { reason } of later) expect(reason).toBeInstanceOf(StoreUnavailable);
    relay.mend();
    await store.ping();
    expect(await store.change(act)).toBe(2);
  });

  test("at start is refused without repeating the password", async () => {
    const relay = await startRelay(await postgres.create());
    relay.cut();
    const url = new URL(relay.url);
    url.password = "hunter2";
    const error = await open(url.href).catch((cause) => cause);
    expect(error.message).toMatch(/^Can't open the PostgreSQL database\./);
    expect(error.message).not.toContain("hunter2");
  });
});
