import { readFileSync } from "node:fs";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/**
 * The command, its workers and the library, with the workspaces inlined.
 * @type {import("esbuild").BuildOptions}
 */
export const serverBuild = {
  entryPoints: {
    cli: "packages/cli/src/main.ts",
    sdk: "packages/sdk/src/public.ts",
    sim: "packages/lab/src/public.ts",
    "bout-worker": "packages/lab/src/tournament/worker.ts",
    worker: "packages/server/src/worker/main.ts",
    "batch-worker": "packages/lab/src/batch/worker.ts",
    "map-worker": "packages/server/src/maps/worker.ts",
    "sqlite-worker": "packages/server/src/store/sqlite-worker.ts",
    "packing-worker": "packages/server/src/store/packing-worker.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  // Bundling turns constants into variables. This writes the numbers back in, and keeps every name.
  minifySyntax: true,
  platform: "node",
  format: "esm",
  target: "node20",
  // Every thread loads zod, and inlined it is one small file in place of a hundred.
  external: Object.keys(dependencies).filter((name) => name !== "zod"),
  logLevel: "warning",
};
