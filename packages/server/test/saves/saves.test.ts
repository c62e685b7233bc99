import { readSave, resume } from "@formicary/archive";
import { findGame } from "@formicary/games";
import {
  createMatch,
  deleteAnySave,
  deleteSave,
  downloadSave,
  listAllSaves,
  listSaves,
  loadSave,
  saveMatch,
  uploadSave,
} from "@formicary/sdk";
import { expect, test } from "vitest";
import { keepForEveryone } from "../../src/saves/keep-for-everyone.ts";
import { openStore } from "../../src/store/store.ts";
import { call, naming } from "../door/callers.ts";
import { databaseOf } from "../fixtures/databases.ts";
import { BUILT_WORKER, scratchFolder, until } from "../fixtures/rig.ts";
import { ANN, alone, at, BEN, colonyServer, freshFile, freshSave, joinAt, rivals, seatOf } from "./savers.ts";

const refused = (promise, refusal) =>
  expect(promise).rejects.toMatchObject(typeof refusal === "string" ? { code: refusal } : refusal);

test("a save loads as a paused match of one's own, in the seat that one had, and goes on as the first does", async () => {
  const server = await colonyServer();
  const { url } = server;
  const { player, tick } = await alone(server);
  const saved = await saveMatch(at(player, "Before the rain"), url, ANN);
  expect(saved).toMatchObject({ name: "Before the rain", map: "Yard", tick, seat: "blue", shared: false });

  // By way of a file and another owner, which must lose nothing.
  const copy = await uploadSave(await downloadSave(saved.id, url, ANN), "file", url, BEN);
  expect(copy).toMatchObject({ name: "Before the rain", tick, seat: "blue" });
  const heir = await joinAt(server, await loadSave(copy.id, url, BEN));
  expect(heir.roster).toMatchObject({ host: heir.person, listed: false, pace: { paused: true } });
  expect([seatOf(heir), heir.tick]).toEqual(["blue", tick]);
  expect(heir.roster.match).not.toBe(player.roster.match);

  const hashes = [];
  for (const person of [player, heir]) {
    await Promise.all(Array.from({ length: 45 }, () => person.step()));
    const { id } = await saveMatch(at(person), url, ANN);
    hashes.push(resume(readSave(await downloadSave(id, url, ANN)), findGame).hash());
  }
  expect(hashes[1]).toBe(hashes[0]);
});

test("a save is its owner's and the operator's alone, and one that the server kept is everyone's to load", async () => {
  const dataFolder = scratchFolder();
  const store = await openStore({
    dataFolder,
    databaseUrl: await databaseOf(dataFolder),
    mapWorkerFile: BUILT_WORKER,
  });
  const shared = await keepForEveryone(store, freshSave(), "The old home match");
  await store.close();
  const server = await colonyServer({ dataFolder });
  const { url, operatorKey } = server;
  const idsFor = async (access) => (await listSaves(url, access)).map(({ id }) => id);
  const anns = await uploadSave(freshFile(), "Ann's", url, ANN);
  const bens = await uploadSave(freshFile(), "Ben's", url, BEN);

  expect(await idsFor(ANN)).toEqual([anns.id, shared.id]);
  expect(await idsFor({})).toEqual([shared.id]);
  for (const act of [downloadSave, loadSave, deleteSave]) {
    await refused(act(anns.id, url, BEN), "not-owner");
    await refused(act(anns.id, url, {}), "key-needed");
    await refused(act("nothing", url, ANN), "no-such-save");
  }
  await refused(deleteSave(shared.id, url, ANN), "not-owner");
  expect(seatOf(await joinAt(server, await loadSave(shared.id, url)))).toBe("red");

  await refused(listAllSaves(ANN.key, url), "not-operator");
  await refused(deleteAnySave(bens.id, ANN.key, url), "not-operator");
  expect(await listAllSaves(operatorKey, url)).toHaveLength(3);
  await deleteSave(anns.id, url, ANN);
  await deleteSave(bens.id, url, { key: operatorKey });
  await deleteAnySave(shared.id, operatorKey, url);
  expect(await listAllSaves(operatorKey, url)).toEqual([]);
});

test("nobody saves a match that they are not at, a lobby, or a contest before its end", async () => {
  const server = await colonyServer();
  const { url } = server;
  const { host, guest } = await rivals(server);
  const watcher = await server.visit({ match: host.roster.match });
  await refused(saveMatch({ ...at(host), token: "a guess" }, url, ANN), "not-at-match");
  await refused(saveMatch({ ...at(host), match: "nothing" }, url, ANN), "no-such-match");
  await refused(saveMatch(at(host, "x".repeat(81)), url, ANN), "bad-request");
  for (const person of [host, guest, watcher])
    await refused(saveMatch(at(person), url, ANN), "save-withheld");
  const lobby = await server.visit({ match: (await createMatch({ lobby: true }, url)).id });
  await refused(saveMatch(at(lobby), url, ANN), "in-lobby");
  expect(await listSaves(url, ANN)).toEqual([]);

  async function finish(loser) {
    await loser.command({ type: "surrender" });
    await until(() => expect(loser.roster.ended).toBe(true));
    const saved = await saveMatch(at(loser), url, ANN);
    expect(saved.ended).toBe(true);
    return readSave(await downloadSave(saved.id, url, ANN));
  }
  const first = await finish(guest);
  const { match } = await host.ask("rematch", {});
  const [hostAgain, guestAgain] = [
    await joinAt(server, { id: match, token: host.token }),
    await joinAt(server, { id: match, token: guest.token }),
  ];
  await guestAgain.ask("ready", { ready: true });
  await hostAgain.ask("start", {});
  await refused(saveMatch(at(guestAgain), url, ANN), "save-withheld");
  const second = await finish(guestAgain);
  expect(second.setup.secret).not.toBe(first.setup.secret);
  expect(second.state.world.secret).not.toEqual(first.state.world.secret);
});

test.each([
  ["max-owner-saves", () => ({ ownerSaves: 2 }), ANN],
  ["max-owner-save-bytes", (bytes) => ({ ownerSaveBytes: 2.5 * bytes }), ANN],
  ["max-all-save-bytes", (bytes) => ({ allSaveBytes: 2.5 * bytes }), BEN],
])("--%s refuses a save, even in a rush, and evicts none", async (flag, limits, last) => {
  const file = freshFile();
  const { url } = await colonyServer(limits(file.length));
  const rush = await Promise.allSettled([1, 2, 3, 4].map(() => uploadSave(file, "", url, ANN)));
  const kept = await listSaves(url, ANN);
  expect([kept.length, rush.filter(({ value }) => value).length]).toEqual([2, 2]);
  await refused(uploadSave(file, "", url, last), naming("saves-full", flag));
  expect(await listSaves(url, ANN)).toEqual(kept);
  await deleteSave(kept[0].id, url, ANN);
  expect(await uploadSave(file, "", url, last)).toMatchObject({ name: "Yard" });
});

test("a name stays text in a list and in Content-Disposition", async () => {
  const server = await colonyServer({ saveRate: 1 });
  const name = '../<b>"蟻"\r\nSet-Cookie: a=b\u202e';
  const saved = await uploadSave(freshFile({ name }), "", server.url, ANN);
  expect(saved.name).toBe('../<b>"蟻" Set-Cookie: a=b');
  const { headers } = await call(server, `/api/saves/${saved.id}/file`, {
    headers: { "X-Formicary-Key": ANN.key },
  });
  expect(headers["set-cookie"]).toBeUndefined();
  expect(headers["content-type"]).toBe("application/octet-stream");
  expect(headers["content-disposition"]).toMatch(/^attachment; filename="[\x20-\x7e]+"; filename\*=/);
  expect(decodeURIComponent(headers["content-disposition"].split("''")[1])).toBe("b 蟻 Set-Cookie a=b.save");
  await refused(uploadSave(freshFile(), "", server.url, BEN), naming("too-fast", "max-save-rate"));
});
