import type { RuleSet } from "../rules/contract.js";
import { RULE_SET_NAMES, ruleSetNamed } from "../rules/index.js";
import { itemAt } from "../text/numbers.js";
import { Refusal } from "../text/refusal.js";
import { listed } from "../text/words.js";
import type { Caller, Channel, User } from "./model.js";
import type { Records } from "./store.js";

function newChannel(parent?: Channel): Channel {
  return {
    rules: parent?.rules ?? itemAt(RULE_SET_NAMES, 0),
    settings: structuredClone(parent?.settings ?? {}),
    gms: [],
    tables: [],
    games: 0,
    clock: parent?.clock ?? 0,
  };
}

/** One caller's view of one channel, for the length of one request. */
export class Session {
  readonly records: Records;
  readonly caller: Caller;
  readonly channel: Channel;
  /** The channel whose characters are read: the parent, until a thread has copied them. */
  castId: string;
  #parent: Channel | undefined;
  #parentLocked = false;
  #forgotten = false;

  private constructor(
    records: Records,
    caller: Caller,
    stored: Channel | undefined,
    parent: Channel | undefined,
  ) {
    this.records = records;
    this.caller = caller;
    this.channel = stored ?? newChannel(parent);
    this.castId = stored ? this.channelId : this.homeId;
    this.#parent = parent;
  }

  static async forReading(records: Records, caller: Caller): Promise<Session> {
    return Session.#open(records, caller, await records.channel(caller.place.channelId));
  }

  /** Locks the channel. A new thread copies its parent's characters here. */
  static async forChanging(records: Records, caller: Caller): Promise<Session> {
    const session = await Session.#open(records, caller, await records.lockChannel(caller.place));
    if (session.castId === session.channelId) return session;
    for (const character of await records.allCharacters(session.castId)) {
      await records.saveCharacter(session.channelId, character);
    }
    session.castId = session.channelId;
    return session;
  }

  static async #open(records: Records, caller: Caller, stored: Channel | undefined): Promise<Session> {
    const { parentId } = caller.place;
    const parent = parentId === undefined ? undefined : ((await records.channel(parentId)) ?? newChannel());
    return new Session(records, caller, stored, parent);
  }

  get user(): User {
    return this.caller.user;
  }

  get channelId(): string {
    return this.caller.place.channelId;
  }

  get rules(): RuleSet {
    return ruleSetNamed(this.channel.rules);
  }

  get homeId(): string {
    return this.caller.place.parentId ?? this.channelId;
  }

  /** The channel that keeps the GMs and the tables: a thread's parent, or else this one. */
  get home(): Channel {
    return this.#parent ?? this.channel;
  }

  /** `home`, for changing. A thread is locked before its parent. */
  async lockHome(): Promise<Channel> {
    if (!this.#parent || this.#parentLocked) return this.home;
    const place = { channelId: this.homeId, serverId: this.caller.place.serverId };
    this.#parent = (await this.records.lockChannel(place)) ?? newChannel();
    this.#parentLocked = true;
    return this.#parent;
  }

  /** Has Manage Channels, or is alone in a DM. */
  get managesChannel(): boolean {
    return this.caller.managesChannels || this.caller.place.serverId === undefined;
  }

  get isGm(): boolean {
    return this.managesChannel || this.home.gms.some((gm) => gm.id === this.user.id);
  }

  /** Until a GM is named, anyone may run the game. Secrets stay with true GMs even then. */
  get runsGame(): boolean {
    return this.isGm || this.home.gms.length === 0;
  }

  gmOnly(deed: string): Refusal {
    const names = this.home.gms.map((gm) => gm.name);
    return new Refusal(
      `Only a GM can ${deed}. Ask ${listed(names, "or") || "someone with Manage Channels"}.`,
    );
  }

  needGm(deed: string): void {
    if (!this.runsGame) throw this.gmOnly(deed);
  }

  tick(): number {
    this.channel.clock += 1;
    return this.channel.clock;
  }

  async forget(): Promise<void> {
    await this.records.forgetChannel(this.channelId);
    this.channel.game = undefined;
    this.#forgotten = true;
  }

  async save(): Promise<void> {
    if (this.#forgotten) return;
    await this.records.saveChannel(this.channelId, this.channel);
    if (this.#parentLocked) await this.records.saveChannel(this.homeId, this.home);
  }
}
