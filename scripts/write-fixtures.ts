// Rewrites the stored files that the tests keep of today's formats. Those of a released version must never change.
import { mkdirSync, writeFileSync } from "node:fs";
import { FORMAT_VERSIONS } from "@formicary/archive";
import { playRun, Run } from "@formicary/lab";
import { MAP_VERSION } from "@formicary/protocol/colony";
import { DATABASE_VERSION } from "../packages/server/src/store/migrations.ts";
import { databaseFixture } from "./database-fixture.ts";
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

mkdirSync(FOLDER, { recursive: true });
writeFileSync(new URL(`colony-${MAP_VERSION}.map`, FOLDER), `${JSON.stringify(map, null, 2)}\n`);
writeFileSync(new URL(`colony-${FORMAT_VERSIONS.save}.save`, FOLDER), run.saveFile());
writeFileSync(new URL(`colony-${FORMAT_VERSIONS.recording}.replay`, FOLDER), run.recordingFile());

const { file, secrets } = await databaseFixture(map);
writeFileSync(new URL(`colony-${DATABASE_VERSION}.db.gz`, FOLDER), file);
writeFileSync(new URL(`colony-${DATABASE_VERSION}.db.json`, FOLDER), `${JSON.stringify(secrets, null, 2)}\n`);
