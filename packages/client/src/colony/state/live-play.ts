import type { Command, Layers, Overview } from "@formicary/protocol/colony";
import type { Visit } from "../../match/visit.ts";
import { Play } from "./play.ts";
import { liveSource } from "./source.ts";

/** For a panel that has no place in a replay. */
export interface LiveProps {
  play: LivePlay;
}

/** The play of a match that is going on, with its people and its host. */
export class LivePlay extends Play {
  constructor(
    readonly visit: Visit<Layers, Command>,
    first: Overview,
  ) {
    super(liveSource(visit), first);
  }
}
