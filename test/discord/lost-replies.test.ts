import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { eventually, numberOf, numbersIn, shareBot } from "../support/bot.js";
import { FAULTS } from "../support/exchange.js";
import { manager, newChannel, person, seat } from "../support/interactions.js";

const { discord, bot, database } = await shareBot();

const shoot = async (by, hooks?) => numbersIn(await discord.ask(by.command("shoot"), hooks));
const first = (fault) => (attempt) => attempt === 1 && fault;

/** A game's first reply publishes its hashes, which after a long result take a message of their own. */
async function inGame() {
  const bo = seat();
  await discord.ask(bo.command("game start"));
  return bo;
}

async function lose(interaction, fault = FAULTS.tooLate) {
  await discord.lose(interaction, fault);
  await bot.logs(interaction.id);
}

function block(pattern) {
  discord.blocked = pattern;
  onTestFinished(() => (discord.blocked = undefined));
}

test("a 429 or a passing 500 only delays the reply", async () => {
  const bo = await inGame();
  expect(await shoot(bo, { fail: first(FAULTS.rateLimited) })).toEqual([1]);
  expect(await shoot(bo, { fail: first(FAULTS.serverError) })).toEqual([2]);
  expect(await shoot(bo)).toEqual([3]);
});

test("results that never arrived go out once, with their channel's next public reply", async () => {
  const bo = await inGame();
  await lose(bo.command("shoot"));
  await lose(bo.command("shoot"), FAULTS.serverError);

  expect(await shoot(seat())).toEqual([1]);
  expect((await discord.ask(bo.command("help"))).body.embeds).toHaveLength(1);
  const next = await discord.ask(bo.command("shoot"));
  expect(numbersIn(next)).toEqual([1, 2, 3]);
  expect(next.body.embeds[0].author.name).toMatch(/^Late/);
  expect(await shoot(bo)).toEqual([4]);
});

test("the hashes that follow a game's first result are late with it", async () => {
  const bo = seat();
  await lose(bo.command("shoot", { dice: "attack=96,85 critical=15" }));
  const next = await discord.ask(bo.command("shoot"));
  expect(numbersIn(next)).toEqual([1, 2]);
  expect(next.body.embeds[1]).toMatchObject({
    title: "This game's dice",
    description: expect.stringContaining("Seed hash"),
  });
});

test("a reply that changes nothing carries a late result too, but never a hidden one", async () => {
  const bo = await inGame();
  await lose(bo.command("shoot", { hidden: true }));
  await lose(bo.command("shoot"));
  const status = await discord.ask(bo.command("status"));
  expect(status.body.embeds).toHaveLength(2);
  expect(numberOf(status, 0)).toBe(1);
});

test("a late result no longer names someone who has been forgotten", async () => {
  const channel = newChannel();
  const [ana, bo] = [seat(channel, person("Anastasia")), seat(channel, person("Bo"))];
  await lose(ana.command("shoot"));
  await discord.ask(ana.command("game forget", { me: true }));
  const next = await discord.ask(bo.command("shoot"));
  expect(numbersIn(next)).toEqual([1, 2]);
  expect(next.text).not.toContain("Anastasia");
});

test("a result that has waited over a week isn't shown", async () => {
  const bo = await inGame();
  const shots = [bo.command("shoot"), bo.command("shoot")];
  for (const shot of shots) await lose(shot);
  const editor = new Database(database);
  const age = editor.prepare("update receipts set at = at - ? * 86400000 where id = ?");
  age.run(8, shots[0].id);
  age.run(6, shots[1].id);
  editor.close();
  expect(await shoot(bo)).toEqual([2, 3]);
});

test("a retry that finds its first try has arrived isn't a lost reply", async () => {
  const bo = await inGame();
  const shot = bo.command("shoot");
  await discord.ask(shot, { failAfter: first(FAULTS.serverError) });
  await eventually(() => discord.requestsFor(shot).length === 2);
  expect([await shoot(bo), await shoot(bo)]).toEqual([[2], [3]]);
  expect(bot.stderr).not.toContain(shot.id);
});

test("a reply that arrived though every try seemed to fail isn't shown again", async () => {
  const bo = await inGame();
  const shot = bo.command("shoot");
  await discord.ask(shot, { failAfter: () => FAULTS.serverError });
  await bot.logs(shot.id);
  expect(await shoot(bo)).toEqual([2]);
});

test("an answer still arrives where the delete of its deferral is retried, and gets 404", async () => {
  const gm = seat(newChannel(), manager("Gil"));
  await discord.ask(gm.command("library load", { name: "thug", count: 2 }));
  await discord.ask(gm.command("fight start"));
  // The download is deferred in private, and the new member's joining is public.
  async function slowFile() {
    await eventually(() => discord.requestsFor(command).length > 0);
    return "name,count\nThug,3";
  }
  const command = gm.command("char import", { file: discord.attach("squad.csv", slowFile) });
  const reply = await discord.ask(command, { failAfter: (attempt) => attempt === 2 && FAULTS.serverError });
  expect(reply).toMatchObject({ private: false, deferred: true, text: expect.stringContaining("Thug3") });
  const methods = discord.requestsFor(command).map((request) => request.split(" ")[0]);
  expect(methods).toEqual(["POST", "DELETE", "DELETE", "POST"]);
});

test("a result that is refused for its text goes out as figures, and the channel plays on", async () => {
  block(/rude/);
  const bo = await inGame();
  const roll = await discord.ask(bo.command("roll", { expression: "2d6+3", dice: "roll=2,5", note: "rude" }));
  expect(roll).toMatchObject({ private: false, text: expect.stringMatching(/Total: 10.*d6: 2, 5/s) });
  const shot = await discord.ask(bo.command("shoot", { target: "rude", dice: "attack=50" }));
  expect(shot.text).toMatch(/Hits: [01] of 1.*attack d100: \d+/s);
  expect([numbersIn(roll), numbersIn(shot), await shoot(bo)]).toEqual([[1], [2], [3]]);
});

test("a late result that is refused goes out bare, and costs its carrier nothing", async () => {
  const bo = await inGame();
  await lose(bo.command("shoot", { note: "rude" }));
  block(/rude/);
  const next = await discord.ask(bo.command("shoot", { note: "polite" }));
  expect([numbersIn(next), await shoot(bo)]).toEqual([[1, 2], [3]]);
  expect(next.text).toMatch(/refused this reply's text.*polite/s);
});

test("a result that is refused even as figures is given up", async () => {
  block(/#1\b/);
  const bo = await inGame();
  const shot = bo.command("shoot");
  discord.ask(shot);
  await bot.logs(shot.id);
  expect(await shoot(bo)).toEqual([2]);
});

test("figures say that dice were typed, and keep back those that tell a secret", async () => {
  const channel = newChannel();
  const [gm, bo] = [seat(channel, manager("Gil")), seat(channel, person("Bo"))];
  // The shared bot's next seed depends on the tests before this one, and its hash in the footer could contain "d6".
  await discord.ask(gm.command("game start", { rules: "gurps", seed: "figures" }));
  block(/rude/);
  const roll = await discord.ask(bo.command("roll", { expression: "1d6", dice: "roll=6", note: "rude" }));
  expect(roll.text).toContain("Table dice were typed in");
  const dud = await discord.ask(bo.command("fumble", { table: "grenade", dice: "table=1,1", note: "rude" }));
  expect(dud.text).toContain("refused this reply's text");
  expect(dud.text).not.toContain("d6");
});

test("a late result outlasts a carrier that is refused even as figures", async () => {
  const bo = await inGame();
  await lose(bo.command("shoot"));
  block(/#2\b/);
  const shot = bo.command("shoot");
  discord.ask(shot);
  await bot.logs(shot.id);
  expect(await shoot(bo)).toEqual([1, 3]);
});

test("an old result isn't shown again where its carrier arrived, though every try seemed to fail", async () => {
  const bo = await inGame();
  const [lost, carrier] = [bo.command("shoot"), bo.command("shoot")];
  await lose(lost);
  const editor = new Database(database);
  editor.prepare("update receipts set at = at - 3600000 where id = ?").run(lost.id);
  editor.close();
  await discord.ask(carrier, { failAfter: () => FAULTS.serverError });
  await bot.logs(carrier.id);
  expect(await shoot(bo)).toEqual([3]);
});

test("a late result goes with the channel that is forgotten", async () => {
  const channel = newChannel();
  const [gm, ana] = [seat(channel, manager("Gil")), seat(channel, person("Anastasia"))];
  await lose(ana.command("shoot"));
  const question = await discord.ask(gm.command("game forget"));
  const forgotten = await discord.ask(gm.press(question, "Confirm"));
  expect(forgotten.text).toContain("This channel is forgotten");
  expect(forgotten.text).not.toContain("Anastasia");
});
