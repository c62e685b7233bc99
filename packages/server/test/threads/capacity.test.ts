import { writeSave } from "@formicary/archive";
import { readMap } from "@formicary/mapkit";
import { createMatch, endMatch, loadSave, uploadSave } from "@formicary/sdk";
import { expect, test } from "vitest";
import { create, metric, naming } from "../door/callers.ts";
import { rig, until } from "../fixtures/rig.ts";
import { ANN, colonyServer, freshSave } from "../saves/savers.ts";

const FULL = naming("too-many-ants", "max-ants");
const supercolony = { map: "supercolony", lobby: true };

test("there is room for two supercolonies and small matches, however many ask at once", async () => {
  const server = await rig();
  const answers = await Promise.all([1, 2, 3, 4].map(() => create(server, supercolony)));
  expect(answers.filter(({ status }) => status !== 201)).toMatchObject([
    { status: 503, ...FULL },
    { status: 503, ...FULL },
  ]);
  await createMatch({}, server.url);
  await endMatch(answers.find(({ status }) => status === 201).json.id, server.operatorKey, server.url);
  expect(await create(server, supercolony)).toMatchObject({ status: 201 });
});

test("wide land counts too, however few ants it has", async () => {
  const server = await rig({ allAnts: 10_000 });
  const map = { surface: { width: 512, height: 512 }, colonies: [{ x: 20, y: 20 }] };
  expect(await create(server, { map })).toMatchObject({ status: 503, ...FULL });
});

test("a sleeping match gives way, and cannot be woken while its room is taken", async () => {
  const server = await rig({ allAnts: 20_000, sleepAfterMs: 0 });
  const map = { surface: { width: 512, height: 512 }, colonies: [{ x: 20, y: 20 }] };
  const sleeper = await createMatch({ map }, server.url);
  await until(async () => expect(await metric(server, 'matches{state="asleep"}')).toBe(1));
  const { id } = await createMatch({ map, keepRunning: true }, server.url);
  await expect(server.visit({ match: sleeper.id })).rejects.toMatchObject({ refusal: FULL });
  await endMatch(id, server.operatorKey, server.url);
  expect((await server.visit({ match: sleeper.id })).roster.match).toBe(sleeper.id);
});

test("a save counts by the ants that it holds, and not by those that its map began with", async () => {
  const server = await colonyServer({ allAnts: 1500 });
  const mapWith = (explorer: number) =>
    readMap(
      JSON.stringify({
        surface: { width: 48, height: 32 },
        colonies: [{ x: 10, y: 16, ants: { explorer } }],
      }),
      "Yard",
    ).map;
  const grown = { ...freshSave(mapWith(1000)), setup: freshSave(mapWith(5)).setup };
  const { id } = await uploadSave(writeSave(grown), "Grown", server.url, ANN);
  await loadSave(id, server.url, ANN);
  await expect(loadSave(id, server.url, ANN)).rejects.toMatchObject(FULL);
  const census = () =>
    Promise.all(["awake", "asleep"].map((state) => metric(server, `matches{state="${state}"}`)));
  await until(async () => expect((await census()).reduce((sum, count) => sum + count)).toBe(2));
});
