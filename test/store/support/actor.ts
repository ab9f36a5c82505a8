// A process that acts in one channel, five actions at a time, and prints each number once it is committed.
import { writeSync } from "node:fs";
import { StoreUnavailable } from "../../../src/game/store.js";
import { openStore } from "../../../src/store/index.js";
import { act } from "./samples.js";

const [url, count] = process.argv.slice(2);
const store = await openStore(url);
let left = Number(count);

async function keepActing() {
  while (left > 0) {
    left -= 1;
    try {
      writeSync(1, `${await store.change(act)}\n`);
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      left += 1;
    }
  }
}

await Promise.all(Array.from({ length: 5 }, keepActing));
await store.close();
