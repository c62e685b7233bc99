import { createMatch, endMatch, listMatches, listSaves, loadSave } from "@formicary/sdk";
import { expect, test } from "vitest";
import { add } from "../fixtures/bench.ts";
import { queryStored } from "../fixtures/databases.ts";
import { next, rig, scratchFolder, until } from "../fixtures/rig.ts";
import { ANN, mapOf, studio } from "../replays/studio.ts";

const total = async (connection) => (await connection.inspect("total")).answer;
const sameAs = ({ url }, dataFolder) => ({ dataFolder, port: Number(new URL(url).port) });

test("after a restart every unfinished match goes on, and its people are back unaided", async () => {
  const dataFolder = scratchFolder();
  const before = await rig({ dataFolder });
  const [going, over] = [await createMatch({}, before.url), await createMatch({}, before.url)];
  const [home, other] = [await before.seated(), await before.seated("blue", { match: going.id })];
  const watcher = await before.visit({ name: "Wen" });
  await (await before.seated("red", { match: over.id })).command({ type: "win" });
  await Promise.all([home.command(add(1)), other.command(add(2)), home.ask("chat", { text: "Before" })]);
  await until(() => expect([home.chat.length, watcher.chat.length]).toEqual([1, 1]));
  await before.close();
  await until(() => expect(home.status).toBe("reconnecting"));
  const sentMeanwhile = home.command(add(10));

  const after = await rig(sameAs(before, dataFolder));
  expect(await sentMeanwhile).toMatchObject({ ok: true });
  expect([await total(home), await total(other)]).toEqual([11, 2]);
  expect(await other.command(add(1))).toMatchObject({ ok: true });
  expect((await listMatches(after.url)).map(({ id }) => id)).toEqual([home.roster.match, going.id]);
  await until(() => expect(home.roster.people.map(({ name }) => name)).toContain("Wen"));
  await home.ask("chat", { text: "After" });
  await until(() => expect([home, watcher].map(({ chat }) => chat.at(-1)?.text)).toEqual(["After", "After"]));
  // A page tells what is unread by its number.
  expect(home.chat).toMatchObject([
    { number: 1, text: "Before" },
    { number: 2, text: "After" },
  ]);
  expect(watcher.chat).toMatchObject([{ number: 2, text: "After" }]);
});

test("a sleeping match gives way to a new one, and wakes when it is joined, before a restart or after", async () => {
  const options = { dataFolder: scratchFolder(), mostMatches: 1, storedMatches: 2, sleepAfterMs: 0 };
  const server = await rig(options);
  const sleeps = ({ id }) =>
    until(() => {
      const changes = server.logged.filter(
        ({ match, msg }) => match === id && /^Match (asleep|awake)$/.test(msg),
      );
      expect(changes.at(-1)?.msg).toBe("Match asleep");
    });
  const first = await createMatch({}, server.url);
  const player = await server.seated("red", { match: first.id });
  await player.command(add(3));
  player.close();
  await sleeps(first);
  const second = await createMatch({}, server.url);
  await sleeps(second);
  await expect(createMatch({}, server.url)).rejects.toThrow("--max-stored-matches");
  expect((await listMatches(server.url)).slice(1)).toMatchObject([{ id: second.id }, { id: first.id }]);
  const back = await server.visit({ match: first.id, token: player.token });
  expect([await total(back), back.person]).toEqual([3, player.person]);
  await expect(server.visit({ match: second.id })).rejects.toMatchObject({ code: "too-many-matches" });
  back.close();
  await sleeps(first);
  await server.close();

  const after = await rig(options);
  expect(after.logged.filter(({ msg }) => msg === "Match recovered")).toHaveLength(1);
  await endMatch(second.id, after.operatorKey, after.url);
  expect(await total(await after.visit({ match: first.id }))).toBe(3);
  await after.close();
  expect(await queryStored(options.dataFolder, "select id from matches")).toHaveLength(2);
});

test("a changed seed starts a new home match, and keeps the old one as a save", async () => {
  const dataFolder = scratchFolder();
  const before = await studio({ dataFolder });
  const host = await before.seated((await before.visit()).roster.seats[0]);
  const { tick } = await host.step();
  await before.close();

  const after = await studio({ dataFolder, home: { game: "colony", map: mapOf("yard"), seed: 2, speed: 1 } });
  expect((await after.visit()).roster.seed).toBe(2);
  const saves = await listSaves(after.url, ANN);
  expect(saves).toMatchObject([{ name: "Yard, seed 1", tick, shared: true }]);
  expect(await listMatches(after.url)).toHaveLength(1);
  expect((await after.visit({ match: (await loadSave(saves[0].id, after.url, ANN)).id })).tick).toBe(tick);
});

test("a bad checkpoint falls back to the one before, and with none sound the match is left alone", async () => {
  const dataFolder = scratchFolder();
  const spoil = (which) =>
    queryStored(
      dataFolder,
      `update checkpoints set file = substr(file, 1, 90) where ${which} returning line`,
    );
  const first = await rig({ dataFolder });
  const host = await first.seated();
  await host.command(add(4));
  await first.close();
  host.close();
  expect(await spoil("line = (select max(line) from checkpoints)")).toHaveLength(1);

  const second = await rig({ dataFolder });
  expect(await total(await second.visit({ match: host.roster.match }))).toBe(4);
  expect(second.logged).toContainEqual(
    expect.objectContaining({ msg: "A checkpoint is bad, so the one before it is used" }),
  );
  await second.close();
  expect(await spoil("true")).toHaveLength(2);

  const third = await rig({ dataFolder });
  expect(await total(await third.visit())).toBe(0);
  expect(third.logged).toContainEqual(
    expect.objectContaining({
      match: host.roster.match,
      msg: expect.stringContaining("cannot be recovered"),
    }),
  );
  await expect(third.visit({ match: host.roster.match })).rejects.toMatchObject({ code: "match-failed" });
  await third.close();
  expect(await queryStored(dataFolder, "select id from matches")).toContainEqual({ id: host.roster.match });
});

test("a match that fails is kept for a mended server, until the operator deletes it", async () => {
  const dataFolder = scratchFolder();
  const server = await rig({ dataFolder, homeIntervalMs: 0 });
  const host = await server.seated();
  const closed = next(host, "closed");
  await host.command({ type: "throw" });
  await closed;
  await until(async () => expect((await server.visit()).roster.seed).toBe(2));
  const isStored = async () =>
    (await queryStored(dataFolder, "select id from matches")).some(({ id }) => id === host.roster.match);
  expect(await isStored()).toBe(true);
  const rejoin = () => server.visit({ match: host.roster.match });
  await expect(rejoin()).rejects.toMatchObject({ code: "match-failed" });
  await endMatch(host.roster.match, server.operatorKey, server.url);
  expect(await isStored()).toBe(false);
  await expect(rejoin()).rejects.toMatchObject({ code: "no-such-match" });
});
