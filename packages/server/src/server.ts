import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Speed } from "@formicary/protocol";
import type { Logger } from "pino";
import { SERVER_DEFAULTS } from "./defaults.ts";
import { boundConnections } from "./door/connections.ts";
import { openDoor } from "./door/door.ts";
import { Gateway } from "./gateway.ts";
import { Home } from "./home.ts";
import { apiRoutes } from "./http/api.ts";
import { createApp } from "./http/app.ts";
import { Creation } from "./http/creation.ts";
import { operatorRoutes } from "./http/operator.ts";
import { listen } from "./listen.ts";
import { MapChecker } from "./maps/checker.ts";
import { MapShelf } from "./maps/shelf.ts";
import { Matches } from "./matches.ts";
import type { MatchPlan, Notice } from "./messages.ts";
import { Replays } from "./replays/replays.ts";
import { operatorSaveRoutes, saveRoutes } from "./saves/routes.ts";
import { openStore } from "./store/store.ts";
import { SummaryFile } from "./summary-file.ts";

/** Connections that are still open this long into a shutdown are cut. */
const LINGER_MS = 1000;

export interface ServerOptions extends Partial<typeof SERVER_DEFAULTS> {
  host: string;
  port: number;
  dataFolder: string;
  mapFolders: string[];
  /** Without it the server is headless: it serves no page, and logs each game's figures instead. */
  pageFolder?: string;
  /** The built `worker/main.ts`. */
  workerFile: URL;
  /** The built `maps/worker.ts`. The store's workers are beside it. */
  mapWorkerFile: URL;
  /** The origin at which friends find the page. */
  publicUrl?: string;
  password?: string;
  home: { game: string; map: MatchPlan["map"]; seed: number; speed: Speed };
  log: Logger;
}

export interface RunningServer {
  url: string;
  /** Where others on the LAN find it, if it listens on every address. */
  lanUrl?: string;
  /** Secret, and new at each start. It lists and ends matches. */
  operatorKey: string;
  /** Tells everyone, writes each match's summary, and lets go of the port and the threads. */
  close(): Promise<void>;
}

/** Resolves once the home match can be joined. Throws a `StartError` for what the user can put right. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const settings = { ...SERVER_DEFAULTS, ...options, headless: options.pageFolder === undefined };
  const { log } = settings;
  const summaries = await SummaryFile.open(settings.dataFolder, log);
  const door = await openDoor(settings);
  const store = await openStore(settings.dataFolder, settings.mapWorkerFile);
  const matches = new Matches(settings, (match, notice) => {
    gateway.observe(match, notice);
    home.observe(match, notice);
    replays.observe(match, notice);
    door.metrics.observe(match, notice);
    logNotice(log, match, notice);
    if (notice.type === "summary") summaries.append(notice.summary);
  });
  const home = new Home(matches, settings.home, settings.homeIntervalMs);
  const checker = new MapChecker(settings.mapWorkerFile, door.limits);
  const shelf = new MapShelf(settings.mapFolders, (bytes, name) => checker.checkFile(bytes, name));
  const api = apiRoutes(matches, shelf, new Creation(matches, shelf, checker, door), door);
  const replays = new Replays({ store, matches, shelf, checker, door }, settings.mapWorkerFile);
  api.use(replays.routes);
  const operator = operatorRoutes(matches, door);
  api.use(saveRoutes(matches, store, door));
  operator.use(operatorSaveRoutes(store, door));
  const metricsText = (): Promise<string> => door.metrics.text(matches.census);
  const http = createServer(createApp({ api, operator, metricsText, pageFolder: settings.pageFolder }, door));
  const cutConnections = boundConnections(http, door);
  const gateway = new Gateway(http, matches, home, door);

  async function close(): Promise<void> {
    home.stop();
    replays.shelving.hurry();
    await matches.close();
    await summaries.written;
    const cut = setTimeout(cutConnections, LINGER_MS);
    await gateway.close();
    clearTimeout(cut);
    await checker.close();
    await replays.close();
    await store.close();
  }

  const url = await listen(http, settings.host, settings.port).catch(async (error) => {
    await store.close();
    throw error;
  });
  if (!(await home.start()).ok) {
    await close();
    throw new Error("The home match could not be started. The log says why.");
  }
  const lanUrl = door.invites.lanUrl((http.address() as AddressInfo).port);
  return { url, lanUrl, operatorKey: door.operatorKey, close };
}

function logNotice(log: Logger, match: string, notice: Notice): void {
  if (notice.type === "started") {
    log.info({ match, ...notice.heading }, "Match started");
  } else if (notice.type === "report") {
    for (const figures of notice.figures) log.info({ match, tick: notice.tick, figures }, "Figures");
  } else if (notice.type === "summary") {
    log.info({ match, summary: notice.summary }, "Match summary");
  } else if (notice.type === "asleep") {
    log.info({ match }, notice.asleep ? "Match asleep" : "Match awake");
  } else if (notice.type === "closed") {
    if (notice.error) log.error({ match, err: notice.error }, "Match failed");
    else log.info({ match, reason: notice.reason.code }, "Match closed");
  }
}
