import type { JSX } from "preact";

/** Outlines on a square of 24. */
const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  down: "M7 10l5 5 5-5",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  play: "M8 5l11 7-11 7z",
  record: "M12 3a9 9 0 1 0 .01 0M12 10a2 2 0 1 0 .01 0M12 11.5v1",
  pin: "M8 4h8M9.5 4v6L6 15h12l-3.5-5V4M12 15v6",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  step: "M6 6l9 6-9 6zM19 5v14",
  people: "M9 4a3.5 3.5 0 1 0 .01 0M3 20c0-8 12-8 12 0M16 4.5c3.5 1 3.5 5 0 6M18 14.5c2 1 3 3 3 5.5",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  send: "M5 12h14M13 6l6 6-6 6",
  computer: "M4 5h16v11H4zM9 20h6M12 16v4",
  surface: "M3 20h18M7 20c0-5-1-8-3-10M12 20V5M17 20c0-5 1-8 3-10",
  nest: "M3 6h18M12 6v9M12 11H8M6 9a2 2 0 1 0 .01 0M12 15c-6 0-6 6 0 6s6-6 0-6",
  help: "M8 8.5c0-5.5 8.5-5.5 8.5 0 0 3-4.5 3-4.5 6.5M12 19.5v.01",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  plans: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  view: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  danger: "M12 4l9.5 16h-19zM12 10v4M12 17v.01",
  note: "M12 3a9 9 0 1 0 .01 0M12 11v5M12 8v.01",
  tick: "M5 13l5 5 9-11",
  scent: "M6 20c-4-6 4-10 0-16M12 20c-4-6 4-10 0-16M18 20c-4-6 4-10 0-16",
  roles: "M12 3l4 7H8zM7 13.5a3.5 3.5 0 1 0 .01 0M14 14h6.5v6.5H14z",
  blueprint: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M12 9v6M9 12h6",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12",
  muted: "M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5",
  cup: "M7 4h10v5c0 7-10 7-10 0zM7 6H3c0 4 2 5 4.5 5.5M17 6h4c0 4-2 5-4.5 5.5M12 14.5V20M8 20h8",
  hourglass: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18M10 18.5h4",
  select: "M5 4l15 7-6.5 2.5L11 20z",
  dig: "M4 21L16 8M7 5c6-2 13 4 13 11-3-5-7-9-13-11",
  store: "M12 4.5a3.5 3.5 0 1 0 .01 0M7.5 12.5a3.5 3.5 0 1 0 .01 0M16.5 12.5a3.5 3.5 0 1 0 .01 0",
  nursery: "M12 3c-3.5 0-6 6-6 10.5S8.5 21 12 21s6-3 6-7.5S15.5 3 12 3",
  plug: "M4 6h16v12H4zM4 12h16M12 6v6M8 12v6M16 12v6",
  cancel: "M9 20l-5-5L15 4l6 6-10 10zM9.5 9.5l6 6M11 20h9",
  entrance: "M2 20c4-1 5-9 8-9v9M22 20c-4-1-5-9-8-9v9M12 7V2M9.5 4.5L12 2l2.5 2.5",
  more: "M5 11.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M19 11.5a.5.5 0 1 0 .01 0",
  forage: "M5 19C4 9 10 4 20 4c0 10-5 16-15 15zM5 19l9-9",
  guard: "M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z",
  attack: "M4 4l16 16M20 4L4 20M3 15l6 6M21 15l-6 6",
  steer: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  queen: "M4 19V7l5 5 3-7 3 7 5-5v12z",
  ping: "M12 11a1 1 0 1 0 .01 0M8 8c-2 2.3-2 5.7 0 8M16 8c2 2.3 2 5.7 0 8M5 5c-3.7 4-3.7 10 0 14M19 5c3.7 4 3.7 10 0 14",
  order: "M12 6a6 6 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  undo: "M9 4L4 9l5 5M4 9h10c8 0 8 11 0 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10c-8 0-8 11 0 11h3",
  folder: "M3 5h6l2 3h10v11H3z",
  mirror: "M12 3v2M12 9v2M12 14v2M12 20v1M8 7v11H2zM16 7v11h6z",
  brush: "M20 4l-9 10M10 14c-5-1-3 5-7 6 5 1 10 0 7-6",
  line: "M5 19L19 5",
  box: "M4 6h16v12H4z",
  oval: "M12 5.5a9 6.5 0 1 0 .01 0",
  fill: "M8 3l9 9-7 7-7-7 7-7M3 12h14M20 16c-2.5 4.5 2.5 4.5 0 0",
  pick: "M13 6l5 5M15 8l3-4 2 2-4 3-9 10-3 1 1-3z",
  beetle: "M12 7a5 7 0 1 0 .01 0M12 11v10M10 7L8 3M14 7l2-4M7 11L3 9M17 11l4-2M7 16l-4 2M17 16l4 2",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
