export const SEVERITIES = ["A", "B", "C", "D", "E"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const CRITICAL_TABLES = [
  "puncture",
  "impact",
  "shrapnel",
  "hollow-point",
  "armor-piercing",
  "unbalancing",
] as const;
export type CriticalTable = (typeof CRITICAL_TABLES)[number];

export const LOCATIONS = [
  "head",
  "neck",
  "shoulder",
  "arm",
  "hand",
  "chest",
  "abdomen",
  "groin",
  "thigh",
  "shin",
  "foot",
] as const;
export type Location = (typeof LOCATIONS)[number];

export const TOP_TOTAL = 150;
export const TOP_ROLL = 100;
