import { checkMap } from "@formicary/mapkit";
import { createMatch } from "@formicary/sdk";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_WORKER, rig } from "../fixtures/rig.ts";

const MESSAGES = 100_000;
const BATCH = 1000;
const MESSAGE_BYTES = 2048;
const map = {
  colonies: [
    { x: 20, y: 20, player: "red" },
    { x: 90, y: 90, player: "blue" },
  ],
};
const junk = fc.sample(fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }), { seed: 4, numRuns: 997 });
const DEEP = JSON.parse("[".repeat(40) + "]".repeat(40));

/** Each kind of bad message: who sends it, the refusal that it must get, and its `at`th example. */
function kindsOf({ player, watcher, stranger }, theirs: number[], host: string) {
  const pick = (list, at) => list[at % list.length];
  const command = (at, command) => ["command", { number: at + 1, command }];
  const place = { x: 20, y: 12 };
  return [
    [
      player,
      "unknown-event",
      (at) => [pick(["toString", "__proto__", "", "Command", "envelope", 7], at), pick(junk, at)],
    ],
    [
      player,
      "bad-request",
      (at) => [
        pick(["command", "sit", "watch", "pace", "chat", "ack", "steer"], at),
        { junk: pick(junk, at) },
      ],
    ],
    [
      player,
      "bad-request",
      (at) => [
        "command",
        { number: pick([0, -1, 1.5, "1", null, 2 ** 60], at), command: { type: "surrender" } },
      ],
    ],
    [player, "bad-request", (at) => [...command(at, { type: "surrender" }), pick(junk, at)]],
    [
      player,
      "bad-request",
      (at) => command(at, at % 2 ? DEEP : { type: "surrender", blob: new Uint8Array(8) }),
    ],
    [
      player,
      "too-large",
      (at) => command(at, { type: "paint", colony: 0, brush: "tunnel", cells: Array(300).fill([20, 12]) }),
    ],
    [player, "bad-command", (at) => command(at, pick(junk, at))],
    [
      player,
      "bad-command",
      (at) =>
        command(at, { type: pick(["dig", "flag", "mix", "order", "found"], at), colony: pick(junk, at) }),
    ],
    [player, "bad-question", (at) => ["inspect", { question: pick(junk, at) }]],
    [player, "not-steering", () => ["steer", { command: { type: "surrender" } }]],
    [player, "already-joined", () => ["join", {}]],
    [player, "started", () => ["ready", { ready: true }]],
    [player, "not-over", () => ["rematch"]],
    [
      player,
      "not-host",
      (at) =>
        pick(
          [
            ["pace", { paused: false }],
            ["step"],
            ["start"],
            ["unseat", { person: host }],
            ["open", { listed: false }],
            ["arrange", { seat: "blue", closed: true }],
            command(at, { type: "timeline", name: "hunger", rate: 0 }),
          ],
          at,
        ),
    ],
    [
      player,
      "out-of-bounds",
      (at) => command(at, { type: "dig", colony: 0, x: at % 2 ? -at : 2 ** 32 + 20, y: 12 }),
    ],
    [
      player,
      "not-your-colony",
      (at) =>
        command(
          at,
          pick(
            [
              { type: "dig", colony: 1, ...place },
              { type: "mix", colony: 1, shares: { miner: 100 } },
              { type: "flag", colony: 1, kind: "guard", ...place },
              { type: "found", colony: 1, ...place },
              { type: "paint", colony: 1, brush: "plug", cells: [[20, 12]] },
            ],
            at,
          ),
        ),
    ],
    [
      player,
      "not-your-ant",
      (at) =>
        command(
          at,
          pick(
            [
              { type: "order", ants: theirs, order: "go", ...place },
              { type: "assign", ants: theirs, job: "miner" },
              { type: "dismiss", ants: theirs },
              { type: "possess", ant: pick(theirs, at) },
            ],
            at,
          ),
        ),
    ],
    [
      watcher,
      "no-seat",
      (at) => command(at, at % 2 ? { type: "surrender" } : { type: "dismiss", ants: theirs }),
    ],
    [stranger, "not-joined", (at) => command(at, { type: "surrender" })],
  ];
}

test("100,000 bad messages are each refused for the right reason, and change nothing", async () => {
  const home = { game: "colony", map: checkMap(map).map, seed: 1, speed: 0.25 };
  const server = await rig({
    workerFile: BUILT_WORKER,
    home,
    messageBytes: MESSAGE_BYTES,
    joinSeconds: 3600,
  });
  const socket = () => server.socket({ transports: ["websocket"] });

  async function openPaused() {
    const { id, hostToken } = await createMatch({ map, seed: 3, speed: 0.25, lobby: true }, server.url);
    const [host, player, watcher] = [await server.visit({ match: id, hostToken }), socket(), socket()];
    for (const guest of [player, watcher]) await guest.emitWithAck("join", { match: id });
    await player.emitWithAck("sit", { seat: "red" });
    await player.emitWithAck("ready", { ready: true });
    expect(await host.ask("start", {})).toMatchObject({ ok: true });
    return { id, host, player, watcher, tick: (await host.step()).tick };
  }
  async function runTo(tick, ...matches) {
    for (const match of matches) while (match.tick < tick) match.tick = (await match.host.step()).tick;
  }
  const [target, twin] = [await openPaused(), await openPaused()];
  await runTo(Math.max(target.tick, twin.tick) + 20, target, twin);

  await target.host.watch(["nest:1"]);
  const { id: ids, count } = target.host.view("nest:1").crowds.ants;
  expect(count).toBeGreaterThan(0);
  const kinds = kindsOf({ ...target, stranger: socket() }, [...ids].slice(0, count), target.host.person);
  const rosterBefore = target.host.roster;

  let rightlyRefused = 0;
  for (let first = 0; first < MESSAGES; first += BATCH) {
    const batch = Array.from({ length: BATCH }, async (_, offset) => {
      const [sender, code, example] = kinds[(first + offset) % kinds.length];
      const message = example(first + offset);
      const answer = await sender.emitWithAck(...message);
      if (answer.refusal?.code === code) rightlyRefused++;
      else expect({ message, answer }).toEqual({ message, answer: code });
    });
    await Promise.all(batch);
    // So that the messages meet many states of the world.
    await runTo(target.tick + 1, target, twin);
  }
  expect(rightlyRefused).toBe(MESSAGES);
  expect(target.host.roster).toEqual(rosterBefore);

  await runTo(target.tick + 50, target, twin);
  await server.close();
  const [hit, spared] = [target, twin].map(({ id }) => server.summaries().find(({ match }) => match === id));
  expect(hit).toEqual({ ...spared, match: target.id, tick: target.tick });
  expect(hit.hash).toMatch(/^\w{8,}$/);
  expect(server.logged.filter(({ level }) => level >= 40)).toEqual([]);
});
