import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "@formicary/protocol";
import { createMatch, listMaps, listMatches } from "@formicary/sdk";
import { expect, test } from "vitest";
import { ROOT, rig, scratchFolder, until } from "./fixtures/rig.ts";

const SMALL_MAP = { colonies: [{ x: 20, y: 20 }] };
const post = (body: string, type = "application/json") => ({
  method: "POST",
  headers: { "content-type": type },
  body,
});

test("a created match plays at once, and its host token is in no link or listing", async () => {
  const server = await rig();
  const body = JSON.stringify({ game: "colony", map: "meadow", seed: 7, speed: 64 });
  const response = await fetch(`${server.url}/api/matches`, post(body));
  const { id, url, hostToken } = await response.json();
  expect([response.status, url]).toEqual([201, `${server.url}/m/${id}`]);
  await until(async () => {
    const listing = await (await fetch(`${server.url}/api/matches/${id}`)).json();
    expect(listing).toMatchObject({ id, game: "colony", ended: false, home: false });
    expect(listing.tick).toBeGreaterThan(0);
  });
  const host = await server.visit({ match: id, hostToken });
  expect(host.roster).toMatchObject({ host: host.person, seed: 7, pace: { speed: 64 } });
  expect(JSON.stringify([await listMatches(server.url), server.logged])).not.toContain(hostToken);
});

test("a map can be sent as a value or as text, and its problems come back with their lines", async () => {
  const { url } = await rig();
  await createMatch({ map: { ...SMALL_MAP, name: "Value" } }, url);
  await createMatch({ mapText: `\ufeff// mine\r\n${JSON.stringify({ ...SMALL_MAP, name: "Text" })}` }, url);
  expect((await listMatches(url)).map(({ map }) => map)).toEqual(["Slate", "Value", "Text"]);
  await expect(
    createMatch({ mapText: '{\n"colonies": [\n{ "x": -1, "y": 2 }] }' }, url),
  ).rejects.toMatchObject({
    code: "bad-map",
    problems: [{ path: "colonies[0].x", line: 3 }],
  });
});

test("a match's map can be played again, even one that came as a file", async () => {
  const { url } = await rig();
  const first = await createMatch({ mapText: JSON.stringify({ ...SMALL_MAP, name: "Mine" }) }, url);
  await createMatch({ mapOfMatch: first.id }, url);
  expect((await listMatches(url)).map(({ map }) => map)).toEqual(["Slate", "Mine", "Mine"]);
  await expect(createMatch({ mapOfMatch: "gone" }, url)).rejects.toMatchObject({ code: "no-such-match" });
  await expect(createMatch({ mapOfMatch: first.id, map: "meadow" }, url)).rejects.toMatchObject({
    code: "bad-request",
  });
});

test("a map's name is never a path", async () => {
  const { url } = await rig();
  const names = [
    "../maps/meadow",
    "./meadow",
    "meadow.json",
    join(ROOT, "maps/meadow"),
    "",
    "__proto__",
    "a\0",
  ];
  for (const map of names)
    await expect(createMatch({ map }, url)).rejects.toMatchObject({ code: "no-such-map" });
});

test("files in a maps folder come, change and go without a restart, broken ones with their errors", async () => {
  const folder = scratchFolder();
  const { url } = await rig({ mapFolders: [folder] });
  expect(await listMaps(url)).toEqual([]);
  writeFileSync(join(folder, "hill.json"), '{\n"colonies": oops }');
  for (const other of ["notes.txt", ".hill.json", "map.schema.json"]) writeFileSync(join(folder, other), "");
  symlinkSync(join(folder, "gone"), join(folder, "link.json"));
  const listed = await listMaps(url);
  expect(listed.map(({ name, errors }) => [name, errors[0].line])).toEqual([
    ["hill", 2],
    ["link", 0],
  ]);
  expect(JSON.stringify(listed)).not.toContain(folder);
  await expect(createMatch({ map: "hill" }, url)).rejects.toMatchObject({ code: "bad-map" });

  writeFileSync(join(folder, "hill.json"), JSON.stringify(SMALL_MAP));
  expect((await listMaps(url))[0]).toMatchObject({
    title: "hill",
    game: "colony",
    goal: "An endless sandbox",
    players: 1,
    errors: [],
  });
  await createMatch({ map: "hill" }, url);
  rmSync(folder, { recursive: true });
  expect(await listMaps(url)).toEqual([]);
});

test("every error is JSON with a code and a message", async () => {
  const { url } = await rig();
  const cases = [
    ["/", {}, 404, "not-found"],
    ["/m/any", {}, 404, "not-found"],
    ["/api/nothing", {}, 404, "not-found"],
    ["/api/matches/nothing", {}, 404, "no-such-match"],
    ["/api/matches/%E0%A4%A", {}, 400, "bad-request"],
    ["/api/maps", { method: "DELETE" }, 405, "wrong-method"],
    ["/api/matches", post("{}", "text/plain"), 415, "not-json"],
    ["/api/matches", post("{ oops"), 400, "bad-json"],
    ["/api/matches", post("[]"), 400, "bad-request"],
    ["/api/matches", post('{ "speed": 65 }'), 400, "bad-request"],
    ["/api/matches", post('{ "map": "meadow", "mapText": "{}" }'), 400, "bad-request"],
    ["/api/matches", post('{ "game": "chess" }'), 400, "no-such-game"],
    [
      "/api/matches",
      post(`{ "map": { "rules": ${"[".repeat(50_000)}${"]".repeat(50_000)} } }`),
      400,
      "bad-map",
    ],
    ["/api/matches", post(" ".repeat(LIMITS.mapBytes * 2)), 413, "too-large"],
  ];
  for (const [path, init, status, code] of cases) {
    const response = await fetch(url + path, init);
    expect([path, response.status, await response.json()]).toMatchObject([
      path,
      status,
      { error: { code, message: expect.any(String) } },
    ]);
  }
  expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ ok: true });
});

test("the page is served at / and at a match's link, and its assets compressed and cached for good", async () => {
  // Installed packages often lie under a folder whose name starts with a dot.
  const pageFolder = join(scratchFolder(), ".npm", "client");
  mkdirSync(join(pageFolder, "assets"), { recursive: true });
  writeFileSync(join(pageFolder, "index.html"), "<title>Page</title>");
  writeFileSync(join(pageFolder, "assets/page-1a2b.js"), "// ant\n".repeat(1000));
  const { url } = await rig({ pageFolder });
  for (const path of ["/", "/m/any"]) {
    const page = await fetch(url + path);
    expect(await page.text()).toBe("<title>Page</title>");
    expect(page.headers.get("cache-control")).toContain("max-age=0");
    expect(page.headers.get("content-security-policy")).toContain("script-src 'self'");
    expect(page.headers.get("content-security-policy")).not.toContain("upgrade-insecure-requests");
  }
  const { headers } = await fetch(`${url}/assets/page-1a2b.js`, { headers: { "accept-encoding": "gzip" } });
  expect(headers.get("content-encoding")).toBe("gzip");
  expect(headers.get("cache-control")).toContain("immutable");
  expect((await fetch(`${url}/assets/old.js`)).status).toBe(404);
});
