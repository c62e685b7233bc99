import type { Grid } from "@formicary/protocol";
import { Plan, planOf, type RoomFacts, Sight } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { counted, figure } from "../../page/numbers.ts";
import { aboutRoom, patchFrom, withPlannedRooms } from "../state/rooms.ts";
import { inspect } from "../state/selection.ts";
import { flagLabels } from "./flag-labels.ts";
import { type Box, boxOf, hidesWorks } from "./label-places.ts";
import { type Label, Labels } from "./labels.tsx";
import type { PaneProps } from "./pane-view.tsx";

const PLANNED_ROOMS = new Map([
  [Plan.Store, "Planned store"],
  [Plan.Nursery, "Planned nursery"],
]);
/** Only a stretch of a rival's room may be in sight, so its figures would mislead. */
const RIVAL_ROOMS = { royal: "Royal chamber", nursery: "Nursery", store: "Store" } as const;
/** The last cells of a room that is all but dug need no label of their own. */
const SMALLEST_LABELLED_PLAN = 4;
const NOTE_ROW = 12;
const NO_LABELS: readonly Label[] = [];

export function RoomLabels({ play, pane }: PaneProps): JSX.Element | null {
  const { sight } = play;
  const rooms = useComputed(() => sight.nest.value?.facts.rooms);
  const ground = useComputed(() => sight.nest.value?.grids.ground);
  const plan = useComputed(() => sight.nest.value?.grids.plan);
  const hasQueen = useComputed(() => sight.nestOwner.value.queenAlive);
  const future = useComputed(() => ground.value && plan.value && withPlannedRooms(ground.value, plan.value));
  const planned = useComputed(() =>
    plan.value && future.value ? plannedRooms(plan.value, future.value) : [],
  );

  const unexplored = useComputed(() => {
    const known = sight.nest.value?.grids.sight.cells.filter((cell) => cell !== Sight.Unknown).length ?? 0;
    return known > 0 && known <= sight.nestOwner.value.entrances.length;
  }).value;

  const flags = useComputed(() => {
    const labels = flagLabels(play, sight.nestId.value);
    // The same empty list each time, so that a nest without flags is not labelled again on every frame.
    return labels.length > 0 ? labels : NO_LABELS;
  }).value;

  const [grid, plans, grown] = [ground.value, plan.value, future.value];
  if (!grid || !plans || !grown) return null;
  const foreign = !sight.nestOwner.peek().figures;
  const dug = Object.values(rooms.value ?? {})
    .sort(
      (one, other) =>
        Number(other.kind === "royal") - Number(one.kind === "royal") || other.cells - one.cells,
    )
    .map((room) => ({
      key: `room ${room.id}`,
      ...(foreign ? { text: RIVAL_ROOMS[room.kind] } : describe(room, hasQueen.value)),
      spot: boxOf(patchFrom(grown, room.y * grid.width + room.x), grid.width),
      onPress: foreign ? undefined : (): void => inspect(play, aboutRoom(sight.nestId.value, room)),
    }));
  const [door] = sight.nestOwner.peek().entrances;
  const note = {
    key: "unexplored",
    text: "Unknown until your ants go in",
    spot: { x: door.nestX + 0.5, y: NOTE_ROW },
  };
  const hides = (box: Box): boolean => hidesWorks(box, grid, plans);
  return (
    <Labels
      pane={pane}
      labels={[...dug, ...flags, ...planned.value, ...(unexplored ? [note] : [])]}
      hides={hides}
    />
  );
}

function describe(room: RoomFacts, hasQueen: boolean): Pick<Label, "text" | "detail"> {
  const { kind, holds, capacity, workers } = room;
  if (kind === "royal") return { text: hasQueen ? "Queen" : "Empty royal chamber" };
  if (kind === "nursery") return { text: "Nursery", detail: ` ${figure(holds)}` };
  const staff = workers > 0 ? ` · ${counted(workers, "worker")}` : "";
  return { text: `Store ${figure(holds)}`, detail: ` / ${figure(capacity)}${staff}` };
}

/** One label for each patch of cells marked for the same kind of room, unless it only enlarges one. */
function plannedRooms(plan: Grid, future: Grid): Label[] {
  const { width, cells } = plan;
  const labels: Label[] = [];
  const seen = new Set<number>();
  cells.forEach((value, start) => {
    const name = value === Plan.None ? undefined : PLANNED_ROOMS.get(planOf(value));
    if (!name || seen.has(start)) return;
    const patch = patchFrom(plan, start, planOf);
    for (const cell of patch) seen.add(cell);
    const enlarges = patchFrom(future, start).size > patch.size;
    if (enlarges || patch.size < SMALLEST_LABELLED_PLAN) return;
    labels.push({ key: `plan ${start}`, text: name, spot: boxOf(patch, width), tone: "planned" });
  });
  return labels;
}
