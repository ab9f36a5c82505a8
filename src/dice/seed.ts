import { createHash, createHmac, randomBytes } from "node:crypto";
import seedrandom from "seedrandom";

/** Names how dice follow from a seed. It is stored with each seed, so another method needs another name. */
export const METHOD = "hmac-sha256-seedrandom-1";

/** Gives the next face of a die that is rolled for some purpose. */
export type DieSource = (purpose: string, sides: number) => number;

export function newSeed(): string {
  return randomBytes(32).toString("hex");
}

export function hashOf(seed: string): string {
  return createHash("sha256").update(seed).digest("hex");
}

/** A key that follows from the seed. seedrandom mixes the end of a long key poorly, hence the HMAC. */
export function derive(seed: string, message: string): string {
  return createHmac("sha256", seed).update(message).digest("hex");
}

/** The dice of one action. Each purpose has its own stream, so one more die never shifts the others. */
export function seededDice(seed: string, number: number | string): DieSource {
  const streams = new Map<string, () => number>();
  return (purpose, sides) => {
    const next = streams.get(purpose) ?? seedrandom(derive(seed, `${number}:${purpose}`));
    streams.set(purpose, next);
    return 1 + Math.floor(next() * sides);
  };
}
