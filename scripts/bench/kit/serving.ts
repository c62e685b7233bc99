import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ColonyMap, Command, Layers } from "@formicary/protocol/colony";
import type { Connection } from "@formicary/sdk";
import { Served } from "../../soak/served.ts";

export type Page = Connection<Layers, Command>;

/** Every client comes from one address, and all of them at once. */
export const ONE_ADDRESS = ["address-connections", "connect-rate", "creations", "http-rate"].flatMap(
  (limit) => [`--max-${limit}`, "10000"],
);

const LOG_TAIL = 4000;

interface Setting {
  /** Offered besides the shipped ones. */
  maps?: Record<string, ColonyMap>;
  flags?: string[];
}

/** Runs `work` against the built server, on loopback. */
export async function withServer<Result>(
  { maps = {}, flags = [] }: Setting,
  work: (server: Served) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "formicary-"));
  const shelf = join(folder, "maps");
  mkdirSync(shelf);
  for (const [name, map] of Object.entries(maps))
    writeFileSync(join(shelf, `${name}.json`), JSON.stringify(map));
  const server = await Served.at(join(folder, "data"), "--maps", shelf, ...ONE_ADDRESS, ...flags);
  try {
    if (!(await server.start())) throw new Error(`The server did not start.\n${server.log}`);
    return await work(server);
  } catch (error) {
    console.error(`The server's log ended:\n${server.log.slice(-LOG_TAIL)}`);
    throw error;
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

interface Gauges {
  atMs: number;
  /** Of all its threads. */
  cpuMs: number;
  residentBytes: number;
  threads: number;
  sentBytes: number;
  stalled: number;
  ticks: number;
}

export async function gaugesOf({ url }: Served): Promise<Gauges> {
  const text = await (await fetch(`${url}/metrics`)).text();
  const read = (name: string): number => Number(new RegExp(`^\\w*${name} (.*)$`, "m").exec(text)?.[1]);
  return {
    atMs: performance.now(),
    cpuMs: read("process_cpu_seconds_total") * 1000,
    residentBytes: read("process_resident_memory_bytes"),
    threads: read("formicary_threads"),
    sentBytes: read("formicary_sent_bytes_total"),
    ticks: read("formicary_ticks_total"),
    stalled: read("formicary_stalled_clients"),
  };
}

export function cpuMsHere(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
