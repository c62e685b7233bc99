// Builds `dist/`: the command and the match worker with the workspaces inlined, and the client.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { build as buildClient } from "vite";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const entryPoints = { cli: "packages/cli/src/main.ts", worker: "packages/server/src/worker/main.ts" };

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: Object.fromEntries(Object.entries(entryPoints).filter(([, path]) => existsSync(path))),
  outdir: "dist",
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  external: Object.keys(dependencies),
  logLevel: "warning",
});
if (existsSync("packages/client/index.html"))
  await buildClient({ root: "packages/client", logLevel: "warn" });
