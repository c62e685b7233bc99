import { listSaves } from "@formicary/sdk";
import { expect, test, vi } from "vitest";
import { scratchFolder, until } from "../fixtures/rig.ts";
import { ANN, mapOf, studio } from "../replays/studio.ts";

const disk = vi.hoisted(() => ({ beforeSaving: undefined }));
vi.mock("../../src/saves/keep-for-everyone.ts", async (original) => {
  const { keepForEveryone } = await original();
  return {
    async keepForEveryone(...args) {
      await disk.beforeSaving?.();
      return keepForEveryone(...args);
    },
  };
});

test("a former home match takes no command that its save would lack", async () => {
  const dataFolder = scratchFolder();
  const first = await studio({ dataFolder });
  const host = await first.seated("red");
  await first.close();
  await until(() => expect(host.status).toBe("reconnecting"));
  const answer = host.command({ type: "dig", colony: 0, x: 20, y: 12 });
  disk.beforeSaving = () => answer;

  const home = { game: "colony", map: mapOf("yard"), seed: 2, speed: 1 };
  const second = await studio({ dataFolder, home, port: Number(new URL(first.url).port) });
  expect(await answer).toMatchObject({ refusal: { code: "match-over" } });
  expect(await listSaves(second.url, ANN)).toHaveLength(1);
});
