import { createMatch } from "@formicary/sdk";
import { expect } from "vitest";
import { query } from "../../../../scripts/cluster/engines.ts";
import { until } from "../fixtures/rig.ts";
import { clusterOf, clusterTest, duelOn, refusalsIn, SOUND } from "./rig.ts";

clusterTest.for([
  ["as it was", true],
  ["empty", false],
])("a match goes on after Redis comes back %s", async ([, redisPersists]) => {
  const cluster = await clusterOf({ redisPersists });
  const duel = await duelOn(cluster);

  await cluster.redis.stop("SIGKILL");
  await until(() => expect(duel.players[0].connection.status).toBe("reconnecting"));
  await expect(createMatch({}, cluster.gateways[0].url)).rejects.toMatchObject({ code: "shutting-down" });
  await cluster.redis.start();
  await duel.playsOn();

  // Its job is back as well, or nobody would take over.
  await cluster.ownerOf(duel.match).stop("SIGKILL");
  await duel.playsOn();
  expect([await duel.audit(), refusalsIn(duel)]).toEqual([SOUND, []]);
});

clusterTest(
  "while PostgreSQL is away commands are refused with the reason, and then play goes on",
  async () => {
    const cluster = await clusterOf();
    const duel = await duelOn(cluster);
    const [{ refused }] = duel.players;

    for (const signal of ["SIGINT", "SIGQUIT"]) {
      const before = refused.size;
      await cluster.postgres.stop(signal);
      await until(() => expect(refused.size).toBeGreaterThan(before + 5));
      await expect(createMatch({}, cluster.gateways[1].url)).rejects.toMatchObject({ code: "not-stored" });
      await cluster.postgres.start();
      await duel.playsOn();
    }
    expect([...refused.values()].at(-1).message).toMatch(/its database cannot be reached/);
    expect([await duel.audit(), refusalsIn(duel)]).toEqual([SOUND, ["not-stored"]]);
  },
);

clusterTest(
  "an owner whose epoch is past writes no more, though it has its job and its players",
  async () => {
    const cluster = await clusterOf();
    const duel = await duelOn(cluster);
    const owner = cluster.ownerOf(duel.match);
    const { url } = cluster.postgres;
    const own = `match_id = '${duel.match}'`;
    const lastLine = () => query(url, `select max(line) from log_lines where ${own}`);

    // As a successor's claim would. No real one can follow until the constraint goes.
    await query(
      url,
      `update leases set epoch = 1000 where ${own}; alter table leases add constraint stuck check (epoch <= 1000)`,
    );
    const fencedAt = await lastLine();
    const hasLetGo = ({ msg, match }) => msg === "Match closed" && match === duel.match;
    await until(() => expect(owner.logged.some(hasLetGo)).toBe(true));
    expect(await lastLine()).toEqual(fencedAt);

    await query(url, "alter table leases drop constraint stuck");
    await duel.playsOn();
    expect([await duel.audit(), refusalsIn(duel)]).toEqual([SOUND, []]);
  },
);
