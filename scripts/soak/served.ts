import { type ChildProcess, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../bin/formicary.js", import.meta.url));

/** Below the system's own range, from which any new connection could take a port before its server starts. */
const PORTS = { from: 11_000, to: 32_768 };
const given = new Set<number>();

export async function freePort(): Promise<number> {
  const port = randomInt(PORTS.from, PORTS.to);
  if (given.has(port)) return freePort();
  given.add(port);
  const probe = createServer().listen(port, "127.0.0.1");
  try {
    await once(probe, "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return freePort();
    throw error;
  }
  await new Promise((closed) => probe.close(closed));
  return port;
}

/** The built server in a process of its own, which can be stopped and started again at the same address. */
export class Served {
  /** Over all its lives. */
  log = "";
  private child?: ChildProcess;
  private exited?: Promise<unknown>;

  private constructor(
    readonly url: string,
    private readonly flags: string[],
  ) {}

  static async at(dataFolder: string, ...flags: string[]): Promise<Served> {
    const port = await freePort();
    return new Served(`http://127.0.0.1:${port}`, ["--port", String(port), "--data", dataFolder, ...flags]);
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  get logged(): Record<string, unknown>[] {
    return (this.log.match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line));
  }

  /** Resolves once it listens, or with false if it stops first. */
  start(...moreFlags: string[]): Promise<boolean> {
    const child = spawn(process.execPath, [COMMAND, "serve", ...this.flags, ...moreFlags]);
    [this.child, this.exited] = [child, once(child, "close")];
    child.stderr.setEncoding("utf8").on("data", (text) => {
      this.log += text;
    });
    return Promise.race([once(child.stdout, "data").then(() => true), this.exited.then(() => false)]);
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    this.child?.kill(signal);
    await this.exited;
  }
}
