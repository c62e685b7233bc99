import "../page/page.css";
import "./doorstep.css";
import type { ComponentChildren, JSX } from "preact";

/** Where each ant on the mound stands, and how she is tilted. */
const ANTS = [
  [44, 83, -4],
  [96, 71, -24],
  [132, 49, -30],
  [226, 72, 23],
  [284, 84, 2],
];

/** The frame of the pages that stand outside the game: a mound at night, over a sheet. */
export function Doorstep(props: { title: string; wide?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <main class={props.wide ? "doorstep wide" : "doorstep"}>
      <Mound />
      <section class="panel">
        <h1>{props.title}</h1>
        {props.children}
      </section>
    </main>
  );
}

function Mound(): JSX.Element {
  return (
    <svg class="mound" viewBox="0 0 320 92" aria-hidden="true">
      <path
        class="grass"
        d="M16 92q0-16-7-26M20 92q1-22 8-34M24 92q3-10 11-15M302 92q-1-18 6-30M298 92q-2-10-8-30"
      />
      <path class="earth" d="M8 92C90 92 112 64 140 50q20-9 40 0c28 14 50 42 132 42z" />
      <path class="entrance" d="M147 92V80a13 14 0 0 1 26 0v12z" />
      {ANTS.map(([x, y, tilt]) => (
        <g
          key={x}
          class="ant"
          transform={`translate(${x} ${y}) rotate(${tilt}) scale(${x < 160 ? 1 : -1} 1)`}
        >
          <path d="M0 0l-5 6M0 0v6M1 0l5 6M6-2l2-4 3 1" />
          <ellipse cx="-6" rx="4" ry="2.8" />
          <ellipse rx="2.6" ry="1.7" />
          <circle cx="5" cy="-1" r="2.2" />
        </g>
      ))}
    </svg>
  );
}
