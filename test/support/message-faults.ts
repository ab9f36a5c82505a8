const embedTexts = (embed) => [embed.author?.name, embed.title, embed.description, embed.footer?.text];

/** All that a reader of the message sees. */
export function shownText(body): string {
  return (body.embeds ?? []).flatMap(embedTexts).filter(Boolean).join("\n");
}

/** The reasons for which Discord would turn a message down, or ping with it. Its figures are stated afresh. */
export function messageFaults(body): string[] {
  const { embeds = [], components: rows = [] } = body;
  const buttons = rows.flatMap((row) => row.components);
  const ids = buttons.map((button) => button.custom_id);
  const checks = {
    "no embed, or more than 10": embeds.length === 0 || embeds.length > 10,
    "an empty embed": embeds.some((embed) => embedTexts(embed).join("").trim() === ""),
    "more than 6,000 characters": embeds.flatMap(embedTexts).join("").length > 6000,
    "a long title": embeds.some((embed) => embed.title?.length > 256),
    "a long description": embeds.some((embed) => embed.description?.length > 4096),
    "a long footer": embeds.some((embed) => embed.footer?.text.length > 2048),
    "too many buttons": rows.length > 5 || rows.some((row) => row.components.length > 5),
    "a long label": buttons.some((button) => button.label.length > 80),
    "a long or repeated button id": ids.some((id) => id.length > 100) || new Set(ids).size < ids.length,
    "mentions left on": body.allowed_mentions?.parse?.length !== 0,
  };
  return Object.keys(checks).filter((fault) => checks[fault]);
}
