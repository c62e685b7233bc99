import type { Answer, Pace, Request } from "@formicary/protocol";
import type { Command, Layers, Question } from "@formicary/protocol/colony";
import type { ReadonlySignal } from "@preact/signals";
import type { Visit } from "../../match/visit.ts";

/** All that the colony screen needs of what it shows, which is a live match or a replay. */
export interface Source {
  readonly tick: number;
  readonly pace: ReadonlySignal<Pace>;
  readonly seat: ReadonlySignal<string | undefined>;
  /** Why no command can be given just now. */
  readonly barred: ReadonlySignal<string | undefined>;

  watch(layers: (keyof Layers)[]): void;
  view<Layer extends keyof Layers>(layer: Layer): Layers[Layer] | undefined;
  /** `cut`: the views do not follow on from the last. Returns a way to stop. */
  onFrame(listener: (cut: boolean) => void): () => void;

  command(command: Command): Promise<Answer>;
  ping(place: Request<"ping">): Promise<Answer>;
  inspect<Report>(question: Question): Promise<Answer<{ answer: Report }>>;
}

export function liveSource({ connection, pace, seat, seatBarred }: Visit<Layers, Command>): Source {
  return {
    get tick(): number {
      return connection.tick;
    },
    pace,
    seat,
    barred: seatBarred,
    watch: (layers) => void connection.watch(layers),
    view: (layer) => connection.view(layer),
    onFrame: (listener) => connection.on("frame", () => listener(false)),
    command: (command) => connection.command(command),
    ping: (place) => connection.ask("ping", place),
    inspect: (question) => connection.inspect(question),
  };
}
