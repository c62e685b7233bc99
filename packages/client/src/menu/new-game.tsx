import "./new-game.css";
import { textOfFile } from "@formicary/mapkit";
import { LIMITS, type MapListing, type NewMatch } from "@formicary/protocol";
import { listMaps, RefusedError } from "@formicary/sdk";
import type { FunctionComponent, JSX } from "preact";
import { useState } from "preact/hooks";
import { EDITOR_ADDRESS } from "../editor/address.ts";
import { startMatch } from "../match/start.ts";
import { Toggle } from "../page/setting.tsx";
import { RANKED } from "../scores/wording.ts";
import { type Company, CompanyChoice, FIRST_COMPANY, mapsFor, termsOf } from "./company.tsx";
import { type Failure, FailureReport } from "./failure.tsx";
import { useListing } from "./listing.ts";
import { MapCards } from "./map-cards.tsx";
import type { RandomMapProps } from "./random-map.tsx";

const LARGEST_SEED = 0xffff_ffff;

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
      <h3 class="caption">Who plays</h3>
      <CompanyChoice company={company} onChange={setCompany} />
      <div class="row game-terms">
        <Toggle {...RANKED} on={forScore} onSet={setForScore} />
        <label class="row">
          Seed
          <input
            onInput={({ currentTarget }): void => setSeed(currentTarget.value.trim())}
            type="text"
            inputMode="numeric"
            placeholder="any"
          />
        </label>
      </div>
      <div class="row map-options">
        <h3>Choose a map to start</h3>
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
      </div>
      {failure && <FailureReport failure={failure} />}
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
      {starting !== undefined && (
        <p class="panel starting-map" role="status">
          Starting {starting}…
        </p>
      )}
    </>
  );
}
