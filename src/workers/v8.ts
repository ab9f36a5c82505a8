import { setFlagsFromString } from "node:v8";

/** The flags apply to every thread of the process. */
export function tuneV8(): void {
  // On a machine with plenty of memory, V8 would let the heap grow to four times what is in use before collecting it.
  setFlagsFromString("--heap-growing-percent=30");
  // V8 compiles closures again after each full collection, and that costs less when it inlines less.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
}
