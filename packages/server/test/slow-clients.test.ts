import { Mirror } from "@formicary/protocol";
import { expect, test } from "vitest";
import { bench } from "./fixtures/bench.ts";
import { rig, until } from "./fixtures/rig.ts";
import { wireTo } from "./fixtures/wire.ts";

const MEGABYTE = 1_000_000;
const many = (layer, count) => Array.from({ length: count }, (_, at) => `${layer}:${at}`);
const bytesOf = (message) => Buffer.byteLength(JSON.stringify(message));

function mirrored(frames, layer) {
  const mirror = new Mirror();
  expect(frames.filter((frame) => frame.layer === layer && !mirror.patch(frame))).toEqual([]);
  return mirror.view.facts;
}

test.each([
  ["ten frames a second", 1],
  ["few frames", 0.25],
])("with %s, a client that stops reading is noticed within 2 s, and a prompt one never", async (_, speed) => {
  for (const stopsAtMs of [1010, 1333, 1700]) {
    const { clock, join } = bench({ plan: { speed } });
    const [prompt, slow] = [await join(), await join()];
    for (const watcher of [prompt, slow]) {
      watcher.read();
      await watcher.ask("watch", { layers: ["board"] });
    }
    await clock.pass(stopsAtMs);
    slow.read(false);
    // Nothing is overdue until there is something to read.
    await prompt.ask("chat", { text: "Still there?" });
    await clock.pass(2000);
    const sent = slow.frames.length;
    await clock.pass(3000);
    expect(slow.frames).toHaveLength(sent);
    expect(prompt.frames.filter(({ keyframe }) => keyframe)).toHaveLength(1);

    slow.read();
    await clock.pass(500);
    expect(mirrored(slow.frames, "board")).toEqual(mirrored(prompt.frames, "board"));
  }
});

const chatter = async (_slow, other, round) => {
  await other.send("rename", { name: `${round}`.padEnd(60, "蟻") });
  for (let line = 0; line < 50; line++) await other.send("chat", { text: "蟻".repeat(300) });
};

test.each([
  ["many layers", many("flood:20000", 40)],
  ["many large keyframes", many("heap:300000", 12)],
  ["large diffs", ["flood:400000"]],
  ["diffs of more than a megabyte", ["flood:1200000", "board"]],
  ["refresh after refresh", ["heap:200000"], (slow) => slow.send("refresh", { layer: "heap:200000" })],
  [
    "watch after watch",
    ["heap:200000"],
    async (slow) => {
      for (const layers of [[], ["heap:200000"]]) await slow.send("watch", { layers });
    },
  ],
  [
    "seat after seat",
    ["heap:200000"],
    (slow, _other, round) => slow.send(round % 2 ? "stand" : "sit", { seat: "red" }),
  ],
  ["rosters and chat on top of frames", ["flood:100000"], chatter],
])(
  "fault 23: with %s, a client that never reads holds one keyframe and 1 MB, and recovers",
  async (_, layers, deed) => {
    const { clock, join } = bench();
    const [other, slow] = [await join(), await join()];
    other.read();
    await slow.send("watch", { layers });
    for (let round = 0; round < 30; round++) {
      await deed?.(slow, other, round);
      await clock.pass(100);
    }
    const keyframe = Math.max(...slow.frames.filter(({ keyframe }) => keyframe).map(bytesOf));
    expect(bytesOf(slow.received) - keyframe).toBeLessThan(MEGABYTE);

    await other.ask("sit", { seat: "blue" });
    await other.ask("pace", { paused: true });
    slow.read();
    await clock.pass(2000);
    const { tick } = await other.ask("step");
    await clock.pass(2000);
    for (const layer of layers) expect(mirrored(slow.frames, layer).ticks).toBe(tick);
    expect(slow.latest()).toEqual(other.latest());
    expect(slow.inbox.chat.slice(-50)).toEqual(other.inbox.chat.slice(-50));
  },
);

test("a match's pulse gives its ticks, their time, its lag and its stalled sockets, and ends on zeros", async () => {
  const { clock, cost, seated, noticed } = bench({ tickCostMs: 4 });
  const host = await seated();
  await host.ask("watch", { layers: ["board"] });
  await clock.pass(4000);
  const { ticks, ...rest } = noticed("pulse").at(-1);
  expect(ticks).toBeOneOf([10, 11]);
  expect(rest).toMatchObject({ tickMs: ticks * 4, longestTickMs: 4, behindMs: 0, stalled: 1 });
  cost.tickMs = 200;
  await clock.pass(3000);
  expect(noticed("pulse").at(-1).behindMs).toBeGreaterThanOrEqual(500);

  await host.ask("pace", { paused: true });
  await host.leave();
  await clock.pass(5000);
  expect(noticed("pulse").filter((pulse) => pulse.ticks + pulse.stalled + pulse.behindMs === 0)).toHaveLength(
    1,
  );
});

test("fault 23: a real socket that is paused is sent one keyframe and under 1 MB, slows nobody, and recovers", async () => {
  const server = await rig();
  const wire = await wireTo(server.url);
  const layers = [...many("flood:30000", 4), "heap:500000"];
  const [prompt, slow] = [await server.seated(), await server.visit({ url: wire.url })];
  for (const watcher of [prompt, slow]) await watcher.watch(layers);
  await until(() => expect(slow.view("heap:500000")).toBeDefined());

  wire.stall();
  const from = prompt.tick;
  for (let round = 0; round < 5; round++) {
    for (const wanted of [[], layers]) slow.watch(wanted);
  }
  await until(() => expect(prompt.view(layers[0]).facts.ticks).toBeGreaterThan(from + 10));
  for (let line = 0; line < 400; line++) prompt.ask("chat", { text: "蟻".repeat(300) });
  // By then the prompt one has had 3 MB of diffs.
  await until(() => expect(prompt.view(layers[0]).facts.ticks).toBeGreaterThan(from + 25));
  expect(wire.held()).toBeGreaterThan(500_000);
  expect(wire.held()).toBeLessThan(500_000 + MEGABYTE);

  wire.flow();
  const { tick } = await prompt.step();
  for (const layer of layers) await until(() => expect(slow.view(layer)?.facts.ticks).toBe(tick));
  await until(() => expect(slow.chat.at(-1)?.number).toBe(400));
  expect(wire.connections()).toBe(1);
});
