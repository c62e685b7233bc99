import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/test/**/*.test.ts"],
    // A generous guard against hangs. No test asserts how long anything takes.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
