/** What Discord accepts in one message. */
export const MESSAGE_LIMITS = {
  embeds: 10,
  title: 256,
  description: 4096,
  footer: 2048,
  allEmbeds: 6000,
  rows: 5,
  buttonsPerRow: 5,
  label: 80,
  altText: 1024,
} as const;

/** What Discord accepts in answer to autocomplete. */
export const SUGGESTION_LIMITS = { count: 25, length: 100 } as const;

/** In bytes. */
export const UPLOAD_LIMIT = 10 * 1024 * 1024;
