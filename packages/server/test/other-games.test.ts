import {
  connect,
  createMatch,
  createResumeCode,
  downloadSave,
  enterResumeCode,
  fetchProgramme,
  listScores,
  loadSave,
  saveMatch,
  uploadSave,
} from "@formicary/sdk";
import { describe, expect, test } from "vitest";
import { nextGuess } from "../../games/src/scentbreaker/solver.ts";
import { until } from "./fixtures/rig.ts";
import { ANN, at, BEN, colonyServer, joinAt } from "./saves/savers.ts";

async function watching(player, layer) {
  await player.watch([layer]);
  await until(() => expect(player.view(layer)).toBeDefined());
  return Object.assign(player, { facts: () => player.view(layer)?.facts });
}

/** Ann, in the first seat of a match that has just left its lobby. */
async function start(server, newMatch, layer = "table") {
  const { id, hostToken } = await createMatch({ ...newMatch, lobby: true }, server.url, ANN);
  const player = await server.visit({ match: id, hostToken, name: "Ann" });
  await player.sit(player.roster.seats[0]);
  await player.ask("start", {});
  return watching(player, layer);
}

const RANKED = { game: "scentbreaker", ranked: true };
const RACE = { map: { game: "scentbreaker", mode: "race" } };
const guess = (player, code) => player.command({ type: "guess", code });

async function codeAtTheEnd(player) {
  await player.command({ type: "resign" });
  return until(() => {
    expect(player.facts()?.ending).toBeDefined();
    return player.facts().boards[0].code;
  });
}

test("a raid is saved, uploaded and resumed by code, in the middle of a battle", async () => {
  const server = await colonyServer();
  const player = await start(server, { game: "raid" }, "field");
  await player.command({ type: "begin", hero: "queen" });
  await player.command({ type: "release", troop: "bomber", point: 2 });
  await player.step();
  const { id } = await saveMatch(at(player), server.url, ANN);
  const uploaded = await uploadSave(await downloadSave(id, server.url, ANN), "raid", server.url, BEN);
  const { code } = await createResumeCode(at(player), server.url, ANN);
  for (const resumed of [
    await loadSave(uploaded.id, server.url, BEN),
    await enterResumeCode(code, server.url),
  ]) {
    const copy = await watching(await joinAt(server, resumed), "field");
    await until(() => expect(copy.facts()).toEqual(player.facts()));
    expect(await copy.command({ type: "release", troop: "medic", point: 1 })).toMatchObject({ ok: true });
  }
});

describe("Scentbreaker", () => {
  test("a practice game's code resumes it on another installation, and a damaged one says so", async () => {
    const [here, there] = [await colonyServer(), await colonyServer()];
    const player = await start(here, { map: { game: "scentbreaker", length: 8, scents: 10, attempts: 30 } });
    for (let turn = 0; turn < 29; turn++) await guess(player, Array(8).fill(turn % 10));
    const { code, url, portable } = await createResumeCode(at(player), here.url, ANN);
    const copy = await watching(await joinAt(there, await enterResumeCode(url, there.url)), "table");
    expect([portable, copy.facts().yours, copy.facts().boards[0].turns.length]).toEqual([true, 0, 29]);
    expect(await codeAtTheEnd(copy)).toEqual(await codeAtTheEnd(player));
    await expect(enterResumeCode(code.slice(0, -1), there.url)).rejects.toMatchObject({
      code: "bad-code",
      message: expect.stringContaining("damaged"),
    });
  });

  test("a ranked game resumes for its owner, and anyone else gets an unranked one with a fresh secret", async () => {
    const server = await colonyServer();
    const player = await start(server, RANKED);
    await guess(player, [0, 0, 0, 0]);
    const { code } = await createResumeCode(at(player), server.url, ANN);
    expect(await enterResumeCode(code, server.url, ANN)).toMatchObject({
      id: player.roster.match,
      token: player.token,
    });

    const secrets = [];
    for (const access of [BEN, undefined, BEN, undefined]) {
      const stranger = await watching(
        await joinAt(server, await enterResumeCode(code, server.url, access)),
        "table",
      );
      expect([stranger.roster.ranked, stranger.facts().boards[0].turns]).toEqual([false, []]);
      secrets.push(String(await codeAtTheEnd(stranger)));
    }
    expect(new Set(secrets).size).toBeGreaterThan(1);
    expect(player.roster).toMatchObject({ ranked: true, ended: false });
  });

  test.each([
    ["ranked", RANKED],
    ["racing the computer", RACE],
  ])("%s, a player gets no save, no replay and no pause", async (_, newMatch) => {
    const server = await colonyServer();
    const player = await start(server, { ...newMatch, speed: 0.25 });
    await expect(saveMatch(at(player), server.url, ANN)).rejects.toMatchObject({ code: "save-withheld" });
    await until(() =>
      expect(fetchProgramme(player.roster.recording.id, server.url, ANN)).rejects.toMatchObject({
        code: "replay-closed",
      }),
    );
    expect(await player.pace({ paused: true })).toMatchObject({ refusal: { code: "sealed" } });
    expect(player.roster.pace).toMatchObject({ speed: 1, paused: false });
  });

  test.each([
    ["ranked", RANKED],
    ["racing", RACE],
  ])(
    "%s players with the same seed and feedback are sent the same bytes, though their codes differ",
    async (_, newMatch) => {
      const server = await colonyServer();
      const heard = new Map();
      for (let games = 0; games < 40; games++) {
        const { id, hostToken } = await createMatch({ ...newMatch, seed: 5, lobby: true }, server.url, ANN);
        const socket = server.socket();
        const answers = [];
        const events = [];
        socket.onAny((...event) => events.push(event));
        const ask = async (name, request) =>
          answers[answers.push(await socket.emitWithAck(name, request)) - 1];
        const { token, roster } = await ask("join", { match: id, hostToken });
        await ask("sit", { seat: roster.seats[0] });
        await ask("start", {});
        await ask("watch", { layers: ["table"] });
        await ask("command", { number: 1, command: { type: "peek" } });
        await ask("command", { number: 2, command: { type: "guess", code: [0, 0, 0, 0] } });
        const [, { facts }] = await until(
          () => events.find(([, sent]) => sent.facts?.boards?.[0].turns.length > 0) ?? expect.fail(),
        );
        // What is left out follows from the clock, or is a random name. So does how often the roster is sent.
        const frames = events.filter(([name, sent]) => name === "frame" && sent.facts.boards);
        const others = events.filter(([name]) => !["frame", "roster", "probe"].includes(name));
        const [, lastRoster] = events.findLast(([name]) => name === "roster");
        const bytes = JSON.stringify([answers, frames, others, lastRoster], (name, value) =>
          ["tick", "seconds", "number", "match", "token", "id", "person", "host"].includes(name)
            ? undefined
            : value,
        );

        socket.close();
        const player = await watching(await connect({ url: server.url, match: id, token }), "table");
        for (const seat of roster.seats.slice(1)) {
          const rival = await server.visit({ match: id });
          await rival.sit(seat);
          await player.admit(rival.person, true);
          await rival.command({ type: "resign" });
        }
        const code = String(await codeAtTheEnd(player));
        player.close();
        const feedback = JSON.stringify(facts.boards[0].turns);
        const twin = heard.get(feedback);
        if (twin && twin.code !== code) return expect(bytes).toBe(twin.bytes);
        heard.set(feedback, { code, bytes });
      }
      expect.fail("No two games had the same feedback and different codes");
    },
  );

  test("the scoreboard puts fewer guesses before less time", async () => {
    const server = await colonyServer();
    const counts = [];
    for (let games = 0; games < 4; games++) {
      const player = await start(server, RANKED);
      let turns = [];
      while (turns.at(-1)?.exact !== 4) {
        await guess(player, nextGuess({ length: 4, scents: 6 }, turns));
        turns = await until(() => {
          const shown = player.facts()?.boards[0].turns;
          expect(shown).toHaveLength(turns.length + 1);
          return shown;
        });
      }
      counts.push(turns.length);
    }
    await until(async () => {
      const { entries } = (await listScores(server.url)).find(({ game }) => game === "scentbreaker");
      expect(entries.map(({ grade }) => -grade.merit)).toEqual(counts.toSorted());
    });
  });
});
