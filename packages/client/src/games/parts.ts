import type { MapListing, View } from "@formicary/protocol";
import type { FunctionComponent } from "preact";
import type { VisitProps } from "../match/visit.ts";
import type { ViewingProps } from "../replays/viewing.ts";

export interface LauncherProps {
  /** The game's own. */
  maps: MapListing[];
}

/** What a game brings to the page. None of it is fetched until the game is opened. */
export interface GameParts {
  /** Its part of the menu. */
  Launcher: FunctionComponent<LauncherProps>;
  Screen: FunctionComponent<VisitProps>;
  Replay: FunctionComponent<ViewingProps>;
  /** Whether a view from a recording, which may be a stranger's, is fit to be drawn. */
  isSound(layer: string, view: View): boolean;
}
