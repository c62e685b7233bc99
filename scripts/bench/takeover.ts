// How long play stops when a cluster's tick node is lost: for one duel, for a busy node, and for the largest match.
import { setTimeout as rest } from "node:timers/promises";
import type { NewMatch } from "@formicary/protocol";
import { Cluster, type Layout } from "../cluster/cluster.ts";
import { Duel } from "../cluster/duel.ts";
import { note, percentile, verdict } from "./kit/figures.ts";
import { seatedAt } from "./kit/player.ts";
import { ONE_ADDRESS, type Page } from "./kit/serving.ts";
import { BRISK, supercolonyOf } from "./kit/workloads.ts";

const TARGET_SECONDS = 10;
/** A small match is checkpointed once a minute, so by then their logs are of every length. */
const AGE_SECONDS = 60;
const LOSSES = [
  { loss: "killed", signal: "SIGKILL", afterSeconds: AGE_SECONDS },
  { loss: "killed again", signal: "SIGKILL", afterSeconds: 3 },
  { loss: "frozen", signal: "SIGSTOP", afterSeconds: AGE_SECONDS },
] as const;

async function inCluster(layout: Layout, work: (cluster: Cluster) => Promise<void>): Promise<void> {
  const cluster = await Cluster.start({ ...layout, flags: ["--max-uploads", "10000", ...ONE_ADDRESS] });
  await work(cluster).finally(() => cluster.stop());
}

function report(loss: string, seconds: number): void {
  verdict(
    seconds <= TARGET_SECONDS,
    `Play goes on within ${TARGET_SECONDS} s: ${loss}`,
    `${seconds.toFixed(1)} s`,
  );
}

async function loseDuelsOwners(cluster: Cluster): Promise<void> {
  const duel = await Duel.between(cluster.gateways);
  try {
    for (const signal of ["SIGKILL", "SIGKILL", "SIGSTOP", "SIGTERM"] as const) {
      await rest(3000 + 1000 * Math.random());
      const [owner, startMs] = [cluster.ownerOf(duel.match), performance.now()];
      owner.signal(signal);
      await duel.playsOn();
      report(`a duel, ${signal}`, (performance.now() - startMs) / 1000);
      await owner.stop("SIGKILL");
      await owner.start();
    }
  } finally {
    await duel.close();
  }
}

/** Resolves once a command has been accepted, and a frame has shown a tick as late. */
async function playsOn(page: Page): Promise<void> {
  for (;;) {
    const answer = await page.command({ type: "mix", colony: 0, shares: { miner: 6 } });
    while (answer.ok && page.tick <= answer.tick) await rest(20);
    if (answer.ok) return;
    await rest(100);
  }
}

/** One node runs them all, and each time that it is lost there is one other to take them. */
async function loseOwnersOf(name: string, matches: NewMatch[], cluster: Cluster): Promise<void> {
  const pages: Page[] = [];
  try {
    for (const match of matches) pages.push(await seatedAt(match, cluster.gateways[0].url));
    await (await cluster.add("tick")).start();
    for (const [place, { loss, signal, afterSeconds }] of LOSSES.entries()) {
      await rest(afterSeconds * 1000);
      const [owner, startMs] = [cluster.tickNodes[place % 2], performance.now()];
      owner.signal(signal);
      // Or an answer that was already on its way could pass for play.
      await rest(500);
      const seconds = await Promise.all(
        pages.map((page) => playsOn(page).then(() => (performance.now() - startMs) / 1000)),
      );
      report(`${name}, ${loss}`, Math.max(...seconds));
      const [first, median] = [Math.min(...seconds), percentile(seconds, 50)];
      if (pages.length > 1)
        note(`  the first after ${first.toFixed(1)} s, and half after ${median.toFixed(1)} s`);
      await owner.stop("SIGKILL");
      await owner.start();
    }
  } finally {
    for (const page of pages) page.close();
  }
}

await inCluster({ gateways: 2, tickNodes: 2 }, loseDuelsOwners);

function matchesOf(length: number, ants: number): NewMatch[] {
  const map = { ...supercolonyOf(ants, BRISK, 1) };
  return Array.from({ length }, (_, seed) => ({ map, seed }));
}

const loads: Record<string, NewMatch[]> = {
  supercolony: [{ map: "supercolony" }],
  "40 matches of 500 ants": matchesOf(40, 500),
  "100 matches of 500 ants": matchesOf(100, 500),
  "40 matches of 5,000 ants": matchesOf(40, 5000),
};
for (const [name, matches] of Object.entries(loads))
  await inCluster({ gateways: 1, tickNodes: 1 }, (cluster) => loseOwnersOf(name, matches, cluster));
