import {
  type APIInteraction,
  Client,
  type ClientOptions,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  Status,
} from "discord.js";
import type { Settings } from "../settings.js";
import type { Logger } from "./logger.js";
import { Logins } from "./logins.js";

const WRONG_TOKEN =
  "Discord rejected DISCORD_TOKEN. Reset the token on the Bot page of the developer portal, and copy it anew.";

const FINAL_CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: WRONG_TOKEN,
  [GatewayCloseCodes.InvalidShard]: "The shard is invalid. Check SHARD_IDS and SHARD_COUNT.",
  [GatewayCloseCodes.ShardingRequired]: "The bot needs more shards. Raise SHARD_COUNT, or leave it out.",
  [GatewayCloseCodes.InvalidAPIVersion]: "The gateway's version is no longer served. Update Firefight.",
  [GatewayCloseCodes.InvalidIntents]: "The intents are invalid. Update Firefight.",
  [GatewayCloseCodes.DisallowedIntents]: "The intents are disallowed. Check the bot in the developer portal.",
};

/** Everything is read from raw events, so whatever discord.js can do without is not kept. */
const makeCache = Options.cacheWithLimits({
  AutoModerationRuleManager: 0,
  DMMessageManager: 0,
  GuildEmojiManager: 0,
  GuildForumThreadManager: 0,
  GuildMemberManager: 0,
  GuildMessageManager: 0,
  GuildScheduledEventManager: 0,
  GuildStickerManager: 0,
  GuildTextThreadManager: 0,
  MessageManager: 0,
  PresenceManager: 0,
  StageInstanceManager: 0,
  ThreadManager: 0,
  ThreadMemberManager: 0,
  UserManager: 0,
  VoiceStateManager: 0,
});

function clientOptions({ shards, apiUrl }: Settings, logins: Logins): ClientOptions {
  return {
    intents: [GatewayIntentBits.Guilds],
    makeCache,
    // No reply needs a server's details, so a server that is slow to arrive mustn't hold up the start.
    waitGuildTimeout: 0,
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: "auto" }),
    rest: apiUrl ? { api: apiUrl } : {},
    ws: { buildIdentifyThrottler: () => logins },
  };
}

function whyNoLogin(error: unknown): string {
  if (error instanceof DiscordAPIError && error.status === 401) return WRONG_TOKEN;
  const cause = error instanceof Error ? error.message.split("\n")[0] || error.name : "no reason given";
  return `Couldn't connect to Discord (${cause}). Check the network, and DISCORD_API_URL if it is set.`;
}

/** The connection to Discord. */
export class Gateway {
  readonly client: Client;
  readonly #settings: Settings;
  readonly #logins: Logins;
  readonly #closing = new AbortController();

  constructor(settings: Settings, logger: Logger) {
    // discord.js reads this variable too, and takes a blank one for no shards at all.
    if (!settings.shards) delete process.env.SHARD_COUNT;
    this.#settings = settings;
    this.#logins = new Logins(() => this.client.rest, logger);
    this.client = new Client(clientOptions(settings, this.#logins))
      .on(Events.Error, (err) => logger.error({ err }, "The client failed"))
      .on(Events.ShardError, (err, shard) => logger.debug({ err, shard }, "The connection failed"))
      .on(Events.ShardResume, (shard) => logger.info({ shard }, "Resumed"))
      .on(Events.ShardReconnecting, (shard) => {
        if (!this.#closing.signal.aborted) logger.warn({ shard }, "Reconnecting");
      });
  }

  /** Takes interactions away from discord.js, which would end the process over one that it can't model. */
  onInteraction(receive: (interaction: APIInteraction) => void): void {
    this.client.on(Events.Raw, (packet: { t: string; d: APIInteraction }) => {
      if (packet.t !== GatewayDispatchEvents.InteractionCreate) return;
      // discord.js sees the packet next, and passes over an event that it doesn't know.
      packet.t = "TAKEN";
      receive(packet.d);
    });
  }

  /** Logs in and stays connected. Resolves only once that is past hope, with the reason. */
  run(token: string): Promise<string> {
    return new Promise((resolve) => {
      this.client.on(Events.ShardDisconnect, ({ code }) => {
        resolve(`Discord closed the connection for good (code ${code}). ${FINAL_CLOSES[code] ?? ""}`);
      });
      this.#logIn(token).catch((error: unknown) => resolve(whyNoLogin(error)));
    });
  }

  isUp(): boolean {
    return this.client.isReady() && this.client.ws.shards.every((shard) => shard.status === Status.Ready);
  }

  /** No more events come after this. Replies can still be sent, as they don't use the bot's token. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.client.destroy();
  }

  async #logIn(token: string): Promise<void> {
    this.client.rest.setToken(token);
    await this.#logins.beforeStart(this.#settings.shards?.ids.length, this.#closing.signal);
    this.#closing.signal.throwIfAborted();
    await this.client.login(token);
  }
}
