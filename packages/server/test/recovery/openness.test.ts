import { describeReplay, listReplays } from "@formicary/sdk";
import { expect, test } from "vitest";
import { POSTGRES, queryStored } from "../fixtures/databases.ts";
import { scratchFolder, until } from "../fixtures/rig.ts";
import { studio } from "../replays/studio.ts";

test("unlisting a match after a restart unlists what it recorded before", async () => {
  const dataFolder = scratchFolder();
  const first = await studio({ dataFolder });
  const host = await first.host({ map: "yard", listed: true });
  await host.ask("record", { on: true });
  await host.step();
  await host.ask("record", { on: false });
  await until(async () => expect(await listReplays({}, first.url)).toHaveLength(1));
  await first.close();

  const second = await studio({ dataFolder });
  const back = await second.visit({ match: host.roster.match, token: host.token });
  expect(await back.ask("open", { listed: false })).toEqual({ ok: true });
  await until(async () => expect(await listReplays({}, second.url)).toEqual([]));
});

test("a recording that a crash kept out of every checkpoint is ended, not left live for ever", async () => {
  const dataFolder = scratchFolder();
  const first = await studio({ dataFolder });
  const host = await first.host({ map: "yard", listed: true });
  await host.ask("record", { on: true });
  await host.step();
  const { id } = host.roster.recording;
  await until(async () => expect(await describeReplay(id, first.url)).toMatchObject({ live: true }));
  await first.close();
  const without = POSTGRES ? "notes::jsonb - 'bookmark'" : "json_remove(notes, '$.bookmark')";
  await queryStored(dataFolder, `update checkpoints set notes = ${without}`);

  const second = await studio({ dataFolder });
  await second.visit({ match: host.roster.match, token: host.token });
  await until(async () => expect(await listReplays({}, second.url)).toMatchObject([{ live: false }]));
});
