// Writes the stored files that the tests keep of today's formats. One that is there may be released, and is left alone.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { FORMAT_VERSIONS, portableCodeOf, readSave } from "@formicary/archive";
import { findGame } from "@formicary/games";
import { playRun, Run } from "@formicary/lab";
import { MAP_VERSION } from "@formicary/protocol/colony";
import { DATABASE_VERSION } from "../packages/server/src/store/migrations.ts";
import { databaseFixture } from "./database-fixture.ts";
import { shortGames } from "./game-fixtures.ts";
import { mapOf } from "./soak/runs.ts";

const FOLDER = new URL("../packages/archive/test/fixtures/", import.meta.url);
const army = { explorer: 8, miner: 2, warrior: 12, childcare: 2, foodmanager: 2 };
const nest = { width: 40, height: 28 };
const map = mapOf({
  name: "Fixture",
  mode: "versus",
  timeLimit: 5,
  surface: { width: 48, height: 24 },
  colonies: [
    { player: "red", x: 8, y: 12, ants: army, food: 150, nest },
    { player: "blue", x: 39, y: 11, nest },
  ],
  creatures: [{ kind: "beetle", x: 24, y: 3 }],
  rules: { truceSeconds: 5 },
});

// It stops in the middle of a raid, so that the state has something of everything.
const run = Run.start(map);
run.record();
const raid = { type: "flag", colony: 0, kind: "attack", x: 39, y: 11, share: 100 } as const;
await playRun(run, { ticks: 400, commands: [{ line: 1, tick: 100, player: "red", command: raid }] });

const textOf = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function add(name: string, content: string | Uint8Array): void {
  const file = new URL(name, FOLDER);
  if (existsSync(file)) return;
  writeFileSync(file, content);
  console.log(`Wrote ${name}`);
}

function addFilesOf(stem: string, played: Run): void {
  add(`${stem}-${MAP_VERSION}.map`, textOf(played.setup.map));
  add(`${stem}-${FORMAT_VERSIONS.save}.save`, played.saveFile());
  add(`${stem}-${FORMAT_VERSIONS.recording}.replay`, played.recordingFile());
}

mkdirSync(new URL("games/", FOLDER), { recursive: true });
addFilesOf("colony", run);
for (const [game, played] of shortGames()) {
  addFilesOf(`games/${game}`, played);
  const { game: rules, state, tick } = played.match;
  const code = portableCodeOf(readSave(played.saveFile()), findGame);
  add(`games/${game}-${FORMAT_VERSIONS.save}.json`, textOf({ tick, summary: rules.summary(state), code }));
}

const { file, secrets } = await databaseFixture(map);
add(`colony-${DATABASE_VERSION}.db.gz`, file);
add(`colony-${DATABASE_VERSION}.db.json`, textOf(secrets));
