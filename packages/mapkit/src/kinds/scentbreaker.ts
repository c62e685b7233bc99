import { Ground } from "@formicary/protocol/colony";
import { SCENTS, type ScentbreakerMap, scentbreakerMapSchema } from "@formicary/protocol/scentbreaker";
import type * as z from "zod";
import { drawLand } from "../picture/draw-map.ts";
import type { Picture } from "../picture/picture.ts";
import { quote } from "../report.ts";
import { folded } from "../shape/spelling.ts";
import { counted } from "../wording.ts";
import { type MapKind, NOTHING, nameOf } from "./kind.ts";

const GOALS: Record<ScentbreakerMap["mode"], string> = {
  practice: "Crack the scent",
  ranked: "Crack the scent in the fewest guesses",
  computer: "Watch the computer crack a scent",
  race: "Be the first to crack the scent",
  knockout: "Win every duel",
};

export const scentbreakerMaps: MapKind<z.infer<typeof scentbreakerMapSchema>, ScentbreakerMap> = {
  schema: scentbreakerMapSchema,
  fill(file, defaultName, report): ScentbreakerMap {
    const { mode, oneDevice, players } = file;
    if (oneDevice && mode !== "knockout" && report.trusts([], "mode"))
      report.error(
        ["oneDevice"],
        'Only a knockout is played on one device. Remove this, or set "mode" to "knockout".',
      );
    players.forEach((name, place) => {
      if (
        players.findIndex((other) => folded(other) === folded(name)) < place &&
        report.trusts([], "players")
      )
        report.error(
          ["players", place],
          `Two players are called ${quote(name)}. Give each a name of their own.`,
        );
    });
    return { ...file, name: nameOf(file, defaultName) };
  },
  goal: ({ mode }) => GOALS[mode],
  contents: ({ mode, length, scents, attempts }) => [
    `${mode} Scentbreaker`,
    `${length} of ${scents} scents`,
    counted(attempts, "attempt"),
  ],
  measure: ({ mode, oneDevice, players }) => ({
    ...NOTHING,
    players: (mode === "race" || mode === "knockout") && !oneDevice ? players.length : 1,
  }),
  draw: drawScents,
};

/** A ring of the scents in play. */
function drawScents({ scents }: ScentbreakerMap, side: number): Picture {
  const [width, height] = [32, 24];
  const spots = SCENTS.slice(0, scents).map(({ colour }, place) => ({
    x: 15.5 + 7.5 * Math.sin((2 * Math.PI * place) / scents),
    y: 11.5 - 7.5 * Math.cos((2 * Math.PI * place) / scents),
    colour: Number.parseInt(colour.slice(1), 16),
    radius: 2.1,
    leastPixels: 1,
  }));
  return drawLand({ width, height, ground: new Uint8Array(width * height).fill(Ground.Earth) }, spots, side);
}
