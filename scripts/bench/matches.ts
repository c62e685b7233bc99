// A hundred small matches on the built server, each with a player, beside real time.
import { setTimeout as rest } from "node:timers/promises";
import type { Served } from "../soak/served.ts";
import { MB, note, sum, whole } from "./kit/figures.ts";
import { playFor, report, seatedAt } from "./kit/player.ts";
import { cpuMsHere, gaugesOf, type Page, withServer } from "./kit/serving.ts";
import { BRISK, supercolonyOf } from "./kit/workloads.ts";

const MATCHES = Number(process.argv[2] ?? 100);
const ANTS = 500;
/** For the ants to leave their nests. */
const SETTLING_SECONDS = 20;
/** Every match takes a checkpoint in this time. */
const SECONDS = 60;

function bustleAt(pages: Page[]): string {
  const figures = pages.flatMap((page) => page.view("overview")?.facts.colonies[0].figures ?? []);
  const mean = (values: number[]): string => whole(sum(values) / values.length);
  return `${mean(figures.map(({ ants }) => ants))} ants delivering ${mean(figures.map(({ income }) => income))} food a minute`;
}

async function play(server: Served, name: string): Promise<void> {
  const pages: Page[] = [];
  try {
    while (pages.length < MATCHES)
      pages.push(await seatedAt({ map: "small", seed: pages.length }, server.url));
    await rest(SETTLING_SECONDS * 1000);
    const [before, cpuBefore, bustle] = [await gaugesOf(server), cpuMsHere(), bustleAt(pages)];
    const stints = await Promise.all(pages.map((page) => playFor(page, SECONDS)));
    const after = await gaugesOf(server);
    const cores = (cpuMs: number): string => (cpuMs / (after.atMs - before.atMs)).toFixed(2);
    report(`${MATCHES} matches of ${ANTS} ants, ${name}`, stints);
    note(
      `  the server used ${cores(after.cpuMs - before.cpuMs)} cores, and the clients ${cores(cpuMsHere() - cpuBefore)}`,
    );
    note(`  ${whole(after.residentBytes / MB)} MB resident, with ${after.threads} threads for matches`);
    note(`  a player's colony began with ${bustle}, and ended with ${bustleAt(pages)}`);
  } finally {
    for (const page of pages) page.close();
  }
}

// A colony alone has no fog and is not recorded. A contest always is, as each side saw each nest.
for (const sides of [1, 2, 4]) {
  const maps = { small: supercolonyOf(ANTS, BRISK, sides) };
  await withServer({ maps }, (server) => play(server, sides > 1 ? `with ${sides} sides` : "with one colony"));
}
