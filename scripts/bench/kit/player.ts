import { setTimeout as rest } from "node:timers/promises";
import type { Answer, NewMatch } from "@formicary/protocol";
import { type Layers, nestLayer, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { connect, createMatch } from "@formicary/sdk";
import { note, percentile, verdict, whole } from "./figures.ts";
import type { Page } from "./serving.ts";

const COMMAND_EVERY_MS = 1000;
/** A command that is not seen by then counts as having taken this long. */
const PATIENCE_MS = 5000;
const TARGET_MS = 250;

/** How a match went for its player. */
interface Stint {
  /** For each command, from sending it to a frame that shows it. */
  delaysMs: number[];
  /** Game time that the match lost against the clock. */
  lostMs: number;
  /** It said that it was slowed, or dropped the connection. */
  wasUpset: boolean;
}

/** All that a page watches, whichever overlays are on. */
export function pageLayers(nest: number): (keyof Layers)[] {
  return ["overview", "surface", "scent", nestLayer(nest)];
}

export function must(answer: Answer): void {
  if (!answer.ok) throw new Error(answer.refusal.message);
}

/** Watches as a page does, with the autopilot on. */
export async function takeColony(page: Page, colony: number): Promise<void> {
  must(await page.command({ type: "autopilot", on: true }));
  must(await page.watch(pageLayers(colony)));
}

/** Starts a match, and sits at its first colony. */
export async function seatedAt(newMatch: NewMatch, url: string): Promise<Page> {
  const { id, hostToken } = await createMatch(newMatch, url);
  const page: Page = await connect({ url, match: id, hostToken });
  must(await page.sit(page.roster.seats[0]));
  await takeColony(page, 0);
  return page;
}

/** Sends a command about once a second, at no fixed point in the tick. */
export async function playFor(page: Page, seconds: number): Promise<Stint> {
  const stint: Stint = { delaysMs: [], lostMs: 0, wasUpset: page.roster.pace.slowed };
  const upset = (): void => {
    stint.wasUpset = true;
  };
  const listeners = [page.on("status", upset), page.on("roster", ({ pace }) => pace.slowed && upset())];
  const [startMs, startTick] = [performance.now(), page.tick];
  while (performance.now() - startMs < seconds * 1000) {
    await rest(COMMAND_EVERY_MS * (0.5 + Math.random()));
    stint.delaysMs.push(await timeCommand(page));
  }
  stint.lostMs = performance.now() - startMs - ((page.tick - startTick) * 1000) / TICKS_PER_SECOND;
  for (const stop of listeners) stop();
  return stint;
}

async function timeCommand(page: Page): Promise<number> {
  const shown = (): number | undefined => page.view("overview")?.facts.colonies[0].figures?.jobs.miner.share;
  const miner = shown() === 6 ? 7 : 6;
  const sentMs = performance.now();
  const seen = frameWhen(page, () => shown() === miner);
  must(await page.command({ type: "mix", colony: 0, shares: { miner } }));
  return (await seen) - sentMs;
}

/** The time of the first frame after which `isShown`. */
function frameWhen(page: Page, isShown: () => boolean): Promise<number> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(deadline);
      stop();
      resolve(performance.now());
    };
    const deadline = setTimeout(finish, PATIENCE_MS);
    const stop = page.on("frame", () => isShown() && finish());
  });
}

export function report(name: string, stints: Stint[]): void {
  const delays = stints.flatMap(({ delaysMs }) => delaysMs);
  const late = stints.filter(({ wasUpset, lostMs }) => wasUpset || lostMs > TARGET_MS).length;
  const [median, p99, worst] = [50, 99, 100].map((percent) => percentile(delays, percent));
  verdict(
    late === 0 && p99 < TARGET_MS,
    `${name}, all on time, with a p99 under ${TARGET_MS} ms from command to frame`,
    `${stints.length - late} on time; median ${whole(median)} ms, p99 ${whole(p99)} ms, worst ${whole(worst)} ms`,
  );
  const lostMs = Math.max(0, ...stints.map(({ lostMs }) => lostMs));
  note(`  ${whole(delays.length)} commands; no match lost more than ${whole(lostMs)} ms against the clock`);
}
