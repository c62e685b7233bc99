import { expect, test, vi } from "vitest";
import { add, CLOSE_AFTER_MS, duel, lobby, personIn, refusal, SLEEP_AFTER_MS } from "./fixtures/bench.ts";
import { tallyGame } from "./fixtures/tally-game.ts";

const mapOf = (...seats) => ({ name: "Slate", seats });
const READY = { ready: true };

test("a lobby has no game until it starts, and then one with the arranged lineup", async () => {
  const create = vi.fn(tallyGame.create);
  const { clock, host, tick, rulings } = await lobby({
    game: { create },
    plan: { map: mapOf("red", "blue", "green") },
  });
  await host.ask("arrange", { seat: "blue", closed: true });
  await host.ask("arrange", { seat: "green", team: 7, strength: "hard" });
  await host.ask("pace", { speed: 2 });
  await clock.pass(5000);
  expect(create).not.toHaveBeenCalled();
  expect(host.latest()).toMatchObject({
    lobby: true,
    lineup: [{ covered: false }, { closed: true }, { team: 7, strength: "hard", covered: true }],
  });
  for (const [name, request] of Object.entries({
    watch: { layers: ["board"] },
    inspect: { question: "total" },
    command: { number: 1, command: add(1) },
    steer: { command: add(1) },
    ping: { layer: "board", x: 0, y: 0 },
    addSeat: { as: "rival" },
    pace: { paused: true },
    step: {},
  })) {
    expect(await host.ask(name, request), name).toMatchObject(refusal("in-lobby"));
  }

  expect(await host.ask("start")).toEqual({ ok: true });
  const lineup = [
    { seat: "red", team: 0, strength: "normal" },
    { seat: "green", team: 7, strength: "hard" },
  ];
  expect(create.mock.calls).toEqual([[{ map: expect.anything(), seed: 1, lineup }]]);
  expect(rulings()).toEqual([{ tick: 0, type: "cover", seat: "red", covered: false }]);
  expect(host.latest()).toMatchObject({ lobby: false, competitive: false, seats: ["red", "green"] });
  await clock.pass(1001);
  expect(await tick()).toBe(20);
  for (const name of ["start", "ready", "arrange"]) {
    expect(await host.ask(name, { seat: "red", ready: true })).toMatchObject(refusal("started"));
  }
});

test("only the host arranges and starts, and only when everyone else who is seated is ready", async () => {
  const { host, seated, join } = await lobby();
  const [guest, onlooker] = [await seated("blue", { name: "Guest" }), await join()];
  for (const name of ["start", "arrange", "open", "unseat"]) {
    expect(await guest.ask(name, { seat: "red", person: host.person })).toMatchObject(refusal("not-host"));
  }
  expect(await onlooker.ask("ready", READY)).toMatchObject(refusal("no-seat"));
  expect((await host.ask("start")).refusal).toEqual({ code: "not-ready", message: "Not ready yet: Guest." });
  await guest.ask("ready", READY);
  expect(await host.ask("start")).toEqual({ ok: true });
});

test.each([
  ["arrange", { seat: "red", team: 1 }, false],
  ["arrange", { seat: "red", strength: "easy" }, false],
  ["open", { spectators: true }, false],
  ["arrange", { seat: "red", team: 0, closed: false }, true],
  ["open", { listed: false, spectators: false }, true],
])("after %s %j, being ready is %s", async (name, request, stays) => {
  const { host, seated } = await lobby();
  const guest = await seated("blue");
  await guest.ask("ready", READY);
  expect(await host.ask(name, request)).toEqual({ ok: true });
  expect((await host.ask("start")).ok).toBe(stays);
});

test("nobody is started with a sharer whom they have not seen", async () => {
  const { host, seated, join } = await lobby();
  const [guest, sharer] = [await seated("blue"), await join()];
  await sharer.ask("sit", { seat: "blue" });
  await guest.ask("ready", READY);
  await host.ask("admit", { person: sharer.person, allow: true });
  await sharer.ask("ready", READY);
  expect(await host.ask("start")).toMatchObject(refusal("not-ready"));
});

test("a closed seat cannot be taken, a taken one cannot be closed, and two stay open", async () => {
  const { host, join } = await lobby({ plan: { map: mapOf("red", "blue", "green") } });
  const close = (seat) => host.ask("arrange", { seat, closed: true });
  expect(await close("red")).toMatchObject(refusal("seat-taken"));
  expect(await close("pink")).toMatchObject(refusal("no-such-seat"));
  expect(await close("green")).toEqual({ ok: true });
  expect(await close("blue")).toMatchObject(refusal("too-few-seats"));
  expect(await (await join()).ask("sit", { seat: "green" })).toMatchObject(refusal("seat-closed"));
});

test("a game of one seat and no ticks uses the same lobby", async () => {
  const { host } = await lobby({ game: { ticksPerSecond: 0 }, plan: { map: mapOf("red") } });
  await host.ask("stand");
  expect(await host.ask("arrange", { seat: "red", closed: true })).toMatchObject(refusal("too-few-seats"));
  await host.ask("sit", { seat: "red" });
  await host.ask("start");
  expect(await host.ask("command", { number: 1, command: add(1) })).toEqual({ ok: true, tick: 0 });
});

test("someone who is unseated must ask before they sit again", async () => {
  const { host, seated } = await lobby();
  const guest = await seated("blue");
  await host.ask("unseat", { person: guest.person });
  expect(await host.ask("unseat", { person: guest.person })).toMatchObject(refusal("not-seated"));
  expect(await guest.ask("sit", { seat: "blue" })).toEqual({ ok: true, seated: false });
  await host.ask("admit", { person: guest.person, allow: true });
  expect(personIn(host.latest(), guest).seat).toBe("blue");
});

test("a listing says what a visitor would find", async () => {
  const { host, order, seated } = await lobby({ plan: { map: mapOf("red", "blue", "green", "pink") } });
  const listing = async () => (await order({ type: "describe" })).listing;
  await host.ask("arrange", { seat: "pink", closed: true });
  expect(await listing()).toMatchObject({ lobby: true, seats: 3, freeSeats: 2, watchable: true, people: 1 });
  await (await seated("blue")).ask("ready", READY);
  await host.ask("start");
  expect(await listing()).toMatchObject({ lobby: false, seats: 3, freeSeats: 0, watchable: false });
});

test("fault 26: refused joins do not keep an empty lobby awake, or open", async () => {
  const { clock, host, join, noticed } = await lobby();
  await host.leave();
  for (let waited = 0; waited < CLOSE_AFTER_MS; waited += 10_000) {
    expect(noticed("closed")).toEqual([]);
    expect(noticed("asleep")).toHaveLength(waited < SLEEP_AFTER_MS ? 0 : 1);
    expect(await join({ hostToken: "guess" })).toMatchObject(refusal("wrong-host-token"));
    await clock.pass(10_000);
  }
  expect(noticed("closed")).toMatchObject([{ reason: { code: "deserted" } }]);
  expect(noticed("summary")).toEqual([]);
});

test("a match in play is put away once it has slept for a while", async () => {
  const { clock, host, rival, noticed } = await duel({ game: { ticksPerSecond: 0 } });
  await Promise.all([host.leave(), rival.leave()]);
  await clock.pass(SLEEP_AFTER_MS + CLOSE_AFTER_MS);
  expect(noticed("closed")).toMatchObject([{ reason: { code: "put-away" }, listing: { ended: false } }]);
  expect(noticed("summary")).toEqual([]);
});

test("a match that is over is closed once nobody has been at it for a while", async () => {
  const { clock, host, rival, join, noticed } = await duel({ game: { ticksPerSecond: 0 } });
  await Promise.all([host.leave(), rival.leave()]);
  await clock.pass(CLOSE_AFTER_MS);
  const back = await join({ token: host.token });
  await back.ask("command", { number: 1, command: { type: "win" } });
  await clock.pass(CLOSE_AFTER_MS * 2);
  await back.leave();
  await clock.pass(CLOSE_AFTER_MS - 1);
  expect(noticed("closed")).toEqual([]);
  await clock.pass(1);
  expect(noticed("closed")).toMatchObject([{ reason: { code: "deserted" } }]);
});
