import type { Reel, Refusal } from "@formicary/protocol";
import { describeReplay, fetchProgramme, fetchReel, Playback, RefusedError } from "@formicary/sdk";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { gameNamed } from "../games/catalogue.ts";
import type { GameParts } from "../games/parts.ts";
import { ownerKey } from "../match/memory.ts";
import { openMenuAt } from "../menu/opening.ts";
import { PlainScreen, WaysOn } from "../menu/plain-screen.tsx";
import { warn } from "../page/notice.tsx";
import { ColonyReplay } from "./colony/screen.tsx";
import { isSoundColonyView } from "./colony/soundness.ts";
import { Viewing, type ViewingProps } from "./viewing.ts";

type Game = Pick<GameParts, "Replay" | "isSound">;

const COLONY: Game = { Replay: ColonyReplay, isSound: isSoundColonyView };
const TITLES = new Map([
  ["replay-closed", "This replay is closed for now"],
  ["no-such-replay", "This replay is not here"],
  ["damaged-replay", "This replay is damaged"],
  ["bad-file", "This replay is damaged"],
]);
const FOR_GOOD = ["no-such-replay", "damaged-replay", "bad-file"];
const UNDRAWABLE: Refusal = { code: "damaged-replay", message: "It holds something that cannot be drawn." };

/** The page at `/r/ID`. */
export function ReplayPage({ id }: { id: string }): JSX.Element {
  const [opened, setOpened] = useState<ViewingProps & Game>();
  const [refusal, setRefusal] = useState<Refusal>();
  useErrorBoundary(() => setRefusal(UNDRAWABLE));
  useEffect(() => {
    open(id, setRefusal).then(setOpened, (error: unknown) => {
      if (!(error instanceof RefusedError)) throw error;
      setRefusal(error.refusal);
    });
  }, [id]);
  useEffect(() => {
    if (refusal) opened?.viewing.playback.close();
    else opened?.viewing.playback.play();
  }, [opened, refusal]);

  if (refusal) {
    return (
      <PlainScreen title={TITLES.get(refusal.code) ?? "This replay cannot be shown"} text={refusal.message}>
        <button type="button" onClick={(): void => openMenuAt("Replays")}>
          Other replays
        </button>
        <WaysOn canRetry={!FOR_GOOD.includes(refusal.code)} />
      </PlainScreen>
    );
  }
  if (!opened) return <PlainScreen title="Formicary" text="Fetching the replay…" />;
  return <opened.Replay viewing={opened.viewing} />;
}

async function open(id: string, onRefused: (refusal: Refusal) => void): Promise<ViewingProps & Game> {
  const access = { key: ownerKey() };
  const programme = await fetchProgramme(id, undefined, access);
  const game =
    programme.game === "colony"
      ? COLONY
      : await gameNamed(programme.game)
          ?.load()
          .catch(() => undefined);
  if (!game)
    throw new RefusedError({
      code: "no-such-game",
      message: `This page cannot show the game "${programme.game}".`,
    });
  if (programme.reels.length === 0)
    throw new RefusedError({
      code: "empty-replay",
      message: "Nothing has been recorded yet. Try again in half a minute.",
    });

  const playback = new Playback<unknown>({
    programme,
    fetchReel: (place): Promise<Reel> => fetchReel(id, place, undefined, access),
    isSound: game.isSound,
  });
  let shown = false;
  playback.on("frame", () => {
    shown = true;
  });
  playback.on("failed", (refusal) => {
    if (shown && !TITLES.has(refusal.code)) warn(`${refusal.message} Press Play to try again.`);
    else onRefused(refusal);
  });
  const [listing] = await Promise.all([
    describeReplay(id, undefined, access),
    playback.seek(programme.firstTick),
  ]);
  document.title = `${programme.map} · Formicary replay`;
  return { ...game, viewing: new Viewing(playback, listing) };
}
