import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { rig, scratchFolder, until } from "../fixtures/rig.ts";
import { call, create, from, naming, stopClock } from "./callers.ts";

const colony = { x: 20, y: 20 };

test("an address may make only so many matches, and what was refused does not count", async () => {
  const server = await rig({ creations: 2, mostMatches: 3, trustedProxies: 1 });
  const wait = stopClock();
  const ask = (address, body = {}) => create(server, body, from(address));
  expect(await ask("192.0.2.1", { map: "nowhere" })).toMatchObject({ status: 404 });
  const results = await Promise.all([1, 2, 3].map(() => ask("192.0.2.1")));
  expect(results.filter(({ status }) => status !== 201)).toMatchObject([
    { status: 429, ...naming("too-fast", "max-creations") },
  ]);
  expect(await ask("192.0.2.2")).toMatchObject({ status: 201 });
  const full = { status: 503, ...naming("too-many-matches", "max-matches") };
  for (let at = 0; at < 3; at++) expect(await ask("192.0.2.2")).toMatchObject(full);
  wait(300);
  expect(await ask("192.0.2.1")).toMatchObject(full);
});

test("a rematch counts as a creation, once", async () => {
  const server = await rig({ creations: 3 });
  const { json: first } = await create(server);
  async function finish(request) {
    const host = await server.seated("red", request);
    if (host.roster.lobby) await host.ask("start", {});
    await host.command({ type: "win" });
    await until(() => expect(host.roster.ended).toBe(true));
    return host;
  }
  const host = await finish({ match: first.id });
  const { match } = await host.ask("rematch", {});
  for (let at = 0; at < 3; at++) expect(await host.ask("rematch", {})).toEqual({ ok: true, match });
  expect(await create(server)).toMatchObject({ status: 201 });
  const again = await finish({ match, token: host.token });
  expect((await again.ask("rematch", {})).refusal).toMatchObject(naming("too-fast", "max-creations"));
});

test("an uploaded map is held to each limit, and the operator's own to none of them", async () => {
  const folder = scratchFolder();
  const limits = { mapBytes: 1024, mapSide: 128, mapAnts: 20, mapColonies: 2, mapItems: 3 };
  const server = await rig({ mapFolders: [folder], ...limits });
  const food = [1, 2, 3, 4].map((x) => ({ x, y: 1, amount: 1 }));
  const few = { ants: { miner: 1 }, brood: 0 };
  const cases = [
    ["too-large", "max-map-bytes", { surface: { rows: Array(30).fill(".".repeat(40)) }, colonies: [colony] }],
    ["map-too-large", "max-map-side", { surface: { height: 129 }, colonies: [colony] }],
    ["map-too-large", "max-map-ants", { colonies: [{ ...colony, ants: { miner: 10 }, brood: 11 }] }],
    ["map-too-large", "max-map-colonies", { colonies: [20, 50, 80].map((x) => ({ x, y: 20, ...few })) }],
    ["map-too-large", "max-map-items", { surface: { food }, colonies: [colony] }],
  ];
  for (const [code, flag, map] of cases) {
    for (const body of [{ map }, { mapText: JSON.stringify(map) }]) {
      expect(await create(server, body)).toMatchObject({ status: 413, ...naming(code, flag) });
    }
    writeFileSync(join(folder, `${flag}.json`), JSON.stringify(map));
    const { json: own } = await create(server, { map: flag });
    expect(await create(server, { mapOfMatch: own.id })).toMatchObject({ status: 201 });
  }
  const atTheLimits = {
    surface: { food: food.slice(1) },
    colonies: [20, 50].map((x) => ({ x, y: 20, ants: { miner: 10 }, brood: 0 })),
  };
  expect(await create(server, { map: atTheLimits })).toMatchObject({ status: 201 });
  expect((await call(server, "/api/server")).json.limits).toMatchObject({
    "max-map-side": 128,
    "max-matches": 128,
  });
});

test("no upload is parsed on the sockets' thread, and one that is too large is not parsed at all", async () => {
  const server = await rig();
  const empties = (bytes) => `{"map":{"colonies":[${"{},".repeat(bytes / 3)}{}]}}`;
  const parse = vi.spyOn(JSON, "parse");
  onTestFinished(() => parse.mockRestore());
  const tooLarge = { status: 413, ...naming("too-large", "max-map-bytes") };
  expect(await create(server, empties(15_000_000))).toMatchObject(tooLarge);
  expect(await create(server, gzipSync(empties(15_000_000)), { "content-encoding": "gzip" })).toMatchObject(
    tooLarge,
  );
  expect(await create(server, empties(900_000))).toMatchObject({ status: 400, code: "bad-map" });
  expect(await create(server, Buffer.alloc(100_000, 0xfe))).toMatchObject({ status: 400, code: "bad-json" });
  expect(Math.max(...parse.mock.calls.map(([text]) => text.length))).toBeLessThan(50_000);
});

test("uploads have a rate, which broken ones count towards and named maps do not", async () => {
  const server = await rig({ uploads: 2 });
  for (let at = 0; at < 2; at++)
    expect(await create(server, { mapText: "{" })).toMatchObject({ code: "bad-map" });
  expect(await create(server, { map: { colonies: [colony] } })).toMatchObject(
    naming("too-fast", "max-uploads"),
  );
  expect(await create(server, { map: "meadow" })).toMatchObject({ status: 201 });
});
