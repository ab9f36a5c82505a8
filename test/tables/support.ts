import { expect } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { attackKind, criticalKind } from "../../src/rules/rolemaster/tables/index.js";
import { fumbleKind } from "../../src/rules/shared/mishaps/index.js";
import { importTable } from "../../src/tables/files/index.js";
import { Refusal } from "../../src/text/refusal.js";

export const KINDS = { attack: attackKind, critical: criticalKind, fumble: fumbleKind };
const NAMES = { attack: "ME 8", critical: "shrapnel", fumble: "mine" };

export function load(content, kind = "attack") {
  return importTable(KINDS[kind], NAMES[kind], { name: "table", bytes: Buffer.from(content) });
}

export async function tableOf(content, kind = "attack") {
  return (await load(content, kind)).table;
}

export async function refusalOf(content, kind = "attack") {
  const error = await load(content, kind).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  return error.message;
}

export function workbook(rowsOrSheets) {
  return writeExcelFile(rowsOrSheets).toBuffer();
}

export function joined(rows, separator = ",", end = "\n") {
  return rows.map((row) => row.join(separator)).join(end);
}

export function markdown([header, ...rows]) {
  return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function jsonObjects([header, ...rows]) {
  return JSON.stringify(rows.map((row) => Object.fromEntries(row.map((cell, at) => [header[at], cell]))));
}
