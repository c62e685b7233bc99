import { FRAME_WINDOW, Mirror } from "@formicary/protocol";
import { expect, test, vi } from "vitest";
import { bench, refusal } from "./fixtures/bench.ts";
import { tallyGame } from "./fixtures/tally-game.ts";

const BOARD = { layers: ["board"] };

function mirrored(frames) {
  const mirror = new Mirror();
  expect(frames.filter((frame) => !mirror.patch(frame))).toEqual([]);
  return mirror.view.facts;
}

function acknowledge(watcher, { layer, epoch, number } = watcher.frames.at(-1)) {
  return watcher.ask("ack", { frames: [{ layer, epoch, number }] });
}

test.each([1, 3, 64, "max"])("at speed %s there are ten frames a second", async (speed) => {
  const { clock, join } = bench({ plan: { speed }, tickCostMs: 1 });
  const watcher = await join();
  await watcher.send("watch", BOARD);
  for (let second = 0; second < 5; second++) {
    await clock.pass(second * 1000 + 1050 - clock.now());
    await acknowledge(watcher);
  }
  const diffs = watcher.frames.filter(({ keyframe }) => !keyframe);
  expect(diffs.length).toBeGreaterThanOrEqual(50);
  expect(diffs.length).toBeLessThanOrEqual(51);
});

test("a layer is viewed once for a whole audience, and only while it is watched", async () => {
  const view = vi.fn(tallyGame.view);
  const { clock, join } = bench({ game: { view } });
  const watchers = [await join(), await join(), await join()];
  await clock.pass(1050);
  expect(view).not.toHaveBeenCalled();

  for (const watcher of watchers) await watcher.ask("watch", BOARD);
  view.mockClear();
  await clock.pass(1000);
  expect(view).toHaveBeenCalledTimes(10);

  await watchers[0].leave();
  for (const watcher of watchers.slice(1)) await watcher.ask("watch", { layers: [] });
  await clock.pass(1000);
  expect(view).toHaveBeenCalledTimes(10);
});

test("a joiner's keyframe is the last view sent, and the next diff follows on from it", async () => {
  const { clock, join } = bench({ plan: { speed: 64 } });
  const [early, late] = [await join(), await join()];
  await early.ask("watch", BOARD);
  await clock.pass(550);
  await late.ask("watch", BOARD);
  expect(mirrored(late.frames)).toEqual(mirrored(early.frames));
  await late.ask("watch", BOARD);
  await clock.pass(500);
  expect(late.frames.slice(1)).toEqual(early.frames.slice(-5));
  expect(mirrored(late.frames)).toEqual(mirrored(early.frames));
});

test("feeds follow a watcher's audience as they sit, are admitted and stand", async () => {
  const { clock, join, seated } = bench();
  const [host, guest] = [await seated("red"), await join()];
  const board = () => mirrored(guest.frames.filter(({ layer }) => layer === "board"));
  expect(await guest.ask("watch", { layers: ["board", "secret"] })).toMatchObject(refusal("no-such-layer"));
  expect(guest.frames).toEqual([]);
  await guest.ask("watch", BOARD);
  await guest.ask("sit", { seat: "red" });
  expect(board().audience).toBe("spectators");

  await host.ask("admit", { person: guest.person, allow: true });
  expect(board().audience).toBe("red");
  expect(await guest.ask("watch", { layers: ["board", "secret"] })).toEqual({ ok: true });

  await guest.ask("stand");
  const seen = guest.frames.length;
  await clock.pass(501);
  expect(board()).toMatchObject({ audience: "spectators", ticks: 5 });
  expect(guest.frames.slice(seen).filter(({ layer }) => layer === "secret")).toEqual([]);
  expect(await guest.ask("refresh", { layer: "secret" })).toMatchObject(refusal("not-watching"));
});

test("a watcher who falls behind is taken off the feed, and gets a keyframe on catching up", async () => {
  const { clock, join } = bench();
  const [prompt, slow] = [await join(), await join()];
  for (const watcher of [prompt, slow]) await watcher.ask("watch", BOARD);
  for (let second = 0; second < 6; second++) {
    await clock.pass(1001);
    await acknowledge(prompt);
  }
  expect([prompt.frames.length, slow.frames.length]).toEqual([61, 1 + FRAME_WINDOW]);

  await acknowledge(slow, slow.frames[5]);
  await acknowledge(slow, { ...slow.frames.at(-1), epoch: 99 });
  await acknowledge(slow, { ...slow.frames.at(-1), number: 9999 });
  expect(slow.frames).toHaveLength(1 + FRAME_WINDOW);

  await acknowledge(slow);
  expect(slow.frames.at(-1)).toMatchObject({ keyframe: true, number: 60 });
  await clock.pass(500);
  expect(mirrored(slow.frames)).toEqual(mirrored(prompt.frames));
});

test("a lone watcher who catches up is brought to the present, even in a paused match", async () => {
  const { clock, seated } = bench();
  const host = await seated();
  await host.ask("watch", BOARD);
  await clock.pass(5001);
  await host.ask("pace", { paused: true });
  await acknowledge(host);
  await clock.pass(100);
  expect(mirrored(host.frames).ticks).toBe(50);
});
