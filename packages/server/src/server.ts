import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Save } from "@formicary/archive";
import type { Logger } from "pino";
import { SERVER_DEFAULTS } from "./defaults.ts";
import { boundConnections } from "./door/connections.ts";
import { openDoor } from "./door/door.ts";
import { Gateway } from "./gateway.ts";
import { Home, type HomeSettings } from "./home.ts";
import { apiRoutes } from "./http/api.ts";
import { createApp } from "./http/app.ts";
import { Creation } from "./http/creation.ts";
import { operatorRoutes } from "./http/operator.ts";
import { listen } from "./listen.ts";
import { logNotice } from "./log-notice.ts";
import { Atlas } from "./maps/atlas.ts";
import { MapChecker } from "./maps/checker.ts";
import { Intake } from "./maps/intake.ts";
import { KeptMaps } from "./maps/kept-maps.ts";
import { mapRoutes } from "./maps/routes.ts";
import { MapShelf } from "./maps/shelf.ts";
import { Matches } from "./matches.ts";
import { Custody } from "./recovery/custody.ts";
import { Vault } from "./recovery/vault.ts";
import { Replays } from "./replays/replays.ts";
import { keepForEveryone } from "./saves/keep-for-everyone.ts";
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
  home: HomeSettings;
  log: Logger;
}

export interface RunningServer {
  url: string;
  /** Where others on the LAN find it, if it listens on every address. */
  lanUrl?: string;
  /** Secret, and new at each start. It lists and ends matches. */
  operatorKey: string;
  /** Stores every match, writes its summary, and lets go of the port and the threads. */
  close(): Promise<void>;
}

/** Resolves once the home match can be joined. Throws a `StartError` for what the user can put right. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const settings = { ...SERVER_DEFAULTS, ...options, headless: options.pageFolder === undefined };
  const { log } = settings;
  const summaries = await SummaryFile.open(settings.dataFolder, log);
  const door = await openDoor(settings);
  const store = await openStore(settings.dataFolder, settings.mapWorkerFile);
  const vault = new Vault(store, log, (match, reason) => matches.send(match, { type: "hold", reason }));
  const matches: Matches = new Matches(settings, vault, (match, notice) => {
    gateway.observe(match, notice);
    home.observe(match, notice);
    replays.observe(match, notice);
    custody.observe(match, notice);
    door.metrics.observe(match, notice);
    logNotice(log, match, notice);
    if (notice.type === "summary") summaries.append(notice.summary);
  });
  const home = new Home(matches, settings.home, settings.homeIntervalMs);
  const checker = new MapChecker(settings.mapWorkerFile, door.limits);
  const shelf = new MapShelf(settings.mapFolders, (bytes, name) => checker.checkFile(bytes, name));
  const atlas = new Atlas(shelf, new KeptMaps(store.database, door.limits), checker);
  const intake = new Intake(checker, door);
  const api = apiRoutes(matches, new Creation(matches, atlas, intake, door), door);
  api.use(mapRoutes({ atlas, intake, checker, matches }, door));
  const replays = new Replays({ store, matches, shelf, checker, door }, settings.mapWorkerFile);
  const custody = new Custody(vault, matches, replays.shelving);
  api.use(replays.routes);
  const operator = operatorRoutes(matches, door);
  api.use(saveRoutes(matches, store, shelf, door));
  operator.use(operatorSaveRoutes(store, door));
  const metricsText = (): Promise<string> => door.metrics.text(matches.census, matches.threadCount);
  const http = createServer(createApp({ api, operator, metricsText, pageFolder: settings.pageFolder }, door));
  const cutConnections = boundConnections(http, door);
  const gateway = new Gateway(http, matches, home, door);

  async function close(): Promise<void> {
    home.stop();
    replays.shelving.hurry();
    const cut = setTimeout(cutConnections, LINGER_MS);
    // The sockets first: a command that is not answered is sent again, but one that is refused is not.
    await gateway.close();
    clearTimeout(cut);
    await matches.close();
    await Promise.all([summaries.written, checker.close(), replays.close(), vault.close()]);
    await store.close();
  }

  async function keepFormerHome(save: Save): Promise<boolean> {
    try {
      const { name } = await keepForEveryone(store, save, `${save.setup.map.name}, seed ${save.setup.seed}`);
      log.info({ save: name }, "The map or the seed has changed, so the former home match is kept as a save");
      return true;
    } catch (error) {
      log.error({ err: error }, "The former home match could not be made a save, and stays as it was stored");
      return false;
    }
  }

  // Before anyone can come back to them.
  const stored = await vault.list();
  for (const { listing } of stored) matches.dormitory.admit(listing);
  await home.recognise(stored, vault);
  const url = await listen(http, settings.host, settings.port).catch(async (error) => {
    await store.close();
    throw error;
  });
  if (!(await home.start(keepFormerHome)).ok) {
    await close();
    throw new Error("The home match could not be started. The log says why.");
  }
  custody.wake(stored);
  const lanUrl = door.invites.lanUrl((http.address() as AddressInfo).port);
  return { url, lanUrl, operatorKey: door.operatorKey, close };
}
