import { below, between, type Point, type Random, type Size } from "@formicary/engine";
import { ahead, cosine, paces, percentOf, sine, TURN, UNIT } from "./bearings.ts";
import { type Symmetry, symmetryFor } from "./symmetry.ts";

/** Where things are to be, before there is any terrain. The seats lie clockwise on a ring round the middle. */
export interface Layout extends Size {
  readonly players: number;
  readonly symmetry: Symmetry;
  /** Whether the symmetry alone makes all starts alike. */
  readonly isExact: boolean;
  readonly middle: Point;
  /** From the middle to the ring, where that is least. */
  readonly radius: number;
  /** From the ring to the edge of the map, where that is least. */
  readonly margin: number;
  /** The players take the first of these. A lone player leaves some empty, to be explored. */
  readonly seats: Point[];
  /** Near each seat, where its food is thickest. */
  readonly gardens: Point[];
  /** After each seat and before the next, where neighbours meet. */
  readonly crossings: Point[];
  /** The point that is `part` in `whole` of the way round from the first seat, on a ring of the given radius. */
  around(part: number, whole: number, radius: number): Point;
  /** From the middle to a seat in the first part of the symmetry. */
  bearingOf(seat: number): number;
}

const SEATS_WHEN_ALONE = 4;
const GARDEN_DISTANCE = 13;
const SAMPLES = 720;

export function layOut(players: number, size: Size, random: Random): Layout {
  const { width, height } = size;
  const symmetry = symmetryFor(players, size);
  const count = players === 1 ? SEATS_WHEN_ALONE : players;
  const short = Math.min(width, height);
  const margin = Math.max(16, percentOf(short, Math.max(10, 24 - count)));
  const radius = (short >> 1) - margin;
  const isExact = symmetry.parts === players;
  // An oval ring would put some starts further from the middle, unless each is an image of the others.
  const [wide, tall] = isExact ? [width, height] : [short, short];
  const bearingAt = evenBearings(wide, tall, firstBearing(count, symmetry, size, random));
  const pointAt = (bearing: number, reach: number): Point => ({
    x: Math.round((width - 1) / 2 + (cosine(bearing) * reach * wide) / (UNIT * short)),
    y: Math.round((height - 1) / 2 + (sine(bearing) * reach * tall) / (UNIT * short)),
  });
  const bearingOf = (seat: number): number => bearingAt(seat, count);
  const around = (part: number, whole: number, reach: number): Point =>
    pointAt(bearingAt(part, whole), reach);
  const forEachSeat = (place: (seat: number) => Point): Point[] => {
    const own = Array.from({ length: count / symmetry.parts }, (_, seat) => symmetry.images(place(seat)));
    return own[0].flatMap((_, part) => own.map((images) => images[part]));
  };

  const seats = forEachSeat((seat) => around(seat, count, radius));
  const aside = below(random, TURN);
  const reach = Math.min(GARDEN_DISTANCE, margin - 6, percentOf(paces(seats[0], seats[1]), 30));
  const gardens = forEachSeat((seat) => ahead(seats[seat], bearingOf(seat) + aside, reach));
  // The more seats, the less room between them, so the further in their neighbours meet.
  const inland = count <= 5 ? radius : radius - percentOf(paces(seats[0], seats[1]), Math.min(65, count * 5));
  const crossings = seats.map((_, seat) =>
    symmetry.isMirrored
      ? pointAt(((seat + 1) * TURN) / count, inland)
      : around(2 * seat + 1, 2 * count, inland),
  );

  const middle = pointAt(0, 0);
  return {
    width,
    height,
    players,
    symmetry,
    isExact,
    middle,
    radius,
    margin,
    seats,
    gardens,
    crossings,
    around,
    bearingOf,
  };
}

function firstBearing(
  seats: number,
  { isMirrored }: Symmetry,
  { width, height }: Size,
  random: Random,
): number {
  if (isMirrored) return TURN / seats / 2;
  // Two rivals face each other along the map, and four take the corners.
  if (seats === 2) return (width >= height ? TURN / 2 : -TURN / 4) + between(random, -TURN / 10, TURN / 10);
  if (seats === 4) return (TURN * 5) / 8 + between(random, -TURN / 24, TURN / 24);
  return below(random, TURN);
}

/** Gives the bearings that divide an ellipse into equal walks. Equal angles would crowd its ends. */
function evenBearings(wide: number, tall: number, first: number): (part: number, whole: number) => number {
  const step = TURN / SAMPLES;
  const rim = (sample: number): Point => ({
    x: cosine(first + sample * step) * wide,
    y: sine(first + sample * step) * tall,
  });
  const walked = [0];
  for (let sample = 0; sample < SAMPLES; sample++)
    walked.push(walked[sample] + paces(rim(sample), rim(sample + 1)));
  return (part: number, whole: number): number => {
    const goal = Math.floor((walked[SAMPLES] * (part % whole)) / whole);
    const sample = walked.findIndex((length) => length > goal) - 1;
    const beyond = Math.round(((goal - walked[sample]) * step) / (walked[sample + 1] - walked[sample]));
    return first + sample * step + beyond;
  };
}
