// Runs cluster/compose.yml as plain processes. Only addresses and folders differ from what a container would get.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { hasEngines } from "../../../../scripts/cluster/engines.ts";
import { until } from "../../../../scripts/soak/audit.ts";
import { freePort } from "../../../../scripts/soak/served.ts";
import { ROOT } from "../fixtures/rig.ts";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const postgresVersions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort().reverse() : [];
const PATH = [
  dirname(process.execPath),
  ...postgresVersions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
  process.env.PATH,
].join(delimiter);

const isInstalled = (name: string) => PATH.split(delimiter).some((folder) => existsSync(join(folder, name)));
/** Only Linux has all of 127.0.0.0/8 to send from. */
export const canCompose =
  process.platform === "linux" && hasEngines && ["docker-compose", "caddy"].every(isInstalled);

export const PASSWORDS = { REDIS_PASSWORD: "5f1c9ab07e", POSTGRES_PASSWORD: "leaf/cutter#@ 7" };

/** It reads no `.env`, and needs no engine. */
export function composeConfig(file: string, variables: object, ...flags: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "formicary-env-"));
  writeFileSync(join(folder, "empty"), "");
  const command = ["--env-file", join(folder, "empty"), "-f", join(ROOT, file), "config", ...flags];
  const result = spawnSync("docker-compose", command, { env: { PATH, ...variables }, encoding: "utf8" });
  rmSync(folder, { recursive: true });
  return result;
}

function readServices() {
  const config = (...flags: string[]) => composeConfig("cluster/compose.yml", PASSWORDS, ...flags);
  let json = config("--format", "json").stdout;
  if (!json.startsWith("{")) {
    // Compose 1, which Debian 12 ships, prints only YAML. It brings a parser for the system's Python.
    const { status, stdout: input, stderr } = config();
    if (status !== 0) throw new Error(stderr);
    const convert = "import json, sys, yaml; json.dump(yaml.safe_load(sys.stdin), sys.stdout)";
    json = execFileSync("/usr/bin/python3", ["-c", convert], { input, encoding: "utf8" });
  }
  const { services } = JSON.parse(json, (_, value) => value?.replaceAll?.("$$", () => "$") ?? value);
  for (const service of Object.values(services)) {
    // Compose 1 also leaves the short forms as they are.
    service.volumes = (service.volumes ?? []).map((volume) =>
      volume.split ? { source: volume.split(":")[0], target: volume.split(":")[1] } : volume,
    );
  }
  return services;
}

const dockerfile = readFileSync(join(ROOT, "Dockerfile"), "utf8");
const IMAGE = {
  environment: Object.fromEntries(
    [...dockerfile.matchAll(/^ENV (\w+)=(.*)$/gm)].map((line) => line.slice(1)),
  ),
  command: JSON.parse(/^CMD (.*)$/m.exec(dockerfile)[1]),
  healthcheck: { test: ["CMD", ...JSON.parse(/^HEALTHCHECK .* CMD (.*)$/m.exec(dockerfile)[1])] },
};
/** What the other services must call each, with the port that it listens on in its container. */
const NAMED = /\b(redis:6379|postgres:5432|gateway-\d:3000)\b/g;

export class Composed {
  readonly services = readServices();
  readonly ports = {};
  log = "";
  private readonly folder = mkdtempSync(join(tmpdir(), "formicary-compose-"));
  private readonly plans = {};
  private readonly running = new Map();

  async up() {
    chmodSync(this.folder, 0o755);
    const names = Object.keys(this.services);
    for (const name of names) this.ports[name] = await freePort();
    for (const name of names) this.plans[name] = this.plan(name);
    await Promise.all(["redis", "postgres"].map((name) => this.start(name)));
    this.exec("postgres", ["createdb", "-U", "formicary", this.services.postgres.environment.POSTGRES_DB]);
    await Promise.all(this.nodes.map((name) => this.start(name)));
    await this.start("proxy");
  }

  get nodes() {
    return Object.keys(this.services).filter((name) => this.services[name].build);
  }

  isUp = (name: string) => this.running.has(name);

  urlOf(name: string) {
    return `http://127.0.0.1:${this.ports[name]}`;
  }

  /** Resolves once it has said that it is ready, and has passed its health check. */
  async start(name: string) {
    const { command, options, readyWords, check } = this.plans[name];
    const child = spawn(command[0], command.slice(1), options);
    this.running.set(name, { child, exited: once(child, "close") });
    let said = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        said += text;
        this.log += `${name}: ${text}`;
      });
    }
    await until(() => said.includes(readyWords) || child.exitCode !== null);
    if (child.exitCode !== null) throw new Error(`${name} stopped: ${said}`);
    if (check) this.exec(name, check);
  }

  /** Gives its exit status. */
  async stop(name: string, signal = name === "postgres" ? "SIGINT" : "SIGTERM") {
    const { child, exited } = this.running.get(name);
    this.running.delete(name);
    child.kill(signal);
    return (await exited)[0];
  }

  exec(name: string, [program, ...flags]: string[], input?: Buffer) {
    return execFileSync(program, flags, { ...this.plans[name].options, input, stdio: "pipe" });
  }

  async down() {
    const stop = (name) => this.stop(name, name === "postgres" ? "SIGINT" : "SIGKILL");
    await Promise.allSettled([...this.running.keys()].map(stop));
    rmSync(this.folder, { recursive: true, force: true });
  }

  private local(text: string) {
    return text.replace(NAMED, (place) => `127.0.0.1:${this.ports[place.split(":")[0]]}`);
  }

  private plan(name: string) {
    const given = this.services[name];
    const image = given.build ? IMAGE : {};
    const { entrypoint = [], command, healthcheck, volumes } = { ...image, ...definedIn(given) };
    const [port, cwd] = [String(this.ports[name]), join(this.folder, name)];
    mkdirSync(cwd);
    const env = { PATH, HOME: cwd, LC_ALL: "C", ...image.environment };
    for (const [key, value] of Object.entries(given.environment)) env[key] = this.local(value);
    const plan = {
      command: [...entrypoint, ...command],
      check: healthcheck?.test.slice(1),
      options: { cwd, env },
    };
    const mounted = (path) => volumes.find(({ target }) => target === path)?.source;

    if (name === "redis") {
      plan.command.push("--bind", "127.0.0.1", "--port", port);
      plan.check.splice(1, 0, "-p", port);
      return { ...plan, readyWords: "Ready to accept" };
    }
    if (name === "postgres") {
      Object.assign(env, { PGDATA: join(cwd, "data"), PGHOST: cwd, PGPORT: port });
      plan.command.push("-h", "127.0.0.1", "-k", cwd);
      initialise(plan.options);
      return { ...plan, readyWords: "ready to accept connections" };
    }
    if (name === "proxy") {
      const place = plan.command.indexOf("--config") + 1;
      const text = this.local(readFileSync(mounted(plan.command[place]), "utf8"));
      plan.command[place] = join(cwd, "Caddyfile");
      writeFileSync(plan.command[place], text.replace(/^\{$/m, "{\n\tdefault_bind 127.0.0.1"));
      env.SITE = env.SITE.replace(/^:80$/, `:${port}`);
      return { ...plan, readyWords: "serving initial configuration" };
    }
    Object.assign(env, {
      FORMICARY_HOST: "127.0.0.1",
      FORMICARY_PORT: port,
      FORMICARY_MAPS: mounted(env.FORMICARY_MAPS),
      // With no volume there, a folder that cannot be made.
      FORMICARY_DATA: mounted(env.FORMICARY_DATA) ? cwd : "/dev/null/data",
    });
    return { ...plan, options: { cwd: ROOT, env }, readyWords: "is running at" };
  }
}

function definedIn(service: object) {
  return Object.fromEntries(Object.entries(service).filter(([, value]) => value !== null));
}

/** As the official image does: a password over TCP, and none on the Unix socket. */
function initialise(options) {
  const { cwd, env } = options;
  // PostgreSQL will not run as root.
  if (process.getuid() === 0) {
    Object.assign(options, { uid: 65_534, gid: 65_534 });
    chownSync(cwd, options.uid, options.gid);
  }
  writeFileSync(join(cwd, "password"), env.POSTGRES_PASSWORD);
  const access = ["--pwfile=password", "--auth-host=scram-sha-256", "--auth-local=trust"];
  execFileSync("initdb", ["-U", env.POSTGRES_USER, ...access, "-E", "UTF8", "--no-sync"], options);
}
