import { createHash } from "node:crypto";
import {
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type REST,
  Routes,
} from "discord.js";
import { COMMANDS } from "../../commands/list.js";
import { definitionOf } from "../../commands/support/definition.js";
import type { OpenStore } from "../game/store.js";

const PERMISSIONS =
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles;

/** No user install: Discord may force its replies to be private, which would break the public log. */
const GLOBAL_REACH = {
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};

export interface Registration {
  applicationId: string;
  guildId?: string;
  /** Registers even what hasn't changed. */
  force?: boolean;
}

export function inviteLink(applicationId: string): string {
  const query = `client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
  return `https://discord.com/oauth2/authorize?${query}`;
}

/** Sends Discord the commands where they differ from those last sent, and says whether it did. */
export async function registerCommands(
  rest: REST,
  store: OpenStore,
  { applicationId, guildId, force }: Registration,
): Promise<boolean> {
  const body = COMMANDS.map((command) => ({ ...definitionOf(command), ...(guildId ? {} : GLOBAL_REACH) }));
  const hash = createHash("sha256").update(JSON.stringify(body)).digest("hex");
  const key = `commands:${applicationId}:${guildId ?? "global"}`;
  if (!force && (await store.meta(key)) === hash) return false;
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  await rest.put(route, { body });
  await store.setMeta(key, hash);
  return true;
}
