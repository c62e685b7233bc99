import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { headingOf, partsOf, writeRecording } from "@formicary/archive";
import { Match, Recorder } from "@formicary/engine";
import { colonyGame } from "@formicary/games";
import { checkMap } from "@formicary/mapkit";
import { createMatch, describeReplay } from "@formicary/sdk";
import { expect } from "vitest";
import { BUILT_WORKER, rig, scratchFolder, until } from "../fixtures/rig.ts";

const nest = { width: 32, height: 24 };
const surface = { width: 48, height: 32 };
const red = { x: 10, y: 16, player: "red", nest };

/** Small enough that a match takes a moment. */
export const MAPS = {
  yard: { name: "Yard", surface, colonies: [red] },
  errand: { name: "Errand", surface, colonies: [red], objectives: [{ kind: "minutes", amount: 1 }] },
  sprint: { name: "Sprint", surface, colonies: [red], objectives: [{ kind: "dug", amount: 1 }] },
  feud: {
    name: "Feud",
    mode: "versus",
    timeLimit: 1,
    surface,
    colonies: [red, { ...red, x: 38, player: "blue" }],
  },
};
export const mapOf = (name) => checkMap(MAPS[name], name).map;

export const ANN = { key: "ann-0123456789abcdef" };
export const BEN = { key: "ben-0123456789abcdef" };
export const refusedAs = (code) => ({ refusal: { code } });

export function mapFolder(maps = MAPS) {
  const folder = scratchFolder();
  for (const [name, map] of Object.entries(maps))
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(map));
  return folder;
}

/** A server of the colony game, on which `MAPS` are the shipped ones. */
export async function studio(options = {}) {
  const server = await rig({
    workerFile: BUILT_WORKER,
    mapFolders: [mapFolder()],
    home: { game: "colony", map: mapOf("yard"), seed: 1, speed: 1 },
    replayFiles: 1e9,
    ...options,
  });
  const { url } = server;
  const stored = (id) =>
    until(async () => {
      const listing = await describeReplay(id, url);
      expect(listing.live).toBe(false);
      return listing;
    });
  return {
    ...server,
    stored,
    /** Its host, in red's seat, with the match under way. */
    async host(newMatch, { access = undefined, name = "Ann", arrange = [] } = {}) {
      const { id, hostToken } = await createMatch({ lobby: true, ...newMatch }, url, access);
      const host = await server.seated("red", { match: id, hostToken, name });
      for (const change of arrange) await host.ask("arrange", change);
      await host.ask("start", {});
      await until(() => expect(host.roster.lobby).toBe(false));
      return host;
    },
    async playOut(host) {
      await host.pace({ speed: "max", paused: false });
      await until(() => expect(host.roster.ended).toBe(true));
      return stored(host.roster.recording.id);
    },
  };
}

/** As `simulate --record` would make it. */
export function recordingOf({ ticks = 20, map = mapOf("yard") } = {}) {
  const setup = { map, seed: 3 };
  const [match, parts, hashes] = [Match.start(colonyGame, setup), [], []];
  const recorder = new Recorder(match, (passage) => parts.push(...partsOf(passage)));
  while (match.tick < ticks) {
    match.step();
    recorder.noteTick();
    if (match.tick % 10 === 0) hashes[match.tick] = match.hash();
  }
  recorder.flush();
  const recording = { ...headingOf(match), setup, parts };
  return { recording, hashes, file: writeRecording(recording) };
}
