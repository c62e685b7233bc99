import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/test/**/*.test.ts"],
    // Vitest would leave a core free, which on two cores halves its speed.
    maxWorkers: Math.min(4, availableParallelism()),
    // A generous guard against hangs. No test asserts how long anything takes.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
