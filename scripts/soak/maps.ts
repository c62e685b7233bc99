import {
  CannotGenerate,
  checkMap,
  generateMap,
  leastSide,
  MAP_STYLES,
  type MapRequest,
  usualSize,
} from "@formicary/mapkit";
import { LIMITS } from "@formicary/protocol";
import { type Finding, median, play, seedsUpTo, start, summary } from "./runs.ts";

const DEADLINE_SECONDS = 180;

interface Trial {
  request: MapRequest;
  /** Why it was not made, or what `map check` says of it. */
  faults: string[];
  /** For each colony, the second of its first delivery. */
  firstDeliveries: number[];
}

/** Every style for every number of players at four sizes, each with a seed of its own. */
export function everyKindOfMap(): MapRequest[] {
  return MAP_STYLES.flatMap((style) =>
    seedsUpTo(LIMITS.players).flatMap((players) => {
      const [least, { width, height }] = [leastSide(players), usualSize(players)];
      const sizes = [
        [width, height],
        [least, least],
        [width + 61, height - 16],
        [width + 40, height + 75],
      ];
      return sizes.map(([width, height]) => ({ style, players, width, height }));
    }),
  ).map((request, place) => ({ ...request, seed: place + 1 }));
}

export function generatedMaps(requests: readonly MapRequest[]): Finding[] {
  const trials = requests.map(tryOut);
  const faulty = trials.filter(({ faults }) => faults.length > 0);
  const clean: Finding = {
    claim: "Every map is generated, and checks with no error or warning",
    measured: [
      `${trials.length - faulty.length} of ${trials.length}`,
      ...faulty.map(({ request, faults }) => `${JSON.stringify(request)}: ${faults[0]}`),
    ].join("\n"),
    holds: faulty.length === 0,
  };
  const fed = MAP_STYLES.map((style): Finding => {
    const seconds = trials.flatMap(({ request, firstDeliveries }) =>
      request.style === style ? firstDeliveries : [],
    );
    const inTime = seconds.filter(Number.isFinite).length;
    return {
      claim: `Every colony on a map in the style ${style} delivers food within ${DEADLINE_SECONDS} s`,
      measured: `${inTime} of ${seconds.length}, at a median of ${median(seconds)} s and by ${Math.max(...seconds)} s`,
      holds: inTime > 0 && inTime === seconds.length,
    };
  });
  return [clean, ...fed];
}

function tryOut(request: MapRequest): Trial {
  try {
    const source = generateMap(request);
    const { map, errors, warnings } = checkMap(source);
    const faults = [...errors, ...warnings].map(({ message }) => message);
    return { request, faults, firstDeliveries: map ? firstDeliveriesOn(source, map.seed) : [] };
  } catch (error) {
    if (!(error instanceof CannotGenerate)) throw error;
    return { request, faults: [error.message], firstDeliveries: [] };
  }
}

function firstDeliveriesOn(source: object, seed: number): number[] {
  const match = start(source, seed);
  const seconds = summary(match).colonies.map(() => Number.POSITIVE_INFINITY);
  for (let second = 1; second <= DEADLINE_SECONDS && !seconds.every(Number.isFinite); second++) {
    play(match, 1);
    for (const { id, delivered } of summary(match).colonies)
      if (delivered > 0 && seconds[id] > second) seconds[id] = second;
  }
  return seconds;
}
