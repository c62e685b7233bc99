import { type Answer, refuse } from "@formicary/protocol";
import type { Layers, Overview } from "@formicary/protocol/colony";
import { computed, signal } from "@preact/signals";
import { Play } from "../../colony/state/play.ts";
import type { Source } from "../../colony/state/source.ts";
import type { Viewing } from "../viewing.ts";

const ONLY_A_REPLAY = "This is a replay. Take over to give orders.";

export interface ReplayProps {
  play: ReplayPlay;
}

/** The play of a match that is only being watched again. */
export class ReplayPlay extends Play {
  constructor(
    readonly viewing: Viewing<Layers>,
    first: Overview,
  ) {
    super(sourceOf(viewing), first);
  }
}

function sourceOf({ playback, playing, speed }: Viewing<Layers>): Source {
  const refused = async (): Promise<Answer<never>> => ({
    ok: false,
    refusal: refuse("replay", ONLY_A_REPLAY),
  });
  return {
    get tick(): number {
      return playback.tick;
    },
    pace: computed(() => ({ speed: speed.value, paused: !playing.value, slowed: false })),
    seat: signal(undefined),
    barred: signal(ONLY_A_REPLAY),
    // A reel holds every layer.
    watch: () => undefined,
    view: (layer) => playback.view(layer),
    onFrame: (listener) => playback.on("frame", ({ cut }) => listener(cut)),
    command: refused,
    ping: refused,
    inspect: refused,
  };
}
