import type { AddressInfo } from "node:net";
import { SERVER_DEFAULTS } from "./defaults.ts";
import { openDoor } from "./door/door.ts";
import { type Front, openFront } from "./front.ts";
import { Hall } from "./hall/hall.ts";
import { Home, retire } from "./hall/home.ts";
import { SummaryFile } from "./hall/summary-file.ts";
import { listen } from "./listen.ts";
import type { RunningServer, ServerOptions, Settings } from "./options.ts";
import { openStore } from "./store/store.ts";

/** Throws a `StartError` for what the user can put right. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const settings = { ...SERVER_DEFAULTS, ...options, headless: options.pageFolder === undefined };
  if (settings.redisUrl === undefined) return startAlone(settings);
  const { startNode } = await import("./cluster/node.ts");
  return startNode(settings, settings.redisUrl);
}

/** Resolves once the home match can be joined. */
async function startAlone(settings: Settings): Promise<RunningServer> {
  const { log } = settings;
  const summaries = await SummaryFile.open(settings.dataFolder, log);
  const door = await openDoor(settings);
  const store = await openStore(settings);

  const hall = new Hall(settings, { store, door, summaries }, (match, notice) => {
    front.gateway.observe(match, notice);
    home.observe(match, notice);
  });
  const { matches, vault, shelving } = hall;
  const home: Home = new Home(matches, settings.home, settings.homeIntervalMs);
  const front: Front = openFront(settings, {
    store,
    door,
    matches,
    homeId: () => home.id,
    releaseReplays: () => shelving.release(matches.ids()),
    metricsText: () => door.metrics.text(matches.census, matches.threadCount),
  });

  async function close(): Promise<void> {
    home.stop();
    shelving.hurry();
    // The sockets first: a command that is not answered is sent again, but one that is refused is not.
    await front.close();
    await hall.close();
    await store.close();
  }

  // A cluster that had this database before has stopped, and its leases would keep recordings closed.
  await store.database
    .deleteFrom("leases")
    .execute()
    .catch(() => undefined);
  // Before anyone can come back to them.
  const stored = await vault.list();
  for (const { listing } of stored) matches.dormitory.admit(listing);
  await home.recognise(stored, vault);

  const url = await listen(front.http, settings.host, settings.port).catch(async (error) => {
    await store.close();
    throw error;
  });
  if (!(await home.start((id) => retire(id, matches, store, log))).ok) {
    await close();
    throw new Error("The home match could not be started. The log says why.");
  }
  hall.custody.wake(stored);
  const lanUrl = door.invites.lanUrl((front.http.address() as AddressInfo).port);
  return { url, lanUrl, operatorKey: door.operatorKey, close };
}
