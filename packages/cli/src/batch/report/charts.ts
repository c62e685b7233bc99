import type { FinishedRun } from "@formicary/lab";
import { TICKS_PER_MINUTE } from "@formicary/protocol/colony";
import { atEnd, type Measure } from "../results.ts";
import { mean, quantile, rounded } from "../statistics.ts";
import { html, type Markup } from "./markup.ts";
import { band, line, markers, type Point, pathOf, type Series } from "./pens.ts";

const [WIDTH, HEIGHT] = [340, 216];
const [LEFT, TOP, BOTTOM] = [40, 10, 180];
/** The curves end at the first. Each seed's last value stands between it and the second. */
const [CURVES_END, RIGHT] = [268, 336];
const SEEDS_START = CURVES_END + 12;
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** What every chart of one measure shares, so that they can be compared by eye. */
export interface Frame {
  measure: Measure;
  ticks: number[];
  highest: number;
}

export function frameOf(measure: Measure, runs: FinishedRun[]): Frame {
  const longest = runs.reduce((best, run) => (run.summary.tick > best.summary.tick ? run : best));
  const highest = runs.reduce((most, { samples }) => Math.max(most, ...samples.map(measure.of)), 1);
  return { measure, ticks: longest.samples.map(({ tick }) => tick), highest };
}

/** Each one's mean over time, its spread, and where each of its seeds ended. */
export function chartOf({ measure, ticks, highest }: Frame, set: Series[]): Markup {
  const step = Math.max(1, roundStep(highest / 5));
  const ceiling = Math.ceil(highest / step) * step;
  const minutes = Math.max(1, ticks[ticks.length - 1]) / TICKS_PER_MINUTE;
  const x = (minute: number): number => LEFT + ((CURVES_END - LEFT) * minute) / minutes;
  const y = (value: number): number => BOTTOM - ((BOTTOM - TOP) * value) / ceiling;

  const layers = set.map(({ runs, pen }, place) => {
    const curves = runs.map((run) => valuesAt(ticks, measure, run));
    const columns = ticks.map((_, at) => curves.map((values) => values[at]));
    const trace = (pick: (values: number[]) => number): Point[] =>
      ticks.map((tick, at) => [x(tick / TICKS_PER_MINUTE), y(pick(columns[at]))]);
    const [low, high] = [0.1, 0.9].map((share) => trace((values) => quantile(values, share)));
    const means = trace(mean);
    // Staggered, so that lines which lie on each other each show their markers.
    const marked = [1, 2, 3].map((third) => means[Math.ceil(((third - place / 5) / 3) * (means.length - 1))]);
    const lane = SEEDS_START + ((RIGHT - SEEDS_START) * (place + 0.5)) / set.length;
    const ends = runs.map((run): Point => [lane + ((run.seed % 3) - 1) * 2, y(atEnd(measure, run))]);
    return {
      behind: band(pen, [...high, ...low.reverse()]),
      before: [line(pen, means), markers(pen, marked), markers(pen, ends, "seeds")],
    };
  });

  const levels = multiples(step, ceiling).map((value) => {
    const left: Point = [LEFT, y(value)];
    return html`<path class="grid" d="${pathOf([left, [RIGHT, y(value)]])}"/><text x="${LEFT - 6}" y="${(y(value) + 4).toFixed(1)}" text-anchor="end">${COMPACT.format(value)}</text>`;
  });
  const times = multiples(roundStep(minutes / 5), minutes).map((minute) =>
    caption(x(minute), BOTTOM + 16, COMPACT.format(minute)),
  );
  const endings = set.map(
    ({ name, runs }) => `${name} ends at ${rounded(mean(runs.map((run) => atEnd(measure, run))))}`,
  );
  return html`<figure><figcaption>${measure.title}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${measure.title} over time. ${endings.join("; ")}.">
<rect class="lanes" x="${SEEDS_START}" y="${TOP - 6}" width="${RIGHT - SEEDS_START}" height="${BOTTOM - TOP + 12}" rx="5"/>
${levels}${times}${caption((LEFT + CURVES_END) / 2, HEIGHT - 4, "game minutes")}
${caption((SEEDS_START + RIGHT) / 2, HEIGHT - 4, "each seed")}
${layers.map(({ behind }) => behind)}${layers.map(({ before }) => before)}
</svg></figure>`;
}

/** A run that ended early keeps its last value. Leaving it out would show only the survivors. */
export function valuesAt(ticks: number[], measure: Measure, { samples }: FinishedRun): number[] {
  let place = 0;
  return ticks.map((tick) => {
    while (place + 1 < samples.length && samples[place + 1].tick <= tick) place++;
    return measure.of(samples[place]);
  });
}

function caption(x: number, y: number, text: string): Markup {
  return html`<text x="${x.toFixed(1)}" y="${y}" text-anchor="middle">${text}</text>`;
}

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is not below `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function multiples(step: number, most: number): number[] {
  return Array.from({ length: Math.floor(most / step + 1e-9) + 1 }, (_, count) => count * step);
}
