import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { button, drag, eventually } from "./harness.ts";

export interface Point {
  x: number;
  y: number;
}

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** What a player does to the page, by real input events at real positions. */
export interface Hand {
  /** Fails unless the control is wholly on screen, with nothing over it. */
  press(control: string | RegExp | Locator): Promise<void>;
  tap(at: Point): Promise<void>;
  /** A right click or a long press. */
  secondaryTap(at: Point): Promise<void>;
  drag(from: Point, to: Point): Promise<void>;
  zoom(about: Point, factor: number): Promise<void>;
}

export function mouseOn(page: Page): Hand {
  const tap = ({ x, y }: Point) => page.mouse.click(x, y);
  return {
    tap,
    press: async (control) => tap(await reach(page, control, 24)),
    secondaryTap: ({ x, y }) => page.mouse.click(x, y, { button: "right" }),
    drag: (from, to) => drag(page, from, to),
    async zoom({ x, y }, factor) {
      await page.mouse.move(x, y);
      await page.mouse.wheel(0, factor > 1 ? -200 : 200);
    },
  };
}

export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  /** Each event states its own time, so that a busy machine cannot turn a tap into a long press. */
  let clock = 0;
  async function touch(steps: Point[][], restSeconds = 0) {
    clock = Math.max(clock + 0.5, Date.now() / 1000);
    for (const [place, touchPoints] of [...steps, []].entries()) {
      const type = place === 0 ? "touchStart" : touchPoints.length > 0 ? "touchMove" : "touchEnd";
      // A finger that stops before it lifts starts no fling, which would swallow the next tap.
      clock += (place === 1 ? restSeconds : 0) + (type === "touchEnd" ? 0.15 : 0.02);
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: clock });
    }
  }
  const tap = (at: Point) => touch([[at]]);
  const way = (from: Point, to: Point) => [from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to];
  const pair = ({ x, y }: Point, gap: number) => [
    { x, y: y - gap },
    { x, y: y + gap },
  ];
  return {
    tap,
    press: async (control: string | RegExp | Locator) => tap(await reach(page, control, 44)),
    secondaryTap: (at: Point) => touch([[at]], 0.6),
    drag: (from: Point, to: Point) => touch(way(from, to).map((at) => [at])),
    zoom: (about: Point, factor: number) => touch([pair(about, 50), pair(about, 50 * factor)]),
    holdAndDrag: (from: Point, to: Point) =>
      touch(
        way(from, to).map((at) => [at]),
        0.6,
      ),
    dragWithTwo: (from: Point, to: Point) => touch(way(from, to).map((at) => pair(at, 40))),
  };
}

async function reach(page: Page, control: string | RegExp | Locator, leastSize: number) {
  const target =
    typeof control === "string" || control instanceof RegExp ? button(page, control).first() : control;
  await eventually(() => target.evaluate(obstacleTo, leastSize)).toBeUndefined();
  return middleOf(target);
}

/** What keeps a finger from each control that is on show, other than the labels that move with the ground. */
export async function unreachable(page: Page) {
  const controls = await page.locator(":is(button, input, summary):not(.labels *):visible").elementHandles();
  const obstacles = await Promise.all(controls.map((control) => control.evaluate(obstacleTo, 44)));
  return obstacles.filter(Boolean);
}

/** Runs in the page. */
function obstacleTo(control: Element, leastSize: number) {
  const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
  const name = control.getAttribute("aria-label") ?? control.textContent;
  if (control.closest(".card")?.getAnimations().length) return `${name} is still moving`;
  if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return `${name} is off the screen`;
  if (Math.round(Math.min(width, height)) < leastSize) return `${name} is only ${width} by ${height}`;
  const cover = [0.2, 0.5, 0.8]
    .map((along) => document.elementFromPoint(left + width * along, top + height * along))
    .find((found) => !control.contains(found));
  return cover ? `${name} is under ${cover.outerHTML.slice(0, 80)}` : undefined;
}

/** Whether its middle shows, without any scrolling. */
export function isInSight(target: Locator) {
  return target.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });
}

export async function middleOf(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the page`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function expectAccessible(page: Page) {
  // A line that is fading in or out would be judged by its colour of the moment.
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
