// Real Redis and PostgreSQL servers on free loopback ports, for tests and benchmarks.
import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";
import { freePort } from "../soak/served.ts";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

function findProgram(name: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort().reverse() : [];
  const folders = versions.map((version) => join(DEBIAN_POSTGRES, version, "bin"));
  return [...folders, ...(process.env.PATH ?? "").split(delimiter)]
    .map((folder) => join(folder, name))
    .find(existsSync);
}

export const hasEngines: boolean = ["redis-server", "initdb", "postgres"].every(findProgram);

/** One server, which can be stopped and started again at the same address. */
export class Engine {
  private child?: ChildProcess;
  private exited?: Promise<unknown>;

  constructor(
    readonly url: string,
    private readonly folder: string,
    private readonly command: string[],
    private readonly readyWords: string,
    private readonly options: SpawnOptions = {},
  ) {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  async start(): Promise<this> {
    const [name, ...flags] = this.command;
    const child = spawn(findProgram(name) ?? name, flags, { ...this.options, cwd: this.folder });
    [this.child, this.exited] = [child, once(child, "close")];
    let log = "";
    await new Promise<void>((ready, fail) => {
      const read = (text: Buffer): void => {
        log = log.slice(-2000) + text;
        if (log.includes(this.readyWords)) ready();
      };
      for (const stream of [child.stdout, child.stderr]) stream?.on("data", read);
      this.exited?.then(() => fail(new Error(`${name} stopped: ${log}`)), fail);
    });
    return this;
  }

  /** PostgreSQL takes SIGINT for a clean stop, and SIGQUIT for a crash. */
  async stop(signal: NodeJS.Signals = "SIGINT"): Promise<void> {
    this.child?.kill(signal);
    await this.exited;
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Unless it `persists`, it starts empty each time. */
export async function startRedis(persists = false): Promise<Engine> {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), "formicary-redis-"))];
  const flags = [
    "--port",
    String(port),
    "--bind",
    "127.0.0.1",
    "--save",
    "",
    "--appendonly",
    persists ? "yes" : "no",
  ];
  return new Engine(
    `redis://127.0.0.1:${port}`,
    folder,
    ["redis-server", ...flags],
    "Ready to accept",
  ).start();
}

export async function startPostgres(): Promise<Engine> {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), "formicary-postgres-"))];
  // PostgreSQL will not run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const options = { ...nobody, env: { ...process.env, LC_ALL: "C" } };
  const making = ["-D", ".", "-U", "formicary", "-A", "trust", "-E", "UTF8", "--no-sync"];
  execFileSync(findProgram("initdb") ?? "initdb", making, { ...options, cwd: folder, stdio: "pipe" });
  const command = ["postgres", "-D", ".", "-p", String(port), "-h", "127.0.0.1", "-k", ""];
  const url = `postgres://formicary@127.0.0.1:${port}/postgres`;
  return new Engine(url, folder, command, "ready to accept connections", options).start();
}

export async function query<Row>(url: string, text: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}
