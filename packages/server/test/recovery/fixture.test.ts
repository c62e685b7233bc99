import { expect, onTestFinished, test } from "vitest";
import { Served } from "../../../../scripts/soak/served.ts";
import { DATABASE_VERSION } from "../../src/store/migrations.ts";
import { expectWhole, releasedFolder } from "./released.ts";

const versions = Array.from({ length: DATABASE_VERSION }, (_, place) => place + 1);

test.each(versions)("a database of version %i opens whole", async (version) => {
  const { folder, flags } = releasedFolder(version);
  const server = await Served.at(folder, ...flags);
  onTestFinished(() => server.stop());
  await server.start();
  await expectWhole(server.url, version);
  expect(server.logged.filter(({ level }) => level >= 50)).toEqual([]);
});
