import type { Overview } from "@formicary/protocol/colony";
import { isWithin } from "../camera.ts";
import type { Shot } from "../layer.ts";
import { TURN } from "../paint/blend.ts";
import { fillOval, glow } from "../paint/pen.ts";

const RADIUS = 4.5;
const PULSE_SECONDS = 1.4;
/** In CSS pixels. A wash much wider than this is slow to fill, and hides the fight. */
const WIDEST = 130;
const MOST_ALARMS = 16;

/** A soft red pulse, with a ring for those who see no red. The scent overlay shows it at full heat. */
export function drawAlarms(shot: Shot, { facts }: Overview, nest?: number): void {
  const { pen, box, camera, overlays, idleSeconds } = shot;
  const radius = Math.min(Math.max(RADIUS, 14 / camera.scale), WIDEST / camera.scale);
  const alarms = Object.values(facts.colonies)
    .flatMap(({ figures }) => figures?.alarms ?? [])
    .filter((alarm) => alarm.nest === nest && isWithin(box, alarm.x, alarm.y, radius))
    .slice(0, MOST_ALARMS);
  const along = (idleSeconds / PULSE_SECONDS + 0.5) % 1;
  const vivid = overlays.has("scent");
  for (const alarm of alarms) {
    const [x, y] = [alarm.x + 0.5, alarm.y + 0.5];
    const strength = Math.sqrt(alarm.strength / 100);
    const wash = glow(pen, x, y, radius, [
      [0, vivid ? "#ff8070" : "#f02818"],
      [0.45, vivid ? "#ff1838e0" : "#f0281890"],
      [1, "#f0281800"],
    ]);
    pen.globalAlpha = strength * (vivid ? 1 : 0.34 + Math.sin(along * Math.PI) * 0.16);
    fillOval(pen, wash, x, y, radius, radius);
    pen.globalAlpha = strength * Math.sin(along * Math.PI) * (vivid ? 1 : 0.55);
    pen.beginPath();
    pen.arc(x, y, radius * (0.4 + along * 0.6), 0, TURN);
    pen.strokeStyle = "#ffb4a0";
    pen.lineWidth = 1.5 / camera.scale;
    pen.stroke();
  }
}
