// `npm run dev`: Vite serves and reloads the page, in front of a server that restarts on any other change.
// Flags go to `formicary serve`, except `--port` and `--host`, which say where the page is.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, watch } from "node:fs";
import { createServer as createListener } from "node:net";
import { parseArgs } from "node:util";
import { context } from "esbuild";
import { createServer as createVite } from "vite";
import { serverBuild } from "./server-build.js";

const flags = process.argv.slice(2);
const { values } = parseArgs({
  args: flags,
  strict: false,
  options: {
    port: { type: "string", default: process.env.FORMICARY_PORT || "3000" },
    host: { type: "string", default: process.env.FORMICARY_HOST || "127.0.0.1" },
  },
});
const serverPort = await freePort();

/** @type {import("node:child_process").ChildProcess | undefined} */
let server;
/** Resolves when the newest server is listening, or has given up. */
let restarted = Promise.resolve();

async function freePort() {
  const listener = createListener().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (listener.address());
  await once(listener.close(), "close");
  return port;
}

async function stopServer() {
  if (server?.kill()) await once(server, "exit");
}

async function restartServer() {
  await stopServer();
  const args = ["bin/formicary.js", "serve", ...flags, "--host", "127.0.0.1", "--port", String(serverPort)];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  server = child;
  // It prints its URL once it is up. That is not the one to open, so it goes no further.
  await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
}

// The Host header is passed on as it came, so the server's check of a socket's origin still holds.
const proxy = { target: `http://127.0.0.1:${serverPort}`, ws: true, bypass: () => restarted };
const vite = await createVite({
  root: "packages/client",
  clearScreen: false,
  server: {
    host: String(values.host),
    port: Number(values.port),
    proxy: { "/api/": proxy, "/healthz": proxy, "/socket.io/": proxy },
  },
});
await vite.listen();

const build = await context({
  ...serverBuild,
  plugins: [
    {
      name: "restart",
      setup: ({ onEnd }) =>
        onEnd(({ errors }) => {
          if (errors.length === 0) restarted = restarted.then(restartServer);
        }),
    },
  ],
});
// From here on `dist/` is not what the stamp says, so the next `npm start` builds it afresh.
rmSync("dist/.stamp", { force: true });
await build.watch();
// esbuild prints its own errors.
const rebuild = () => build.rebuild().catch(() => undefined);
const maps = watch("maps", rebuild);
await rebuild();
const { local = [], network = [] } = vite.resolvedUrls ?? {};
console.log(`Formicary is running at ${[...local, ...network][0]}, and reloads on change`);

// Vite's own handler would exit at once, and leave the server behind.
process.removeAllListeners("SIGTERM");
await new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
maps.close();
await build.dispose();
await restarted;
await stopServer();
await vite.close();
