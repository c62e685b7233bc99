// Where SQLite and PostgreSQL would differ, if left to themselves.
import { expect, onTestFinished, test } from "vitest";
import { KeptMaps } from "../src/maps/kept-maps.ts";
import { Cabinet } from "../src/saves/cabinet.ts";
import { openStore } from "../src/store/store.ts";
import { databaseOf } from "./fixtures/databases.ts";
import { BUILT_WORKER, scratchFolder } from "./fixtures/rig.ts";
import { mapOf, studio } from "./replays/studio.ts";

async function emptyDatabase() {
  const dataFolder = scratchFolder();
  const store = await openStore({
    dataFolder,
    databaseUrl: await databaseOf(dataFolder),
    mapWorkerFile: BUILT_WORKER,
  });
  onTestFinished(() => store.close());
  return store.database;
}

const filed = { file: new Uint8Array(1), name: "Yard", game: "colony", map: "Yard", tick: 1, ended: false };

test("text comes back whole, but for what no database can hold", async () => {
  const maps = new KeptMaps(await emptyDatabase(), { ownerMaps: 1, keptMaps: 1 });
  const { name } = await maps.add(
    { map: mapOf("yard"), text: "a\0b\ud800c🐜\\x00'%", preview: new Uint8Array(1) },
    "ann",
  );
  expect(await maps.find(name, "text")).toBe("a\uFFFDb\uFFFDc🐜\\x00'%");
  expect(await maps.find(name.toUpperCase(), "text")).toBeUndefined();
});

test("a view is stored as its own bytes, and the largest tick as itself", async () => {
  const cabinet = new Cabinet(await emptyDatabase());
  const tick = Number.MAX_SAFE_INTEGER;
  const { id } = await cabinet.add({ ...filed, tick, file: Uint8Array.of(9, 0, 255, 92, 9).subarray(1, 4) });
  const file = await cabinet.fileOf(id);
  expect(file).toStrictEqual(Uint8Array.of(0, 255, 92));
  expect(file.buffer.byteLength).toBe(3);
  expect(await cabinet.find("id", id)).toMatchObject({ tick });
});

test("saves that are made at once are held to the limit", async () => {
  const cabinet = new Cabinet(await emptyDatabase());
  const claim = { owner: "ann", limits: { ownerSaves: 3, ownerSaveBytes: 99, allSaveBytes: 99 } };
  await Promise.allSettled(Array.from({ length: 12 }, () => cabinet.add(filed, claim)));
  expect(await cabinet.all()).toHaveLength(3);
});

test("a name with a NUL in it is just not found", async () => {
  const { url } = await studio();
  for (const path of ["replays/a%00", "replays?after=%00", "maps/a%00", "replays/%00/reels/99999999999"])
    expect([path, (await fetch(`${url}/api/${path}`)).status]).toEqual([path, 404]);
});
