import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Responder } from "../../src/discord/responder.js";
import { toMessage } from "../../src/replies/message.js";
import { seat } from "../support/interactions.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Gives each request as its method, the type of callback and the message's flags. */
async function requestsOf({ expected, took, isPrivate = false, files = [] }) {
  const requests = [];
  const record =
    (method) =>
    async (_route, { body }) => {
      requests.push([method, body?.type, (body?.data ?? body)?.flags]);
    };
  const rest = { post: record("post"), patch: record("patch"), delete: record("delete") };
  const responder = new Responder(rest, seat().command("odds"));
  if (expected) responder.expectDelay(expected);
  await vi.advanceTimersByTimeAsync(took);
  await responder.send(await toMessage({ title: "Odds", tone: "plain", sections: [], files }, isPrivate));
  await vi.runAllTimersAsync();
  return requests;
}

test("an answer is deferred only where a delay was expected and has come about", async () => {
  expect(await requestsOf({ expected: "public", took: 1000 })).toEqual([["post", 4, 0]]);
  expect(await requestsOf({ expected: undefined, took: 2000 })).toEqual([["post", 4, 0]]);
  expect(await requestsOf({ expected: "private", took: 2000, isPrivate: true })).toEqual([
    ["post", 5, 64],
    ["patch", undefined, undefined],
  ]);
});

test("a refusal after a public deferral stays private", async () => {
  expect(await requestsOf({ expected: "public", took: 2000, isPrivate: true })).toEqual([
    ["post", 5, 0],
    ["delete", undefined, undefined],
    ["post", undefined, 64],
  ]);
});

test("a large upload follows a deferral", async () => {
  const files = [{ name: "log.json", bytes: new Uint8Array(2 ** 20) }];
  expect((await requestsOf({ expected: "public", took: 0, files })).map(([method]) => method)).toEqual([
    "post",
    "patch",
  ]);
});
