import { type Command, type PillbugView, TICKS_PER_SECOND } from "@formicary/protocol/pillbug";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Visit, VisitProps } from "../../match/visit.ts";
import type { ViewingProps } from "../../replays/viewing.ts";
import { commander } from "../shell/screen.tsx";
import type { Showing } from "../shell/watching.ts";
import { Forecast } from "./forecast.ts";
import { useHolding } from "./holding.ts";
import { timeRoundTrips } from "./round-trip.ts";
import { PillbugStage } from "./stage/pillbug-stage.ts";
import { useSteering } from "./steering.ts";

const LABEL = "Ants carry a leaf under a wall of earth";

interface Shows {
  shown: Showing<PillbugView>;
}

/** `rate` and `send` are taken once. */
function useForecast(shown: Shows["shown"], rate: () => number, send: (plan: Command) => void): Forecast {
  const forecast = useMemo(() => new Forecast(shown.peek().view, performance.now(), send), [shown]);
  useLayoutEffect(() => effect(() => forecast.hear(shown.value.view, performance.now())), [forecast]);
  useLayoutEffect(
    () =>
      effect(() => {
        forecast.rate = rate();
      }),
    [forecast],
  );
  return forecast;
}

export function LiveField({ visit, shown }: VisitProps & Shows): JSX.Element {
  const { connection } = visit as Visit<unknown, Command>;
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<PillbugStage>(null);
  const rate = (): number => {
    const { paused, speed } = visit.pace.value;
    return paused || speed === "max" ? 0 : speed * TICKS_PER_SECOND;
  };
  const forecast = useForecast(shown, rate, (plan) => connection.steer(plan));
  const isSeated = visit.seat.value !== undefined;
  const isOn = (): boolean => shown.peek().view.facts.status === "playing" && !visit.pace.peek().paused;
  const serve = (): void => void (isOn() && commander<Command>(visit)({ type: "serve" }));
  const steering = useSteering(serve, (aim) => isSeated && isOn() && forecast.steer(aim));
  useHolding(visit, shown);

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    stage.current = new PillbugStage(canvas.current, (elapsed) => {
      steering.readKeys(elapsed);
      const outlook = forecast.look(performance.now());
      steering.follow(outlook.after);
      return outlook;
    });
    return stage.current.stop;
  }, [forecast]);

  useLayoutEffect(() => {
    forecast.roundTripMs = isSeated ? 0 : undefined;
    if (!isSeated) return undefined;
    return timeRoundTrips(connection, (ms) => {
      forecast.roundTripMs = ms;
    });
  }, [forecast, isSeated]);

  const point = ({ offsetX }: PointerEvent): void => {
    if (stage.current) steering.point(stage.current.xAt(offsetX));
  };
  return (
    <div class="playfield">
      <canvas
        ref={canvas}
        role="img"
        aria-label={LABEL}
        onPointerMove={point}
        onPointerDown={point}
        onClick={serve}
      />
    </div>
  );
}

export function ReplayedField({ viewing, shown }: ViewingProps & Shows): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const rate = (): number => (viewing.playing.value ? viewing.speed.value * TICKS_PER_SECOND : 0);
  const forecast = useForecast(shown, rate, () => undefined);
  useLayoutEffect(
    () =>
      canvas.current
        ? new PillbugStage(canvas.current, () => forecast.look(performance.now())).stop
        : undefined,
    [forecast],
  );
  return (
    <div class="playfield">
      <canvas ref={canvas} role="img" aria-label={LABEL} />
    </div>
  );
}
