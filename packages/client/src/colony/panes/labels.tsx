import "./labels.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Control } from "../../page/control.tsx";
import type { Spot } from "../../stage/stage.ts";
import { Emblem } from "../panels/emblem.tsx";
import type { Pane } from "../state/play.ts";
import { type Box, overlap, placeLabel } from "./label-places.ts";

const GAP = 4;
const HEIGHT = 21;

export interface Label {
  key: string;
  text: string;
  /** Whose it is, where that needs saying. */
  player?: number;
  /** The rest of it, which is left out where there is no room. */
  detail?: string;
  /** What it names, in cells. It hangs below this if it can. */
  spot: Spot | Box;
  /** Something yet to be done, or something amiss. */
  tone?: "planned" | "stalled";
  onPress?(): void;
}

interface LabelsProps {
  pane: Pane;
  labels: readonly Label[];
  /** Whether a label over these cells would hide something. */
  hides?(box: Box): boolean;
}

/** Names pinned to the ground. The earlier in the list chooses its place first, and one with none is not shown. */
export function Labels({ pane, labels, hides }: LabelsProps): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const latest = useRef({ labels, hides });
  latest.current = { labels, hides };

  useEffect(() => {
    let placed: unknown;
    let camera = "";
    return pane.stage.afterDrawing(() => {
      const [origin, unit] = [pane.stage.pixelOf({ x: 0, y: 0 }), pane.stage.pixelOf({ x: 1, y: 0 })];
      const now = `${origin.left} ${origin.top} ${unit.left} ${pane.canvas.width}`;
      if (!list.current || (now === camera && placed === latest.current)) return;
      [camera, placed] = [now, latest.current];
      place({ pane, ...latest.current }, [...list.current.children] as HTMLElement[]);
    });
  }, [pane]);

  return (
    <ul ref={list} class="labels">
      {labels.map(({ key, text, player, detail, tone, onPress }) => (
        <li key={key} class={tone}>
          {onPress ? (
            <Control class="quiet" onPress={onPress}>
              <Owner player={player} />
              {text}
              <span class="detail">{detail}</span>
            </Control>
          ) : (
            <>
              <Owner player={player} />
              {text}
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

function Owner({ player }: Pick<Label, "player">): JSX.Element | null {
  return player === undefined ? null : <Emblem player={player} />;
}

function place({ pane: { stage, canvas }, labels, hides }: LabelsProps, elements: HTMLElement[]): void {
  const scale = stage.pixelOf({ x: 1, y: 0 }).left - stage.pixelOf({ x: 0, y: 0 }).left;
  const widths = elements.map((element) => {
    const detail = element.querySelector<HTMLElement>(".detail")?.offsetWidth ?? 0;
    const brief = element.offsetWidth - (element.classList.contains("brief") ? 0 : detail);
    return { brief, full: brief + detail };
  });
  const first = stage.spotAt({ left: 0, top: 0 });
  const last = stage.spotAt({ left: canvas.clientWidth, top: canvas.clientHeight });
  const isCut = ({ left, right }: Box): boolean => left < first.x || right > last.x;
  const taken: Box[] = [];
  const blocked = (box: Box): boolean => taken.some((other) => overlap(box, other)) || hides?.(box) === true;
  labels.forEach(({ spot }, index) => {
    const about = "x" in spot ? { left: spot.x, right: spot.x, top: spot.y, bottom: spot.y } : spot;
    const fit = (width: number, unfit: (box: Box) => boolean): Box | undefined =>
      placeLabel({ about, width: width / scale, height: HEIGHT / scale, gap: GAP / scale }, unfit);
    const cutOrBlocked = (box: Box): boolean => isCut(box) || blocked(box);
    const full = fit(widths[index].full, cutOrBlocked);
    const box = full ?? fit(widths[index].brief, cutOrBlocked) ?? fit(widths[index].brief, blocked);
    const { classList, style } = elements[index];
    classList.toggle("brief", !full);
    style.visibility = box ? "visible" : "hidden";
    if (!box) return;
    taken.push(box);
    const { left, top } = stage.pixelOf({ x: box.left, y: box.top });
    style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  });
}
