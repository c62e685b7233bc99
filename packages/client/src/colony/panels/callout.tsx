import "./callout.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { compact } from "../../page/device.ts";
import type { Pixel } from "../../stage/stage.ts";
import type { Play, PlayProps } from "../state/play.ts";

const EDGE = 8;
/** Room kept clear for the toolbar. */
const FOOT = 110;
const OFFSET = 64;
/** The card moves only when the ant is nearer or farther than these, so that its buttons can be hit. */
const NEAREST = 22;
const FARTHEST = 240;
const RING_RADIUS = 15;

interface CalloutProps extends PlayProps {
  ant: number;
  label: string;
  children: ComponentChildren;
}

/** A card that keeps near an ant, in whichever view she is, with a line to her. A phone docks it instead. */
export function Callout(props: CalloutProps): JSX.Element {
  if (!compact.value) return <Floating {...props} />;
  return (
    <section class="panel card" aria-label={props.label}>
      {props.children}
    </section>
  );
}

function Floating({ play, ant, label, children }: CalloutProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const line = useRef<SVGPathElement>(null);
  const surface = play.panes.surface.value;

  useLayoutEffect(() => {
    const [element, path] = [card.current, line.current];
    const field = element?.parentElement;
    if (!element || !path || !field) return undefined;
    let placed = false;

    const follow = (): void => {
      const [bounds, box] = [field.getBoundingClientRect(), element.getBoundingClientRect()];
      const her = screenPixelOf(play, ant);
      if (!her) {
        path.removeAttribute("d");
        return;
      }
      const edge = { left: clamp(her.left, box.left, box.right), top: clamp(her.top, box.top, box.bottom) };
      const gap = Math.hypot(edge.left - her.left, edge.top - her.top);
      const inUse = element.matches(":hover, :has([aria-expanded=true])");
      const settled = element.getAnimations().length === 0;
      if (!placed || (settled && !inUse && (gap < NEAREST || gap > FARTHEST))) {
        const { left, top } = beside(her, box, bounds);
        element.classList.toggle("gliding", placed);
        element.style.translate = `${Math.round(left - bounds.left)}px ${Math.round(top - bounds.top)}px`;
        placed = true;
      }
      const reach = 1 - RING_RADIUS / Math.max(gap, RING_RADIUS);
      const start = `M${edge.left - bounds.left} ${edge.top - bounds.top}`;
      path.setAttribute("d", `${start}l${(her.left - edge.left) * reach} ${(her.top - edge.top) * reach}`);
    };
    follow();
    return surface?.stage.afterDrawing(follow);
  }, [play, ant, surface]);

  return (
    <div class="callout">
      <svg aria-hidden="true">
        <path ref={line} />
      </svg>
      <section ref={card} class="panel card" aria-label={label}>
        {children}
      </section>
    </div>
  );
}

/** From the window's corner. Nothing if neither view shows her. */
function screenPixelOf({ panes }: Play, ant: number): Pixel | undefined {
  for (const pane of [panes.surface.peek(), panes.nest.peek()]) {
    const spot = pane?.stage.spotOfAnt(ant);
    if (!pane || !spot) continue;
    const { left, top } = pane.stage.pixelOf(spot);
    const view = pane.canvas.getBoundingClientRect();
    const inView = left >= 0 && top >= 0 && left <= view.width && top <= view.height;
    if (inView) return { left: view.left + left, top: view.top + top };
  }
  return undefined;
}

/** To her right or left, or on a narrow screen below or above her. */
function beside(her: Pixel, { width, height }: DOMRect, bounds: DOMRect): Pixel {
  const [leftmost, rightmost] = [bounds.left + EDGE, bounds.right - EDGE - width];
  const [highest, lowest] = [bounds.top + EDGE, bounds.bottom - FOOT - height];
  const side = [her.left + OFFSET, her.left - OFFSET - width].find(
    (left) => left >= leftmost && left <= rightmost,
  );
  if (side !== undefined) return { left: side, top: clamp(her.top - NEAREST, highest, lowest) };
  const top = her.top + OFFSET <= lowest ? her.top + OFFSET : her.top - OFFSET - height;
  return { left: clamp(her.left - width / 2, leftmost, rightmost), top: Math.max(highest, top) };
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
