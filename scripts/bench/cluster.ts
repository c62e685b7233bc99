// What a cluster costs beside the single server, and what a second tick node adds.
import { setTimeout as rest } from "node:timers/promises";
import { Cluster, type Layout } from "../cluster/cluster.ts";
import type { Served } from "../soak/served.ts";
import { MB, note, percentile, sum, verdict, whole } from "./kit/figures.ts";
import { must, seatedAt } from "./kit/player.ts";
import { cpuMsOf } from "./kit/processes.ts";
import { gaugesOf, ONE_ADDRESS, type Page, withServer } from "./kit/serving.ts";
import { BRISK, supercolonyOf } from "./kit/workloads.ts";

const TARGET = 0.85;
const FLAGS = ["--workers", "1", "--max-uploads", "10000"];
const PLAYED = { matches: 40, map: supercolonyOf(500, BRISK, 1), settlingSeconds: 15, seconds: 20 };
const FLAT_OUT = { matches: 4, map: supercolonyOf(2000, BRISK, 1), ticks: 60_000 };

/** A way to serve: where people join, what runs matches, and every process that takes CPU for it. */
interface Site {
  front: Served;
  tickers: Served[];
  processes: Record<string, { pid?: number }[]>;
}

interface Cost {
  ticks: number;
  seconds: number;
  cpuSeconds: Record<string, number>;
}

const alone = <Result>(work: (site: Site) => Promise<Result>): Promise<Result> =>
  withServer({ flags: FLAGS }, (front) => work({ front, tickers: [front], processes: { server: [front] } }));

async function clustered<Result>(layout: Layout, work: (site: Site) => Promise<Result>): Promise<Result> {
  const cluster = await Cluster.start({ ...layout, flags: [...FLAGS, ...ONE_ADDRESS] });
  const { gateways, tickNodes, redis, postgres } = cluster;
  const processes = { gateway: gateways, "tick node": tickNodes, Redis: [redis], PostgreSQL: [postgres] };
  return work({ front: gateways[0], tickers: tickNodes, processes }).finally(() => cluster.stop());
}

const ticksAt = async ({ tickers }: Site): Promise<number> =>
  sum((await Promise.all(tickers.map(gaugesOf))).map(({ ticks }) => ticks));

async function costOf(site: Site, work: () => Promise<unknown>): Promise<Cost> {
  const cpuNow = (): number[] =>
    Object.values(site.processes).map((all) => sum(all.map(({ pid }) => cpuMsOf(pid))));
  const [ticks, cpu, startMs] = [await ticksAt(site), cpuNow(), performance.now()];
  await work();
  const spent = cpuNow().map((ms, place) => (ms - cpu[place]) / 1000);
  const cpuSeconds = Object.fromEntries(
    Object.keys(site.processes).map((name, place) => [name, spent[place]]),
  );
  return { ticks: (await ticksAt(site)) - ticks, seconds: (performance.now() - startMs) / 1000, cpuSeconds };
}

const rateOf = ({ ticks, cpuSeconds }: Cost): number => ticks / sum(Object.values(cpuSeconds));

function compare(name: string, single: Cost, cluster: Cost): void {
  const share = rateOf(cluster) / rateOf(single);
  const rates = `${whole(rateOf(cluster))} against ${whole(rateOf(single))}`;
  verdict(
    share >= TARGET,
    `${name}, ${TARGET * 100}% of the ticks for each CPU-second`,
    `${whole(share * 100)}%: ${rates}`,
  );
  for (const { cpuSeconds, seconds } of [single, cluster]) {
    const cores = Object.entries(cpuSeconds).map(
      ([part, spent]) => `${part} ${(spent / seconds).toFixed(3)}`,
    );
    note(`  cores: ${cores.join(", ")}`);
  }
}

/** Each match has a player, who watches as a page does and gives a command about once a second. */
async function played(site: Site): Promise<{ cost: Cost; delaysMs: number[] }> {
  const pages: Page[] = [];
  const delaysMs: number[] = [];
  async function command(page: Page, untilMs: number): Promise<void> {
    for (let count = 0; performance.now() < untilMs; count++) {
      await rest(500 + 1000 * Math.random());
      const sentMs = performance.now();
      must(await page.command({ type: "mix", colony: 0, shares: { miner: 6 + (count % 2) } }));
      delaysMs.push(performance.now() - sentMs);
    }
  }
  try {
    while (pages.length < PLAYED.matches)
      pages.push(await seatedAt({ map: { ...PLAYED.map }, seed: pages.length }, site.front.url));
    await rest(PLAYED.settlingSeconds * 1000);
    const [before, untilMs] = [await gaugesOf(site.front), performance.now() + PLAYED.seconds * 1000];
    const cost = await costOf(site, () => Promise.all(pages.map((page) => command(page, untilMs))));
    const [after, ticker] = [await gaugesOf(site.front), await gaugesOf(site.tickers[0])];
    const each = (after.sentBytes - before.sentBytes) / cost.seconds / pages.length;
    note(
      `  ${whole(each / 1000)} kB/s a player; ${whole(ticker.residentBytes / MB)} MB where the matches run`,
    );
    return { cost, delaysMs };
  } finally {
    for (const page of pages) page.close();
  }
}

/** The same stretch of the same games each time, warming up included. */
async function flatOut(site: Site): Promise<Cost> {
  const pages: Page[] = [];
  try {
    return await costOf(site, async () => {
      while (pages.length < FLAT_OUT.matches)
        pages.push(
          await seatedAt({ map: { ...FLAT_OUT.map }, seed: pages.length, speed: "max" }, site.front.url),
        );
      while ((await ticksAt(site)) < FLAT_OUT.ticks) await rest(500);
    });
  } finally {
    for (const page of pages) page.close();
  }
}

const ONE_OF_EACH = { gateways: 1, tickNodes: 1 };
const [single, cluster] = [await alone(played), await clustered(ONE_OF_EACH, played)];
compare(`${PLAYED.matches} matches of 500 ants at 1×`, single.cost, cluster.cost);
for (const percent of [50, 99]) {
  const [before, after] = [single, cluster].map(({ delaysMs }) => percentile(delaysMs, percent));
  note(`  from command to answer, p${percent}: ${after.toFixed(1)} ms against ${before.toFixed(1)} ms`);
}

const [lone, one] = [await alone(flatOut), await clustered(ONE_OF_EACH, flatOut)];
compare(`${FLAT_OUT.matches} matches of 2,000 ants flat out`, lone, one);
const two = await clustered({ gateways: 1, tickNodes: 2 }, flatOut);
const [slower, faster] = [one, two].map(({ ticks, seconds }) => ticks / seconds);
note(
  `Two tick nodes take ${(faster / slower).toFixed(2)} times the ticks of one: ${whole(faster)} a second against ${whole(slower)}`,
);
