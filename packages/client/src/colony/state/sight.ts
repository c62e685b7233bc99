import {
  type ColonyFacts,
  type Layers,
  type NestView,
  nestLayer,
  type Overview,
  type PlayerFacts,
  type ScentView,
  type SurfaceView,
} from "@formicary/protocol/colony";
import type { Connection } from "@formicary/sdk";
import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";

/**
 * The layers that this page is sent, as signals. The four views change with every frame, so a
 * panel reads the narrowest signal that will do.
 */
export class Sight {
  readonly overview: Signal<Overview>;
  readonly surface = signal<SurfaceView>();
  readonly scent = signal<ScentView>();
  readonly nest = signal<NestView>();

  readonly players = computed(() => this.overview.value.facts.players);
  readonly colonies = computed(() => Object.values(this.overview.value.facts.colonies));
  readonly daylight = computed(() => this.overview.value.facts.daylight);
  readonly timelines = computed(() => this.overview.value.facts.timelines);
  readonly outcome = computed(() => this.overview.value.facts.outcome);
  readonly events = computed(() => this.overview.value.events);

  /** The colony whose nest and figures are on screen. */
  readonly colonyId = signal(0);
  readonly colony: ReadonlySignal<ColonyFacts> = computed(
    () => this.overview.value.facts.colonies[this.colonyId.value] ?? this.colonies.value[0],
  );
  readonly figures = computed(() => this.colony.value.figures);
  readonly owner: ReadonlySignal<PlayerFacts> = computed(() => this.players.value[this.colony.value.player]);

  /** Whether more than one side plays. */
  readonly contested = computed(() => new Set(this.players.value.map(({ team }) => team)).size > 1);

  constructor(
    private readonly connection: Connection<Layers, never>,
    first: Overview,
  ) {
    this.overview = signal(first);
  }

  /** Keeps the signals current. Returns a way to stop. */
  follow(): () => void {
    const { connection } = this;
    const stopWatching = effect(() => {
      connection.watch(["overview", "surface", "scent", nestLayer(this.colonyId.value)]);
      this.read();
    });
    const stopReading = connection.on("frame", () => this.read());
    return (): void => {
      stopWatching();
      stopReading();
    };
  }

  private read(): void {
    const { connection } = this;
    batch(() => {
      this.overview.value = connection.view("overview") ?? this.overview.peek();
      this.surface.value = connection.view("surface");
      this.scent.value = connection.view("scent");
      this.nest.value = connection.view(nestLayer(this.colonyId.peek()));
    });
  }
}
