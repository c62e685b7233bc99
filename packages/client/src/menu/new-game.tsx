import { EDITOR_ADDRESS } from "../editor/address.ts";
import "./new-game.css";
import { textOfFile } from "@formicary/mapkit";
import { LIMITS, type MapListing, type NewMatch, type Problem } from "@formicary/protocol";
import { listMaps, RefusedError } from "@formicary/sdk";
import type { FunctionComponent, JSX } from "preact";
import { useState } from "preact/hooks";
import { startMatch } from "../match/start.ts";
import { figure } from "../page/numbers.ts";
import { Toggle } from "../page/setting.tsx";
import { RANKED } from "../scores/wording.ts";
import { type Company, CompanyChoice, FIRST_COMPANY, mapsFor, termsOf } from "./company.tsx";
import { useListing } from "./listing.ts";
import { MapCards } from "./map-cards.tsx";
import type { RandomMapProps } from "./random-map.tsx";

const LARGEST_SEED = 0xffff_ffff;
const MOST_PROBLEMS_SHOWN = 50;

interface Failure {
  message: string;
  problems?: readonly Problem[];
}

export function NewGame(): JSX.Element {
  const maps = useListing(listMaps);
  const [seed, setSeed] = useState("");
  const [random, setRandom] = useState<{ RandomMap: FunctionComponent<RandomMapProps> }>();
  const [company, setCompany] = useState<Company>(FIRST_COMPANY);
  const [forScore, setForScore] = useState(true);
  const [failure, setFailure] = useState<Failure>();
  const [starting, setStarting] = useState<string>();
  const typedSeed = /^\d+$/.test(seed) && Number(seed) <= LARGEST_SEED ? Number(seed) : undefined;
  const offered = mapsFor(company, maps.items);

  async function start(
    source: string,
    map: Pick<NewMatch, "game" | "map" | "mapText" | "ranked">,
  ): Promise<void> {
    if (starting !== undefined) return;
    if (seed !== "" && typedSeed === undefined) {
      setFailure({
        message: `A seed is a whole number from 0 to ${LARGEST_SEED}. Leave it empty for the map's own.`,
      });
      return;
    }
    setFailure(undefined);
    setStarting(source);
    try {
      // Whoever types a seed wants a game that follows from it, which a ranked one does not.
      const seeding = typedSeed === undefined ? {} : { seed: typedSeed, ranked: false };
      const newMatch = { ...map, ...termsOf(company), ...seeding };
      await startMatch(newMatch, company.kind === "computer" ? company.strength : undefined);
    } catch (error) {
      if (!(error instanceof RefusedError)) throw error;
      const { message, problems } = error;
      setFailure({
        message: `${source} cannot be played${problems.length > 0 ? ":" : `. ${message}`}`,
        problems,
      });
    } finally {
      setStarting(undefined);
    }
  }

  function startListed({ name, title, game, players, rankable, errors }: MapListing): void {
    // Alone among rivals one starts as a spectator, who sees through the fog.
    const ranked = forScore && rankable && (players <= 1 || company.kind !== "alone");
    if (errors.length > 0) setFailure({ message: `${title} cannot be played:`, problems: errors });
    else start(title, { game, map: name, ranked });
  }

  async function startFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const bytes = file.size > LIMITS.mapBytes ? undefined : await file.arrayBuffer().catch(() => undefined);
    // So that the same file can be chosen again once it is mended.
    input.value = "";
    if (bytes) return start(file.name, { mapText: textOfFile(new Uint8Array(bytes)).text });
    const tooLarge = `is larger than a map may be, which is ${LIMITS.mapBytes / 2 ** 20} MB`;
    setFailure({ message: `${file.name} ${file.size > LIMITS.mapBytes ? tooLarge : "could not be read"}.` });
  }

  function toggleRandom(): void {
    if (random) setRandom(undefined);
    else
      import("./random-map.tsx").then(setRandom, () =>
        setFailure({ message: "The server cannot be reached." }),
      );
  }

  return (
    <>
      <CompanyChoice company={company} onChange={setCompany} />
      <div class="row map-options">
        <button type="button" aria-pressed={!!random} onClick={toggleRandom}>
          Random map
        </button>
        <a class="button" href={EDITOR_ADDRESS}>
          Map editor
        </a>
        <label class="button">
          Open a map file…
          <input
            class="unseen"
            type="file"
            onChange={(event): Promise<void> => startFile(event.currentTarget)}
          />
        </label>
        <label class="row">
          Seed
          <input
            onInput={({ currentTarget }): void => setSeed(currentTarget.value.trim())}
            type="text"
            inputMode="numeric"
            size={13}
            placeholder="the map's own"
          />
        </label>
        <Toggle {...RANKED} on={forScore} onSet={setForScore} />
      </div>
      {starting !== undefined && <p role="status">Starting {starting}…</p>}
      {failure && <FailureReport {...failure} />}
      {maps.failure && <p class="bad">{maps.failure}</p>}
      {random && (
        <random.RandomMap
          fewestPlayers={company.kind === "alone" ? 1 : 2}
          seed={typedSeed}
          onPlay={(title, mapText): Promise<void> => start(title, { mapText })}
        />
      )}
      <MapCards maps={offered.filter(({ kept }) => !kept)} onPick={startListed} />
      {offered.some(({ kept }) => kept) && (
        <>
          <h3 class="caption">Made by people on this server</h3>
          <MapCards maps={offered.filter(({ kept }) => kept)} onPick={startListed} />
        </>
      )}
    </>
  );
}

function FailureReport({ message, problems = [] }: Failure): JSX.Element {
  return (
    <div class="map-failure" role="alert">
      <b>{message}</b>
      <ul>
        {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => (
          <li key={problem}>
            <span class="bad">Line {problem.line}</span> <code>{problem.path}</code> {problem.message}
          </li>
        ))}
        {problems.length > MOST_PROBLEMS_SHOWN && (
          <li>And {figure(problems.length - MOST_PROBLEMS_SHOWN)} more.</li>
        )}
      </ul>
    </div>
  );
}
