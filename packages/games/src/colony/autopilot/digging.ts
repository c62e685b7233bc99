import { cellAt, type Point } from "@formicary/engine";
import { type Brush, nestLayer, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { type Council, type Decision, type Order, percent } from "./council.ts";
import { surveyRoom } from "./survey.ts";

interface Want extends Decision {
  brush: Brush;
  cells: number;
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];
/** A colony of thousands digs halls, since its crowds would fill a small room at once. */
const LARGEST_HALL = 600;
const TICKS_BETWEEN_FAILED_SURVEYS = 20 * TICKS_PER_SECOND;

/** Plans one room at a time, when the miners have finished the last. */
export function digging(council: Council): Decision | undefined {
  const { colony, figures, memory, seat } = council;
  if (figures.planned > figures.jobs.miner.ants >> 2) return memory.thoughts.digging;
  const want = wantOf(council);
  if (!want) return figures.planned > 0 ? memory.thoughts.digging : undefined;
  if (seat.tick < memory.nextSurvey) return memory.thoughts.digging;

  const room = surveyRoom(council, want.brush, want.cells);
  if (!room) {
    memory.nextSurvey = seat.tick + TICKS_BETWEEN_FAILED_SURVEYS;
    return {
      doing: "Looking for somewhere to dig",
      because: `${want.because} No clear earth has been found.`,
    };
  }
  const { ground } = seat.view(nestLayer(colony.id)).grids;
  memory.marked.push(...[...room.passage, ...room.chamber].map(({ x, y }) => cellAt(ground, x, y)));
  const paint = (brush: Brush, points: Point[]): Order[] =>
    points.length === 0
      ? []
      : [{ type: "paint", colony: colony.id, brush, cells: points.map(({ x, y }) => [x, y]), urgent: false }];
  return { ...want, commands: [...paint("tunnel", room.passage), ...paint(want.brush, room.chamber)] };
}

function wantOf({ colony, figures, overview: { rules }, seat }: Council): Want | undefined {
  const { ants, brood, housing, stored, capacity, nurseryCapacity } = figures;
  const next = (kind: string): string => {
    const rooms = Object.values(seat.view(nestLayer(colony.id)).facts.rooms);
    const ordinal = ORDINALS[rooms.filter((room) => room.kind === kind).length];
    return ordinal ? `Digging a ${ordinal} ${kind}` : `Digging another ${kind}`;
  };
  const cells = Math.max(Math.min(70, 18 + (ants >> 3)), Math.min(LARGEST_HALL, ants >> 5));
  const crowding = percent(ants + brood, housing);
  const wantedCapacity = Math.max(
    100 + 4 * ants,
    ants * 2 >= rules.antsPerQueen ? rules.queenCost + 2 * ants : 0,
  );

  if (capacity === 0)
    return { brush: "store", cells, doing: next("store"), because: "There is nowhere to put food." };
  if (rules.laying && percent(brood, nurseryCapacity) >= 75) {
    return {
      brush: "nursery",
      cells: cells >> 1,
      doing: next("nursery"),
      because: `The nurseries hold ${brood} of ${nurseryCapacity}.`,
    };
  }
  if (capacity < wantedCapacity && (percent(stored, capacity) >= 50 || crowding >= 70)) {
    const because =
      crowding >= 70 && percent(stored, capacity) < 50
        ? `${ants} ants need room for ${wantedCapacity} food.`
        : `Food is at ${percent(stored, capacity)}% of capacity.`;
    return { brush: "store", cells, doing: next("store"), because };
  }
  if (rules.laying && ants + brood + 50 >= housing && crowding >= 70) {
    return {
      brush: "tunnel",
      cells,
      doing: "Digging a new gallery",
      because: `The nest is ${Math.min(100, crowding)}% full.`,
    };
  }
  return undefined;
}
