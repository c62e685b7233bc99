import { createMatch } from "@formicary/sdk";
import { expect, onTestFinished, test } from "vitest";
import { query } from "../../../../scripts/cluster/engines.ts";
import { freePort } from "../../../../scripts/soak/served.ts";
import { openPostgres } from "../../src/store/database.ts";
import { add } from "../fixtures/bench.ts";
import { newDatabase, POSTGRES } from "../fixtures/databases.ts";
import { rig, scratchFolder, until } from "../fixtures/rig.ts";
import { expectRefusal, run, withPassword } from "./command.ts";

const serve = (url) => run(["serve", "--port", "0", "--data", scratchFolder(), "--database", url]);

test("a database that cannot be reached is named", async () => {
  const place = `127.0.0.1:${await freePort()}/ants`;
  expectRefusal(serve(`postgres://ann:hunter2@${place}`), `at ${place} cannot be used: connect ECONNREFUSED`);
});

test("a database that is not there is named", () => {
  expectRefusal(serve(`${withPassword(POSTGRES)}_not?password=hunter2`), '"postgres_not" does not exist');
});

test("a password that could pass for a path is not quoted", () => {
  const { host } = new URL(POSTGRES);
  expectRefusal(serve(`postgres://${host}/hunter2@${host}/ants`), "Percent-encode");
});

test("a certificate that is not there is named", () => {
  expectRefusal(serve(`${withPassword(POSTGRES)}?sslrootcert=${scratchFolder()}/root.crt`), "root.crt");
});

test("a database that could not hold every name is refused", async () => {
  expectRefusal(serve(await newDatabase("encoding LATIN1 template template0")), "must be UTF8");
});

test("a database from a newer version is refused", async () => {
  const url = await newDatabase();
  await (await openPostgres(url, true)).destroy();
  await query(url, "insert into kysely_migration values ('999', '2040-01-01')");
  expectRefusal(serve(withPassword(url)), /is from a newer Formicary: it is in version \d+/);
});

test("a second lone server is turned away, even after the first has lost its connections", async () => {
  const databaseUrl = await newDatabase();
  const first = await rig({ databaseUrl });
  await expect(rig({ databaseUrl })).rejects.toThrow("Another server is using the database");
  expect(await (await first.seated()).command(add(1))).toMatchObject({ ok: true });

  await cutConnections(databaseUrl);
  await until(() => createMatch({}, first.url));
  expectRefusal(serve(withPassword(databaseUrl)), "Another server is using the database");
});

test("a server whose database was taken while it was cut off stays out of it", async () => {
  const url = await newDatabase();
  const first = await openPostgres(url, true);
  onTestFinished(() => first.destroy());
  await cutConnections(url);
  const second = await openPostgres(url, true);
  const write = () => first.deleteFrom("saves").execute();
  await expect(write()).rejects.toMatchObject({ trouble: "another server has its database" });
  await second.destroy();
  expect(await until(write)).toHaveLength(1);
});

function cutConnections(url) {
  const others = "datname = current_database() and pid <> pg_backend_pid()";
  return query(url, `select pg_terminate_backend(pid, 60000) from pg_stat_activity where ${others}`);
}
