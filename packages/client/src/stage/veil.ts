import type { Shot } from "./layer.ts";

/** Dims the ground, so that what an overlay draws on it stands out. */
export function drawVeil({ pen, overlays }: Shot): void {
  if (overlays.size === 0) return;
  pen.resetTransform();
  pen.fillStyle = overlays.has("scent") || overlays.has("jobs") ? "#14121c90" : "#14121c48";
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}
