import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { add, bench, duel, GRACE_MS, lobby, personIn, refusal } from "./fixtures/bench.ts";
import { tallyGame } from "./fixtures/tally-game.ts";

const BOARD = { layers: ["board"] };
const SECRET = expect.stringMatching(/^[0-9a-f]{32}$/);
const THREE = { name: "Slate", seats: ["red", "blue", "green"] };
const audiences = ({ frames }) =>
  frames.filter(({ keyframe }) => keyframe).map(({ facts }) => facts.audience);
const running = (plan = {}) => bench({ plan: { home: false, ...plan } });

test("fault 27: a competitive match gives out no secret, map, figures or summary until it ends", async () => {
  const create = vi.fn(tallyGame.create);
  const { clock, host, rival, join, order, noticed, rulings } = await duel({
    game: { create },
    plan: { reports: true },
  });
  const [[{ secret }]] = create.mock.calls;
  expect(secret).toEqual(SECRET);
  expect(rulings().map(({ type }) => type)).toEqual(["cover", "cover"]);

  const stranger = await join();
  // A layer that exists and one that does not are refused in the same words.
  const refusals = [await stranger.ask("watch", BOARD), await stranger.ask("watch", { layers: ["none"] })];
  refusals.push(await stranger.ask("inspect", { question: "total" }));
  refusals.push(await stranger.ask("ping", { layer: "board", x: 0, y: 0 }));
  expect(refusals[0]).toMatchObject(refusal("no-spectators"));
  expect(refusals).toEqual(Array(4).fill(refusals[0]));
  await stranger.ask("watch", { ...BOARD, standing: true });
  await rival.ask("watch", BOARD);
  await clock.pass(1000);
  expect(await order({ type: "map" })).toMatchObject(refusal("map-withheld"));
  expect([stranger.frames, noticed("report"), noticed("summary")]).toEqual([[], [], []]);

  await host.ask("command", { number: 1, command: { type: "win" } });
  expect([audiences(stranger), audiences(rival)]).toEqual([["spectators"], ["blue", "spectators"]]);
  expect(await order({ type: "map" })).toMatchObject({ ok: true });
  expect(JSON.stringify([host, rival, stranger, noticed("summary")])).not.toContain(secret);

  await duel({ game: { create } });
  expect(create.mock.calls[1][0].secret).not.toBe(secret);
});

test("fault 27: a side is sent the same bytes whatever the other watches, says or points at", async () => {
  const sent = async (busy) => {
    const { clock, host, rival } = await duel();
    if (busy) {
      await rival.ask("watch", { layers: ["board", "heap:10"] });
      for (let line = 0; line < 80; line++) await rival.send("chat", { text: "Now?", side: true });
      await rival.ask("ping", { layer: "board", x: 1, y: 1 });
    }
    await host.ask("watch", BOARD);
    await rival.ask("chat", { text: "Good luck" });
    await clock.pass(550);
    return host.received;
  };
  const quiet = await sent(false);
  expect(quiet.map(([event]) => event)).toEqual(expect.arrayContaining(["frame", "chat"]));
  expect(await sent(true)).toEqual(quiet);
});

test("when a running match turns competitive, it is concealed and its watchers are cut off, for good", async () => {
  const { clock, join, seated, rulings } = running();
  const [host, watcher] = [await seated("red"), await join()];
  await watcher.ask("watch", BOARD);
  await clock.pass(350);
  const rival = await seated("blue");
  expect(rulings().slice(1)).toEqual([
    { tick: 3, type: "conceal", secret: SECRET },
    { tick: 3, type: "cover", seat: "blue", covered: false },
  ]);
  expect(watcher.received.at(-1)).toEqual(["blank", {}]);
  const seen = watcher.frames.length;

  await rival.ask("stand");
  expect(await host.ask("open", { spectators: true })).toMatchObject(refusal("competitive"));
  expect(await watcher.ask("refresh", { layer: "board" })).toMatchObject(refusal("not-watching"));
  await clock.pass(1000);
  expect(watcher.frames).toHaveLength(seen);
  expect(watcher.latest()).toMatchObject({ competitive: true, spectators: false });
});

test("spectators who were allowed beforehand go on watching", async () => {
  const home = bench();
  await (await home.seated("red")).ask("open", { spectators: true });
  for (const table of [await duel({ plan: { spectators: true } }), home]) {
    const [first] = [await table.seated("red"), await table.seated("blue")];
    const watcher = await table.join();
    expect(first.latest()).toMatchObject({ competitive: true, spectators: true });
    expect(await watcher.ask("watch", BOARD)).toEqual({ ok: true });
  }
  expect(await (await bench().seated()).ask("open", { listed: false })).toMatchObject(refusal("home-match"));
});

test("the home match shuts spectators out like any other, until its rivals have left", async () => {
  const home = bench();
  const [rivals, watcher] = [[await home.seated("red"), await home.seated("blue")], await home.join()];
  expect(await watcher.ask("watch", BOARD)).toMatchObject(refusal("no-spectators"));
  for (const rival of rivals) await rival.leave();
  await home.clock.pass(GRACE_MS + 1000);
  expect(watcher.latest()).toMatchObject({ competitive: false, people: [{ id: watcher.person }] });
  expect(await watcher.ask("watch", BOARD)).toEqual({ ok: true });
});

test("nobody changes sides, and the host lets people onto the host's own side only", async () => {
  const { host, rival, join } = await duel({ plan: { map: THREE } });
  const [newcomer, double] = [await join(), await join()];
  await rival.ask("stand");
  expect(await rival.ask("sit", { seat: "red" })).toMatchObject(refusal("other-side"));
  expect(await rival.ask("addSeat", { as: "rival" })).toMatchObject(refusal("other-side"));
  expect(await host.ask("sit", { seat: "blue" })).toMatchObject(refusal("other-side"));
  for (const seat of ["blue", "green"]) {
    expect(await newcomer.ask("sit", { seat })).toMatchObject(refusal("not-hosts-side"));
  }
  expect(await rival.ask("sit", { seat: "blue" })).toEqual({ ok: true, seated: true });
  expect(await host.ask("unseat", { person: rival.person })).toMatchObject(refusal("rival"));

  await host.ask("stand");
  expect(await double.ask("sit", { seat: "red" })).toEqual({ ok: true, seated: false });
  await host.ask("admit", { person: double.person, allow: true });
  expect(await host.ask("unseat", { person: double.person })).toEqual({ ok: true });

  const hostAgain = await join({ hostToken: "host" });
  expect(await hostAgain.ask("sit", { seat: "blue" })).toMatchObject(refusal("not-hosts-side"));
  expect(await hostAgain.ask("unseat", { person: rival.person })).toMatchObject(refusal("rival"));
});

test("a request made before the competition does not carry anyone into a rival's seat", async () => {
  const { join, seated } = running({ hostToken: "host" });
  const [, asker] = [await seated("blue"), await join()];
  await asker.ask("sit", { seat: "blue" });
  const host = await join({ hostToken: "host" });
  await host.ask("sit", { seat: "red" });
  expect(asker.inbox.declined).toMatchObject([{ code: "not-hosts-side" }]);
  expect(await host.ask("admit", { person: asker.person, allow: true })).toMatchObject(refusal("not-asking"));
});

test("whatever people do in a competitive match, nobody is sent two sides' frames, or the spectators'", async () => {
  const deeds = [
    "red",
    "blue",
    "green",
    "stand",
    "admit",
    "unseat",
    "ally",
    "rival",
    "return",
    "usurp",
    "lapse",
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(3), fc.constantFrom(...deeds), fc.nat(3)), { maxLength: 40, size: "max" }),
      async (script) => {
        const { clock, host, rival, join } = await duel({
          game: { ticksPerSecond: 0 },
          plan: { map: THREE },
        });
        const people = [host, rival, await join(), await join()];
        const visits = [...people];
        for (const person of people) await person.send("watch", { ...BOARD, standing: true });
        for (const [who, deed, whom] of script) {
          const { send, token, leave } = people[who];
          if (THREE.seats.includes(deed)) send("sit", { seat: deed });
          if (["stand", "admit", "unseat"].includes(deed))
            send(deed, { person: people[whom].person, allow: true });
          if (deed === "ally" || deed === "rival") send("addSeat", { as: deed });
          if (["return", "usurp", "lapse"].includes(deed)) {
            await leave();
            if (deed === "lapse") await clock.pass(GRACE_MS);
            people[who] = await join({ token, hostToken: deed === "usurp" ? "host" : undefined });
            visits.push(people[who]);
            await people[who].send("watch", { ...BOARD, standing: true });
          }
          // Otherwise the next deed comes while a ruling still waits.
          if (whom > 0) await clock.pass(100);
        }
        await clock.pass(100);
        const { lineup } = (await join()).roster;
        for (const { person } of people) {
          const seen = visits.filter((visit) => visit.person === person).flatMap(audiences);
          expect(seen).not.toContain("spectators");
          const teams = seen.map((audience) => lineup.find(({ seat }) => seat === audience).team);
          expect(new Set(teams).size).toBeLessThanOrEqual(1);
        }
      },
    ),
    { seed: 27, numRuns: 150 },
  );
});

test.each([
  ["ally", { ally: "red" }, false],
  ["rival", {}, true],
])("a friend founds a new seat as %s, by the host's leave", async (as, ruling, competitive) => {
  const { join, seated, rulings } = running();
  const [host, friend] = [await seated("red"), await join({ name: "Friend" })];
  await friend.ask("watch", BOARD);
  expect(await friend.ask("addSeat", { as })).toEqual({ ok: true, seated: false });
  expect(personIn(host.latest(), friend).adding).toBe(as);
  const admit = { person: friend.person, allow: true };
  const answers = [host.send("admit", admit), await host.ask("admit", admit)];
  expect(await Promise.all(answers)).toMatchObject([{ ok: true }, refusal("not-asking")]);

  expect(rulings().slice(1)).toEqual([
    { tick: 0, type: "addSeat", name: "Friend", ...ruling },
    ...(competitive ? [{ tick: 0, type: "conceal", secret: SECRET }] : []),
    { tick: 0, type: "cover", seat: "Friend", covered: false },
  ]);
  expect(host.latest()).toMatchObject({ competitive, seats: ["red", "blue", "Friend"] });
  expect(audiences(friend)).toEqual(["spectators", "Friend"]);
  expect(await friend.ask("command", { number: 1, command: add(1) })).toMatchObject({ ok: true });
});

test("someone who cannot have a new seat is told why", async () => {
  const { clock, join, seated } = running({ map: { name: "Slate", seats: ["red", "b", "c", "d"] } });
  const [first, second] = [await join({ name: "red" }), await join()];
  expect(await first.ask("addSeat", { as: "ally" })).toMatchObject(refusal("no-host"));
  const host = await seated("red");
  const answer = async (asker, allow) => {
    await asker.ask("addSeat", { as: "ally" });
    return host.ask("admit", { person: asker.person, allow });
  };
  await answer(first, false);
  expect(await answer(first, true)).toMatchObject(refusal("name-used"));
  await first.ask("addSeat", { as: "ally" });
  await answer(second, true);
  expect(await host.ask("admit", { person: first.person, allow: true })).toMatchObject(refusal("no-room"));
  expect(first.inbox.declined.map(({ code }) => code)).toEqual(["declined", "name-used", "no-room"]);
  await clock.pass(100);
  expect(host.latest().roomForSeat).toBe(false);
  expect(personIn(host.latest(), first).adding).toBeUndefined();
});

test("a watcher needs the host's leave to take the computer's seat against them", async () => {
  const table = running();
  const [host, watcher] = [await table.seated("red"), await table.join()];
  expect(await watcher.ask("sit", { seat: "blue" })).toEqual({ ok: true, seated: false });
  expect(host.latest().competitive).toBe(false);
  await host.ask("admit", { person: watcher.person, allow: true });
  expect(host.latest().competitive).toBe(true);
});

test("a host cannot stand up, start, look at everything and then sit down against a rival", async () => {
  const { host, seated } = await lobby();
  const rival = await seated("blue");
  await rival.ask("ready", { ready: true });
  await host.ask("stand");
  expect(await host.ask("start")).toMatchObject(refusal("not-ready"));
  await rival.ask("ready", { ready: true });
  await host.ask("start");
  expect(await host.ask("open", { spectators: true })).toMatchObject(refusal("competitive"));
  expect(await host.ask("sit", { seat: "red" })).toMatchObject(refusal("sides-fixed"));
});

test("in a game with no end, the contest is over when the rival is out, and they can start again", async () => {
  const table = running();
  const [host, rival] = [await table.seated("red"), await table.seated("blue")];
  await rival.ask("command", { number: 1, command: { type: "giveUp" } });
  await table.clock.pass(200);
  expect(host.latest()).toMatchObject({ competitive: false, lineup: [{}, { out: true }] });
  expect(await (await table.join()).ask("watch", BOARD)).toEqual({ ok: true });
  await rival.ask("addSeat", { as: "rival" });
  await host.ask("admit", { person: rival.person, allow: true });
  expect(host.latest().competitive).toBe(true);
});

test("a side played in one contest at the home match counts for nothing in the next", async () => {
  const home = bench({ plan: { map: THREE } });
  const [first, second] = [await home.seated("red"), await home.seated("blue")];
  for (const person of [second, first]) await person.ask("stand");
  await home.seated("red");
  await home.seated("green");
  expect(await second.ask("sit", { seat: "blue" })).toMatchObject(refusal("not-hosts-side"));
});

test("a lobby whose host never comes is not held for them", async () => {
  const guests = [{ token: "old", name: "Host", seat: "red", owner: true, host: true }];
  const table = bench({ plan: { home: false, lobby: true, map: { name: "Slate", seats: ["red"] }, guests } });
  const friend = await table.join();
  await friend.ask("sit", { seat: "red" });
  await table.clock.pass(GRACE_MS + 1000);
  expect(await friend.ask("start")).toEqual({ ok: true });
});
