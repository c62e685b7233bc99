import { availableParallelism } from "node:os";
import { configDefaults, defineConfig } from "vitest/config";

const SERVER = "packages/server/test";

/** These run twice: on SQLite, and on PostgreSQL. */
const STORING = [
  "{maps,storing}.test.ts",
  "{saves,replays}/*.test.ts",
  "recovery/{former-home,kills,openness,restart,unwritten}.test.ts",
];

export default defineConfig({
  test: {
    // Vitest would leave a core free, which on two cores halves its speed.
    maxWorkers: Math.min(4, availableParallelism()),
    // A generous guard against hangs. No test asserts how long anything takes.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      {
        extends: true,
        test: {
          name: "main",
          include: ["packages/*/test/**/*.test.ts"],
          exclude: [...configDefaults.exclude, `${SERVER}/postgres/**`],
        },
      },
      {
        extends: true,
        test: {
          name: "postgres",
          include: [...STORING, "postgres/*.test.ts"].map((files) => `${SERVER}/${files}`),
          globalSetup: `${SERVER}/postgres/global-setup.ts`,
          setupFiles: `${SERVER}/postgres/skipping.ts`,
        },
      },
    ],
  },
});
