import "uplot/dist/uPlot.min.css";
import uPlot from "uplot";
import { clock, figure } from "../../page/numbers.ts";
import type { Series } from "./series.ts";

const HEIGHT = 150;
const MINUTES = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1500, 3000, 6000, 30_000];
const TIME_STEPS = [5, 10, 15, 30, ...MINUTES.map((minutes) => minutes * 60)];
const COUNT_STEPS = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((power) =>
  [1, 2, 5].map((lead) => lead * 10 ** power),
);
const AXIS = {
  stroke: "#b0a28c",
  font: "10.5px Inter, system-ui, sans-serif",
  ticks: { show: false },
  gap: 4,
};

export interface Plot {
  show(times: number[], series: readonly Series[]): void;
  dispose(): void;
}

/** This module is loaded on demand, to keep uPlot out of the first visit. `onPoint` is given the sample pointed at. */
export function openPlot(
  box: HTMLElement,
  styles: readonly Series[],
  onPoint: (sample?: number) => void,
): Plot {
  const options: uPlot.Options = {
    width: box.clientWidth,
    height: HEIGHT,
    padding: [8, 14, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: { x: { time: false }, y: { range: (_plot, _least, most) => [0, Math.max(4, most * 1.08)] } },
    axes: [
      {
        ...AXIS,
        size: 22,
        space: 48,
        grid: { show: false },
        incrs: TIME_STEPS,
        values: (_plot, times) => times.map(clock),
      },
      {
        ...AXIS,
        size: 42,
        space: 28,
        grid: { stroke: "rgb(255 240 220 / 8%)", width: 1 },
        incrs: COUNT_STEPS,
        values: (_plot, counts) => counts.map(figure),
      },
    ],
    series: [
      {},
      ...styles.map(({ colour, dash, filled }) => ({
        stroke: colour,
        width: 1.75,
        // Unlike a line's width, its dashes are in the screen's own pixels.
        dash: dash.map((length) => length * devicePixelRatio),
        fill: filled ? `${colour}22` : undefined,
        points: { show: false },
      })),
    ],
    hooks: {
      setCursor: [({ cursor }): void => onPoint(cursor.idx ?? undefined)],
      draw: [(drawn): void => markEnds(drawn, styles)],
    },
  };
  const plot = new uPlot(options, [[], ...styles.map(() => [])], box);
  const resizing = new ResizeObserver(() => plot.setSize({ width: box.clientWidth, height: HEIGHT }));
  resizing.observe(box);
  return {
    show: (times, series): void => plot.setData([times, ...series.map(({ values }) => values)]),
    dispose(): void {
      resizing.disconnect();
      plot.destroy();
    },
  };
}

function markEnds(plot: uPlot, styles: readonly Series[]): void {
  const { ctx: pen, data } = plot;
  const last = data[0].length - 1;
  pen.save();
  pen.font = `${11 * devicePixelRatio}px system-ui`;
  pen.textAlign = "left";
  pen.textBaseline = "middle";
  styles.forEach(({ marking, colour }, line) => {
    if (!marking || last < 0) return;
    pen.fillStyle = colour;
    pen.fillText(
      marking,
      plot.valToPos(data[0][last], "x", true) + 2,
      plot.valToPos(data[line + 1][last] ?? 0, "y", true),
    );
  });
  pen.restore();
}
