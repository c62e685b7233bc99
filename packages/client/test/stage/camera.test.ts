import fc from "fast-check";
import { expect, test } from "vitest";
import { Camera, CLOSEST_SCALE } from "../../src/stage/camera.ts";

const WORLD = { left: 0, top: 0, right: 128, bottom: 128 };

function cameraOnWorld() {
  const camera = new Camera(10, "middle");
  camera.resize(600, 600);
  camera.keepWithin(WORLD);
  camera.centreOn({ x: 64, y: 64 });
  return camera;
}

test("zooming keeps the spot under the pointer where it is", () => {
  const camera = cameraOnWorld();
  const pixel = { left: 100, top: 450 };
  expect(camera.spotAt(pixel)).toEqual({ x: 44, y: 79 });
  camera.zoomAt(pixel, 2);
  expect(camera.scale).toBe(20);
  expect(camera.pixelOf({ x: 44, y: 79 })).toEqual(pixel);
});

test("panning moves the picture with the pointer", () => {
  const camera = cameraOnWorld();
  camera.panBy(30, -20);
  expect(camera.pixelOf({ x: 64, y: 64 })).toEqual({ left: 330, top: 280 });
});

test("no run of pans and zooms leaves the world", () => {
  const pixels = fc.integer({ min: -3000, max: 3000 });
  const moves = fc.array(fc.tuple(pixels, pixels, fc.constantFrom(0.01, 0.8, 1.25, 100)));
  fc.assert(
    fc.property(moves, (run) => {
      const camera = cameraOnWorld();
      for (const [left, top, factor] of run) {
        camera.zoomAt({ left, top }, factor);
        camera.panBy(left, top);
        expect(Math.min(camera.box.left, camera.box.top)).toBeGreaterThan(-1e-9);
        expect(Math.max(camera.box.right, camera.box.bottom)).toBeLessThan(128 + 1e-9);
        expect(camera.scale).toBeLessThanOrEqual(CLOSEST_SCALE);
      }
    }),
    { seed: 1 },
  );
});

test("a camera aimed while its canvas is hidden keeps its aim", () => {
  const camera = new Camera(10, "middle");
  camera.centreOn({ x: 40, y: 90 });
  camera.keepWithin(WORLD);
  camera.resize(400, 400);
  expect(camera.pixelOf({ x: 40, y: 90 })).toEqual({ left: 200, top: 200 });
});

test("a small nest is fitted, and hangs from the top of a tall canvas", () => {
  const camera = new Camera(11, "top");
  camera.keepWithin({ left: 0, top: -10, right: 20, bottom: 10 });
  camera.resize(400, 900);
  expect(camera.box).toEqual({ left: 0, top: -10, right: 20, bottom: 35 });
});
