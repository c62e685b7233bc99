import { readRecording, verify } from "@formicary/archive";
import { findGame } from "@formicary/games";
import { createMatch, describeReplay, downloadReplay, fetchProgramme, listScores } from "@formicary/sdk";
import { expect, test } from "vitest";
import { until } from "../fixtures/rig.ts";
import { MAPS, mapFolder, refusedAs, studio } from "./studio.ts";

const DIG = { type: "dig", colony: 0, x: 20, y: 12 };
const entriesOn = async ({ url }, map) => (await listScores(url)).find((board) => board.map === map).entries;

test("a ranked win is entered with its replay, which is closed until then, and the board keeps the best", async () => {
  const server = await studio({ scores: 1 });
  const host = await server.host({ map: "errand", ranked: true }, { name: "<b>Ann</b>" });
  expect(host.roster).toMatchObject({ ranked: true, recording: { open: false } });
  const { id } = host.roster.recording;
  await until(() => expect(fetchProgramme(id, server.url)).rejects.toMatchObject(refusedAs("replay-closed")));
  await host.command(DIG);
  await server.playOut(host);
  const entry = { names: ["<b>Ann</b>"], measure: "time", value: 60, replay: id, at: expect.any(Number) };
  expect(await entriesOn(server, "errand")).toEqual([entry]);
  const recording = readRecording(await downloadReplay(id, server.url));
  expect(recording.setup.secret).toMatch(/^[0-9a-f]{32}$/);
  expect(verify(recording, findGame).verdict).toBe("verified");

  const equal = await server.host({ map: "errand", ranked: true });
  await equal.command(DIG);
  expect(await server.playOut(equal)).toMatchObject({ ranked: false, kept: false });
  expect(await entriesOn(server, "errand")).toEqual([entry]);
});

test("a better score pushes a worse one off, whose replay can then be evicted", async () => {
  const siege = { ...MAPS.yard, mode: "survival" };
  const server = await studio({ scores: 1, mapFolders: [mapFolder({ siege })] });
  const quitter = await server.host({ map: "siege", ranked: true });
  await quitter.command({ type: "surrender" });
  const worse = await server.playOut(quitter);
  expect(worse.ranked).toBe(true);
  const stayer = await server.host({ map: "siege", ranked: true }, { name: "Ben" });
  await stayer.pace({ speed: "max" });
  await stayer.watch(["overview"]);
  await until(() => expect(stayer.tick).toBeGreaterThan(600));
  await stayer.command({ type: "surrender" });
  const { id } = await server.playOut(stayer);
  const value = await until(() => server.summaries()[1].outcome.score);
  expect(await entriesOn(server, "siege")).toMatchObject([
    { names: ["Ben"], measure: "score", value, replay: id },
  ]);
  expect(await describeReplay(worse.id, server.url)).toMatchObject({ ranked: false, kept: false });
});

test("a win over the computer gives its strength, and nobody watches through the fog meanwhile", async () => {
  const [red, blue] = MAPS.feud.colonies;
  const rout = { ...MAPS.feud, colonies: [{ ...red, ants: { explorer: 60 }, food: 200 }, blue] };
  const server = await studio({ mapFolders: [mapFolder({ rout })] });
  const host = await server.host(
    { map: "rout", ranked: true },
    { arrange: [{ seat: "blue", strength: "easy" }] },
  );
  const watcher = await server.visit({ match: host.roster.match });
  expect((await watcher.watch(["surface"])).ok).toBe(false);
  await host.command(DIG);
  await server.playOut(host);
  expect(await entriesOn(server, "rout")).toMatchObject([{ measure: "score", rivals: "easy" }]);
});

test("only a shipped map with an end can be ranked, and only when that is asked for", async () => {
  const { url, host } = await studio({
    mapFolders: [mapFolder(), mapFolder({ feud: MAPS.feud, own: MAPS.errand })],
  });
  expect((await listScores(url)).map(({ map }) => map)).toEqual(["errand", "sprint"]);
  for (const map of ["yard", "own", "feud", MAPS.errand])
    await expect(createMatch({ map, ranked: true }, url)).rejects.toMatchObject(refusedAs("not-rankable"));
  expect((await host({ map: "errand" })).roster).toMatchObject({ ranked: false, recording: { open: true } });
});

test("a match is not entered if nobody played, or if it left the standard rules", async () => {
  const server = await studio();
  const ranked = (map, more = {}, options = {}) => server.host({ map, ranked: true, ...more }, options);
  expect((await server.playOut(await ranked("sprint"))).ranked).toBe(false);

  const tinkerer = await ranked("errand");
  await tinkerer.command(DIG);
  await tinkerer.command({ type: "timeline", name: "hunger", rate: 0 });
  await until(() => expect(tinkerer.roster).toMatchObject({ ranked: false, recording: { open: true } }));
  await server.playOut(tinkerer);
  expect(await entriesOn(server, "errand")).toEqual([]);

  const joined = await ranked("errand");
  await joined.ask("addSeat", { as: "ally" });
  const turncoat = await ranked("feud");
  await turncoat.command(DIG);
  await turncoat.sit("blue");
  const watched = await ranked("feud", { spectators: true });
  const allied = await ranked("feud", {}, { arrange: [{ seat: "blue", team: 0 }] });
  await until(() =>
    expect([joined, turncoat, watched, allied].map(({ roster }) => roster.ranked)).toEqual([
      false,
      false,
      false,
      false,
    ]),
  );
});
