import "./mounds.css";
import type { Roster } from "@formicary/protocol";
import type { JSX } from "preact";
import { styleOfSeat } from "../emblem.tsx";

const BLADES = 260;

/** Two rows of grass, on a strip 1,000 by 40. Steps that share no factor keep it from looking repeated. */
const GRASS = [0, 1].map((row) =>
  Array.from({ length: BLADES }, (_, blade) => {
    const x = (blade * 1000) / BLADES + ((blade * 7 + row * 3) % 5);
    const height = 12 + ((blade * blade * 13 + row * 11) % 23) - row * 7;
    const lean = ((blade * 17 + row * 5) % 13) - 6;
    return `M${x.toFixed(1)} 40q0 ${-height / 2} ${lean} ${-height}q${2 - lean} ${height / 2} ${3 - lean} ${height}z`;
  }).join(""),
);

/** A mound for each open seat. Its flag goes up when those who hold the seat are ready. */
export function Mounds({ roster }: { roster: Roster }): JSX.Element {
  const { lineup, people, host } = roster;
  return (
    <div class="mounds" aria-hidden="true">
      <svg class="grass" viewBox="0 0 1000 40" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <path d={GRASS[0]} fill="#3f7429" />
        <path d={GRASS[1]} fill="#69a63c" />
      </svg>
      {lineup.map(({ seat }) => {
        const style = styleOfSeat(roster, seat);
        if (!style) return null;
        const { colour, marking } = style;
        const sitters = people.filter((person) => person.seat === seat);
        const raised = sitters.length > 0 && sitters.every(({ id, ready }) => ready || id === host);
        return (
          <svg key={seat} viewBox="0 0 120 100" preserveAspectRatio="xMidYMax" aria-hidden="true">
            <path d="M68 8v66" stroke="#3a2a1c" stroke-width="2" stroke-linecap="round" />
            <g class={raised ? "flag raised" : "flag"}>
              <path d="M69 9c12-4 20 4 34 0v22c-14 4-22-4-34 0z" fill={colour} />
              <text x="86" y="25">
                {marking}
              </text>
            </g>
            <path d="M0 101c26-3 34-36 60-36s34 33 60 36z" fill="#9a6238" />
            <path d="M60 65c26 0 34 33 60 36H78c2-14-4-30-18-36" fill="#82502d" />
            <path d="M54 101c0-10 3-14 1-22-3-10 13-10 10 0-2 8 1 12 1 22z" fill="#1d120b" />
            {sitters.length > 0 && <Ant colour={colour} />}
          </svg>
        );
      })}
    </div>
  );
}

function Ant({ colour }: { colour: string }): JSX.Element {
  return (
    <g transform="translate(29 76) rotate(-42)" fill={colour} stroke="#2a170c" stroke-width="0.8">
      <path d="M0 0l-6 4-2 3M0 0v7M0 0l5 4 2 3M7-3l2-5 4 1" fill="none" stroke-width="1.1" />
      <ellipse cx="-8" cy="-1" rx="5" ry="3.4" />
      <ellipse rx="3.6" ry="2" />
      <circle cx="6" cy="-1.5" r="2.7" />
    </g>
  );
}
