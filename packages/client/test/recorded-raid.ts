import { Run } from "@formicary/lab";
import { mapOf } from "../../../scripts/soak/runs.ts";

const MAP = mapOf({
  name: "Raid",
  surface: { width: 64, height: 24 },
  colonies: [
    { player: "red", x: 8, y: 12, ants: { explorer: 6, warrior: 4, childcare: 1, foodmanager: 1 } },
    { player: "blue", x: 55, y: 11 },
  ],
  rules: { truceSeconds: 0, predators: false },
});

/** The file of a small match in which red raids blue, who surrenders at `lastTick`. */
export function recordedRaid(lastTick: number) {
  const run = Run.start(MAP);
  run.record();
  while (run.match.tick < lastTick) {
    if (run.match.tick === 300)
      run.apply("red", { type: "flag", colony: 0, kind: "attack", x: 55, y: 11, share: 100, aim: "stores" });
    run.step();
  }
  run.apply("blue", { type: "surrender" });
  return run.recordingFile();
}
