import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readMap } from "@formicary/mapkit";
import {
  createMatch,
  deleteMap,
  exportMap,
  fetchMap,
  keepMap,
  listMaps,
  mapPreviewAddress,
  replaceMap,
} from "@formicary/sdk";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { ROOT, scratchFolder } from "./fixtures/rig.ts";
import { ANN, BEN, mapOf, refusedAs, studio } from "./replays/studio.ts";

const textOf = (name) =>
  `{ "name": "${name}", // mine\n "surface": { "width": 40, "height": 20 }, "colonies": [{ "x": 9, "y": 9 }] }`;
const keptOn = async ({ url }, access) => (await listMaps(url, access)).filter(({ kept }) => kept);
const pictureAt = async (address) => decode(await (await fetch(address)).arrayBuffer());

test("a kept map is everyone's to play and open, outlasts a restart, and is its owner's alone to change", async () => {
  const dataFolder = scratchFolder();
  const before = await studio({ dataFolder });
  const { name } = await keepMap(textOf("../蟻 Hill"), before.url, ANN);
  expect(name).toMatch(/^hill-\w+$/);
  await before.close();

  const server = await studio({ dataFolder });
  const { url } = server;
  expect(await keptOn(server, BEN)).toMatchObject([
    { name, title: "../蟻 Hill", rankable: false, kept: { own: false } },
  ]);
  expect(await fetchMap(name, url)).toBe(textOf("../蟻 Hill"));
  expect(await pictureAt(mapPreviewAddress(name, url))).toMatchObject({ width: 256, height: 128 });
  await expect(replaceMap(name, textOf("Stolen"), url, BEN)).rejects.toMatchObject(refusedAs("not-owner"));
  await expect(deleteMap(name, url, BEN)).rejects.toMatchObject(refusedAs("not-owner"));
  await expect(replaceMap(name, "{}", url, ANN)).rejects.toMatchObject(refusedAs("bad-map"));
  await replaceMap(name, textOf("Dale"), url, ANN);
  expect((await server.visit({ match: (await createMatch({ map: name }, url)).id })).roster.map).toBe("Dale");
  await expect(createMatch({ map: name, ranked: true }, url)).rejects.toMatchObject(
    refusedAs("not-rankable"),
  );
  await deleteMap(name, url, { key: server.operatorKey });
  expect(await keptOn(server, ANN)).toEqual([]);
  await expect(deleteMap("yard", url, ANN)).rejects.toMatchObject(refusedAs("no-such-map"));
});

test("kept maps stop at their limits, and need a key", async () => {
  const { url } = await studio({ ownerMaps: 1, keptMaps: 2 });
  await expect(keepMap(textOf("A"), url)).rejects.toMatchObject(refusedAs("key-needed"));
  await keepMap(textOf("A"), url, ANN);
  await expect(keepMap(textOf("B"), url, ANN)).rejects.toThrow("--max-owner-maps");
  await keepMap(textOf("A"), url, BEN);
  await expect(keepMap(textOf("C"), url, { key: "cyd-0123456789abcdef" })).rejects.toThrow("--max-kept-maps");
});

test("a shipped map can be opened and pictured, and the schema needs no password", async () => {
  const access = { password: "sesame" };
  const { url } = await studio(access);
  expect(readMap(await fetchMap("feud", url, access)).map).toEqual(mapOf("feud"));
  await expect(fetchMap("../package", url, access)).rejects.toMatchObject(refusedAs("no-such-map"));
  expect((await fetch(mapPreviewAddress("feud", url))).status).toBe(401);
  expect(await (await fetch(`${url}/map.schema.json`)).text()).toBe(
    readFileSync(join(ROOT, "maps/map.schema.json"), "utf8"),
  );
});

test("a sandbox is exported as a map, but a ranked match is not, and a contest's picture is withheld", async () => {
  const server = await studio();
  const { url } = server;
  const at = ({ roster, token }) => ({ match: roster.match, token });
  const { map } = readMap(await exportMap(at(await server.visit()), url, ANN));
  expect(map.colonies[0].nest.rows.join("")).toContain("Q");
  const ranked = await server.host({ map: "errand", ranked: true });
  await expect(exportMap(at(ranked), url, ANN)).rejects.toMatchObject(refusedAs("save-withheld"));

  const { id, hostToken } = await createMatch({ map: "feud", lobby: true }, url);
  const address = `${url}/api/matches/${id}/preview.png`;
  expect(await pictureAt(address)).toMatchObject({ width: 256 });
  const [red, blue] = [
    await server.seated("red", { match: id, hostToken }),
    await server.seated("blue", { match: id }),
  ];
  await blue.ask("ready", { ready: true });
  await red.ask("start", {});
  expect((await fetch(address)).status).toBe(403);
});
