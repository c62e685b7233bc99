import type { Logger } from "pino";
import type { Role, SERVER_DEFAULTS } from "./defaults.ts";
import type { HomeSettings } from "./hall/home.ts";
import type { StoreSettings } from "./store/store.ts";

export interface ServerOptions extends Partial<typeof SERVER_DEFAULTS>, StoreSettings {
  host: string;
  port: number;
  mapFolders: string[];
  /** Without it the server is headless: it serves no page, and logs each game's figures instead. */
  pageFolder?: string;
  /** The built `worker/main.ts`. */
  workerFile: URL;
  /** The origin at which friends find the page. */
  publicUrl?: string;
  password?: string;
  /** Only with `redisUrl`. */
  role?: Role;
  home: HomeSettings;
  log: Logger;
}

export type Settings = ServerOptions & typeof SERVER_DEFAULTS & { headless: boolean };

export interface RunningServer {
  url: string;
  /** Where others on the LAN find it, if it listens on every address. */
  lanUrl?: string;
  /** Secret, and new at each start unless it is a cluster's. It lists and ends matches. */
  operatorKey: string;
  /** Stores every match, writes its summary, and lets go of the port and the threads. */
  close(): Promise<void>;
}
