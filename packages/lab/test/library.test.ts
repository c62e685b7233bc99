// The built entries, as an installed package has them.
import { createServer, connect as dial } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import * as sdk from "../../../dist/sdk.js";
import * as sim from "../../../dist/sim.js";
import { colonyServer, SMALL } from "../../server/test/saves/savers.ts";
import { simulate } from "../src/simulate.ts";
import { wilson } from "../src/tournament/standings.ts";

const { BadMap, loadMap, Simulation } = sim;
const VERSUS = { ...SMALL, mode: "versus" };

test("the library's names are those that were released", () => {
  expect(Object.keys(sim).sort().join(" ")).toBe("BadFile BadMap Simulation loadMap");
  const names = `Ground Plan RefusedError Sight TICKS_PER_SECOND antsOf connect createMatch creaturesOf describeServer
    isOpen listMaps listMatches pilesOf planOf runBot
    createResumeCode deleteAnySave deleteSave downloadSave enterResumeCode listAllSaves listSaves loadSave saveMatch
    uploadSave deleteReplay describeReplay downloadReplay fetchProgramme fetchReel listReplays listScores pinReplay
    takeOverReplay uploadReplay`;
  expect(Object.keys(sdk).sort()).toEqual(names.split(/\s+/).sort());
});

test("Wilson's interval agrees with worked values", () => {
  expect([wilson(0.5, 100), wilson(1, 10), wilson(81 / 263, 263)]).toEqual([
    { low: 0.404, high: 0.596 },
    { low: 0.722, high: 1 },
    { low: 0.255, high: 0.366 },
  ]);
});

describe("formicary/sim", () => {
  test("plays as `simulate` does, and on from a save", async () => {
    const map = await loadMap("meadow");
    const game = Simulation.start(map, { seed: 5 });
    game.step(100);
    const resumed = Simulation.resume(game.save());
    resumed.step(100);
    expect(resumed.hash()).toBe((await simulate({ map, seed: 5, ticks: 200 })).hash);
  });

  test("says what is wrong with a map, a seat or a command", async () => {
    await expect(loadMap("medow")).rejects.toThrow(/Did you mean "meadow"/);
    await expect(loadMap({ colonies: [{ x: 900, y: 1 }] })).rejects.toBeInstanceOf(BadMap);
    const game = Simulation.start(await loadMap(SMALL));
    expect(() => game.view("overview", "green")).toThrow(/The seats are: red, blue/);
    expect(game.command("red", { type: "dig" })).toMatchObject({
      code: "bad-command",
      message: expect.stringMatching(/^colony: [^\n]+$/),
    });
  });

  test("gives a bot a turn a second, its side's fog, its memory, its refusals and no host's powers", async () => {
    const game = Simulation.start(await loadMap(VERSUS));
    const turns = [];
    game.seat("blue", ({ tick, player, colonies, overview, refused }, memory) => {
      memory.count = (memory.count ?? 0) + 1;
      const codes = refused.map(({ refusal }) => refusal.code);
      turns.push([
        tick,
        memory.count,
        player,
        colonies.map(({ id }) => id),
        [0, 1].map((id) => !!overview.facts.colonies[id].figures),
        codes,
      ]);
      return [{ type: "timeline", name: "hunger", rate: 0 }, { type: "nonsense" }];
    });
    game.step(20);
    expect(turns).toEqual([
      [0, 1, 1, [1], [false, true], []],
      [10, 2, 1, [1], [false, true], ["not-host", "bad-command"]],
    ]);
  });
});

describe("formicary/sdk", () => {
  test("a bot takes the free seat of a lobby, is ready, sees its nest, and plays on across a dropped connection", async () => {
    const server = await colonyServer();
    const links = new Set();
    const relay = createServer((near) => {
      const far = dial(Number(new URL(server.url).port), "127.0.0.1");
      for (const end of [near, far]) links.add(end.on("error", () => undefined));
      near.pipe(far).pipe(near);
    });
    await new Promise((listening) => relay.listen(0, "127.0.0.1", listening));
    onTestFinished(() => void relay.close());

    const { id, hostToken } = await sdk.createMatch({ map: VERSUS, lobby: true, speed: 16 }, server.url);
    const host = await server.seated("red", { match: id, hostToken });
    host.on(
      "roster",
      ({ lobby, people }) => lobby && people.some(({ ready }) => ready) && host.ask("start", {}),
    );
    const bot = ({ nest, refused }, memory) => {
      if (!nest(1)) return [];
      if (memory.dropped) return refused[0]?.refusal.code === "not-host" ? [{ type: "surrender" }] : [];
      memory.dropped = true;
      for (const link of links) link.destroy();
      return [{ type: "timeline", name: "hunger", rate: 0 }];
    };
    const result = await sdk.runBot(bot, { url: `http://127.0.0.1:${relay.address().port}`, match: id });
    expect([result.seat, result.outcome.winners, links.size > 2]).toEqual(["blue", ["red"], true]);
  });

  test("a bot is refused at another game, and stops once it has lost its seat", async () => {
    const server = await colonyServer();
    const { id } = await sdk.createMatch({ game: "pillbug" }, server.url);
    await expect(sdk.runBot(() => [], { url: server.url, match: id })).rejects.toMatchObject({
      code: "other-game",
    });

    let connection: sdk.Connection;
    const leaver = () => {
      connection.stand();
      return [];
    };
    const onSeated = (seated) => {
      connection = seated;
    };
    await expect(sdk.runBot(leaver, { url: server.url, onSeated })).rejects.toThrow(
      "The bot has lost its seat.",
    );
  });

  test("what a bot throws is not swallowed, and a seat that is not there is refused", async () => {
    const server = await colonyServer();
    await expect(sdk.runBot(() => null, { url: server.url })).rejects.toThrow(/must return a list/);
    await expect(sdk.runBot(() => [], { url: server.url, seat: "green" })).rejects.toMatchObject({
      code: "no-such-seat",
    });
  });
});
