import {
  type ColonyFacts,
  type NestView,
  nestLayer,
  type Overview,
  type PlayerFacts,
  type ScentView,
  type SurfaceView,
} from "@formicary/protocol/colony";
import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Source } from "./source.ts";

/**
 * The layers that this page is sent, as signals. The four views change with every frame, so a
 * panel reads the narrowest signal that will do.
 */
export class Sight {
  readonly overview: Signal<Overview>;
  readonly surface = signal<SurfaceView>();
  readonly scent = signal<ScentView>();
  readonly nest = signal<NestView>();
  /** Rises whenever the views do not follow on from the last, so that nothing is news and nobody glides. */
  readonly cuts = signal(0);

  readonly players = computed(() => this.overview.value.facts.players);
  readonly colonies = computed(() => Object.values(this.overview.value.facts.colonies));
  readonly daylight = computed(() => this.overview.value.facts.daylight);
  readonly timelines = computed(() => this.overview.value.facts.timelines);
  readonly outcome = computed(() => this.overview.value.facts.outcome);
  readonly events = computed(() => this.overview.value.events);

  /** The colony whose figures are on screen, and which the tools work for. It is never a rival's. */
  readonly colonyId = signal(0);
  readonly colony: ReadonlySignal<ColonyFacts> = computed(
    () => this.overview.value.facts.colonies[this.colonyId.value] ?? this.colonies.value[0],
  );
  /** Rises whenever that colony is taken away, and another put in its place. */
  readonly replacements = signal(0);
  readonly figures = computed(() => this.colony.value.figures);
  readonly owner: ReadonlySignal<PlayerFacts> = computed(() => this.players.value[this.colony.value.player]);

  /** The rival's colony whose nest is being looked into, in place of that one's. */
  readonly abroad = signal<number>();
  /** The colony whose nest is on screen. */
  readonly nestId = computed(() => this.abroad.value ?? this.colonyId.value);
  readonly nestOwner = computed(
    () => this.overview.value.facts.colonies[this.nestId.value] ?? this.colony.value,
  );

  /** Whether more than one side plays. */
  readonly contested = computed(() => new Set(this.players.value.map(({ team }) => team)).size > 1);

  constructor(
    private readonly source: Source,
    first: Overview,
  ) {
    this.overview = signal(first);
    this.keepToWhatIsKnown();
  }

  /** Opens a colony's nest, and its figures too unless it is a rival's. */
  turnTo(id: number): void {
    const colony = this.overview.peek().facts.colonies[id];
    if (!colony) return;
    batch(() => {
      this.abroad.value = colony.figures ? undefined : id;
      if (colony.figures) this.colonyId.value = id;
    });
  }

  /** Keeps the signals current. Returns a way to stop. */
  follow(): () => void {
    const { source } = this;
    const stopWatching = effect(() => {
      source.watch(["overview", "surface", "scent", nestLayer(this.nestId.value)]);
      this.read(false);
    });
    const stopReading = source.onFrame((cut) => this.read(cut));
    return (): void => {
      stopWatching();
      stopReading();
    };
  }

  private read(cut: boolean): void {
    const { source } = this;
    batch(() => {
      if (cut) this.cuts.value = this.cuts.peek() + 1;
      this.overview.value = source.view("overview") ?? this.overview.peek();
      this.keepToWhatIsKnown();
      this.surface.value = source.view("surface");
      this.scent.value = source.view("scent");
      this.nest.value = source.view(nestLayer(this.nestId.peek()));
    });
  }

  /** Taking a seat can make the colony on screen a rival's, or hide it altogether. */
  private keepToWhatIsKnown(): void {
    const { colonies } = this.overview.peek().facts;
    const abroad = this.abroad.peek();
    if (abroad !== undefined && !colonies[abroad]) this.abroad.value = undefined;
    if (colonies[this.colonyId.peek()]?.figures) return;
    const open = Object.values(colonies).filter(({ figures }) => figures);
    const home = open.find(({ queenAlive }) => queenAlive) ?? open.at(0);
    if (!home) return;
    this.colonyId.value = home.id;
    this.replacements.value = this.replacements.peek() + 1;
  }
}
