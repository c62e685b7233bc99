import { expect, onTestFinished, test } from "vitest";
import { shippedMap } from "../../../mapkit/test/shipped-maps.ts";
import { BUILT_WORKER, rig, until } from "../fixtures/rig.ts";
import { joinAsOutsider } from "./client.ts";
import { codesOf, pairsOf, TURNS } from "./mirror.ts";

const LAYERS = ["overview", "surface", "scent", "nest:0"];
const OK = { ok: true };
const EVERY_CHANGE = [
  ...["size", "headings"].map((part) => `keyframe ${part}`),
  ...["runs", "vanish", "steps", "moves", "looks", "appear", "events"].map((part) => `diff ${part}`),
  ...[...TURNS.keys()].map((code) => `step ${code}`),
  "words of 0",
];

/** What a socket has been sent. A layer's diffs count from its last keyframe, which would hide a mistake. */
function overhear(socket) {
  const diffs = new Map();
  const heard = { met: new Set(), diffs: () => [...diffs.values()].reduce((sum, n) => sum + n, 0) };
  socket.on("blank", () => {
    heard.met.add("blank");
    diffs.clear();
  });
  socket.on("frame", ({ layer, keyframe, grids = {}, crowds = {}, events = [] }) => {
    const kind = keyframe ? "keyframe" : "diff";
    diffs.set(layer, keyframe ? 0 : diffs.get(layer) + 1);
    if (events.length) heard.met.add(`${kind} events`);
    for (const change of [...Object.values(grids), ...Object.values(crowds)]) {
      for (const [part, value] of Object.entries(change)) if (value.length) heard.met.add(`${kind} ${part}`);
      for (const code of codesOf(change.steps)) heard.met.add(`step ${code}`);
      if (pairsOf(change.steps).some((pair) => pair >= 8192)) heard.met.add("words of 0");
    }
  });
  return heard;
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

const ofOutsider = ({ facts, grids, crowds, events }) => ({
  facts,
  grids,
  crowds: mapValues(crowds, (members) => members.map(({ id, x, y, look }) => [id, x, y, look])),
  events,
});

const ofSdk = ({ facts, grids, crowds, events }) => ({
  facts,
  grids: mapValues(grids, ({ width, height, cells }) => ({ width, height, cells: [...cells] })),
  crowds: mapValues(crowds, ({ count, id, x, y, look }) =>
    Array.from({ length: count }, (_, i) => [id[i], x[i], y[i], look[i]]),
  ),
  events: events.map(({ event }) => event),
});

/** A new match, with the outsider as its host and the SDK beside it as the same person. */
async function host(body, layers) {
  const home = { game: "colony", map: shippedMap("meadow"), seed: 1, speed: 0.25 };
  const server = await rig({ workerFile: BUILT_WORKER, home });
  const response = await fetch(new URL("/api/matches", server.url), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  expect(response.status).toBe(201);
  const { id: match, hostToken } = await response.json();
  const client = await joinAsOutsider(server.url, { match, hostToken });
  onTestFinished(client.close);
  const heard = overhear(client.socket);
  const { token, roster } = client.welcome;
  const sdk = await server.visit({ match, token });
  if (roster.lobby) {
    expect(await client.sit(roster.seats[0])).toMatchObject({ ok: true, seated: true });
    expect(await client.ask("start")).toMatchObject(OK);
  }
  expect(await client.watch(layers)).toMatchObject(OK);
  await sdk.watch(layers);

  async function compare() {
    const newcomer = await joinAsOutsider(server.url, { match, token });
    await newcomer.watch(layers);
    newcomer.close();
    for (const layer of layers) {
      const view = client.views.get(layer);
      expect(ofOutsider(view)).toEqual(ofSdk(sdk.view(layer)));
      // This takes in the headings, which the SDK does not show.
      expect(view).toEqual(newcomer.views.get(layer));
    }
  }

  return {
    client,
    heard,
    seats: roster.seats,
    async play(speed, diffs) {
      const goal = heard.diffs() + diffs;
      expect(await client.ask("pace", { speed, paused: false })).toMatchObject(OK);
      await until(() => expect(heard.diffs()).toBeGreaterThanOrEqual(goal));
    },
    async pauseAndCompare() {
      expect(await client.ask("pace", { paused: true })).toMatchObject(OK);
      await until(compare);
    },
  };
}

test("a client written from the docs mirrors a colony, slow and fast, through every kind of change", async () => {
  // A word of 0 needs many ants in a row to keep still, which is rare in a small colony.
  const ants = { explorer: 60, miner: 100, childcare: 100, foodmanager: 100, warrior: 40 };
  const map = { colonies: [{ x: 40, y: 40, ants }] };
  const { client, heard, seats, play, pauseAndCompare } = await host({ map, seed: 7 }, LAYERS);
  expect(await client.sit(seats[0])).toMatchObject({ ok: true, seated: true });
  const flag = { type: "flag", colony: 0, kind: "forage", x: 44, y: 40 };
  const answer = await client.command({ type: "dig", colony: 0, x: 20, y: 12 });
  expect(answer).toMatchObject(OK);
  expect(await client.command({ type: "dig", colony: 0, x: 20, y: 12 }, 1)).toEqual(answer);
  expect(await client.command(flag, 1)).toMatchObject({ refusal: { code: "number-used" } });
  expect(await client.command(flag)).toMatchObject(OK);
  await play(1, 200);
  await pauseAndCompare();

  // Only the keyframe of a feed that is under way has headings, and the diffs after it depend on them.
  expect(await client.ask("refresh", { layer: "nest:0" })).toMatchObject(OK);
  expect(await client.command({ type: "unflag", colony: 0, flag: 1 })).toMatchObject(OK);
  await play(16, 100);
  await until(() => expect(EVERY_CHANGE.filter((change) => !heard.met.has(change))).toEqual([]));
  await pauseAndCompare();
}, 120_000);

test("it mirrors a side's fogged view, and starts again when its audience changes", async () => {
  const layers = [...LAYERS, "nest:1"];
  const { client, heard, seats, play, pauseAndCompare } = await host({ map: "duel", seed: 3 }, layers);
  const sight = () => new Set(client.views.get("surface").grids.sight.cells);
  await play(16, 10);
  expect(sight()).toEqual(new Set());

  expect(await client.sit(seats[0])).toMatchObject({ ok: true, seated: true });
  await until(() => expect(heard.met).toContain("blank"));
  expect(await client.command({ type: "mix", colony: 0, shares: { miner: 30 } })).toMatchObject(OK);
  expect(await client.command({ type: "mix", colony: 1, shares: { miner: 30 } })).toMatchObject({
    refusal: { code: "not-your-colony" },
  });
  await play(16, 200);
  await until(() => expect(sight()).toEqual(new Set([0, 1, 2])));
  await pauseAndCompare();

  expect(await client.ask("stand")).toMatchObject(OK);
  await until(() => expect(sight()).toEqual(new Set()));
  await play(16, 10);
  await pauseAndCompare();
}, 120_000);

test("it answers probes, and asks for a keyframe when a diff does not follow on", async () => {
  const { client, play, pauseAndCompare } = await host({ map: "meadow", seed: 7 }, ["surface"]);
  const sent = [];
  client.socket.onAnyOutgoing((event, fields) => sent.push({ event, ...fields }));
  await play(4, 2);
  // As if the last diff had been lost.
  Object.assign(client.views.get("surface"), { number: client.views.get("surface").number - 1, crowds: {} });
  await until(() => expect(client.views.get("surface").crowds).toHaveProperty("ants"));
  expect(sent.filter(({ event }) => event === "refresh")).toEqual([{ event: "refresh", layer: "surface" }]);
  await play(4, 3);
  await pauseAndCompare();

  // A line of chat is not a frame, so only a probe acknowledges it.
  await client.ask("chat", { text: "Hello" });
  await until(() => expect(sent.some(({ probe }) => probe > 0)).toBe(true));
}, 120_000);

const raidLevel = (width) => ({
  name: `${width} wide`,
  parSeconds: 60,
  seconds: 300,
  rows: Array(5).fill(",,....1".padEnd(width, ".")),
  entries: [0, 2, 4].map((y) => ({ x: 0, y })),
  hero: { x: 2, y: 1 },
  buildings: [{ kind: "garden", x: width - 3, y: 2 }],
});

test("it mirrors a raid, whose grid changes size between levels", async () => {
  const map = { game: "raid", name: "Two gardens", levels: [raidLevel(16), raidLevel(20)] };
  const { client, heard, play, pauseAndCompare } = await host({ map, lobby: true }, ["field"]);
  const begin = { type: "begin", hero: "queen", march: "straight" };
  expect(await client.command(begin)).toMatchObject(OK);
  for (const troop of ["raider", "spitter"]) {
    expect(await client.command({ type: "release", troop, point: 2 })).toMatchObject(OK);
  }
  await play(8, 1);
  await until(() => expect(client.views.get("field").grids.ground.width).toBe(20));
  await pauseAndCompare();
  expect(heard.met).toContain("diff size");
}, 120_000);
