import { describe, expect, onTestFinished, test, vi } from "vitest";
import { RULE_SETS } from "../../src/rules/index.js";
import { logOf, verify, wordsOf } from "../log/support.js";
import { openTable } from "../support/table.js";

const party = (rules) => [
  `/game start rules:${rules} seed:checks`,
  `@ana /char ${rules} name:Ana`,
  `@bo /char ${rules} name:Bo`,
  `/char ${rules} name:Guard npc:true`,
];
const PERCENTILE = [
  ...party("percentile"),
  "@ana /char skill name:Stealth value:60",
  "@bo /char skill name:Stealth value:40",
  "/char skill name:Perception value:47 as:Guard",
];
const whoRolled = ({ result }) => result.checks.map(({ who }) => who);

describe("skills", () => {
  test("one is saved, changed under another spelling, found by its start and removed", async () => {
    const table = await openTable(...party("percentile"), "@ana /char skill name:Pick Locks value:30");
    await table.ok("@ana /char skill name:pick-locks value:35");
    const { result } = await table.ok("@ana /check skill:pick dice:check=35");
    expect(result.checks).toMatchObject([{ skill: "pick-locks", needed: 35, success: true }]);
    await table.ok("@ana /char skill name:Pick Locks");
    expect(await table.refused("@ana /check skill:pick")).toContain("Ana has no skill named “pick”");
    expect(await table.refused("@ana /char skill name:Pick Locks")).toContain("To save it, add value");
  });

  test("one that the rules read as a trait has one level", async () => {
    const table = await openTable(...party("gurps"), "@ana /char skill name:First Aid value:14");
    expect((await table.ok("@ana /aid")).text).toContain("14");
    await table.ok("@ana /char gurps name:Ana first-aid:9 defense:7");
    expect((await table.ok("@ana /check skill:first aid")).result.checks[0].needed).toBe(9);
    expect((await table.ok("@ana /check skill:dodge")).result.checks[0].needed).toBe(7);
  });

  test("only its owner or a GM saves one, and in a fight everyone sees it", async () => {
    const table = await openTable(...party("gurps"));
    expect(await table.refused("@bo /char skill name:Climb value:1 as:Ana")).toContain("Only a GM");
    expect((await table.ok("@ana /char skill name:Climb value:11")).private).toBe(true);
    const edit = await table.ok("/fight start", "@ana /char skill name:Climb value:18");
    expect(edit).toMatchObject({ private: false, text: expect.stringContaining("climb 11 → 18") });
  });

  test("autocomplete offers one's own, and an NPC's only to a GM", async () => {
    const table = await openTable(...PERCENTILE, "/char skill name:Cheating value:9 as:Guard");

    expect(await table.suggest("@ana /check skill:s")).toContain("stealth");
    expect(await table.suggest("/check against:Guard their-skill:che")).toContain("cheating");
    expect(await table.suggest("@ana /check against:Guard their-skill:che")).not.toContain("cheating");
  });
});

describe("groups and contests", () => {
  test("the party rolls in order, with the default for who lacks the skill, and without the fallen", async () => {
    const table = await openTable(...PERCENTILE, "@cy /char percentile name:Cy", "/adjust who:Bo damage:99");
    const answer = await table.ok("/check skill:stealth as:players dice:check=55,55");
    expect(answer.result.checks).toMatchObject([
      { who: "Ana", success: true },
      { who: "Cy", needed: 50, success: false },
    ]);
    expect(answer.text).toMatch(/1 of 2 succeeds[\s\S]*Skipped Bo[\s\S]*Cy's stealth 50/);
    expect(await table.refused("@ana /check skill:stealth as:players")).toContain("Only a GM");
    expect((await table.ok("@bo /check skill:stealth")).text).toContain("Bo is out of the fight");
  });

  test.each([
    ["50,35", "Ana", "Ana beats Bo"],
    ["50,25", "Bo", "Bo beats Ana"],
    ["90,65", "Bo", "Bo beats Ana"],
    ["50,30", null, "Ana and Bo tie"],
  ])("with %s, the better margin is %s's", async (dice, winner, title) => {
    const table = await openTable(...PERCENTILE);
    const answer = await table.ok(`@ana /check skill:stealth against:Bo dice:check=${dice}`);
    expect(answer.result.winner).toBe(winner);
    expect(answer.text).toContain(title);
  });

  test("a player reaches an NPC's skill by its start, and is never told whether they have it", async () => {
    const table = await openTable(...PERCENTILE, "/char skill name:Tracking value:77 as:Guard");
    for (const [typed, needed] of [
      ["track", 77],
      ["swim", 50],
    ]) {
      const { result, text } = await table.ok(`@ana /check skill:stealth against:Guard their-skill:${typed}`);
      expect(result.checks[1].needed).toBe(needed);
      expect(text).toContain(`An NPC with no skill named ${typed} rolls with the default`);
    }
  });

  test("the other side rolls once, last, and without mod", async () => {
    const table = await openTable(...PERCENTILE);
    const line = "/check skill:stealth as:players against:Guard their-skill:per mod:+10 dice:check=50,50,40";
    const answer = await table.ok(line);
    expect(answer.result.checks.map(({ needed }) => needed)).toEqual([70, 50, 47]);
    expect(answer.text).toContain("Best to worst: Ana, Guard, Bo");
    const back = await table.ok("/check skill:perception as:Guard against:players their-skill:stealth");
    expect(whoRolled(back)).toEqual(["Guard", "Ana", "Bo"]);
  });

  test.each([
    ["skill:stealth against:Ana", "Ana would be on both sides"],
    ["skill:stealth against:Gard", "Did you mean Guard?"],
    ["skill:stealth their-skill:stealth", "Say who the other side is"],
    ["skill:50 against:Bo", "Say what the other side rolls"],
    ["skill:stealth against:Guard their-skill:1", "Only a GM"],
    ["skill:stelth", "Did you mean stealth?"],
    ["skill:1.5", "1.5"],
  ])("%s is refused, and takes no number", async (options, reason) => {
    const table = await openTable(...PERCENTILE);
    expect(await table.refused(`@ana /check ${options}`)).toContain(reason);
    expect((await table.ok("@ana /check")).result.number).toBe(1);
  });
});

describe.each(RULE_SETS.map(({ name }) => name))("in %s", (rules) => {
  test("a check is logged, fixed with its dice, hidden, revealed, undone and verified", async () => {
    const table = await openTable(...party(rules), "/fight start");
    const first = await table.ok("@ana /check skill:perception against:Bo note:Who saw it?");
    const fixed = await table.ok("@ana /fix skill:3 their-skill:perception mod:+1");
    expect(fixed.result).toMatchObject({ number: first.result.number, rolls: first.result.rolls });
    expect(fixed.result.checks.map(({ skill }) => skill)).toEqual(["3", "perception"]);
    expect((await table.ok("@bo /check skill:2 hidden:true")).private).toBe(true);
    expect((await table.ok("/adjust who:Bo damage:1", "@bo press Reveal")).text).toContain("Bo's check");
    await table.ok("/check as:npcs", "/undo", "/check as:all skill:perception");
    expect(verify(logOf(await table.ok("/game end")))).toMatchObject({ ok: true });
  });

  test("players read the same of an NPC, whatever their skill, while the same side wins", async () => {
    async function readWith(level) {
      const table = await openTable(...party(rules), `/char skill name:Perception value:${level} as:Guard`);
      const contest = "@ana /check skill:1 against:Guard their-skill:perception mod:-900";
      const lines = [
        `${contest} hidden:true`,
        "@ana press Reveal",
        contest,
        "@ana /log show",
        "@ana /status",
      ];
      const read = [];
      for (const line of lines) read.push((await table.ok(line)).text);
      await table.ok("@ana /shoot target:Guard");
      const { actions } = logOf(await table.ok("@ana /log export"));
      return { read, actions: JSON.stringify(actions).replace(/"(at|time)":"[^"]*"/g, "") };
    }
    expect(await readWith(37)).toEqual(await readWith(41));
  });
});

test("an NPC's own check shows its dice and result, and only a GM reads the rest", async () => {
  // An export gives times, and the real clock could show the secret skill's 47.
  vi.setSystemTime("2027-01-01T12:00:00Z");
  onTestFinished(() => void vi.useRealTimers());
  const table = await openTable(...PERCENTILE);
  const { text } = await table.ok("/check skill:perception as:Guard dice:check=30");
  expect(text).toMatch(/Guard's perception: success\n.*\[30/);
  expect(text + wordsOf(await table.ok("@ana /log export"))).not.toMatch(/\b(47|by 17)\b/);
  expect(await table.refused("@ana press Truth")).toContain("Only a GM");
  expect((await table.ok("press Truth")).text).toContain("success by 17");
});

describe("Rolemaster's skills with guns", () => {
  const ARMED = [...party("rolemaster"), "@ana /gun rolemaster name:Rifle preset:assault-rifle breakage:1"];
  const JAM = "@ana /shoot target:X dice:attack=11 breakage=10";
  const faults = async (table) => (await table.characters())[0].guns[0].conditions.map(({ kind }) => kind);
  const mend = (skill, die) => `@ana /check skill:${skill} gun:Rifle mod:+50 dice:check=${die}`;

  test("repair clears faults and wear, but only on a success, and an undo brings them back", async () => {
    const table = await openTable(...ARMED, JAM, mend("repair", 60));
    expect(await faults(table)).toHaveLength(2);
    expect((await table.ok(mend("repair", 61))).text).toMatch(/Put right: jammed and worn/);
    expect(await faults(table)).toEqual([]);
    await table.ok("/undo");
    expect(await faults(table)).toHaveLength(2);
  });

  test("a hidden repair waits for Reveal", async () => {
    const table = await openTable(...ARMED, JAM, `${mend("repair", 61)} hidden:true`);
    expect(await faults(table)).toHaveLength(2);
    await table.ok("@ana press Reveal");
    expect(await faults(table)).toEqual([]);
  });

  test("a broken gun takes gunsmithing", async () => {
    const table = await openTable(...ARMED, "@ana /shoot target:X dice:attack=2 table=1,1,3 detail=1,1,1,1");
    expect(await faults(table)).toEqual(["broken"]);
    expect(await table.refused(mend("repair", 90))).toContain("skill:gunsmithing");
    await table.ok(mend("gunsmithing", 90));
    expect(await faults(table)).toEqual([]);
  });

  test("in a fight a repair takes the turn, and any other check nothing", async () => {
    const table = await openTable(...ARMED, "/fight start dice:initiative=10,10,1,1,1,1");
    await table.ok("@ana /check skill:perception", mend("repair", 90));
    await table.refused("@ana /shoot target:Guard");
  });

  test.each([
    [[], "", 40],
    [[], "with:night", 25],
    [["/fight start range:30", "/map light level:dark"], "", 25],
    [["/gun rolemaster name:AK-47 as:Guard flash-hider:false"], "", 50],
  ])("perception against a flash hider, after %j %s, totals %i", async (lines, more, total) => {
    const table = await openTable(...ARMED, "/gun rolemaster name:AK-47 as:Guard flash-hider:true", ...lines);
    const asRoller = await table.ok(`@ana /check skill:perception against:Guard ${more} dice:check=50,50`);
    expect(asRoller.result.checks.map((one) => one.total)).toEqual([total, 50]);
    const asOpponent = await table.ok(
      `/check as:Guard skill:perception against:Ana ${more} dice:check=50,50`,
    );
    expect(asOpponent.result.checks.map((one) => one.total)).toEqual([50, total]);
  });
});
