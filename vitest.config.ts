import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seeds.ts"],
    // Many tests start the real program, which is slow on a small machine that is busy with the others.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
