import type { Ping } from "@formicary/protocol";
import { nestLayer, type Place } from "@formicary/protocol/colony";
import { warnIfRefused } from "../../match/visit.ts";
import { warn } from "../../page/notice.tsx";
import type { Pixel } from "../../stage/stage.ts";
import type { LivePlay } from "./live-play.ts";
import type { Pane, Play } from "./play.ts";

const PING_MS = 8000;

function placeOfPing({ layer, x, y }: Ping): Place | undefined {
  if (layer === "surface") return { x, y };
  const nest = /^nest:(\d+)$/.exec(layer)?.[1];
  return nest === undefined ? undefined : { nest: Number(nest), x, y };
}

export function sendPing(play: Play, pane: Pane, pixel: Pixel): void {
  const { nest, x, y } = play.placeAt(pane, pixel);
  const ground = play.sight[pane.space].value?.grids.ground;
  if (!ground || x < 0 || y < 0 || x >= ground.width || y >= ground.height) {
    warn("Point at the ground to ping it.");
    return;
  }
  const layer = nest === undefined ? "surface" : nestLayer(nest);
  warnIfRefused(play.source.ping({ layer, x, y }));
}

/** Keeps each person's latest ping in `play.pings` for a while. Returns a way to stop. */
export function hearPings({ visit, sight, pings }: LivePlay): () => void {
  let count = 0;
  return visit.connection.on("ping", (ping) => {
    const place = placeOfPing(ping);
    if (!place || (place.nest !== undefined && !sight.overview.peek().facts.colonies[place.nest])) return;
    const heard = { ...place, number: ++count, person: ping.person, name: ping.name };
    pings.value = [...pings.peek().filter(({ person }) => person !== ping.person), heard];
    setTimeout(() => {
      pings.value = pings.peek().filter((other) => other !== heard);
    }, PING_MS);
  });
}
