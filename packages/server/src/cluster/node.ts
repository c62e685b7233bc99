import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { Router } from "express";
import { type Door, openDoor } from "../door/door.ts";
import { type Front, openFront } from "../front.ts";
import { SummaryFile } from "../hall/summary-file.ts";
import { createApp } from "../http/app.ts";
import { listen } from "../listen.ts";
import type { RunningServer, Settings } from "../options.ts";
import { Shelving } from "../replays/shelving.ts";
import { newSecret } from "../secrets.ts";
import { openStore } from "../store/store.ts";
import { agreeOn } from "./agreements.ts";
import { Dispatch } from "./dispatch.ts";
import { homeIdIn } from "./gateway/home-id.ts";
import { Switchboard } from "./gateway/switchboard.ts";
import { connectRedis } from "./redis.ts";
import { TickNode } from "./tick/tick-node.ts";

/** One process of a cluster: a gateway, a tick node, or both. Throws a `StartError`. */
export async function startNode(settings: Settings, redisUrl: string): Promise<RunningServer> {
  const { role, log } = settings;
  const opened: (() => unknown)[] = [];
  // The sockets go first, and the database last.
  async function close(): Promise<void> {
    for (const shut of opened.splice(0).reverse()) await shut();
  }

  try {
    const store = await openStore(settings);
    opened.push(store.close);
    const redis = await connectRedis(redisUrl, log);
    opened.push(redis.close);
    const door = await openDoor(settings, {
      operatorKey: await agreeOn(store.database, "operator-key", newSecret()),
      cookieSalt: await agreeOn(store.database, "cookie-salt", newSecret()),
    });

    let front: Front | undefined;
    const dispatch = new Dispatch(store.database, redis.commands, door.limits);
    // A tick node has one too, for rematches and for former home matches.
    const switchboard = new Switchboard(dispatch, redis, door.limits, () => front?.gateway);
    opened.push(() => Promise.all([switchboard.close(), dispatch.close()]));
    await switchboard.listen();

    const summaries = role === "gateway" ? undefined : await SummaryFile.open(settings.dataFolder, log);
    const tickNode =
      summaries && new TickNode(settings, { store, door, summaries, redis, dispatch, switchboard });
    if (tickNode) opened.push(() => tickNode.close());

    const metricsText = (): Promise<string> => {
      const { census = {}, threadCount = 0 } = tickNode?.matches ?? {};
      return door.metrics.text(census, threadCount, switchboard.stalled);
    };
    if (role !== "tick") {
      const shelving = new Shelving(store, door);
      const releaseReplays = (): Promise<void> => shelving.release([]);
      const homeId = homeIdIn(store.database);
      front = openFront(settings, { store, door, matches: switchboard, homeId, releaseReplays, metricsText });
    }
    const http = front?.http ?? healthServer(door, metricsText);
    opened.push(front?.close ?? ((): void => http.close().closeAllConnections()));

    const url = await listen(http, settings.host, settings.port);
    await tickNode?.start();
    const lanUrl = door.invites.lanUrl((http.address() as AddressInfo).port);
    return { url, lanUrl, operatorKey: door.operatorKey, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Only `/healthz` and `/metrics`. */
function healthServer(door: Door, metricsText: () => Promise<string>): Server {
  return createServer(createApp({ api: Router(), operator: Router(), metricsText }, door));
}
