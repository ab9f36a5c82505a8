import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { Refusal } from "../../text/refusal.js";

const SAMPLE_BYTES = 400;

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, UTF-16 shows in the zero byte beside each Latin letter.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = sample.filter((byte) => byte === 0).length;
  if (zeros > sample.length / 3) return "utf-16";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** A file's text, with no byte-order mark and one kind of line end. */
export function decode(bytes: Uint8Array): string {
  // Node 20's own decoder reads Windows-1252 as Latin-1, which loses dashes and quotation marks.
  const text = iconv.decode(Buffer.from(bytes), encodingOf(bytes));
  if (text.includes("\0")) {
    throw new Refusal("That file isn't CSV, TSV, Markdown, JSON or .xlsx. Save the table as one of those.");
  }
  return text.replace(/\r\n?/g, "\n");
}
