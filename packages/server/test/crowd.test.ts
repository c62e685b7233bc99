import { expect, test } from "vitest";
import { bench, personIn } from "./fixtures/bench.ts";
import { rig, until } from "./fixtures/rig.ts";

test("a crowd's roster names a hundred onlookers, whoever holds a place, and its reader", async () => {
  const server = await rig({ mostPeople: 200, addressConnections: 200 });
  await Promise.all(Array.from({ length: 102 }, () => server.visit()));
  const [late, player] = [await server.visit({ name: "Late" }), await server.seated()];
  await until(() => expect(personIn(late.roster, player)).toMatchObject({ seat: "red" }));
  expect(personIn(late.roster, late)).toMatchObject({ name: "Late" });
  expect([late.roster.people.length, late.roster.unnamed]).toEqual([102, 2]);
  await until(() => expect([player.roster.people.length, player.roster.unnamed]).toEqual([101, 3]));
});

test("a crowd hears of arrivals less often than it gets frames, and misses none", async () => {
  const { clock, join } = bench({ plan: { mostPeople: 1000 } });
  const first = await join();
  for (let others = 0; others < 500; others++) await join();
  await clock.pass(1000);
  const before = first.rosters.length;
  for (let others = 0; others < 20; others++) {
    await join();
    await clock.pass(100);
  }
  await clock.pass(1000);
  expect(first.rosters.length - before).toBeLessThanOrEqual(5);
  expect(first.latest().people.length + first.latest().unnamed).toBe(521);
});

test("a watcher who keeps up is not probed", async () => {
  const { clock, join } = bench();
  const watcher = await join();
  watcher.read();
  await watcher.ask("watch", { layers: ["board"] });
  for (let acks = 0; acks < 10; acks++) {
    await clock.pass(500);
    // The latest frame is always still on its way.
    const { layer, epoch, number } = watcher.frames.at(-2);
    await watcher.send("ack", { frames: [{ layer, epoch, number }] });
  }
  expect(watcher.inbox.probe).toEqual([]);
});
