import { type ReadonlySignal, signal } from "@preact/signals";

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

/** A phone held either way, or a tablet held upright. Stylesheets ask for `.compact` on the screen's root. */
export const compact = matching("(width < 900px) or (height < 520px)");

/** A phone on its side. */
export const squat = matching("(height < 520px)");

/** Whether the main pointer is a finger. */
export const touchScreen = matching("(pointer: coarse)");

/** The top bar has no room for a button for each speed. */
export const narrowBar = matching(
  "(width < 1000px) or (height < 520px) or ((pointer: coarse) and (width < 1200px))",
);

/** There is room to keep every panel open. */
export const roomy = matching("(width >= 1200px) and (height >= 700px)");
