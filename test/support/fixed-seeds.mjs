// Loaded into the program under test, so that its seeds are the same at every run.
// They are made from the `from` parameter of this module's URL, which `programArguments` sets.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

const SEED_BYTES = 32;

const from = new URL(import.meta.url).searchParams.get("from");
const { randomBytes } = crypto;
let taken = 0;

crypto.randomBytes = (size, callback) => {
  if (size !== SEED_BYTES || callback) return randomBytes(size, callback);
  taken += 1;
  return crypto.createHash("sha256").update(`${from} ${taken}`).digest();
};
syncBuiltinESMExports();
