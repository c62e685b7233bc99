import type { Logger } from "pino";
import { Metrics } from "../metrics.ts";
import { newSecret } from "../secrets.ts";
import { Allowance } from "./allowance.ts";
import { Invites } from "./invites.ts";
import { type Limits, limitsIn } from "./limits.ts";
import { type OriginSettings, Origins } from "./origins.ts";
import { Password } from "./password.ts";

interface DoorSettings extends Limits, OriginSettings {
  password?: string;
  dataFolder: string;
  log: Logger;
}

/** What HTTP and the sockets share in deciding who comes in. */
export interface Door {
  limits: Limits;
  trustedProxies: number;
  origins: Origins;
  invites: Invites;
  password?: Password;
  creations: Allowance;
  operatorKey: string;
  metrics: Metrics;
  log: Logger;
}

export async function openDoor(settings: DoorSettings): Promise<Door> {
  const { password, dataFolder, trustedProxies, log } = settings;
  const [limits, origins] = [limitsIn(settings), new Origins(settings)];
  return {
    limits,
    trustedProxies,
    origins,
    invites: new Invites(settings, origins),
    password: password === undefined ? undefined : await Password.open(password, dataFolder, limits),
    creations: new Allowance(limits, "creations"),
    operatorKey: newSecret(),
    metrics: new Metrics(),
    log,
  };
}
