import { once } from "node:events";
import { connect as dial } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { addressOf } from "../../src/door/address.ts";
import { add } from "../fixtures/bench.ts";
import { next, rig, until } from "../fixtures/rig.ts";
import { call, create, from, metric, naming, outcome, stopClock } from "./callers.ts";

const arrive = (server, address) =>
  outcome(server.socket({ transports: ["websocket"], extraHeaders: from(address) }));

test("sockets are limited by address and in all, however many come at once", async () => {
  const server = await rig({ connections: 3, addressConnections: 2, trustedProxies: 1 });
  const crowd = await Promise.all([1, 2, 3, 4].map(() => arrive(server, "192.0.2.1")));
  const full = naming("too-many-connections", "max-address-connections");
  expect(crowd.filter((result) => result !== "connected")).toMatchObject([full, full]);
  const last = await server.visit();
  expect(await arrive(server, "192.0.2.2")).toMatchObject(naming("too-many-connections", "max-connections"));
  await expect(server.visit()).rejects.toMatchObject({ code: "too-many-connections" });
  last.close();
  await until(async () => expect(await arrive(server, "192.0.2.2")).toBe("connected"));
});

test("a forwarded address counts for nothing unless a proxy is trusted", async () => {
  const server = await rig({ connectRate: 2 });
  expect([await arrive(server, "192.0.2.1"), await arrive(server, "192.0.2.2")]).toEqual([
    "connected",
    "connected",
  ]);
  expect(await arrive(server, "192.0.2.3")).toMatchObject(naming("too-fast", "max-connect-rate"));
});

test.each([
  [0, "192.0.2.1", "127.0.0.1"],
  [1, "192.0.2.9, 192.0.2.1", "192.0.2.1"],
  [2, "192.0.2.9, 192.0.2.1, 192.0.2.2", "192.0.2.1"],
  [2, "192.0.2.1", "192.0.2.1"],
  [1, "192.0.2.1:5000", "192.0.2.1"],
  [1, "[2001:db8::5]:5000", "2001:db8:0:0::/64"],
  [1, "2001:db8::ffff:1", "2001:db8:0:0::/64"],
  [1, "unknown", "127.0.0.1"],
  [1, undefined, "127.0.0.1"],
])("behind %i proxies, %s counts as %s", (proxies, forwarded, address) => {
  const request = { socket: { remoteAddress: "::ffff:127.0.0.1" }, headers: from(forwarded) };
  expect(addressOf(request, proxies)).toBe(address);
});

test("the SDK keeps trying to rejoin a server that has filled up meanwhile", async () => {
  const server = await rig({ connections: 1 });
  const player = await server.seated();
  player.lifeline.socket.disconnect();
  const usurper = await until(() => server.visit());
  player.lifeline.socket.connect();
  await next(player.lifeline.socket, "connect_error");
  usurper.close();
  expect(await player.command(add(1))).toMatchObject({ ok: true });
});

test("a socket that is in no match is closed in time, whatever it has tried", async () => {
  const server = await rig({ joinSeconds: 1 });
  const { json: match } = await create(server);
  const [player, idle, bereft] = [await server.seated(), server.socket(), server.socket()];
  const ends = Promise.all([next(idle, "closed"), next(idle, "disconnect"), next(bereft, "disconnect")]);
  idle.emit("join", { match: "nowhere" });
  await bereft.emitWithAck("join", { match: match.id });
  const headers = { authorization: `Bearer ${server.operatorKey}` };
  await call(server, `/api/operator/matches/${match.id}`, { method: "DELETE", headers });
  expect((await ends)[0]).toMatchObject(naming("join-timeout", "max-join-seconds"));
  expect(await player.command(add(1))).toMatchObject({ ok: true });
  expect(await metric(server, "clients")).toBe(1);
});

test("links that never say hello, and bare connections, are bounded too", async () => {
  const server = await rig({ addressConnections: 1 });
  const statuses = [];
  for (let at = 0; at < 66; at++)
    statuses.push((await call(server, "/socket.io/?EIO=4&transport=polling")).status);
  expect(statuses).toEqual([...Array(65).fill(200), 403]);

  const bare = Array.from({ length: 264 }, () =>
    dial(Number(new URL(server.url).port), "127.0.0.1").on("error", () => undefined),
  );
  onTestFinished(() => {
    for (const socket of bare) socket.destroy();
  });
  await Promise.any(bare.map((socket) => once(socket, "close")));
});

test("the API has a rate for each address, and /healthz has none", async () => {
  const server = await rig({ httpRate: 1, trustedProxies: 1 });
  const wait = stopClock();
  const ask = (path, address = "192.0.2.1") => call(server, path, { headers: from(address) });
  for (let at = 0; at < 5; at++) expect((await ask("/api/matches")).status).toBe(200);
  expect(await ask("/metrics")).toMatchObject({
    status: 429,
    headers: { "retry-after": "5" },
    ...naming("too-fast", "max-http-rate"),
  });
  expect([(await ask("/healthz")).status, (await ask("/api/matches", "192.0.2.2")).status]).toEqual([
    200, 200,
  ]);
  wait(5);
  expect((await ask("/api/matches")).status).toBe(200);
});
