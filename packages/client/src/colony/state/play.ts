import type { Command, Overview, Place } from "@formicary/protocol/colony";
import { computed, signal } from "@preact/signals";
import { tell, warn } from "../../page/notice.tsx";
import type { Marks, Pixel, Stage } from "../../stage/stage.ts";
import { Sight } from "./sight.ts";
import type { Source } from "./source.ts";

export type Space = "surface" | "nest";

/** What has its card open, other than ants. Each but a flag, a new queen's site or a rival's colony is also the question to ask about it. */
export type Inspected =
  | { about: "store"; colony: number; room: number }
  | { about: "nursery"; colony: number; room: number }
  | { about: "queen"; colony: number }
  | { about: "flag"; colony: number; id: number }
  | { about: "founding"; colony: number }
  | { about: "rival"; colony: number }
  | { about: "creature"; id: number };

export interface Pinged extends Place {
  /** Counts up, so that a second ping on one cell ripples afresh. */
  number: number;
  person: string;
  name: string;
}

/** One of the two views, with what the tool in hand has drawn on it. */
export class Pane {
  readonly pointer = signal<Pixel>();
  readonly box = signal<Marks["box"]>();
  readonly stroke = signal<Marks["stroke"]>();
  /** A flag's reach while it is being dragged. */
  readonly ring = signal<Marks["cursor"]>();

  constructor(
    readonly space: Space,
    readonly canvas: HTMLCanvasElement,
    readonly stage: Stage<never>,
  ) {}
}

export interface PlayProps {
  play: Play;
}

/** Everything that the colony screen's tools and panels share. */
export class Play {
  readonly sight: Sight;
  readonly panes = { surface: signal<Pane>(), nest: signal<Pane>() };
  /** The view that the keyboard moves, and the one that a phone shows. */
  readonly activeSpace = signal<Space>("surface");
  /** The name of the tool in hand, unless it is the resting one. */
  readonly toolName = signal<string>();
  /** Ant ids. */
  readonly selected = signal<ReadonlySet<number>>(new Set());
  readonly inspected = signal<Inspected>();
  /** The id of the ant that the views keep to. */
  readonly followed = signal<number>();
  /** The id of the ant that this page possessed. Someone who shares the seat keeps their own keys and camera. */
  readonly claimed = signal<number>();
  /** The last of this page's commands that the server took. */
  readonly accepted = signal<Command>();

  /** What this person's side has pointed out in the last few seconds, oldest first. */
  readonly pings = signal<readonly Pinged[]>([]);

  /** The player whose seat this person has. */
  readonly player = computed(() =>
    this.sight.players.value.find(({ name }) => name === this.source.seat.value),
  );

  /** The possessed ant, while it is this page that steers her. */
  readonly steered = computed(() => {
    const possessed = this.player.value?.possessed;
    return possessed?.ant === this.claimed.value ? possessed : undefined;
  });
  readonly steering = computed(() => this.steered.value !== undefined);

  /** Why the colony on screen cannot be commanded from here. */
  readonly barred = computed(() => this.barredFrom(this.sight.colonyId.value));

  constructor(
    readonly source: Source,
    first: Overview,
  ) {
    this.sight = new Sight(source, first);
  }

  barredFrom(colony: number): string | undefined {
    const { colonies } = this.sight.overview.value.facts;
    const facts = colonies[colony];
    if (this.source.barred.value) return this.source.barred.value;
    if (this.player.value?.lost) return "You are out of the match.";
    if (!facts || facts.player === this.player.value?.number) return undefined;
    return `${facts.name} is not your colony.`;
  }

  /** Shows that the command was heard, or why it was refused: in words, and at its place if it has one. */
  async command(command: Command, heard: string, place?: Place): Promise<boolean> {
    const answer = await this.source.command(command);
    if (answer.ok) this.accepted.value = command;
    if (answer.ok) tell(heard);
    else warn(answer.refusal.message);
    if (place) this.paneOf(place)?.stage.ripple({ x: place.x + 0.5, y: place.y + 0.5 }, !answer.ok);
    return answer.ok;
  }

  placeAt(pane: Pane, pixel: Pixel): Place {
    const spot = pane.stage.spotAt(pixel);
    const cell = { x: Math.floor(spot.x), y: Math.floor(spot.y) };
    return pane.space === "nest" ? { nest: this.sight.nestId.value, ...cell } : cell;
  }

  /** Turns to a colony, and leaves the surface where it is. */
  openNest(id: number): void {
    const before = this.sight.nestId.peek();
    this.sight.turnTo(id);
    // A brush would paint one's own nest by the look of the rival's.
    const abroad = this.sight.abroad.peek();
    if (abroad !== undefined && abroad !== before) this.toolName.value = undefined;
  }

  /** Turns to a colony, and puts its entrance in the middle of the surface. */
  showColony(id: number): void {
    this.followed.value = undefined;
    this.openNest(id);
    const { x, y } = this.sight.nestOwner.value;
    this.panes.surface.value?.stage.centreOn({ x: x + 0.5, y: y + 0.5 });
  }

  /** Moves a view by hand, which takes it off an ant whom it was following. */
  pan({ stage }: Pane, left: number, top: number): void {
    const followed = this.followed.value;
    if (followed !== undefined && stage.spotOfAnt(followed)) this.followed.value = undefined;
    stage.panBy(left, top);
  }

  lookAt(place: Place): void {
    this.followed.value = undefined;
    this.activeSpace.value = place.nest === undefined ? "surface" : "nest";
    if (place.nest !== undefined && place.nest !== this.sight.nestId.value) this.showColony(place.nest);
    else this.paneOf(place)?.stage.centreOn({ x: place.x + 0.5, y: place.y + 0.5 });
  }

  private paneOf({ nest }: Place): Pane | undefined {
    if (nest === undefined) return this.panes.surface.value;
    return nest === this.sight.nestId.value ? this.panes.nest.value : undefined;
  }
}
