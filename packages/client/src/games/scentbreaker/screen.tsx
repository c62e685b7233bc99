import "./screen.css";
import type { Command, TableFacts, TableView } from "@formicary/protocol/scentbreaker";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { VisitProps } from "../../match/visit.ts";
import { openMenuAt } from "../../menu/opening.ts";
import { Control } from "../../page/control.tsx";
import { clock } from "../../page/numbers.ts";
import type { ViewingProps } from "../../replays/viewing.ts";
import { GameEnding } from "../shell/ending.tsx";
import { Guide } from "../shell/guide.tsx";
import { Quit } from "../shell/quit.tsx";
import { commander, GameScreen, Pause, Reading, ReplayScreen, WAITING } from "../shell/screen.tsx";
import { useCues } from "../shell/sound.tsx";
import { useLiveView, useReplayedView } from "../shell/watching.ts";
import { useDraft, useKonami } from "./draft.ts";
import { Palette } from "./palette.tsx";
import { Feedback, Pegs } from "./pegs.tsx";
import { Table } from "./table.tsx";
import { MODE_WORDS } from "./wording.ts";

const KEYS = [
  ["1 2 3 …", "Add a scent. The tenth is 0"],
  ["Backspace", "Take one back"],
  ["Enter", "Guess"],
  ["q", "Give up, after asking"],
] as const;

const guessesIn = ({ boards }: TableFacts): number => boards.flatMap(({ turns }) => turns).length;

export function Screen({ visit }: VisitProps): JSX.Element {
  const facts = useLiveView<TableView>(visit, "table").value?.view.facts;
  return facts ? <Game visit={visit} facts={facts} /> : WAITING;
}

function Game({ visit, facts }: VisitProps & { facts: TableFacts }): JSX.Element {
  const { mode, players, oneDevice, yours, ending } = facts;
  const { people, ranked } = visit.roster.value;
  const send = commander<Command>(visit);
  const draft = useDraft(facts, send);
  useKonami(() => send({ type: "peek" }));
  useCues(facts, (before, now) => (!now.ending && guessesIn(now) > guessesIn(before) ? "ping" : undefined));
  useEffect(() => {
    // A resumed game opens paused, but nothing here happens until a guess is made.
    if (mode !== "computer" && visit.pace.value.paused && visit.hosting.value)
      visit.connection.pace({ paused: false });
  }, []);

  const isOnline = players.length > 1 && !oneDevice;
  const own = isOnline ? players.indexOf(visit.seat.value ?? "") : -1;
  const nameOf = (player: number): string =>
    (isOnline && people.find(({ seat }) => seat === players[player])?.name) || players[player];
  const readings = (
    <Readings facts={facts} mode={mode === "ranked" && !ranked ? "Unranked" : MODE_WORDS[mode].name} />
  );
  const controls = (
    <>
      {mode === "computer" && <Pause visit={visit} />}
      <Rules facts={facts} />
      {!ending && players.length === 1 && <Control onPress={(): void => openMenuAt("Saves")}>Save</Control>}
      {yours !== undefined && (
        <Quit name="Give up" question="Give up?" onSure={(): void => send({ type: "resign" })}>
          {mode === "knockout" ? "The duel is lost." : "It counts as a loss."}
        </Quit>
      )}
    </>
  );
  const barred = visit.seatBarred.value ?? (yours === undefined ? "It is not your move." : undefined);
  const palette = mode !== "computer" && <Palette facts={facts} draft={draft} barred={barred} />;
  return (
    <GameScreen class="scentbreaker" visit={visit} readings={readings} controls={controls} footer={palette}>
      <Table facts={facts} nameOf={nameOf} own={own} draft={draft} />
      {ending && <Ending visit={visit} facts={facts} own={own} nameOf={nameOf} />}
    </GameScreen>
  );
}

function Ending({
  visit,
  facts,
  own,
  nameOf,
}: VisitProps & { facts: TableFacts; own: number; nameOf(player: number): string }): JSX.Element {
  const { mode, players, boards, length, seconds, ending: { winner, reason = "" } = {} } = facts;
  const isContest = players.length > 1;
  const won = winner !== undefined && (own < 0 || own === winner);
  const title =
    winner === undefined ? "Turned away" : isContest ? `${nameOf(winner)} wins` : "Past the guard";
  const text =
    isContest && winner !== undefined ? reason.replace(players[winner], () => nameOf(winner)) : reason;
  return (
    <GameEnding visit={visit} won={won} title={title} text={`${text} It took ${clock(seconds)}.`}>
      {mode !== "knockout" && (
        <div class="scent-answer" style={{ "--length": length }}>
          <Pegs code={boards[0].code} length={length} />
        </div>
      )}
    </GameEnding>
  );
}

export function Replay({ viewing }: ViewingProps): JSX.Element {
  const { facts } = useReplayedView<TableView>(viewing, "table").value.view;
  const own = viewing.programme.seats.findIndex(({ audience }) => audience === viewing.audience.value);
  return (
    <ReplayScreen
      class="scentbreaker"
      viewing={viewing}
      readings={<Readings facts={facts} mode={MODE_WORDS[facts.mode].name} />}
    >
      <Table
        facts={facts}
        nameOf={(player): string => facts.players[player] ?? ""}
        own={facts.oneDevice ? -1 : own}
      />
    </ReplayScreen>
  );
}

function Readings({ facts, mode }: { facts: TableFacts; mode: string }): JSX.Element {
  return (
    <>
      <Reading name="Scentbreaker" minor>
        {mode}
      </Reading>
      <Reading name="Time">{clock(facts.seconds)}</Reading>
    </>
  );
}

function Rules({ facts: { mode, length, scents, attempts } }: { facts: TableFacts }): JSX.Element {
  return (
    <Guide title="Scentbreaker" keys={KEYS}>
      <p>
        The guard's scent is a row of {length}, chosen from {scents} scents, and any may repeat. Work it out
        within {attempts} guesses. The marks after each guess do not say which scents they stand for.
      </p>
      <p class="row">
        <Feedback turn={{ exact: 1, misplaced: 0 }} length={1} /> A scent that is right, and in its place.
      </p>
      <p class="row">
        <Feedback turn={{ exact: 0, misplaced: 1 }} length={1} /> A scent that is right, but belongs
        elsewhere.
      </p>
      <p>
        <b>{MODE_WORDS[mode].name}.</b> {MODE_WORDS[mode].note}
        {mode === "race" && " The first to crack it wins."}
        {mode === "knockout" && " Fewer guesses win a duel, and then less time."}
      </p>
    </Guide>
  );
}
