// Nodes in this process, on real engines, playing the tally game.
import { createMatch, listMatches } from "@formicary/sdk";
import { Redis } from "ioredis";
import { decode } from "notepack.io";
import { expect, onTestFinished } from "vitest";
import { query, startPostgres, startRedis } from "../../../../scripts/cluster/engines.ts";
import { mapOf } from "../../../../scripts/soak/runs.ts";
import { freePort } from "../../../../scripts/soak/served.ts";
import { unpack } from "../../src/cluster/redis.ts";
import { add } from "../fixtures/bench.ts";
import { BUILT_WORKER, next, rig, until } from "../fixtures/rig.ts";
import { wireTo } from "../fixtures/wire.ts";
import { clusterTest } from "./rig.ts";

async function nodesOf(roles, options = {}) {
  const engines = [await startRedis(), await startPostgres()];
  onTestFinished(() => Promise.all(engines.map((engine) => engine.remove())));
  const [redisUrl, databaseUrl] = engines.map(({ url }) => url);
  const start = (role, more = {}) => rig({ redisUrl, databaseUrl, role, ...options, ...more });
  const nodes = [];
  for (const role of roles) nodes.push(await start(role));
  return { nodes, start, redisUrl, databaseUrl };
}

const taken = ({ logged }) => logged.filter(({ msg }) => msg === "Match taken").map(({ match }) => match);

clusterTest(
  "a frame crosses once to each gateway that needs it and to no other, and no acknowledgement crosses",
  async () => {
    const { nodes, redisUrl } = await nodesOf(["tick", "gateway", "gateway"]);
    const [, near, far] = nodes;
    const { id } = await createMatch({ speed: 8 }, far.url);
    const [spy, asker] = [new Redis(redisUrl), new Redis(redisUrl)];
    onTestFinished(() => [spy, asker].map((redis) => redis.disconnect()));
    const items = [];
    spy.on("smessageBuffer", (channel, bytes) => {
      for (const item of unpack(decode(bytes).data.packet.data[1])[3])
        items.push({ channel: String(channel), ...item });
    });
    await spy.ssubscribe(...(await asker.pubsub("SHARDCHANNELS")));

    await far.visit({ match: id });
    const watchers = [await near.visit({ match: id }), await near.visit({ match: id })];
    for (const watcher of watchers) await watcher.watch(["board"]);
    const diffs = () => items.filter(({ notice }) => notice?.frame && !notice.frame.keyframe);
    // Well past a window's worth, which would have stalled them if their acknowledgements had gone unheard.
    await until(() => expect(diffs().length).toBeGreaterThan(40));
    const { tick } = diffs()
      .map(({ notice }) => JSON.parse(notice.json))
      .at(-1);
    for (const watcher of watchers) await until(() => expect(watcher.tick).toBeGreaterThan(tick));

    expect(new Set(diffs().map(({ channel }) => channel)).size).toBe(1);
    expect(new Set(diffs().map(({ notice }) => notice.frame.number)).size).toBe(diffs().length);
    expect([...new Set(items.flatMap(({ order }) => order?.name ?? []))]).toEqual(["join", "watch"]);
  },
);

clusterTest(
  "a gateway holds back what a stalled socket has no room for, tells the match, and catches it up",
  async () => {
    const [, gateway] = (await nodesOf(["tick", "gateway"], { coverAfterMs: 0 })).nodes;
    const wire = await wireTo(gateway.url);
    const layers = ["flood:30000", "flood:30001", "flood:30002", "flood:30003"];
    const [prompt, slow] = [await gateway.seated(), await gateway.seated("blue", { url: wire.url })];
    for (const watcher of [prompt, slow]) await watcher.watch(layers);
    const slowOne = () => prompt.roster.people.find(({ id }) => id === slow.person);
    await until(() => expect(slowOne().seat).toBe("blue"));
    const present = slowOne();

    wire.stall();
    const from = prompt.tick;
    await until(() => expect(prompt.tick).toBeGreaterThan(from + 25));
    for (let line = 0; line < 200; line++) await prompt.ask("chat", { text: "蟻".repeat(300) });
    await until(() => expect(slowOne()).not.toEqual(present));
    expect(wire.held()).toBeLessThan(1_000_000);
    expect(await (await fetch(`${gateway.url}/metrics`)).text()).toContain("formicary_stalled_clients 1");

    wire.flow();
    const { tick } = await prompt.step();
    for (const layer of layers) await until(() => expect(slow.view(layer)?.facts.ticks).toBe(tick));
    await until(() => expect([slow.chat.at(-1)?.number, slow.roster.pace.paused]).toEqual([200, true]));
    await until(() => expect(slowOne()).toEqual(present));
    expect(wire.connections()).toBe(1);
  },
);

clusterTest("matches go to the node with most to spare, and are refused once none has room", async () => {
  const { nodes } = await nodesOf(["tick", "tick", "gateway"], { mostMatches: 3 });
  const [first, second, { url }] = nodes;
  const create = async () => (await createMatch({}, url)).id;
  const ids = [await create(), await create(), await create()];
  // With the home match, which came when only the first was there.
  expect([taken(first).length, taken(second).length]).toEqual([2, 2]);

  ids.push(...(await Promise.all([create(), create(), create()])));
  await expect(create()).rejects.toMatchObject({
    code: "too-many-matches",
    message: expect.stringContaining("--max-matches"),
  });
  expect(
    (await listMatches(url))
      .slice(1)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(ids.sort());
});

clusterTest(
  "a match that is put away is listed, wakes through any gateway, and can be ended by the operator",
  async () => {
    const patience = { sleepAfterMs: 300, closeAfterMs: 300, graceMs: 0 };
    const { nodes, databaseUrl } = await nodesOf(["tick", "gateway", "gateway"], patience);
    const [, near, far] = nodes;
    const { id } = await createMatch({}, near.url);
    const leases = () => query(databaseUrl, `select wanted from leases where match_id = '${id}'`);
    const player = await near.seated("red", { match: id });
    await player.command(add(7));
    player.close();
    await until(async () => expect(await leases()).toEqual([{ wanted: 0 }]));
    expect(await listMatches(far.url)).toMatchObject([{ home: true }, { id, people: 0 }]);

    const again = await far.visit({ match: id });
    await again.watch(["board"]);
    await until(() => expect(again.view("board").facts.total).toBe(7));

    const closed = next(again, "closed");
    const headers = { Authorization: `Bearer ${far.operatorKey}` };
    const end = async () =>
      (await fetch(`${near.url}/api/operator/matches/${id}`, { method: "DELETE", headers })).status;
    expect([await end(), (await closed).code]).toEqual([200, "ended-by-operator"]);
    await until(async () => expect(await leases()).toEqual([]));
    expect(await end()).toBe(404);
  },
);

clusterTest("there is one home match, and the next seed follows it", async () => {
  const { nodes } = await nodesOf(["gateway", "tick", "tick"], { homeIntervalMs: 0 });
  const [gateway] = nodes;
  const host = await gateway.seated();
  const closed = next(host, "closed");
  await host.command({ type: "win" });
  expect(await closed).toMatchObject({ code: "match-over" });
  const second = await gateway.visit();
  expect([second.roster.seed, await listMatches(gateway.url)]).toMatchObject([
    2,
    [{ id: second.roster.match }],
  ]);
});

clusterTest(
  "a tick node that starts with another seed replaces the home match, and keeps it as a save",
  async () => {
    const home = { game: "colony", map: mapOf("meadow"), seed: 1, speed: 1 };
    const { nodes, start } = await nodesOf(["gateway", "tick"], { home, workerFile: BUILT_WORKER });
    const [gateway] = nodes;
    await start("tick", { home: { ...home, seed: 5 } });
    const { roster } = await gateway.visit();
    expect(roster).toMatchObject({ home: true, seed: 5 });
    await until(async () => expect(await listMatches(gateway.url)).toMatchObject([{ id: roster.match }]));
    expect(await (await fetch(`${gateway.url}/api/saves`)).text()).toContain("Meadow, seed 1");
  },
);

clusterTest("a match that has stopped five nodes is not taken again", async () => {
  const { nodes, start, databaseUrl } = await nodesOf(["gateway", "tick"]);
  const [gateway, tickNode] = nodes;
  const { id } = await createMatch({}, gateway.url);
  await tickNode.close();
  await query(databaseUrl, `update matches set attempts = 5 where id = '${id}'`);
  await start("tick");
  await expect(gateway.visit({ match: id })).rejects.toMatchObject({ code: "match-failed" });
  expect((await gateway.visit()).roster.home).toBe(true);
});

clusterTest(
  "every role answers /healthz, one cookie opens every gateway, and none takes polling",
  async () => {
    const { nodes } = await nodesOf(["gateway", "tick", undefined], { password: "aphid" });
    const [first, tickNode, both] = nodes;
    for (const { url } of nodes) expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ ok: true });

    const asking = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: '{"password":"aphid"}',
    };
    const [cookie] = (await fetch(`${first.url}/api/password`, asking)).headers.getSetCookie()[0].split(";");
    const statusAt = async ({ url }, path) => (await fetch(url + path, { headers: { cookie } })).status;
    expect(await statusAt(both, "/api/matches")).toBe(200);
    expect([await statusAt(tickNode, "/metrics"), await statusAt(tickNode, "/api/matches")]).toEqual([
      200, 404,
    ]);
    expect(await statusAt(first, "/socket.io/?EIO=4&transport=polling")).toBe(400);
  },
);

clusterTest("a node that cannot reach Redis says so, without its password", async () => {
  const { start } = await nodesOf([]);
  const failure = await start("tick", { redisUrl: `redis://:hunter2@127.0.0.1:${await freePort()}` }).catch(
    String,
  );
  expect(failure).toMatch(
    /^Error: Redis at 127.0.0.1:\d+ cannot be used: connect ECONNREFUSED [\d.:]+ Put that right, or check --redis.$/,
  );
});

clusterTest("a full cluster still replaces its home match", async () => {
  const [gateway] = (await nodesOf(["gateway", "tick"], { mostMatches: 1, homeIntervalMs: 0 })).nodes;
  await createMatch({}, gateway.url);
  await (await gateway.seated()).command({ type: "throw" });
  await until(async () => expect((await gateway.visit()).roster).toMatchObject({ home: true, seed: 2 }));
});

clusterTest("an idle node that is cut off from the database leaves the jobs to the others", async () => {
  const { nodes, start, databaseUrl } = await nodesOf(["gateway", "tick"]);
  const wire = await wireTo(databaseUrl);
  const relayed = new URL(databaseUrl);
  relayed.port = new URL(wire.url).port;
  const cutOff = await start("tick", { databaseUrl: relayed.href });
  wire.sever();
  const { id } = await createMatch({}, nodes[0].url);
  expect([taken(nodes[1]).at(-1), taken(cutOff)]).toEqual([id, []]);
});

clusterTest("a damaged row fails its own match, and no other", async () => {
  const { nodes, databaseUrl } = await nodesOf(["gateway", "tick"]);
  const [gateway] = nodes;
  await query(databaseUrl, "insert into matches values ('abcdefghjk', 1, 0, 0, '{', '{}', '{}')");
  expect(await listMatches(gateway.url)).toMatchObject([{ home: true }]);
  await expect(gateway.visit({ match: "abcdefghjk" })).rejects.toMatchObject({ code: "match-failed" });
});
