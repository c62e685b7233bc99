import fc from "fast-check";
import { expect, test } from "vitest";
import { add, bench, GRACE_MS, refusal } from "./fixtures/bench.ts";

const seats = ({ people }) => Object.fromEntries(people.map(({ id, seat }) => [id, seat]));

test("visitors watch, and the first to take control is the host", async () => {
  const { join } = bench();
  const [early, keen] = [await join({ name: "Early" }), await join()];
  expect(keen.roster.host).toBeUndefined();
  expect(await keen.ask("sit", { seat: "green" })).toMatchObject(refusal("no-such-seat"));
  expect(await keen.ask("sit", { seat: "red" })).toEqual({ ok: true, seated: true });
  await early.ask("sit", { seat: "blue" });
  await keen.ask("admit", { person: early.person, allow: true });
  expect(early.latest()).toMatchObject({
    host: keen.person,
    people: [
      { name: "Early", seat: "blue", connected: true },
      { name: "Visitor 2", seat: "red", connected: true },
    ],
  });
});

test("a taken seat is shared only by the host's leave", async () => {
  const { join, seated } = bench();
  const [host, guest] = [await seated("red"), await join()];
  expect(await guest.ask("sit", { seat: "red" })).toEqual({ ok: true, seated: false });
  expect(host.latest().people[1].asking).toBe("red");
  expect(await guest.ask("command", { number: 1, command: add(1) })).toMatchObject(refusal("no-seat"));
  expect(await guest.ask("admit", { person: guest.person, allow: true })).toMatchObject(refusal("not-host"));

  await host.ask("admit", { person: guest.person, allow: false });
  expect(guest.latest().people[1]).toEqual({ id: guest.person, name: "Visitor 2", connected: true });
  expect(await host.ask("admit", { person: guest.person, allow: true })).toMatchObject(refusal("not-asking"));

  await guest.ask("sit", { seat: "red" });
  await host.ask("admit", { person: guest.person, allow: true });
  expect(await guest.ask("command", { number: 2, command: add(1) })).toMatchObject({ ok: true });
  expect(await guest.ask("command", { number: 3, command: { type: "win" } })).toMatchObject(
    refusal("not-host"),
  );
});

test("fault 16: a reload loses neither the seat nor hosting", async () => {
  const { clock, join, seated } = bench();
  const [host, guest] = [await seated("red"), await seated("blue")];
  await host.leave();
  await clock.pass(GRACE_MS - 1);
  expect(guest.latest().people[0]).toMatchObject({ seat: "red", connected: false });

  const back = await join({ token: host.token });
  await clock.pass(GRACE_MS * 2);
  expect(back.person).toBe(host.person);
  expect(guest.latest()).toMatchObject({ host: host.person, people: [{ seat: "red", connected: true }, {}] });
});

test("closing one of two tabs is not leaving", async () => {
  const { clock, join, seated } = bench();
  const first = await seated();
  const second = await join({ token: first.token });
  await first.leave();
  await clock.pass(GRACE_MS * 2);
  expect(second.latest()).toMatchObject({ host: first.person, people: [{ seat: "red", connected: true }] });
});

test("when the host stays away, their seat goes to whoever asked for it, and hosting with it", async () => {
  const { clock, join, seated } = bench();
  const [host, asker] = [await seated("red"), await seated("red")];
  await host.leave();
  await clock.pass(GRACE_MS);
  expect(asker.latest().host).toBe(asker.person);
  expect(seats(asker.latest())).toEqual({ [asker.person]: "red" });

  const back = await join({ token: host.token });
  expect(back.roster.host).toBe(asker.person);
  expect(seats(back.roster)[host.person]).toBeUndefined();
});

test("someone who returns much later has their seat again if it is free", async () => {
  const { clock, join, seated } = bench();
  const host = await seated();
  await host.leave();
  await clock.pass(GRACE_MS * 3);
  const { roster } = await join({ token: host.token });
  expect(roster).toMatchObject({ host: host.person, people: [{ id: host.person, seat: "red" }] });
});

test("a host who stands passes hosting on", async () => {
  const { seated } = bench();
  const [host, heir] = [await seated("red"), await seated("blue")];
  await host.ask("stand");
  expect(host.latest().host).toBe(heir.person);
});

test("the host token makes a host, with or without a seat", async () => {
  const { join, seated } = bench({ plan: { home: false, hostToken: "secret" } });
  const standIn = await seated();
  const owner = await join({ hostToken: "secret" });
  await owner.ask("stand");
  expect(await owner.ask("pace", { paused: true })).toEqual({ ok: true });
  expect(await standIn.ask("pace", { paused: false })).toMatchObject(refusal("not-host"));
  expect(JSON.stringify(standIn.rosters)).not.toMatch(new RegExp(`secret|${owner.token}`));
});

test("a watcher who leaves is gone at once, and an unknown token is a new visitor", async () => {
  const { clock, join } = bench();
  const [stayer, leaver] = [await join(), await join({ token: "from another match" })];
  expect(leaver.token).not.toBe("from another match");
  await leaver.leave();
  await clock.pass(100);
  expect(Object.keys(seats(stayer.latest()))).toEqual([stayer.person]);
});

test("whatever people do, a match with anyone seated has a host, and nobody waits in vain", async () => {
  const deed = fc.tuple(
    fc.nat(3),
    fc.constantFrom("red", "blue", "stand", "admit", "drop", "return", "wait"),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(deed, { maxLength: 30, size: "max" }), async (deeds) => {
      const { clock, join } = bench({ game: { ticksPerSecond: 0 } });
      const witness = await join();
      const visitors = [await join(), await join(), await join(), await join()];
      for (const [who, deed] of deeds) {
        const visitor = visitors[who];
        if (deed === "drop" || deed === "return") await visitor.leave();
        if (deed === "return") visitors[who] = await join({ token: visitor.token });
        if (deed === "red" || deed === "blue") await visitor.send("sit", { seat: deed });
        if (deed === "stand") await visitor.send("stand");
        if (deed === "admit")
          await visitor.send("admit", { person: visitors[(who + 1) % 4].person, allow: true });
        await clock.pass(deed === "wait" ? GRACE_MS : 100);

        const { people, host, competitive } = witness.latest();
        const seatedPeople = people.filter(({ seat }) => seat);
        expect(seatedPeople.some(({ id }) => id === host)).toBe(seatedPeople.length > 0);
        const hostsSeat = people.find(({ id }) => id === host)?.seat;
        for (const { id, asking } of people.filter(({ asking }) => asking)) {
          // Somebody else is in that seat, or against it.
          expect(seatedPeople.filter((other) => other.id !== id)).not.toEqual([]);
          if (competitive) expect(asking).toBe(hostsSeat);
        }
      }
    }),
    { seed: 4, numRuns: 100 },
  );
});
