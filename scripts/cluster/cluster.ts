import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Served } from "../soak/served.ts";
import { type Engine, startPostgres, startRedis } from "./engines.ts";

export interface Layout {
  gateways: number;
  tickNodes: number;
  /** For every node. */
  flags?: string[];
  redisPersists?: boolean;
  /** Fills the database before any node starts. */
  prepare?(databaseUrl: string): unknown;
}

/** The built server as a cluster of processes, on a Redis and a PostgreSQL of its own. */
export class Cluster {
  readonly gateways: Served[] = [];
  readonly tickNodes: Served[] = [];
  private readonly folder = mkdtempSync(join(tmpdir(), "formicary-"));

  private constructor(
    readonly redis: Engine,
    readonly postgres: Engine,
    private readonly flags: string[],
  ) {}

  static async start({ gateways, tickNodes, flags = [], redisPersists, prepare }: Layout): Promise<Cluster> {
    const cluster = new Cluster(await startRedis(redisPersists), await startPostgres(), flags);
    try {
      await prepare?.(cluster.postgres.url);
      // All at once, as Compose starts them, so that they race to set the database up.
      const roles = [...Array(gateways).fill("gateway"), ...Array(tickNodes).fill("tick")];
      const nodes: Served[] = [];
      for (const role of roles) nodes.push(await cluster.add(role));
      if ((await Promise.all(nodes.map((node) => node.start()))).every(Boolean)) return cluster;
      throw new Error(`A node did not start:\n${cluster.nodes.map(({ log }) => log).join("\n")}`);
    } catch (error) {
      await cluster.stop();
      throw error;
    }
  }

  get nodes(): Served[] {
    return [...this.gateways, ...this.tickNodes];
  }

  /** It is not started. With no role it does both, and counts among the tick nodes. */
  async add(role?: "gateway" | "tick"): Promise<Served> {
    const engines = ["--redis", this.redis.url, "--database", this.postgres.url];
    const folder = join(this.folder, String(this.nodes.length));
    const node = await Served.at(folder, ...engines, ...(role ? ["--role", role] : []), ...this.flags);
    (role === "gateway" ? this.gateways : this.tickNodes).push(node);
    return node;
  }

  /** The tick node that took the match last, by its own account. */
  ownerOf(match: string): Served {
    const epochAt = ({ logged }: Served): number =>
      Number(logged.findLast((line) => line.msg === "Match taken" && line.match === match)?.epoch ?? 0);
    return this.tickNodes.toSorted((a, b) => epochAt(b) - epochAt(a))[0];
  }

  async stop(): Promise<void> {
    await Promise.all(this.nodes.map((node) => node.stop("SIGKILL")));
    await Promise.all([this.redis.remove(), this.postgres.remove()]);
    rmSync(this.folder, { recursive: true, force: true });
  }
}
