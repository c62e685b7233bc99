import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { connect, createMatch } from "@formicary/sdk";
import { Redis } from "ioredis";
import { io } from "socket.io-client";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { query } from "../../../../scripts/cluster/engines.ts";
import { DEFAULT_LIMITS } from "../../src/door/limits.ts";
import { ROOT, until } from "../fixtures/rig.ts";
import { Composed, canCompose, composeConfig, PASSWORDS } from "./composed.ts";
import { duelOn, refusalsIn, SOUND } from "./rig.ts";

const GATEWAYS = ["gateway-1", "gateway-2"];

describe.runIf(canCompose || process.env.FORMICARY_NO_SKIP)("the cluster under Compose", () => {
  let stack: Composed;
  let url: string;
  beforeAll(async () => {
    stack = new Composed();
    await stack.up();
    url = stack.urlOf("proxy");
  });
  beforeEach(({ onTestFailed }) => onTestFailed(() => console.error(stack.log.slice(-8000))));
  afterAll(() => stack?.down());

  async function clientsAt(gateway: string) {
    const metrics = await (await fetch(`${stack.urlOf(gateway)}/metrics`)).text();
    return Number(/^formicary_clients (\d+)/m.exec(metrics)[1]);
  }

  function knock(localAddress: string, claimed: string) {
    const extraHeaders = { "X-Forwarded-For": claimed };
    const socket = io(url, { transports: ["websocket"], forceNew: true, localAddress, extraHeaders });
    onTestFinished(() => void socket.close());
    return new Promise((answer) => {
      socket.on("connect", () => answer("in"));
      socket.on("connect_error", (error) => answer(error.data?.code ?? error.message));
    });
  }

  async function create(localAddress: string, claimed: string) {
    const headers = { "Content-Type": "application/json", "X-Forwarded-For": claimed };
    const asked = request(`${url}/api/matches`, { method: "POST", localAddress, headers, agent: false });
    const [response] = await once(asked.end('{"lobby":true,"map":"duel"}'), "response");
    return response.resume().statusCode;
  }

  test("the files are valid, but the cluster's only with both passwords", () => {
    expect(composeConfig("docker-compose.yml", {}, "-q").status).toBe(0);
    for (const name of Object.keys(PASSWORDS)) {
      const { status, stderr } = composeConfig("cluster/compose.yml", { ...PASSWORDS, [name]: "" }, "-q");
      expect([status === 0, stderr]).toEqual([false, expect.stringContaining("Set it in .env")]);
    }
  });

  test("only the proxy is published, no command holds a password, and nodes have time to stop", () => {
    const services = Object.entries(stack.services);
    const published = services.filter(([, { ports, network_mode }]) => ports || network_mode);
    expect(published.map(([name]) => name)).toEqual(["proxy"]);
    const commands = services.map(([, { entrypoint, command, healthcheck }]) => [
      entrypoint,
      command,
      healthcheck,
    ]);
    for (const password of Object.values(PASSWORDS)) expect(JSON.stringify(commands)).not.toContain(password);
    expect(stack.nodes.map((name) => stack.services[name].stop_grace_period)).toEqual(Array(4).fill("30s"));
  });

  test("Redis has its settings, and both engines need their passwords", async () => {
    const redisCli = (...words) =>
      String(stack.exec("redis", ["redis-cli", "-p", stack.ports.redis, ...words]));
    expect(redisCli("config", "get", "maxmemory-policy")).toContain("noeviction");
    expect(redisCli("config", "get", "client-output-buffer-limit")).toContain(`pubsub ${256 * 2 ** 20} 0 0`);
    expect(redisCli("config", "get", "save").trim()).toBe("save");

    const stranger = new Redis(stack.ports.redis, "127.0.0.1", { enableReadyCheck: false });
    onTestFinished(() => stranger.disconnect());
    await expect(stranger.on("error", () => undefined).ping()).rejects.toThrow("NOAUTH");
    const guess = `postgres://formicary:guess@127.0.0.1:${stack.ports.postgres}/formicary`;
    await expect(query(guess, "select 1")).rejects.toThrow("password authentication failed");
  });

  test("the proxy serves the page, and keeps the metrics in", async () => {
    const statusOf = async (path) => (await fetch(url + path)).status;
    expect(await Promise.all(["/", "/metrics", "/Metrics/"].map(statusOf))).toEqual([200, 404, 404]);
  });

  test("an address has one allowance behind the proxy, whoever it claims to be", async () => {
    for (const [attempt, most, allowed, refused] of [
      [knock, DEFAULT_LIMITS.addressConnections, "in", "too-many-connections"],
      [create, DEFAULT_LIMITS.creations, 201, 429],
    ]) {
      const claims = Array.from({ length: most }, (_, count) => `127.0.1.${count + 1}`);
      expect(await Promise.all(claims.map((claim) => attempt("127.0.0.2", claim)))).toEqual(
        Array(most).fill(allowed),
      );
      expect(await attempt("127.0.0.2", "127.0.0.3")).toBe(refused);
      // Enough neighbours that some share its gateway.
      for (let last = 3; last < 9; last++)
        expect(await attempt(`127.0.0.${last}`, "127.0.0.2")).toBe(allowed);
    }
  });

  test("play goes on through the other gateway when the players' own dies", async () => {
    const duel = await duelOn({ gateways: [{ url }, { url }] });
    const clients = () => Promise.all(GATEWAYS.map(clientsAt));
    await until(async () => expect((await clients()).toSorted()).toEqual([0, 2]));
    const [own, other] = (await clients())[0] ? GATEWAYS : GATEWAYS.toReversed();

    await stack.stop(own, "SIGKILL");
    // Sent before the proxy's next check, so the proxy has to try again.
    expect((await fetch(`${url}/api/matches`)).status).toBe(200);
    await duel.playsOn();
    expect(await clientsAt(other)).toBe(2);
    expect([await duel.audit(), refusalsIn(duel)]).toEqual([SOUND, []]);
  });

  test("the documented backup and restore bring a match back, and drop what came after", async () => {
    const page = readFileSync(join(ROOT, "docs/cluster.md"), "utf8");
    const [dump, restore] = [...page.matchAll(/^docker compose exec -T postgres (.*) [<>] /gm)].map(
      ([, command]) => command.split(" "),
    );
    const before = await createMatch({ map: "duel", lobby: true }, url);
    const backup = stack.exec("postgres", dump);
    const after = await createMatch({ map: "duel", lobby: true }, url);

    const statuses = await Promise.all(stack.nodes.filter(stack.isUp).map((name) => stack.stop(name)));
    expect([...new Set(statuses)]).toEqual([0]);
    stack.exec("postgres", restore, backup);
    await Promise.all(["gateway-1", "tick-1"].map((name) => stack.start(name)));

    const host = await connect({ url, match: before.id, hostToken: before.hostToken });
    onTestFinished(() => host.close());
    expect(await host.sit("red")).toMatchObject({ ok: true });
    await expect(connect({ url, match: after.id })).rejects.toMatchObject({ code: "no-such-match" });
  });
});
