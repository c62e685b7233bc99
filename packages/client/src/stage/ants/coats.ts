import { JOB_NAMES, type Job } from "@formicary/protocol/colony";
import { JOB_STYLES } from "../../colony/jobs.ts";
import { type Badge, jobBadge, playerBadge } from "../badges.ts";
import { css, mix, type Rgb, rgb } from "../paint/blend.ts";
import { playerStyle } from "../players.ts";

/** How one kind of ant is coloured. */
export interface Coat {
  /** The same by day and in the dark. */
  name: string;
  edge: string;
  limb: string;
  /** Gaster, thorax and head. */
  shell: string[];
  /** Laid over the rim of each part, to round it. */
  shade: string;
  sheen: string;
  badge?: Badge;
  ink: string;
  /** When she is a few pixels: most of her, and a rim that sets off a pale speck. */
  specks: [Rgb, Rgb];
}

const SOOT: Rgb = [24, 8, 6];
const CREAM: Rgb = [255, 248, 232];

/** How much paler (above 0) or darker than her colour an ant's parts are, and all of her as a speck. */
interface Livery {
  tail: number;
  head: number;
  speckByDay: number;
  speckInTheDark: number;
}

const PLAIN: Livery = { tail: 0, head: 0, speckByDay: 0, speckInTheDark: 0 };
/** By player, and round again. Light and dark show on an ant too small for a badge, and need no sense of hue. */
const LIVERIES: Livery[] = [
  { tail: 0, head: 0, speckByDay: -0.4, speckInTheDark: -0.15 },
  { tail: 0.82, head: -0.35, speckByDay: 0.3, speckInTheDark: 0.45 },
  { tail: -0.85, head: 0, speckByDay: -0.15, speckInTheDark: -0.15 },
  { tail: 0, head: -0.85, speckByDay: 0.6, speckInTheDark: 0.8 },
  { tail: -0.3, head: 0.6, speckByDay: -0.7, speckInTheDark: -0.2 },
  { tail: 0, head: 0, speckByDay: -0.35, speckInTheDark: -0.1 },
];

const toned = (colour: Rgb, tone: number): Rgb => mix(colour, tone > 0 ? CREAM : SOOT, Math.abs(tone));

/** Where either would show, pale ink is for the dark: a dark badge would look like a hole in her. */
function inkOn([red, green, blue]: Rgb, colour: Rgb, inTheDark: boolean): Rgb {
  const lightness = red * 0.21 + green * 0.72 + blue * 0.07;
  if (lightness > 195) return toned(colour, -0.55);
  return toned(colour, lightness > (inTheDark ? 125 : 100) ? -0.92 : 1);
}

/** Ants are dark against the sunlit ground, and pale in tunnels and at night. */
function coatOf(
  name: string,
  colour: Rgb,
  inTheDark: boolean,
  { tail, head, speckByDay, speckInTheDark }: Livery,
  badge?: Badge,
): Coat {
  const shell = toned(colour, inTheDark ? -0.03 : -0.2);
  // A black part would be lost in a tunnel.
  const part = (tone: number): Rgb => toned(shell, inTheDark && tone < 0 ? tone * 0.65 : tone);
  const gaster = part(tail);
  const speckTone = inTheDark ? speckInTheDark : speckByDay;
  return {
    name,
    edge: css(toned(colour, -0.8)),
    limb: css(toned(colour, inTheDark ? -0.3 : -0.74)),
    shell: [gaster, shell, part(head)].map((each) => css(each)),
    shade: css(toned(colour, -0.8), inTheDark ? 0.35 : 0.5),
    sheen: css(toned(colour, 0.6), 0.5),
    badge,
    ink: css(inkOn(gaster, colour, inTheDark)),
    specks: [
      toned(colour, speckTone),
      toned(colour, speckTone > 0 && !inTheDark ? -0.6 : Math.min(speckTone, 0)),
    ],
  };
}

/** For an ant of a game that has no players' colours. */
export function plainCoat(colour: string, gaster = colour): Coat {
  const coat = coatOf(colour, rgb(colour), true, PLAIN);
  return { ...coat, limb: coat.edge, shell: coat.shell.with(0, gaster) };
}

export function playerCoat(player: number, inTheDark: boolean): Coat {
  const livery = LIVERIES[player % LIVERIES.length];
  return coatOf(`player ${player}`, rgb(playerStyle(player).colour), inTheDark, livery, playerBadge(player));
}

/** With no other side to be told from, ants go unmarked. */
export function loneCoat(inTheDark: boolean): Coat {
  return { ...playerCoat(0, inTheDark), name: "lone", badge: undefined };
}

/** For the jobs overlay, which darkens the ground. */
export function jobCoat(job: Job): Coat {
  return coatOf(JOB_NAMES[job], rgb(JOB_STYLES[JOB_NAMES[job]].colour), true, PLAIN, jobBadge(job));
}

/** Under the jobs overlay a rival's colour would pass for a job's. */
export const STRANGER_COAT = coatOf("stranger", rgb("#6f747c"), true, PLAIN);

export const RAIDER_COAT: Coat = {
  ...coatOf("raider", rgb("#e6cc9a"), true, PLAIN),
  edge: "#4a2410",
  limb: "#c8a46c",
};
