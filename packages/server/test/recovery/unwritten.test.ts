// A disk that is nearly full takes some writes and not others.
import { createMatch, endMatch, listMatches, listScores } from "@formicary/sdk";
import { beforeEach, expect, test, vi } from "vitest";
import { SQLITE } from "../../src/store/statements.ts";
import { StoreError } from "../../src/store/store-error.ts";
import { add } from "../fixtures/bench.ts";
import { POSTGRES, queryStored } from "../fixtures/databases.ts";
import { rig, scratchFolder, until } from "../fixtures/rig.ts";
import { MAPS, mapFolder, studio } from "../replays/studio.ts";

const disk = vi.hoisted(() => ({ takesFootage: true }));
beforeEach(() => void Object.assign(disk, { takesFootage: true }));

vi.mock("../../src/replays/parts.ts", async (original) => {
  const parts = await original();
  const addParts = (...args) => {
    if (!disk.takesFootage) throw new StoreError({ code: SQLITE.full, message: "database or disk is full" });
    return parts.addParts(...args);
  };
  return { ...parts, addParts };
});

/** Until the function that it gives is called, the rows of matches cannot be changed. */
async function jam(dataFolder) {
  const forEach = async (statement) => {
    for (const act of ["update", "delete"]) await queryStored(dataFolder, statement(act));
  };
  if (POSTGRES)
    await queryStored(
      dataFolder,
      "create function refuse() returns trigger language plpgsql as 'begin raise ''no''; end'",
    );
  const refusal = POSTGRES ? "execute function refuse()" : "begin select raise(abort, 'no'); end";
  await forEach((act) => `create trigger no_${act} before ${act} on matches for each row ${refusal}`);
  return () => forEach((act) => `drop trigger no_${act} ${POSTGRES ? "on matches" : ""}`);
}

const storedIds = async (dataFolder) =>
  (await queryStored(dataFolder, "select id from matches")).map(({ id }) => id);
const hasLogged = ({ logged }, text) =>
  until(() => expect(logged.some(({ msg }) => msg.startsWith(text))).toBe(true));

test("a match that is ended while nothing can be stored is deleted once it can be", async () => {
  const dataFolder = scratchFolder();
  const server = await rig({ dataFolder });
  const { id } = await createMatch({}, server.url);
  const free = await jam(dataFolder);
  await endMatch(id, server.operatorKey, server.url);
  await hasLogged(server, "A match is waiting");
  expect(await storedIds(dataFolder)).toContain(id);
  await free();
  await until(async () => expect(await storedIds(dataFolder)).not.toContain(id));
});

test("a match that is put away while nothing can be stored says so, stays listed, and loses nothing", async () => {
  const dataFolder = scratchFolder();
  const server = await rig({ dataFolder, sleepAfterMs: 0, closeAfterMs: 1000 });
  const { id } = await createMatch({}, server.url);
  const player = await server.seated("red", { match: id });
  await player.command(add(3));
  const free = await jam(dataFolder);
  await player.ask("rename", { name: "Ann" });
  server.logged.length = 0;
  player.close();
  await until(() => expect(JSON.stringify(server.logged)).toContain("put-away"));
  await expect(server.visit({ match: id })).rejects.toMatchObject({ code: "not-stored" });
  await expect(endMatch(id, server.operatorKey, server.url)).rejects.toMatchObject({ code: "not-stored" });
  expect(await listMatches(server.url)).toContainEqual(expect.objectContaining({ id }));

  await free();
  const back = await until(() => server.visit({ match: id, token: player.token }));
  expect(back.roster.people).toMatchObject([{ name: "Ann", seat: "red" }]);
  expect((await back.inspect("total")).answer).toBe(3);
});

test.each(["before", "after"])(
  "a ranked match that ends %s a shutdown which could not store its footage is still entered",
  async (when) => {
    const siege = { ...MAPS.yard, mode: "survival" };
    const options = { dataFolder: scratchFolder(), mapFolders: [mapFolder({ siege })] };
    const first = await studio(options);
    const host = await first.host({ map: "siege", ranked: true });
    const { match, recording } = host.roster;
    const passages = () => queryStored(options.dataFolder, "select passages from replays");
    await until(async () => expect(await passages()).toEqual([{ passages: 1 }]));
    await host.step();
    disk.takesFootage = false;
    if (when === "before") await host.command({ type: "surrender" });
    await first.close();

    disk.takesFootage = true;
    const second = await studio(options);
    const back = await second.visit({ match, token: host.token });
    if (when === "after") await back.command({ type: "surrender" });
    await until(async () =>
      expect(await listScores(second.url)).toMatchObject([{ entries: [{ replay: recording.id }] }]),
    );
  },
);
