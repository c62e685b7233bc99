// Builds `dist/`: the command, the match worker and the client.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { build as buildClient } from "vite";
import { serverBuild } from "./server-build.js";

rmSync("dist", { recursive: true, force: true });
await build(serverBuild);
await buildClient({ root: "packages/client", logLevel: "warn" });
