import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect, createMatch, listSaves, saveMatch } from "@formicary/sdk";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { Served } from "../../../../scripts/soak/served.ts";
import { add } from "../fixtures/bench.ts";
import { ROOT, rig, scratchFolder, until } from "../fixtures/rig.ts";
import { ANN } from "../replays/studio.ts";

const has = (program) => spawnSync(program, ["--version"]).status === 0;

function needs(skip, program) {
  if (!has(program) && !process.env.FORMICARY_NO_SKIP) skip(`Install ${program}, from util-linux.`);
}

async function usedFolder() {
  const dataFolder = scratchFolder();
  const server = await rig({ dataFolder });
  await (await server.seated()).command(add(1));
  await server.close();
  return { dataFolder, file: join(dataFolder, "formicary.db") };
}

test("on a full disk a match waits and says why, and goes on with nothing lost once there is room", async ({
  skip,
}) => {
  needs(skip, "prlimit");
  const server = await Served.at(scratchFolder(), "--headless", "--map", "brook");
  onTestFinished(() => server.stop());
  await server.start();
  // To the process, a limit on the size of files is a full disk.
  const limit = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  const host = await connect({ url: server.url });
  onTestFinished(() => host.close());
  const flag = (x) => host.command({ type: "flag", colony: 0, kind: "guard", x, y: 20, radius: 23 });
  await host.sit(host.roster.seats[0]);
  expect(await flag(11)).toMatchObject({ ok: true });

  limit(0);
  const full = { code: "not-stored", message: expect.stringContaining("the disk is full") };
  expect(await flag(12)).toMatchObject({ refusal: full });
  await until(() => expect(host.roster.held).toMatchObject(full));
  await expect(createMatch({}, server.url)).rejects.toMatchObject(full);
  await expect(
    saveMatch({ match: host.roster.match, token: host.token }, server.url, ANN),
  ).rejects.toMatchObject(full);

  limit("unlimited");
  await until(() => expect(host.roster.held).toBeUndefined());
  expect(await flag(13)).toMatchObject({ ok: true });
  await server.stop("SIGKILL");
  await server.start();
  await host.watch(["overview"]);
  const { flags } = await until(() => host.view("overview").facts.colonies[0].figures);
  expect(Object.values(flags).flatMap(({ x, radius }) => (radius === 23 ? x : []))).toEqual([11, 13]);
  expect(await listSaves(server.url, ANN)).toEqual([]);
});

test.for([
  ["folder", 0o555, 0o644],
  ["database", 0o755, 0o444],
])("a read-only %s is named, and left as it was", async ([, folderMode, fileMode], { skip }) => {
  // Root may write anywhere, unless it gives that up.
  const humble = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
  if (humble.length > 0) needs(skip, "setpriv");
  const { dataFolder, file } = await usedFolder();
  const before = readFileSync(file);
  chmodSync(file, fileMode);
  chmodSync(dataFolder, folderMode);
  const [program, ...rest] = [...humble, process.execPath, join(ROOT, "bin/formicary.js")];
  const run = spawnSync(program, [...rest, "serve", "--port", "0", "--data", dataFolder], {
    encoding: "utf8",
    timeout: 60_000,
  });
  chmodSync(dataFolder, 0o755);
  expect([run.status, run.stderr]).toEqual([
    2,
    expect.stringMatching(`^error: .*${dataFolder}.*cannot be written to.*\\n$`),
  ]);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a second server on the same folder is turned away, and the first goes on", async () => {
  const dataFolder = scratchFolder();
  const first = await rig({ dataFolder });
  const second = await Served.at(dataFolder);
  expect(await second.start()).toBe(false);
  expect(second.log).toMatch(/^error: Another server is using the data folder .*\n$/);
  expect(await (await first.seated()).command(add(1))).toMatchObject({ ok: true });
});

test.each([
  ["cut short", (bytes) => bytes.subarray(0, bytes.length / 2)],
  ["overwritten in the middle", (bytes) => Buffer.from(bytes).fill(7, 8192, 20_000)],
  ["something else", () => Buffer.from("A shopping list, and no database at all.".repeat(9))],
])("a database that is %s is named, and left as it was", async (_how, spoil) => {
  const { dataFolder, file } = await usedFolder();
  const spoilt = spoil(readFileSync(file));
  writeFileSync(file, spoilt);
  await expect(rig({ dataFolder })).rejects.toThrow(`The database ${file} is damaged or cut short`);
  expect(readFileSync(file).equals(spoilt)).toBe(true);
});

test("a database from a newer version is refused by name", async () => {
  const { dataFolder, file } = await usedFolder();
  const database = new Database(file);
  database.exec("insert into kysely_migration values ('999', '2040-01-01')");
  database.close();
  await expect(rig({ dataFolder })).rejects.toThrow(
    /formicary.db is from a newer Formicary: it is in version \d+/,
  );
});
