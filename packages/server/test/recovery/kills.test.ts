import { expect, test } from "vitest";
import { killOften } from "../../../../scripts/soak/kills.ts";

test("kills under play lose no acknowledged command, and each match equals a replay of its log", async () => {
  const toll = await killOften(3, 2);
  expect(toll).toMatchObject({ misplaced: 0, verdicts: ["verified", "verified", "verified"], errors: [] });
  expect(toll.acknowledged).toBeGreaterThan(0);
});
