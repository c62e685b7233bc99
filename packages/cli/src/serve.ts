import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isFile, SHIPPED_MAPS } from "@formicary/lab";
import type { RunningServer } from "@formicary/server";
import type { Command } from "commander";
import { BadInput } from "./bad-input.ts";
import { openMap, sourceOf } from "./open-map.ts";
import { addServeFlags, type ServeFlags } from "./serve-flags.ts";
import { printResult } from "./terminal.ts";

const EXAMPLES = `
Examples:
  formicary serve                             watch and play at http://127.0.0.1:3000
  formicary serve --host 0.0.0.0              let friends on your network in
  formicary serve --public-url https://ants.example.org --trust-proxy 1
  formicary serve --map my-map.json --seed 7
  formicary serve --headless --speed max      log each colony's figures once a game day`;

export function addServeCommand(program: Command): void {
  const command = program.command("serve").description("run the server, and the page that plays on it");
  const readFlags = addServeFlags(program, command);
  command.addHelpText("after", EXAMPLES).action(() => serve(readFlags()));
}

async function serve(flags: ServeFlags): Promise<void> {
  const { port, host, data, maps, seed, speed, workers, headless, publicUrl, password } = flags;
  if (maps !== undefined && !(existsSync(maps) && statSync(maps).isDirectory())) {
    throw new BadInput(`error: There is no folder ${maps}. Make it, or give --maps another.`);
  }
  // Loaded only now, so that the other commands start without them.
  const { MapShelf, placeOf, StartError, startServer } = await import("@formicary/server");
  const { createLog } = await import("./serve-log.ts");
  const ownMaps = maps === undefined ? [] : [resolve(maps)];
  const ownMap = isFile(flags.map) ? undefined : (await new MapShelf(ownMaps).files()).get(flags.map);
  const map = await openMap(ownMap ?? flags.map);

  const log = createLog();
  const stopped = firstSignal();
  const server = await startServer({
    ...flags.limits,
    port,
    host,
    workers,
    publicUrl,
    password,
    trustedProxies: flags.trustProxy,
    log,
    dataFolder: resolve(data),
    databaseUrl: flags.database,
    redisUrl: flags.redis,
    role: flags.role,
    mapFolders: [SHIPPED_MAPS, ...ownMaps],
    // The command always runs built, from `dist/`.
    pageFolder: headless ? undefined : fileURLToPath(new URL("client", import.meta.url)),
    workerFile: new URL("worker.js", import.meta.url),
    mapWorkerFile: new URL("map-worker.js", import.meta.url),
    home: { game: map.game, map, source: await sourceOf(ownMap ?? flags.map), seed: seed ?? map.seed, speed },
  }).catch((error) => {
    throw error instanceof StartError ? new BadInput(`error: ${error.message}`) : error;
  });
  const whereData = flags.database ? `in PostgreSQL ${placeOf(flags.database)}` : `in ${resolve(data)}`;
  if (flags.role === "tick") printResult(`A Formicary tick node is running at ${server.url}`);
  else
    printResult(
      `Formicary is running at ${server.url}`,
      ...friendsLines(server, flags),
      `Its data is ${whereData}`,
      operatorLine(server, flags),
    );

  log.info({ signal: await stopped }, "Shutting down");
  await server.close();
}

function friendsLines(
  { lanUrl }: RunningServer,
  { publicUrl, publishedPort, password }: ServeFlags,
): string[] {
  const gate = password === undefined ? "" : " (with the password)";
  if (publicUrl) return [`Friends can join at ${publicUrl}${gate}`];
  // A container knows only its own address, which nobody outside its host can reach.
  if (publishedPort) return [`Friends can join at the host's address, on port ${publishedPort}${gate}`];
  return lanUrl ? [`Friends on your network can join at ${lanUrl}${gate}`] : [];
}

/** A browser sends a fragment to no server, so the key reaches no proxy's log. */
function operatorLine(
  { url, operatorKey }: RunningServer,
  { publicUrl, publishedPort, headless }: ServeFlags,
): string {
  if (headless) return `Operator key (keep it to yourself): ${operatorKey}`;
  const start = publicUrl ?? (publishedPort ? `http://localhost:${publishedPort}` : url);
  return `Operator link (keep it to yourself): ${start}/operator#${operatorKey}`;
}

/** Later ones are ignored: under `npm start`, one Ctrl-C arrives twice. */
function firstSignal(): Promise<NodeJS.Signals> {
  return new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
}
