import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Cluster } from "../../../../scripts/cluster/cluster.ts";
import { query } from "../../../../scripts/cluster/engines.ts";
import { Served } from "../../../../scripts/soak/served.ts";
import { openPostgres } from "../../src/store/database.ts";
import { newDatabase, queryFile } from "../fixtures/databases.ts";
import { scratchFolder } from "../fixtures/rig.ts";
import { expectWhole, releasedFolder } from "../recovery/released.ts";
import { expectRefusal, run, withPassword } from "./command.ts";

const copy = (folder, url) => run(["copy-data", "--data", folder, "--database", withPassword(url)]);
const errorsOf = ({ logged }) => logged.filter(({ level }) => level >= 50);

function contentsOf(folder) {
  const tables = queryFile(folder, "select name, sql from sqlite_master where type = 'table'");
  const plain = (value) => (value instanceof ArrayBuffer ? Buffer.from(value).toString("hex") : value);
  return tables.map(({ name, sql }) => [
    sql,
    queryFile(folder, `select * from ${name}`).map((row) => Object.values(row).map(plain)),
  ]);
}

test("a released folder is copied and left as it was, and all of it works on a lone server", async () => {
  const [{ folder, flags }, url] = [releasedFolder(1), await newDatabase()];
  writeFileSync(join(folder, "cookie-salt"), "pinch");
  const before = contentsOf(folder);
  const { status, stdout, stderr } = run(["copy-data"], {
    FORMICARY_DATA: folder,
    FORMICARY_DATABASE: withPassword(url),
  });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^Copied .* into PostgreSQL at 127.*\n +1 {2}matches\n/);
  expect(stdout).not.toContain("hunter2");
  expect(contentsOf(folder)).toEqual(before);
  expect(await query(url, "select * from agreements")).toEqual([{ name: "cookie-salt", value: "pinch" }]);
  expectRefusal(copy(folder, url), "is not empty");

  const server = await Served.at(scratchFolder(), ...flags, "--database", withPassword(url));
  onTestFinished(() => server.stop());
  await server.start();
  await expectWhole(server.url, 1);
  expect(errorsOf(server)).toEqual([]);
  expect(server.log).not.toContain("hunter2");
  expectRefusal(copy(folder, url), "Another server is using the database");
});

test("all of a released folder works on a cluster", async () => {
  const { folder, flags } = releasedFolder(1);
  const prepare = (url) => expect(copy(folder, url).status).toBe(0);
  const cluster = await Cluster.start({ gateways: 1, tickNodes: 1, flags, prepare });
  onTestFinished(() => cluster.stop());
  await expectWhole(cluster.gateways[0].url, 1);
  expect(cluster.nodes.flatMap(errorsOf)).toEqual([]);
});

test("many rows and large ones all arrive, and a copy that breaks off leaves nothing", async () => {
  const [{ folder }, url] = [releasedFolder(3), await newDatabase()];
  queryFile(
    folder,
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < 1200)
     insert into maps select 'm' || i, 'ann', i, '{}', randomblob(iif(i in (700, 701), 5000000, i)), '' from n`,
  );
  await (await openPostgres(url, true)).destroy();
  await query(url, "alter table maps add constraint picky check (name <> 'm1200')");
  expectRefusal(copy(folder, url), /The copy broke off: .*picky/);
  expect(await query(url, "select id from matches")).toEqual([]);

  await query(url, "alter table maps drop constraint picky");
  expect(copy(folder, url).status).toBe(0);
  const sizes = "select name, length(preview) as size from maps order by kept_ms";
  expect(await query(url, sizes)).toEqual(queryFile(folder, sizes));
});

test("rows that go missing undo the copy", async () => {
  const url = await newDatabase();
  await (await openPostgres(url, true)).destroy();
  await query(url, "create rule lossy as on insert to maps do instead nothing");
  expectRefusal(copy(releasedFolder(2).folder, url), "0 of the 1 rows of maps arrived");
  expect(await query(url, "select id from matches")).toEqual([]);
});

test("a folder with no database, or one in use, is refused", async () => {
  const [folder, url] = [scratchFolder(), await newDatabase()];
  expectRefusal(copy(folder, url), "There is no Formicary database");
  expect(readdirSync(folder)).toEqual([]);
  writeFileSync(join(folder, "formicary.db"), "");
  expectRefusal(copy(folder, url), "There is no Formicary database");

  const server = await Served.at(folder, "--headless");
  onTestFinished(() => server.stop());
  await server.start();
  expectRefusal(copy(folder, url), "Another server is using the data folder");
});

test("a target that is missing, or is no PostgreSQL URL, is refused", () => {
  expectRefusal(run(["copy-data"], { FORMICARY_DATABASE: "" }), "--database URL");
  expectRefusal(run(["copy-data", "--database", "ann:hunter2"]), "must be a URL");
});
