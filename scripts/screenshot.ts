// Draws docs/replies.png from real replies. It needs `chromium` on the PATH.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { marked } from "marked";
import { z } from "zod";
import { openStore } from "../src/store/index.js";
import { asJson } from "../src/terminal/print.js";
import { LocalTable } from "../src/terminal/table.js";

const PICTURE = fileURLToPath(new URL("../docs/replies.png", import.meta.url));
const PHONE_WIDTH = 380;
const HEIGHT = 540;

/** Each column plays its lines at a fresh table, and shows the last one with its reply. */
const COLUMNS = [
  [
    "/game start rules:rolemaster seed:warehouse",
    "/char rolemaster name:Guard defense:10 armor:1 hits:100 npc:true",
    "@ana /char rolemaster name:Ana",
    "@ana /gun rolemaster name:Rifle preset:hunting-rifle skill:85",
    "@ana /shoot target:Guard range:medium mod:-30 dark",
  ],
  [
    "/game start rules:traveller seed:airlock",
    "/char traveller name:Pirate count:2 armor:0",
    "@bo /char traveller name:Bo str:9 attribute:9",
    "@bo /gun traveller name:Carbine preset:assault-rifle skill:3",
    "@bo /burst target:Pirate1 range:80 mode:5 adjacent:Pirate2",
  ],
  [
    "/game start rules:twerps seed:vault",
    "@cy /char twerps name:Cy st:5 armor:1",
    "@di /char twerps name:Di st:5 armor:0",
    "/char twerps name:Robber count:2 st:5",
    "/gun twerps as:Robber name:Rifle preset:light-rifle capacity:10",
    "/shoot as:Robber target:Cy, Di range:4",
  ],
];

const QUIET_FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const STYLE = `
  body { margin: 0; display: flex; background: #313338; color: #dbdee1;
    font: 14px/1.35 "Noto Sans", sans-serif; }
  section { box-sizing: border-box; width: ${PHONE_WIDTH}px; padding: 16px; }
  header { min-height: 38px; margin-bottom: 8px; color: #a8b4ff; }
  article { padding: 10px 12px; border-left: 4px solid; border-radius: 4px; background: #242529;
    overflow-wrap: anywhere; }
  h1 { margin: 0; font-size: 16px; }
  h1, strong { color: #fff; }
  p { margin: 8px 0 18px; }
  p:last-of-type { margin-bottom: 8px; }
  footer { font-size: 12px; color: #b5bac1; }
  button { margin: 8px 8px 0 0; padding: 6px 16px; border: 0; border-radius: 4px;
    background: #4e5058; color: #fff; font: inherit; }`;

const embedSchema = z.object({
  color: z.number(),
  title: z.string(),
  description: z.string(),
  footer: z.object({ text: z.string() }),
});

const replySchema = z.object({
  embeds: z.array(embedSchema),
  components: z.array(z.object({ components: z.array(z.object({ label: z.string() })) })),
});

type Reply = z.infer<typeof replySchema>;

async function lastReply(lines: string[]): Promise<Reply> {
  const store = await openStore(":memory:");
  const table = new LocalTable(store);
  let reply: unknown;
  for (const line of lines) {
    const answer = await asJson(await table.play(line));
    const read = z.object({ error: z.string().optional(), reply: z.unknown() }).parse(answer);
    if (read.error !== undefined) throw new Error(`${line}: ${read.error}`);
    reply = read.reply;
  }
  await store.close();
  return replySchema.parse(reply);
}

function embedHtml(embed: z.infer<typeof embedSchema>): string {
  return `<article style="border-color: #${embed.color.toString(16).padStart(6, "0")}">
    <h1>${marked.parseInline(embed.title)}</h1>
    ${marked.parse(embed.description, { breaks: true })}
    <footer>${embed.footer.text}</footer>
  </article>`;
}

async function columnHtml(lines: string[]): Promise<string> {
  const reply = await lastReply(lines);
  const typed = lines.at(-1)?.replace(/^@\S+ /, "");
  const embeds = reply.embeds.map(embedHtml);
  const buttons = reply.components
    .flatMap((row) => row.components)
    .map(({ label }) => `<button>${label}</button>`);
  return `<section><header>${typed}</header>${embeds.join("")}${buttons.join("")}</section>`;
}

function photograph(html: string): void {
  const folder = mkdtempSync(join(tmpdir(), "firefight-"));
  const page = join(folder, "replies.html");
  // Chromium won't start as root with its sandbox on.
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  try {
    writeFileSync(page, html);
    const flags = [
      ...QUIET_FLAGS,
      ...sandbox,
      "--hide-scrollbars",
      `--user-data-dir=${join(folder, "profile")}`,
      `--window-size=${PHONE_WIDTH * COLUMNS.length},${HEIGHT}`,
      `--screenshot=${PICTURE}`,
    ];
    execFileSync("chromium", [...flags, pathToFileURL(page).href], { stdio: "pipe" });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const columns = await Promise.all(COLUMNS.map(columnHtml));
photograph(`<!doctype html><meta charset="utf-8"><style>${STYLE}</style>${columns.join("")}`);
console.log(`Saved ${PICTURE}`);
