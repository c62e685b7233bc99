import type { IncomingMessage } from "node:http";
import type { Logger } from "pino";
import { Metrics } from "../metrics.ts";
import { newSecret } from "../secrets.ts";
import { addressOf } from "./address.ts";
import { Allowance } from "./allowance.ts";
import { Invites } from "./invites.ts";
import { type Limits, limitsIn } from "./limits.ts";
import { type OriginSettings, Origins } from "./origins.ts";
import { Password, saltIn } from "./password.ts";

interface DoorSettings extends Limits, OriginSettings {
  password?: string;
  dataFolder: string;
  log: Logger;
}

/** What HTTP and the sockets share in deciding who comes in. */
export interface Door {
  limits: Limits;
  trustedProxies: number;
  /** Whom a request counts against. */
  addressOf(request: IncomingMessage): string;
  origins: Origins;
  invites: Invites;
  password?: Password;
  creations: Allowance;
  operatorKey: string;
  /** Each poll might reach another gateway of a cluster, so those take only WebSockets. */
  takesPolling: boolean;
  metrics: Metrics;
  log: Logger;
}

/** A cluster's nodes must all have the same `secrets`. */
export async function openDoor(
  settings: DoorSettings,
  secrets?: { operatorKey: string; cookieSalt: string },
): Promise<Door> {
  const { password, dataFolder, trustedProxies, log } = settings;
  const [limits, origins] = [limitsIn(settings), new Origins(settings)];
  return {
    limits,
    trustedProxies,
    addressOf: (request): string => addressOf(request, trustedProxies),
    origins,
    invites: new Invites(settings, origins),
    password:
      password === undefined
        ? undefined
        : new Password(password, secrets?.cookieSalt ?? (await saltIn(dataFolder)), limits),
    creations: new Allowance(limits, "creations"),
    operatorKey: secrets?.operatorKey ?? newSecret(),
    takesPolling: secrets === undefined,
    metrics: new Metrics(),
    log,
  };
}
