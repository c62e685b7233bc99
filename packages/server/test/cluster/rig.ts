import { onTestFailed, onTestFinished, test } from "vitest";
import { Cluster } from "../../../../scripts/cluster/cluster.ts";
import { Duel } from "../../../../scripts/cluster/duel.ts";
import { hasEngines } from "../../../../scripts/cluster/engines.ts";

/** Without Redis and PostgreSQL it is skipped, or fails if FORMICARY_NO_SKIP is set. */
export const clusterTest = test.runIf(hasEngines || process.env.FORMICARY_NO_SKIP);

const FLAGS = ["--headless", "--max-connect-rate", "100000", "--max-http-rate", "100000"];

export const SOUND = Array(2).fill({ misplaced: 0, strays: 0, verdict: "verified" });

/** Two gateways and two tick nodes unless it is told otherwise, for the length of one test. */
export async function clusterOf({ flags = [], ...layout } = {}) {
  const cluster = await Cluster.start({ gateways: 2, tickNodes: 2, flags: [...FLAGS, ...flags], ...layout });
  onTestFinished(() => cluster.stop());
  onTestFailed(() => console.error(cluster.nodes.map(({ log }) => log.slice(-4000)).join("\n----\n")));
  return cluster;
}

export async function duelOn(cluster) {
  const duel = await Duel.between(cluster.gateways);
  onTestFinished(() => duel.close());
  await duel.playsOn();
  return duel;
}

export const refusalsIn = ({ players }) => [
  ...new Set(players.flatMap(({ refused }) => [...refused.values()].map(({ code }) => code))),
];
