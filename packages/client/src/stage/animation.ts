import { clamp } from "./paint/blend.ts";
import { type Pen, penOf } from "./paint/pen.ts";

/** Finer screens cost more to fill than they show. */
const FINEST_PIXEL_RATIO = 2;

/** Device pixels to a CSS pixel. */
export function pixelRatio(): number {
  return Math.min(devicePixelRatio, FINEST_PIXEL_RATIO);
}

/** One animation frame. Its times are as in a `Shot`. */
export interface Instant {
  pen: Pen;
  ratio: number;
  seconds: number;
  idleSeconds: number;
  elapsed: number;
  paintUntil: number;
}

interface Animated {
  /** In CSS pixels. */
  resize(width: number, height: number): void;
  draw(instant: Instant): void;
}

/** Keeps an opaque canvas at its size on the page, and has it drawn on every frame. Returns a way to stop. */
export function animate(canvas: HTMLCanvasElement, animated: Animated): () => void {
  const pen = penOf(canvas, false);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let size = { width: 0, height: 0 };
  let request = 0;
  let last = 0;

  function frame(milliseconds: number): void {
    request = requestAnimationFrame(frame);
    const ratio = pixelRatio();
    const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const seconds = milliseconds / 1000;
    const elapsed = clamp(seconds - last, 0, 1);
    last = seconds;
    // Where frames are slow anyway, a fixed share would leave the picture blurred for many seconds.
    const paintUntil = performance.now() + clamp(elapsed * 300, 6, 40);
    animated.draw({
      pen,
      ratio,
      seconds,
      idleSeconds: reducedMotion.matches ? 0 : seconds,
      elapsed,
      paintUntil,
    });
  }

  /** A canvas that is not displayed has no size, and the browser sends a hidden page no frames. */
  function refit(): void {
    cancelAnimationFrame(request);
    size = { width: canvas.clientWidth, height: canvas.clientHeight };
    if (size.width === 0 || size.height === 0) return;
    animated.resize(size.width, size.height);
    request = requestAnimationFrame(frame);
  }

  const observer = new ResizeObserver(refit);
  observer.observe(canvas);
  refit();
  return (): void => {
    observer.disconnect();
    cancelAnimationFrame(request);
  };
}
