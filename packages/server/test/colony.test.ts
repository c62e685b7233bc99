import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Match } from "@formicary/engine";
import { colonyGame } from "@formicary/games";
import { readMap } from "@formicary/mapkit";
import { createMatch } from "@formicary/sdk";
import { expect, test } from "vitest";
import { BUILT_WORKER, ROOT, rig, until } from "./fixtures/rig.ts";
import { shown } from "./fixtures/shown.ts";

const { map } = readMap(readFileSync(join(ROOT, "maps/meadow.json")), "meadow");
const SEED = 5;
const LAYERS = ["overview", "surface", "scent", "nest:0"];
const seat = map.colonies[0].player;

// A busy test may leave probes unanswered, and the bare run would know nothing of the cover that followed.
const colonyServer = () =>
  rig({
    workerFile: BUILT_WORKER,
    coverAfterMs: 600_000,
    home: { game: "colony", map, seed: SEED, speed: 1 },
  });

/** Through a lobby, so that the seat is known to have been a person's from the first tick. */
async function startedBy(server, speed) {
  const { id, hostToken } = await createMatch({ map: "meadow", seed: SEED, speed, lobby: true }, server.url);
  const player = await server.seated(seat, { match: id, hostToken });
  await player.ask("start", {});
  return { id, player };
}

/** Plays with no server: each command at the tick that the server said it took it. */
function bareRun(commands, lastTick: number) {
  const match = Match.start(colonyGame, { map, seed: SEED, lineup: colonyGame.lineup(map) });
  match.obey({ type: "cover", seat, covered: false });
  for (const { tick, command } of commands) {
    while (match.tick < tick) match.step();
    expect(match.apply({ seat, host: true }, colonyGame.commandSchema.parse(command))).toBeUndefined();
  }
  while (match.tick < lastTick) match.step();
  return match;
}

async function send(player, command) {
  const answer = await player.command(command);
  expect(answer).toMatchObject({ ok: true });
  return { tick: answer.tick, command };
}

test("at every speed, and watched or not, a match has the hash of a bare run of the same commands", async () => {
  const server = await colonyServer();
  const runs = [0.25, 1, 8, 64, "max"].map(async (speed) => {
    const { id, player } = await startedBy(server, speed);
    await player.watch(speed === 8 ? ["overview"] : LAYERS);
    const commands = [];
    for (const command of [
      { type: "timeline", name: "movement", rate: 2 },
      { type: "mix", colony: 0, shares: { miner: 30 } },
      { type: "autopilot", on: false, area: "digging" },
    ]) {
      commands.push(await send(player, command));
      await player.inspect({ about: "ant", id: 1 });
      await until(() => expect(player.tick).toBeGreaterThan(commands.at(-1).tick));
    }
    await player.step();
    return { id, commands };
  });
  const played = await Promise.all(runs);
  await server.close();
  for (const { id, commands } of played) {
    const { tick, hash } = server.summaries().find(({ match }) => match === id);
    expect(hash).toBe(bareRun(commands, tick).hash());
  }
});

test("after running at 64x with movement rate 8, early and late mirrors equal the game's view", async () => {
  const server = await colonyServer();
  const { id, player } = await startedBy(server, 1);
  await player.watch(LAYERS);
  const commands = [await send(player, { type: "timeline", name: "movement", rate: 8 })];
  await player.pace({ speed: 64 });
  await until(() => expect(player.tick).toBeGreaterThan(800));
  const [sharer, spectator] = [await server.seated(seat, { match: id }), await server.visit({ match: id })];
  for (const late of [sharer, spectator]) await late.watch(LAYERS);
  await player.admit(sharer.person, true);
  await until(() => expect(player.tick).toBeGreaterThan(2000));
  const { tick } = await player.step();

  const [match, tickBefore] = [bareRun(commands, tick), bareRun(commands, tick - 1)];
  expect(match.view(match.audience(seat), "surface").crowds.ants.count).toBeGreaterThan(0);
  for (const [watcher, audience] of [
    [player, match.audience(seat)],
    [sharer, match.audience(seat)],
    [spectator, match.audience(undefined)],
  ]) {
    for (const layer of LAYERS) {
      // Scent is sampled once in each of its seconds, and at this rate one may have begun a tick earlier.
      const moments = layer === "scent" ? [match, tickBefore] : [match];
      const expected = moments.map((moment) => shown(moment.view(audience, layer)));
      await until(() => expect(expected).toContainEqual(shown(watcher.view(layer))));
    }
  }
});
