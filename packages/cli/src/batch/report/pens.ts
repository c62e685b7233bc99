import { html, type Markup } from "./markup.ts";

/** Each has its own dashes and its own marker, so that colour is never needed to tell them apart. */
const PENS = [
  { colour: "#f0b24b", dashes: "none", marker: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" },
  { colour: "#8fd3ee", dashes: "7 4", marker: "m-3.5-3.5h7v7h-7z" },
  { colour: "#9fdb7c", dashes: "2 3", marker: "m0-5l5 8.5h-10z" },
  { colour: "#ff9478", dashes: "9 3 2 3", marker: "m0-5l5 5l-5 5l-5-5z" },
];

/** How many settings share a chart. */
export const PEN_COUNT = PENS.length;

export type Point = [x: number, y: number];

export function pathOf(points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

export function line(pen: number, points: Point[]): Markup {
  const { colour, dashes } = PENS[pen % PEN_COUNT];
  return html`<path class="line" stroke="${colour}" stroke-dasharray="${dashes}" d="${pathOf(points)}"/>`;
}

export function band(pen: number, outline: Point[]): Markup {
  return html`<path class="band" fill="${PENS[pen % PEN_COUNT].colour}" d="${pathOf(outline)}z"/>`;
}

export function markers(pen: number, points: Point[], kind: "marker" | "seeds" = "marker"): Markup {
  const { colour, marker } = PENS[pen % PEN_COUNT];
  const shapes = new Set(points.map((point) => pathOf([point]) + marker));
  return html`<path class="${kind}" fill="${colour}" d="${[...shapes].join("")}"/>`;
}

/** A setting's name, beside a sample of its line. */
export function labelled(pen: number, name: string): Markup {
  const start: Point = [0, 6];
  const sample = [line(pen, [start, [44, 6]]), markers(pen, [[22, 6]])];
  return html`<span class="label"><svg viewBox="0 0 44 12" aria-hidden="true">${sample}</svg>${name}</span>`;
}
