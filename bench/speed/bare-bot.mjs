// The floor: discord.js as its guide sets it up, answering every command with one fixed embed.
import { Client, Events, GatewayIntentBits } from "discord.js";

const embed = {
  title: "Bo hits G2 once",
  description: "Need 12+ on 2d6 +2\nHit [5 5] 12",
  footer: { text: "#1" },
};
const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) =>
  interaction.reply({ embeds: [embed], allowedMentions: { parse: [] } }),
);
client.once(Events.ClientReady, () => console.error("Ready"));
await client.login(process.env.DISCORD_TOKEN);
