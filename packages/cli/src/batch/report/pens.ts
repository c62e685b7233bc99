import { PLAYER_COLOURS } from "@formicary/protocol/colony";
import type { Group } from "../results.ts";
import { html, type Markup } from "./markup.ts";

interface Pen {
  colour: string;
  dashes: string;
  marker: string;
}

/** Each has its own dashes and its own marker, so that colour is never needed to tell them apart. */
const PENS: Pen[] = [
  { colour: "#f0b24b", dashes: "none", marker: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" },
  { colour: "#8fd3ee", dashes: "7 4", marker: "m-3.5-3.5h7v7h-7z" },
  { colour: "#9fdb7c", dashes: "2 3", marker: "m0-5l5 8.5h-10z" },
  { colour: "#ff9478", dashes: "9 3 2 3", marker: "m0-5l5 5l-5 5l-5-5z" },
];

export interface Series extends Group {
  pen: Pen;
}

export type Point = [x: number, y: number];

/**
 * Deals the groups into sets that share a chart, since more than a few lines cannot be followed. The rivals of one
 * setting stay together where they fit, and each has the colour that the game gives them.
 */
export function setsOf(groups: Group[], players: number): Series[][] {
  const size = players > PENS.length ? PENS.length : PENS.length - (PENS.length % players);
  return Array.from({ length: Math.ceil(groups.length / size) }, (_, set) =>
    groups.slice(set * size, (set + 1) * size).map((group, place) => {
      const colour = players > 1 ? PLAYER_COLOURS[group.seat][1] : PENS[place].colour;
      return { ...group, pen: { ...PENS[place], colour } };
    }),
  );
}

export function pathOf(points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

export function line({ colour, dashes }: Pen, points: Point[]): Markup {
  return html`<path class="line" stroke="${colour}" stroke-dasharray="${dashes}" d="${pathOf(points)}"/>`;
}

export function band({ colour }: Pen, outline: Point[]): Markup {
  return html`<path class="band" fill="${colour}" d="${pathOf(outline)}z"/>`;
}

export function markers(
  { colour, marker }: Pen,
  points: Point[],
  kind: "marker" | "seeds" = "marker",
): Markup {
  const shapes = new Set(points.map((point) => pathOf([point]) + marker));
  return html`<path class="${kind}" fill="${colour}" d="${[...shapes].join("")}"/>`;
}

/** Its name, beside a sample of its line. */
export function labelled({ pen, name }: Series): Markup {
  const start: Point = [0, 6];
  const sample = [line(pen, [start, [44, 6]]), markers(pen, [[22, 6]])];
  return html`<span class="label"><svg viewBox="0 0 44 12" aria-hidden="true">${sample}</svg>${name}</span>`;
}
