import { expect, onTestFinished, test, vi } from "vitest";
import { killOften } from "../../../../scripts/soak/kills.ts";
import { newDatabase, POSTGRES } from "../fixtures/databases.ts";

test("kills under play lose no acknowledged command, and each match equals a replay of its log", async () => {
  if (POSTGRES) vi.stubEnv("FORMICARY_DATABASE", await newDatabase());
  onTestFinished(() => void vi.unstubAllEnvs());
  const toll = await killOften(3, 2);
  expect(toll).toMatchObject({ misplaced: 0, verdicts: ["verified", "verified", "verified"], errors: [] });
  expect(toll.acknowledged).toBeGreaterThan(0);
});
