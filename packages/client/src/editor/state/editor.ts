import { LIMITS, type Problem } from "@formicary/protocol";
import type { ColonyMap } from "@formicary/protocol/colony";
import { batch, computed, signal } from "@preact/signals";
import { tell, warn } from "../../page/notice.tsx";
import type { Spot } from "../../stage/stage.ts";
import { MIRRORS, type Mirror } from "../map/mirror.ts";
import { rowsOf, type Space } from "../map/space.ts";
import { changed, listOf, type Ref, removed, type Sort, type Things } from "../map/things.ts";
import type { Draft, Step, Version } from "./draft.ts";
import { BRUSH, materialsName, type PaletteName, SELECT, type Tool, worksIn } from "./palette.ts";
import { Verdict } from "./verdict.ts";

export type Tab = "Map" | "Colonies" | "Goal" | "Rules" | "Check";

export interface FileReport {
  title: string;
  problems: readonly Problem[];
}

export interface EditorProps {
  editor: Editor;
}

/** A draft, and all that the person working on it has in hand. */
export class Editor {
  readonly verdict: Verdict;
  readonly mirror = signal<Mirror>(MIRRORS.none);
  readonly swatches = signal<Record<PaletteName, string>>({
    surface: ",",
    nest: ".",
    pile: "seeds",
    find: "seeds",
    creature: "beetle",
  });
  readonly brushSizes = signal({ surface: 5, nest: 1 });
  /** Flat colours, in place of the game's own painting. */
  readonly plain = signal(false);
  /** The cell under the pointer, or where the keys have led. */
  readonly cursor = signal<Spot>();
  /** On a phone, none leaves the whole screen to the map. */
  readonly tab = signal<Tab>();
  /** A wish for the canvas to show a cell, or the whole of its space. */
  readonly aim = signal<{ cell?: Spot }>();
  /** A wish for the field nearest this path to take the focus. */
  readonly sought = signal<string>();
  readonly dialog = signal<"new" | "open" | "keep" | FileReport>();
  /** The last step that the browser is known to have stored. */
  readonly stored = signal<Step>();

  private readonly wantedSpace = signal<Space>("surface");
  private readonly wantedColony = signal(0);
  private readonly wantedTool = signal(BRUSH);
  private readonly wantedThing = signal<Ref>();

  readonly space = computed((): Space => {
    const space = this.wantedSpace.value;
    return space !== "surface" && space < this.draft.map.value.colonies.length ? space : "surface";
  });
  /** The one whose form and nest are on show: the last that was selected or entered. */
  readonly colony = computed(() =>
    Math.min(this.wantedColony.value, this.draft.map.value.colonies.length - 1),
  );
  readonly rows = computed(() => rowsOf(this.draft.shown.value, this.space.value));
  readonly tool = computed(() =>
    worksIn(this.wantedTool.value, this.space.value) ? this.wantedTool.value : SELECT,
  );
  readonly brushSize = computed(() => this.brushSizes.value[materialsName(this.space.value)]);
  readonly selected = computed(() => {
    const ref = this.wantedThing.value;
    return ref?.space === this.space.value && listOf(this.draft.map.value, ref)[ref.place] ? ref : undefined;
  });

  constructor(readonly draft: Draft) {
    this.verdict = new Verdict(draft.map);
  }

  get map(): ColonyMap {
    return this.draft.map.value;
  }

  enter(space: Space): void {
    if (space !== this.space.value) this.cursor.value = undefined;
    this.wantedSpace.value = space;
    if (space !== "surface") this.wantedColony.value = space;
  }

  takeUp(tool: Tool): void {
    this.wantedTool.value = tool;
  }

  dip(palette: PaletteName, value: string): void {
    this.swatches.value = { ...this.swatches.value, [palette]: value };
  }

  resizeBrush(size: number): void {
    this.brushSizes.value = { ...this.brushSizes.value, [materialsName(this.space.value)]: size };
  }

  select(ref: Ref | undefined): void {
    this.wantedThing.value = ref;
    if (ref?.sort === "colony") this.wantedColony.value = ref.place;
  }

  /** Makes one step of a change, unless it would leave something that is no map at all. Says whether it did. */
  commit(deed: string, map: ColonyMap): boolean {
    const { id } = this.draft.step.value;
    const fault = faultOf(map);
    if (fault === undefined) this.draft.take({ id, map, deed, space: this.space.value, edited: true });
    else {
      this.draft.try(undefined);
      warn(fault);
    }
    return fault === undefined;
  }

  /** Changes keys at the top of the map. */
  set(what: string, change: Partial<ColonyMap>): void {
    this.commit(`changing ${what}`, { ...this.map, ...change });
  }

  change<Of extends Sort>(ref: Ref<Of>, change: Partial<Things[Of]>, mirror = this.mirror.value): void {
    this.commit(`changing a ${ref.sort}`, changed(this.map, ref, change, mirror));
  }

  remove(ref: Ref): void {
    batch(() => {
      if (!this.commit(`deleting a ${ref.sort}`, removed(this.map, ref, this.mirror.value))) return;
      this.select(undefined);
      if (ref.sort === "colony") this.enter("surface");
    });
  }

  /** Puts another map in the draft's place, as a step that can be undone. */
  replace(version: Version): void {
    batch(() => {
      this.draft.take({ ...version, deed: `opening “${version.map.name}”`, space: "surface" });
      this.select(undefined);
      this.enter("surface");
      this.aim.value = {};
    });
  }

  undo(): void {
    batch(() => this.revisit(this.draft.undo(), "Undid"));
  }

  redo(): void {
    batch(() => this.revisit(this.draft.redo(), "Redid"));
  }

  private revisit(step: Step | undefined, verb: string): void {
    if (!step) return;
    // Places in a list mean other things once one has come or gone.
    if (!/^(changing|moving)/.test(step.deed)) this.select(undefined);
    this.enter(step.space);
    tell(`${verb} ${step.deed}.`);
  }
}

function faultOf({ colonies, creatures }: ColonyMap): string | undefined {
  if (colonies.length === 0) return "That would leave no colony, and a map needs one. Place another first.";
  if (colonies.length > LIMITS.colonies)
    return `A map may have ${LIMITS.colonies} colonies. Delete some first.`;
  if (creatures.length > LIMITS.creatures)
    return `A map may have ${LIMITS.creatures} creatures. Delete some first.`;
  return undefined;
}
