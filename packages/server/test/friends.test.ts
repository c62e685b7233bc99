import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readMap } from "@formicary/mapkit";
import { createMatch, listMatches } from "@formicary/sdk";
import { expect, test } from "vitest";
import { personIn, refusal } from "./fixtures/bench.ts";
import { BUILT_WORKER, next, ROOT, rig, until } from "./fixtures/rig.ts";

/** A host and a guest who have played a match from a lobby to its end. */
async function finished(server) {
  const { id, hostToken } = await createMatch({ lobby: true, listed: false, seed: 8 }, server.url);
  const host = await server.seated("red", { match: id, hostToken });
  const guest = await server.seated("blue", { match: id, name: "Guest" });
  await host.ask("arrange", { seat: "blue", team: 5, strength: "hard" });
  await host.ask("open", { spectators: true });
  await guest.ask("ready", { ready: true });
  await host.ask("start", {});
  expect(await guest.ask("rematch", {})).toMatchObject(refusal("not-over"));
  await host.command({ type: "win" });
  return { host, guest, hostToken };
}

test("an unlisted match is found only by its link, until its host lists it", async () => {
  const server = await rig();
  const { id, hostToken } = await createMatch({ lobby: true, listed: false }, server.url);
  expect(await listMatches(server.url)).toMatchObject([{ home: true }]);
  await (await server.visit({ match: id, hostToken })).ask("open", { listed: true });
  expect(await listMatches(server.url)).toMatchObject([{ home: true }, { id, lobby: true, freeSeats: 2 }]);
});

test("a rematch is one new lobby, as the last was arranged, where each token finds its seat", async () => {
  const server = await rig();
  const { host, guest, hostToken } = await finished(server);
  const [{ match }, second] = await Promise.all([guest.ask("rematch", {}), guest.ask("rematch", {})]);
  await until(() =>
    expect(host.roster).toMatchObject({ rematch: match, people: [{}, { rematching: true }] }),
  );
  expect([second.match, (await host.ask("rematch", {})).match]).toEqual([match, match]);

  const stranger = await server.visit({ match });
  await stranger.sit("blue");
  const guestAgain = await server.visit({ match, token: guest.token });
  const hostAgain = await server.visit({ match, token: host.token, hostToken });
  const { roster } = hostAgain;
  expect(roster).toMatchObject({ lobby: true, listed: false, spectators: true, seed: 8, competitive: false });
  expect(roster).toMatchObject({ host: hostAgain.person, lineup: [{}, { team: 5, strength: "hard" }] });
  expect([hostAgain, guestAgain, stranger].map((person) => personIn(roster, person))).toMatchObject([
    { seat: "red" },
    { seat: "blue", name: "Guest" },
    { asking: "blue" },
  ]);
  expect(await hostAgain.ask("start", {})).toMatchObject(refusal("not-ready"));
  expect(JSON.stringify(server.logged)).not.toMatch(
    new RegExp([host.token, guest.token, hostToken].join("|")),
  );
});

test("a rematch counts against the limit of matches, and the home match has none", async () => {
  const server = await rig({ mostMatches: 1, homeIntervalMs: 600_000 });
  const { guest } = await finished(server);
  expect(await guest.ask("rematch", {})).toMatchObject(refusal("too-many-matches"));
  const atHome = await server.seated();
  await atHome.command({ type: "win" });
  expect(await atHome.ask("rematch", {})).toMatchObject(refusal("home-match"));
});

test("a rematch that was closed for want of people is made again", async () => {
  const server = await rig({ mostMatches: 2, sleepAfterMs: 0 });
  const { guest } = await finished(server);
  const { match } = await guest.ask("rematch", {});
  await until(() =>
    expect(server.logged).toContainEqual(expect.objectContaining({ match, msg: "Match asleep" })),
  );
  const { id } = await createMatch({ lobby: true }, server.url);
  await until(() =>
    expect(server.logged).toContainEqual(expect.objectContaining({ match: id, msg: "Match asleep" })),
  );
  const again = await guest.ask("rematch", {});
  expect(again.match).not.toBe(match);
  expect((await server.visit({ match: again.match })).roster.lobby).toBe(true);
});

test("fault 25: simultaneous joins do not overfill a match, or take one seat twice", async () => {
  const server = await rig({ mostPeople: 5 });
  const { id, hostToken } = await createMatch({ lobby: true }, server.url);
  const results = await Promise.allSettled(Array.from({ length: 9 }, () => server.visit({ match: id })));
  const inside = results.flatMap(({ value }) => value ?? []);
  const full = { reason: { code: "match-full", message: expect.stringContaining("5 people") } };
  expect(results.filter(({ reason }) => reason)).toMatchObject(Array(4).fill(full));
  expect(new Set(inside.flatMap(({ person, token }) => [person, token])).size).toBe(10);

  const answers = await Promise.all(inside.map((person) => person.sit("red")));
  expect(answers.filter(({ seated }) => seated)).toHaveLength(1);
  expect((await server.visit({ match: id, token: inside[0].token })).person).toBe(inside[0].person);
  expect((await server.visit({ match: id, hostToken })).roster.people).toHaveLength(6);
  await expect(server.visit({ match: id, hostToken })).rejects.toMatchObject(full.reason);
});

test("in the colony game, a friend founds a rival colony, which shuts out watchers and copies of the map", async () => {
  const { map } = readMap(readFileSync(join(ROOT, "maps/meadow.json")), "meadow");
  const server = await rig({ workerFile: BUILT_WORKER, home: { game: "colony", map, seed: 1, speed: 0.25 } });
  const { id: match, hostToken } = await createMatch({ map: "meadow" }, server.url);
  const host = await server.seated(map.colonies[0].player, { match, hostToken });
  const [friend, watcher] = [await server.visit({ match, name: "Friend" }), await server.visit({ match })];
  await watcher.watch(["surface"]);
  const cutOff = next(watcher, "blank");
  await friend.ask("addSeat", { as: "rival" });
  expect(await host.admit(friend.person, true)).toMatchObject({ ok: true });
  await cutOff;
  expect(watcher.view("surface")).toBeUndefined();
  const colony = map.colonies.length;
  const mix = { type: "mix", colony, shares: { miner: 30 } };
  expect([await friend.command(mix), await host.command(mix)]).toMatchObject([{ ok: true }, { ok: false }]);
  await expect(createMatch({ mapOfMatch: match }, server.url)).rejects.toMatchObject({
    code: "map-withheld",
  });
});
