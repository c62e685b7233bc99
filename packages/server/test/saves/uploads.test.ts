import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BadFile, writeSave } from "@formicary/archive";
import { hashOf } from "@formicary/engine";
import { listSaves, uploadSave } from "@formicary/sdk";
import { expect, onTestFinished, test } from "vitest";
import { shippedNames } from "../../../mapkit/test/shipped-maps.ts";
import { DEFAULT_LIMITS } from "../../src/door/limits.ts";
import { Errands } from "../../src/replays/errands.ts";
import { vetSave } from "../../src/saves/vetting.ts";
import { call, naming } from "../door/callers.ts";
import { BUILT_WORKER, ROOT, until } from "../fixtures/rig.ts";
import { ANN, colonyServer, freshFile, freshSave, shipped } from "./savers.ts";

const vet = (save, limits = {}, shelved = []) =>
  vetSave(writeSave(save), "", { ...DEFAULT_LIMITS, ...limits }, shelved);

test("a bad file is refused with its cause, and nothing is stored", async () => {
  const server = await colonyServer({ saveBytes: 200_000, unpackedBytes: 2 ** 21 });
  const file = Buffer.from(freshFile());
  const cases = [
    [file.subarray(0, -100), { code: "damaged", message: expect.stringContaining("cut short") }],
    [file.with(-50, file.at(-50) ^ 1), { code: "damaged", message: expect.stringContaining("checksum") }],
    [new Uint8Array(), { code: "wrong-file", message: expect.stringContaining("empty") }],
    [Buffer.from("GIF89a"), { code: "wrong-file" }],
    [readFileSync(join(ROOT, "packages/archive/test/fixtures/colony-1.replay")), { code: "wrong-file" }],
    [file.with("formicary save ".length, "9".charCodeAt(0)), { code: "newer-version" }],
    [freshFile({ rulesVersion: 999 }), { code: "newer-version" }],
    [freshFile({ game: "chess" }), { code: "no-such-game" }],
    [freshFile({ state: { world: 1 } }), { code: "damaged" }],
    [freshFile({ setup: { map: { name: "Bare" }, seed: 1 } }), { code: "bad-map" }],
    [
      freshFile({ state: { cells: new Uint8Array(2 ** 23) } }),
      naming("too-large", "max-save-unpacked-bytes"),
    ],
    [new Uint8Array(200_001), naming("too-large", "max-save-bytes")],
  ];
  for (const [bytes, refusal] of cases) {
    await expect(uploadSave(bytes, "Bad", server.url, ANN)).rejects.toMatchObject(refusal);
  }
  const asJson = { method: "POST", body: {}, headers: { "X-Formicary-Key": ANN.key } };
  for (const path of ["/api/saves/upload", "/api/replays"])
    expect(await call(server, path, asJson)).toMatchObject({ status: 415, code: "not-a-file" });
  expect(await listSaves(server.url, ANN)).toEqual([]);
  expect(await uploadSave(file, "Good", server.url, ANN)).toMatchObject({ name: "Good" });
});

test("work on whole files is done one at a time, and a ninth that would wait is refused", async () => {
  const errands = new Errands(BUILT_WORKER, DEFAULT_LIMITS);
  onTestFinished(() => errands.close());
  const finishers = [];
  const run = () => errands.run(() => new Promise((finish) => finishers.push(finish)));
  const waiting = Array.from({ length: 8 }, run);
  expect(run).toThrow("busy");
  for (const [place, errand] of waiting.entries()) {
    await until(() => expect(finishers).toHaveLength(place + 1));
    finishers[place]();
    await errand;
  }
  expect(await errands.run(async () => "done")).toBe("done");
});

test("an upload that outlasts its time is refused", async () => {
  // No thread starts, let alone reads a file, in a millisecond.
  const { url } = await colonyServer({ uploadSeconds: 0.001 });
  await expect(uploadSave(freshFile(), "", url, ANN)).rejects.toMatchObject(
    naming("too-slow", "max-save-seconds"),
  );
});

test("a save of any shipped map can be uploaded under the standard limits", async () => {
  const server = await colonyServer({ uploadSeconds: 600 });
  for (const file of shippedNames()) {
    const map = shipped(file);
    const listing = await uploadSave(writeSave(freshSave(map)), file, server.url, ANN);
    expect(listing, file).toMatchObject({ map: map.name });
  }
});

test("only a map that the server has, unchanged, lifts the limits of an upload, and not those of the server", () => {
  const save = freshSave();
  const shelved = [hashOf(save.setup.map)];
  const altered = { ...save, setup: { ...save.setup, map: { ...save.setup.map, seed: 99 } } };
  expect(vet(save, { mapAnts: 1 }, shelved)).toMatchObject({ map: "Yard" });
  expect(vet(altered, { mapAnts: 1 }, shelved)).toMatchObject({
    refusal: naming("map-too-large", "max-map-ants"),
  });
  expect(vet(save, { allAnts: 1 }, shelved)).toMatchObject({ refusal: naming("map-too-large", "max-ants") });
});

test("a save is held to the limits of an uploaded map, whatever map it claims to be of", () => {
  const [small, large] = [freshSave(), freshSave(shipped("four-corners"))];
  const refusal = (flag: string) => ({ refusal: naming("map-too-large", flag) });
  expect(vet(small, { mapColonies: 1 })).toMatchObject(refusal("max-map-colonies"));
  expect(vet(small, { mapSide: 40 })).toMatchObject(refusal("max-map-side"));
  expect(vet(small, { mapBytes: 10 })).toMatchObject(refusal("max-map-bytes"));

  const disguised = { ...large, setup: small.setup };
  const limits = { mapSide: 48, mapAnts: small.state.world.ants.count + 30 };
  expect(vet(small, limits)).toMatchObject({ map: "Yard" });
  expect(vet(disguised, { mapSide: limits.mapSide })).toMatchObject(refusal("max-map-side"));
  const colonies = small.setup.map.colonies.map((colony) => ({
    ...colony,
    ants: { ...colony.ants, explorer: 90 },
  }));
  const crowded = { ...freshSave({ ...small.setup.map, colonies }), setup: small.setup };
  expect(vet(crowded, limits)).toMatchObject(refusal("max-map-ants"));
  expect(() => vet({ ...small, state: { ...small.state, annals: 7 } })).toThrow(BadFile);
});
