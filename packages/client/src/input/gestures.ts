import type { Pixel } from "../stage/stage.ts";

/** How far a pointer may stray and still have tapped. */
const MOUSE_SLACK = 4;
const FINGER_SLACK = 10;
const LONG_PRESS_MS = 450;
const ZOOM_PER_WHEEL_PIXEL = 0.0018;
/** A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps. */
const ZOOM_PER_PINCH_PIXEL = 0.01;
const MOST_ZOOM_PER_EVENT = 0.35;
const PIXELS_PER_WHEEL_LINE = 33;

export interface Press {
  pixel: Pixel;
  shift: boolean;
  /** A finger that rested before it moved or lifted. */
  held: boolean;
}

export interface Drag {
  move(to: Pixel): void;
  finish(): void;
  abandon(): void;
}

export interface Gestures {
  tap(press: Press): void;
  /** A right click or a long press. */
  secondaryTap(pixel: Pixel): void;
  /** A drag that is not taken up pans. */
  drag(from: Press): Drag | undefined;
  pan(left: number, top: number, pinching?: boolean): void;
  zoom(about: Pixel, factor: number): void;
  /** Nothing once the pointer has gone. */
  hover(pixel: Pixel | undefined): void;
}

/** What the first pointer down has done so far. */
interface Touchdown {
  pixel: Pixel;
  button: number;
  time: number;
  moved: boolean;
  /** It began on a button that lies over the view, which takes a plain press for itself. */
  onButton: boolean;
  drag?: Drag;
}

/** Reads mouse, pen and fingers alike. Returns a way to stop. */
export function watchGestures(element: HTMLElement, gestures: Gestures): () => void {
  const pointers = new Map<number, Pixel>();
  let first: Touchdown | undefined;
  let stopRinging: (() => void) | undefined;

  function pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = element.getBoundingClientRect();
    return { left: clientX - left, top: clientY - top };
  }

  function pressOf({ pixel, time }: Touchdown, event: PointerEvent): Press {
    const held = event.pointerType !== "mouse" && event.timeStamp - time >= LONG_PRESS_MS;
    return { pixel, shift: event.shiftKey, held };
  }

  function abandon(): void {
    stopRinging?.();
    first?.drag?.abandon();
    first = undefined;
  }

  function down(event: PointerEvent): void {
    const pixel = pixelOf(event);
    const onButton = (event.target as Element).closest("button") !== null;
    if (!onButton) element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixel);
    if (pointers.size > 1) abandon();
    else first = { pixel, button: event.button, time: event.timeStamp, moved: false, onButton };
    if (first && event.pointerType !== "mouse") stopRinging = ringLongPress(element, pixel);
  }

  function move(event: PointerEvent): void {
    const pixel = pixelOf(event);
    const last = pointers.get(event.pointerId);
    if (event.pointerType !== "touch") gestures.hover(pixel);
    if (!last) return;

    if (first && !first.moved) {
      if (distance(first.pixel, pixel) < (event.pointerType === "mouse" ? MOUSE_SLACK : FINGER_SLACK)) return;
      first.moved = true;
      stopRinging?.();
      element.setPointerCapture(event.pointerId);
      if (first.button === 0) first.drag = gestures.drag(pressOf(first, event));
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, pixel);
    if (other) pinch(other, last, pixel);
    else if (first?.drag) first.drag.move(pixel);
    else gestures.pan(pixel.left - last.left, pixel.top - last.top);
  }

  /** Keeps the ground under both fingers while one of them moves. */
  function pinch(still: Pixel, from: Pixel, to: Pixel): void {
    gestures.pan((to.left - from.left) / 2, (to.top - from.top) / 2, true);
    const middle = { left: (still.left + to.left) / 2, top: (still.top + to.top) / 2 };
    gestures.zoom(middle, Math.max(1, distance(still, to)) / Math.max(1, distance(still, from)));
  }

  function up(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId)) return;
    stopRinging?.();
    const ended = first;
    first = undefined;
    if (!ended) return;
    const press = pressOf(ended, event);
    if (ended.moved) ended.drag?.finish();
    else if (ended.button === 2 || press.held) gestures.secondaryTap(ended.pixel);
    else if (ended.button === 0 && !ended.onButton) gestures.tap(press);
  }

  function cancel(event: PointerEvent): void {
    pointers.delete(event.pointerId);
    abandon();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    const amount = -pixels * (event.ctrlKey ? ZOOM_PER_PINCH_PIXEL : ZOOM_PER_WHEEL_PIXEL);
    const bounded = Math.max(-MOST_ZOOM_PER_EVENT, Math.min(MOST_ZOOM_PER_EVENT, amount));
    gestures.zoom(pixelOf(event), Math.exp(bounded));
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  element.addEventListener("pointerdown", down, options);
  element.addEventListener("pointermove", move, options);
  // A press that began on a button is not captured, and may end anywhere.
  addEventListener("pointerup", up, options);
  element.addEventListener("pointercancel", cancel, options);
  element.addEventListener("pointerleave", () => gestures.hover(undefined), options);
  element.addEventListener("wheel", wheel, options);
  element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && abandon(), options);
  return () => listening.abort();
}

/** Returns a way to take the ring off, or to call it off. */
function ringLongPress(element: HTMLElement, { left, top }: Pixel): () => void {
  const ring = Object.assign(document.createElement("div"), { className: "long-press" });
  ring.style.translate = `${left}px ${top}px`;
  const timer = setTimeout(() => element.append(ring), LONG_PRESS_MS);
  return (): void => {
    clearTimeout(timer);
    ring.remove();
  };
}

function distance(from: Pixel, to: Pixel): number {
  return Math.hypot(to.left - from.left, to.top - from.top);
}
