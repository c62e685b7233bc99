import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readRecording } from "@formicary/archive";
import {
  connect,
  downloadReplay,
  enterResumeCode,
  fetchMap,
  listMaps,
  listSaves,
  listScores,
  loadSave,
} from "@formicary/sdk";
import { expect, onTestFinished, test } from "vitest";
import { Served } from "../../../../scripts/soak/served.ts";
import { DATABASE_VERSION } from "../../src/store/migrations.ts";
import { ROOT, scratchFolder, until } from "../fixtures/rig.ts";

const fixture = (name) => readFileSync(join(ROOT, "packages/archive/test/fixtures", name));
const versions = Array.from({ length: DATABASE_VERSION }, (_, place) => place + 1);

test.each(versions)("a database of version %i opens whole", async (version) => {
  const folder = scratchFolder();
  const { key, mapText, match, token, code, tick } = JSON.parse(fixture(`colony-${version}.db.json`));
  writeFileSync(join(folder, "formicary.db"), gunzipSync(fixture(`colony-${version}.db.gz`)));
  writeFileSync(join(folder, "map.json"), mapText);
  const server = await Served.at(folder, "--headless", "--map", join(folder, "map.json"));
  onTestFinished(() => server.stop());
  await server.start();
  const { url } = server;
  const visit = async (request) => {
    const connection = await connect({ url, ...request });
    onTestFinished(() => connection.close());
    return connection;
  };

  const home = await visit({ token });
  expect(home).toMatchObject({ tick, roster: { match, people: [{ name: "Keeper", seat: "red" }] } });
  await home.watch(["overview"]);
  const { flags } = await until(() => home.view("overview").facts.colonies[0].figures);
  expect(Object.values(flags)).toContainEqual(expect.objectContaining({ kind: "guard", x: 12, y: 12 }));

  const save = (await listSaves(url, { key })).find(({ name }) => name === "Kept");
  for (const resumed of [await loadSave(save.id, url, { key }), await enterResumeCode(code, url)]) {
    expect((await visit({ match: resumed.id, token: resumed.token })).tick).toBe(tick);
  }
  const kept = (await listMaps(url, { key })).find((map) => map.kept?.own);
  expect(await fetchMap(kept.name, url)).toBe(mapText);
  const [entry] = (await listScores(url)).find(({ map }) => map === "siege").entries;
  expect(entry.names).toEqual(["Ranked"]);
  expect(readRecording(await downloadReplay(entry.replay, url)).outcome).toBeDefined();
  expect(server.logged.filter(({ level }) => level >= 50)).toEqual([]);
});
