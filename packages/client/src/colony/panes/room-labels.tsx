import type { Grid } from "@formicary/protocol";
import { Plan, planOf, type RoomFacts } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { counted, figure } from "../../page/numbers.ts";
import { aboutRoom, patchFrom } from "../state/rooms.ts";
import { inspect } from "../state/selection.ts";
import { type Label, Labels } from "./labels.tsx";
import type { PaneProps } from "./pane-view.tsx";

const PLANNED_ROOMS = new Map([
  [Plan.Store, "Planned store"],
  [Plan.Nursery, "Planned nursery"],
]);
/** The last cells of a room that is all but dug need no label of their own. */
const SMALLEST_LABELLED_PLAN = 4;

export function RoomLabels({ play, pane }: PaneProps): JSX.Element {
  const { sight } = play;
  const rooms = useComputed(() => sight.nest.value?.facts.rooms);
  const ground = useComputed(() => sight.nest.value?.grids.ground);
  const plan = useComputed(() => sight.nest.value?.grids.plan);
  const hasQueen = useComputed(() => sight.colony.value.queenAlive);
  const planned = useComputed(() => (plan.value ? plannedRooms(plan.value) : []));

  const grid = ground.value;
  const dug = Object.values(rooms.value ?? {})
    .sort(
      (one, other) =>
        Number(other.kind === "royal") - Number(one.kind === "royal") || other.cells - one.cells,
    )
    .map((room) => ({
      key: `room ${room.id}`,
      text: describe(room, hasQueen.value),
      spot: { x: room.x + 0.5, y: grid ? floorOf(room, grid) : room.y },
      onPress: (): void => inspect(play, aboutRoom(sight.colonyId.value, room)),
    }));
  return <Labels pane={pane} labels={[...dug, ...planned.value]} />;
}

function describe({ kind, holds, capacity, workers }: RoomFacts, hasQueen: boolean): string {
  if (kind === "royal") return hasQueen ? "Queen" : "Empty royal chamber";
  if (kind === "nursery") return `Nursery ${figure(holds)}`;
  const store = `Store ${figure(holds)} / ${figure(capacity)}`;
  return workers > 0 ? `${store} · ${counted(workers, "worker")}` : store;
}

function floorOf({ x, y }: RoomFacts, { width, cells }: Grid): number {
  let below = y + 1;
  while (below * width < cells.length && cells[below * width + x] === cells[y * width + x]) below++;
  return below;
}

/** One label for each patch of cells marked for the same kind of room. */
function plannedRooms(plan: Grid): Label[] {
  const { width, cells } = plan;
  const labels: Label[] = [];
  const seen = new Set<number>();
  cells.forEach((value, start) => {
    const name = value === Plan.None ? undefined : PLANNED_ROOMS.get(planOf(value));
    if (!name || seen.has(start)) return;
    const patch = patchFrom(plan, start, planOf);
    let [columns, bottom] = [0, 0];
    for (const cell of patch) {
      seen.add(cell);
      columns += cell % width;
      bottom = Math.max(bottom, Math.floor(cell / width));
    }
    if (patch.size < SMALLEST_LABELLED_PLAN) return;
    const spot = { x: columns / patch.size + 0.5, y: bottom + 1 };
    labels.push({ key: `plan ${start}`, text: name, spot, planned: true });
  });
  return labels;
}
