// The real page in Chromium without a GPU, sent what real matches sent, beside a rotated drawImage for each ant.
import { setTimeout as sleep } from "node:timers/promises";
import type { Layers } from "@formicary/protocol/colony";
import { connect, createMatch, listMatches } from "@formicary/sdk";
import type { Page } from "playwright-core";
import type { Frames, Herd } from "../../packages/client/bench/shapes.ts";
import { launch, probe, WINDOW, withPage } from "./kit/browser.ts";
import { note, percentile, sum, verdict, whole } from "./kit/figures.ts";
import { withServer } from "./kit/serving.ts";
import { type Hosted, playBack, record, type Tape, untilSecond } from "./kit/tape.ts";

/** In seconds. The ground is painted while a view settles. */
const [SETTLING, WATCHING, SPARE] = [4, 6, 2];
const TAPE_SECONDS = SETTLING + WATCHING + SPARE;
/** In seconds of the game: when a colony is grown, and when a supercolony's ants are out and at work. */
const [GROWN, UNDER_WAY] = [1800, 30];
/** A screen shows 60 frames a second. This allows for one in fifty to be late. */
const SMOOTH = 58.8;
const THRONG = 50_000;

interface Drawn extends Frames {
  rate: number;
  /** Milliseconds of the CPU for a frame, on the page's own thread. */
  cost: number;
}

const browser = await launch();

async function measured(page: Page, watch: () => Promise<Frames>): Promise<Drawn> {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  const cpuSeconds = async (): Promise<number> =>
    (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ??
    NaN;
  const before = await cpuSeconds();
  const frames = await watch();
  const { gaps } = frames;
  const cost = (((await cpuSeconds()) - before) * 1000) / gaps.length;
  return { ...frames, rate: (gaps.length * 1000) / sum(gaps), cost };
}

async function play(tape: Tape, zoom: "usual" | "far"): Promise<Drawn> {
  const { url, stop } = await playBack(tape);
  return withPage(browser, async (page) => {
    await page.goto(url);
    await probe(page, "untilAntsWalk");
    if (zoom === "far") await probe(page, "zoomOut");
    await sleep(SETTLING * 1000);
    return measured(page, () => probe(page, "watchFrames", WATCHING));
  }).finally(stop);
}

function report(target: string, { rate, cost, gaps, ants, walking }: Drawn, fewest = 0): void {
  const [least, most] = [Math.min(...ants), Math.max(...ants)];
  verdict(rate >= SMOOTH && least >= fewest, `60 frames a second ${target}`, `${rate.toFixed(1)} a second`);
  note(`  ${cost.toFixed(1)} ms of CPU a frame; the longest wait for one was ${whole(Math.max(...gaps))} ms`);
  const share = whole((percentile(walking, 50) * 100) / percentile(ants, 50));
  note(`  ${whole(least)} to ${whole(most)} ants in view, ${share}% of them walking`);
}

function tapesOfMeadow(): Promise<Record<"usual" | "hasty", Tape>> {
  return withServer({}, async ({ url }) => {
    const { id, hostToken } = await createMatch({ map: "meadow", seed: 1, speed: "max" }, url);
    const host = await connect({ url, match: id, hostToken });
    const tapeAt = async (speed: number): Promise<Tape> => {
      await host.pace({ speed });
      return withPage(browser, (page) => record(page, { url, id }, TAPE_SECONDS, speed));
    };
    await untilSecond({ url, id }, GROWN);
    const tapes = { usual: await tapeAt(1), hasty: await tapeAt(64) };
    host.close();
    return tapes;
  });
}

/** The ants of the surface and the first nest, with the two spaces side by side as the page has them. */
async function herdsOf({ url, id }: Hosted): Promise<Herd[]> {
  const connection = await connect<Layers>({ url, match: id });
  await connection.watch(["surface", "nest:0"]);
  const views = [connection.view("surface"), connection.view("nest:0")];
  connection.close();
  const edges = [0, WINDOW.width * 0.59, WINDOW.width];
  return views.map((view, place) => {
    if (!view) throw new Error("The server did not show a spectator the match.");
    const { count, x, y } = view.crowds.ants;
    const scale = (edges[place + 1] - edges[place]) / view.grids.ground.width;
    return { left: edges[place], scale, x: [...x.slice(0, count)], y: [...y.slice(0, count)] };
  });
}

function tapeOfSupercolony(): Promise<{ tape: Tape; herds: Herd[] }> {
  return withServer({ flags: ["--map", "supercolony", "--seed", "1"] }, async ({ url }) => {
    const [{ id }] = await listMatches(url);
    await untilSecond({ url, id }, UNDER_WAY);
    const tape = await withPage(browser, (page) => record(page, { url, id }, TAPE_SECONDS));
    return { tape, herds: await herdsOf({ url, id }) };
  });
}

try {
  note(`Chromium ${browser.version()}, ${WINDOW.width} by ${WINDOW.height} pixels`);
  const [{ usual, hasty }, { tape, herds }] = await Promise.all([tapesOfMeadow(), tapeOfSupercolony()]);
  report("in an ordinary game", await play(usual, "usual"));
  report("in that game at 64 times the speed", await play(hasty, "usual"));
  report("in the supercolony, as it opens", await play(tape, "usual"));
  const ours = await play(tape, "far");
  report(`with ${whole(THRONG)} ants in view`, ours, THRONG);
  const peer = await withPage(browser, async (page) => {
    await page.goto("about:blank");
    return measured(page, () => probe(page, "drawRotated", herds, WATCHING));
  });
  const ants = whole(sum(herds.map(({ x }) => x.length)));
  note(`Rotated drawImage of ${ants} ants: ${peer.rate.toFixed(1)} frames a second`);
  note(`  ${whole(peer.cost)} ms of CPU a frame, ${whole(peer.cost / ours.cost)} times the whole page's`);
} finally {
  await browser.close();
}
