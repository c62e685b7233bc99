import { createMatch } from "@formicary/sdk";
import { expect, onTestFinished, test, vi } from "vitest";
import { metric } from "../door/callers.ts";
import { add, refusal } from "../fixtures/bench.ts";
import { next, rig, until } from "../fixtures/rig.ts";

async function playerAt(server) {
  const { id, hostToken } = await createMatch({}, server.url);
  return server.seated("red", { match: id, hostToken });
}

const totalAt = async (player) => (await player.inspect("total")).answer;
const seatOf = ({ roster, person }) => roster.people.find(({ id }) => id === person).seat;
const moves = ({ logged }) => logged.filter(({ reason }) => reason === "moved").map(({ match }) => match);

test("a match that grows heavy leaves the thread that it shared, with its people, its pace and every command", async () => {
  const server = await rig({ workers: 2, sharedThreads: 1 });
  const [light, heavy] = [await playerAt(server), await playerAt(server)];
  const lightStatuses = [];
  light.on("status", (status) => lightStatuses.push(status));
  expect(await metric(server, "threads")).toBe(1);

  await heavy.watch(["board"]);
  await heavy.pace({ speed: 2 });
  await heavy.command({ type: "labour", ms: 20 });
  let [sent, isBack] = [0, false];
  heavy.on("status", (status) => (isBack = status === "connected"));
  for (; !isBack; sent += 2) {
    const answers = await Promise.all([heavy.command(add(1)), heavy.command(add(1))]);
    expect(answers).toMatchObject([{ ok: true }, { ok: true }]);
  }
  await until(() => expect(heavy.view("board").facts.total).toBe(sent));
  expect(heavy.roster).toMatchObject({ host: heavy.person, pace: { speed: 2 } });
  expect(seatOf(heavy)).toBe("red");
  expect(await metric(server, "threads")).toBe(2);
  expect(moves(server)).toEqual([heavy.roster.match]);
  expect(lightStatuses).toEqual([]);
  expect(server.logged.filter(({ summary, err }) => summary || err)).toEqual([]);
});

test.each(["exitThread", "hang"])(
  "when a match takes its thread down (%s), the others on it come back with all that they acknowledged",
  async (type) => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const server = await rig({ homeIntervalMs: 0 });
    const [atHome, neighbour, victim] = [
      await server.seated(),
      await playerAt(server),
      await playerAt(server),
    ];
    const lobby = await createMatch({ lobby: true }, server.url);
    const home = atHome.roster.match;
    await Promise.all([atHome.command(add(3)), neighbour.command(add(5))]);

    const closed = next(victim, "closed");
    const doomed = victim.command({ type });
    const unanswered = neighbour.command(add(10));
    // A thread that still runs is heard from between any two beats.
    while (victim.status !== "closed") {
      vi.advanceTimersByTime(1000);
      await Promise.race([closed, totalAt(victim), new Promise((resolve) => setTimeout(resolve, 100))]);
    }
    expect(await doomed).toMatchObject(refusal("match-failed"));
    expect(await unanswered).toMatchObject({ ok: true });
    expect([await totalAt(atHome), await totalAt(neighbour)]).toEqual([3, 15]);
    expect([seatOf(atHome), seatOf(neighbour)]).toEqual(["red", "red"]);
    expect((await server.visit()).roster.match).toBe(home);
    expect((await server.visit({ match: lobby.id })).roster.lobby).toBe(true);
    expect(server.logged.filter(({ err }) => err)).toMatchObject([{ match: victim.roster.match }]);
  },
);
