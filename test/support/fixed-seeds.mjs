// Loaded into the program under test, so that its games' seeds follow from this module's query and no test passes by luck.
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
