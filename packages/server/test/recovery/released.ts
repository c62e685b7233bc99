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
import { expect, onTestFinished } from "vitest";
import { ROOT, scratchFolder, until } from "../fixtures/rig.ts";

const fixture = (name) => readFileSync(join(ROOT, "packages/archive/test/fixtures", name));
const factsOf = (version) => JSON.parse(fixture(`colony-${version}.db.json`));

/** A data folder with a released database in it, and the flags under which its home match goes on. */
export function releasedFolder(version) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "formicary.db"), gunzipSync(fixture(`colony-${version}.db.gz`)));
  writeFileSync(join(folder, "map.json"), factsOf(version).mapText);
  return { folder, flags: ["--headless", "--map", join(folder, "map.json")] };
}

/** Its match, save, code, map, score and replay all work on this server. */
export async function expectWhole(url, version) {
  const { key, mapText, match, token, code, tick } = factsOf(version);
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
}
