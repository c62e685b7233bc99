import { expect, test } from "vitest";
import {
  ACCOUNT_AFTER_MS,
  add,
  bench,
  COVER_AFTER_MS,
  duel,
  GRACE_MS,
  personIn,
  refusal,
} from "./fixtures/bench.ts";

const [AWAY, BACK] = [{ away: true }, { away: false }];
/** After the two with which a duel starts. */
const covers = (rulings) =>
  rulings()
    .slice(2)
    .map(({ tick, seat, covered }) => [tick, seat, covered]);

test("fault 16: a reload in a competitive match keeps the seat, and the computer never has it", async () => {
  const { clock, rival, join, rulings } = await duel();
  await rival.leave();
  await clock.pass(COVER_AFTER_MS - 1);
  const back = await join({ token: rival.token });
  await clock.pass(GRACE_MS);
  expect(back.awaySince).toBeUndefined();
  expect(covers(rulings)).toEqual([]);
  expect(await back.ask("command", { number: 1, command: add(1) })).toMatchObject({ ok: true });
});

test("fault 17: a minute in a hidden tab loses no seat, hosting, frames or progress", async () => {
  const { clock, host, rival, rulings } = await duel();
  host.read();
  await host.ask("watch", { layers: ["board"] });
  await host.ask("command", { number: 1, command: add(3) });
  await clock.pass(1050);
  await host.ask("presence", AWAY);
  await clock.pass(60_000);
  expect(rival.latest()).toMatchObject({
    host: host.person,
    people: [{ seat: "red", connected: true, away: true }, {}],
    lineup: [{ covered: true }, { covered: false }],
  });
  expect(host.frames.filter(({ keyframe }) => keyframe)).toHaveLength(1);
  expect(host.frames.at(-1).tick).toBe(610);

  expect(await host.ask("presence", BACK)).toEqual({ ok: true, awaySince: 10 });
  expect(covers(rulings)).toEqual([
    [60, "red", true],
    [610, "red", false],
  ]);
  expect(personIn(rival.latest(), host).away).toBeUndefined();
  expect(await host.ask("inspect", { question: "total" })).toMatchObject({ answer: 3 });
});

test("fault 18: the computer plays for a team-mate who drops, until the moment that they return", async () => {
  const { clock, join, seated, rulings } = bench({
    game: { seats: () => ["red", "blue"].map((seat) => ({ seat, team: 0, strength: "hard" })) },
  });
  const [host, mate] = [await seated("red"), await seated("blue")];
  await clock.pass(50);
  await mate.leave();
  await clock.pass(COVER_AFTER_MS + 1000);
  expect(host.latest().lineup).toMatchObject([{ covered: false }, { covered: true }]);
  await join({ token: mate.token });
  await clock.pass(0);
  expect(covers(rulings)).toEqual([
    [50, "blue", true],
    [60, "blue", false],
  ]);
});

test("fault 21: someone who was gone a while is told since when, once, however much later they return", async () => {
  const { clock, host, rival, join } = await duel();
  await clock.pass(2050);
  await host.leave();
  await clock.pass(GRACE_MS * 2);
  expect(rival.latest()).toMatchObject({
    host: rival.person,
    people: [{ seat: "red", connected: false }, {}],
  });
  expect(await (await join()).ask("sit", { seat: "red" })).toMatchObject(refusal("not-hosts-side"));

  // A hidden page that finds its network again has not brought anyone back.
  const hidden = await join({ token: host.token, away: true });
  expect(hidden.awaySince).toBeUndefined();
  const back = await join({ token: host.token });
  expect(back).toMatchObject({ awaySince: 20, roster: { host: host.person } });
  expect(await hidden.ask("presence", BACK)).toEqual({ ok: true });
});

test("there is no account for a watcher, a short absence or a paused match", async () => {
  const { clock, host, rival, join } = await duel();
  const awayFor = async (person, ms) => {
    await person.ask("presence", AWAY);
    await clock.pass(ms);
    return (await person.ask("presence", BACK)).awaySince;
  };
  expect(await awayFor(rival, ACCOUNT_AFTER_MS)).toBe(0);
  expect(await awayFor(rival, ACCOUNT_AFTER_MS - 1)).toBeUndefined();
  expect(await awayFor(await join(), ACCOUNT_AFTER_MS)).toBeUndefined();
  await host.ask("pace", { paused: true });
  expect(await awayFor(rival, ACCOUNT_AFTER_MS)).toBeUndefined();
});

test("a seat is covered only when every tab of everyone who shares it is away", async () => {
  const { clock, host, join, seated } = await duel();
  const [tab, sharer] = [await join({ token: host.token }), await seated("red")];
  await host.ask("admit", { person: sharer.person, allow: true });
  const seen = [];
  for (const leave of [() => host.ask("presence", AWAY), tab.leave, () => sharer.ask("presence", AWAY)]) {
    await leave();
    await clock.pass(COVER_AFTER_MS);
    seen.push([personIn(host.latest(), host).away, host.latest().lineup[0].covered]);
  }
  expect(seen).toEqual([
    [undefined, false],
    [true, false],
    [true, true],
  ]);
});

test("a network that goes without a word is covered too, long before the socket is seen to close", async () => {
  const { clock, host, rival, rulings } = await duel();
  rival.read();
  await rival.ask("watch", { layers: ["board"] });
  await clock.pass(3000);
  rival.read(false);
  await clock.pass(2000 + COVER_AFTER_MS);
  expect(covers(rulings)).toMatchObject([[expect.anything(), "blue", true]]);
  await clock.pass(ACCOUNT_AFTER_MS);
  rival.read();
  await clock.pass(100);
  expect(host.latest().lineup[1].covered).toBe(false);
  // It was noticed within the 2 s after tick 30.
  expect(rival.inbox.returned).toEqual([{ awaySince: expect.toSatisfy((tick) => tick > 30 && tick <= 50) }]);
});

test("a seat that is given up is covered at once", async () => {
  const { rival, rulings } = await duel();
  await rival.ask("stand");
  expect(covers(rulings)).toEqual([[0, "blue", true]]);
});

test("the home match opens its seats again when all its rivals have gone", async () => {
  const { clock, seated, tick } = bench();
  const [host, rival] = [await seated("red"), await seated("blue")];
  await host.ask("pace", { paused: true });
  await Promise.all([host.leave(), rival.leave()]);
  await clock.pass(GRACE_MS + 1001);
  expect(await tick()).toBe(10);
  const newcomer = await seated("blue");
  expect(newcomer.latest()).toMatchObject({ host: newcomer.person, people: [{ seat: "blue" }] });
});
