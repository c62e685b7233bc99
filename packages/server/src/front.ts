import { createServer, type Server } from "node:http";
import type { Desk } from "./desk.ts";
import { boundConnections } from "./door/connections.ts";
import type { Door } from "./door/door.ts";
import { Gateway } from "./gateway.ts";
import { apiRoutes } from "./http/api.ts";
import { createApp } from "./http/app.ts";
import { Creation } from "./http/creation.ts";
import { operatorRoutes } from "./http/operator.ts";
import { Atlas } from "./maps/atlas.ts";
import { MapChecker } from "./maps/checker.ts";
import { Intake } from "./maps/intake.ts";
import { KeptMaps } from "./maps/kept-maps.ts";
import { mapRoutes } from "./maps/routes.ts";
import { MapShelf } from "./maps/shelf.ts";
import type { Settings } from "./options.ts";
import { Replays } from "./replays/replays.ts";
import { operatorSaveRoutes, saveRoutes } from "./saves/routes.ts";
import type { Store } from "./store/store.ts";

/** Connections that are still open this long into a shutdown are cut. */
const LINGER_MS = 1000;

interface Surroundings {
  store: Store;
  door: Door;
  matches: Desk;
  homeId(): string | Promise<string>;
  /** Ends and opens the recordings of matches that are gone for good. */
  releaseReplays(): Promise<void>;
  metricsText(): Promise<string>;
}

/** The half of a server that people talk to. */
export interface Front {
  http: Server;
  gateway: Gateway;
  close(): Promise<void>;
}

export function openFront(settings: Settings, surroundings: Surroundings): Front {
  const { store, door, matches, homeId, releaseReplays, metricsText } = surroundings;
  const checker = new MapChecker(settings.mapWorkerFile, door.limits);
  const shelf = new MapShelf(settings.mapFolders, (bytes, name) => checker.checkFile(bytes, name));
  const atlas = new Atlas(shelf, new KeptMaps(store.database, door.limits), checker);
  const intake = new Intake(checker, door);
  const replays = new Replays(
    { store, matches, shelf, checker, door, release: releaseReplays },
    settings.mapWorkerFile,
  );

  const api = apiRoutes(matches, new Creation(matches, atlas, intake, door), door);
  api.use(mapRoutes({ atlas, intake, checker, matches }, door));
  api.use(replays.routes);
  api.use(saveRoutes(matches, store, shelf, door));
  const operator = operatorRoutes(matches, door);
  operator.use(operatorSaveRoutes(store));

  const http = createServer(createApp({ api, operator, metricsText, pageFolder: settings.pageFolder }, door));
  const cutConnections = boundConnections(http, door);
  const gateway = new Gateway(http, matches, homeId, door);

  async function close(): Promise<void> {
    const cut = setTimeout(cutConnections, LINGER_MS);
    await gateway.close();
    clearTimeout(cut);
    await Promise.all([checker.close(), replays.close()]);
  }
  return { http, gateway, close };
}
