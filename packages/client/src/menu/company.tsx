import "./company.css";
import { type MapListing, type NewMatch, STRENGTHS, type Strength } from "@formicary/protocol";
import type { JSX } from "preact";
import { LISTED, SPECTATORS } from "../match/openness.tsx";
import { STRENGTH_NAMES } from "../match/wording.ts";
import { Icon } from "../page/icon.tsx";
import { Toggle } from "../page/setting.tsx";
import { colonyMaps } from "./listing.ts";

const KINDS = [
  { kind: "alone", name: "Play alone", icon: "queen" },
  { kind: "computer", name: "Play the computer", icon: "computer" },
  { kind: "friends", name: "Play with friends", icon: "people" },
] as const;

/** Whom a new game is played with. */
export interface Company {
  kind: (typeof KINDS)[number]["kind"];
  strength: Strength;
  listed: boolean;
  spectators: boolean;
}

export const FIRST_COMPANY: Company = { kind: "alone", strength: "normal", listed: false, spectators: false };

/** The maps that suit best come first. The computer needs a seat of its own, but friends can share one. */
export function mapsFor({ kind }: Company, all: readonly MapListing[]): MapListing[] {
  const maps = colonyMaps(all);
  const forOne = maps.filter(({ players }) => players <= 1);
  const forSeveral = maps.filter(({ players }) => players > 1).toSorted((a, b) => a.players - b.players);
  if (kind === "computer") return forSeveral;
  return kind === "alone" ? [...forOne, ...forSeveral] : [...forSeveral, ...forOne];
}

export function termsOf({ kind, listed, spectators }: Company): NewMatch {
  if (kind === "friends") return { lobby: true, listed, spectators };
  // In the list, the computer's seat would be anyone's to take.
  return { listed: kind === "alone" };
}

export function CompanyChoice(props: { company: Company; onChange(company: Company): void }): JSX.Element {
  const { company } = props;
  const change = (part: Partial<Company>): void => props.onChange({ ...company, ...part });
  return (
    <>
      <div class="company-kinds">
        {KINDS.map(({ kind, name, icon }) => (
          <button
            key={kind}
            type="button"
            aria-pressed={company.kind === kind}
            onClick={(): void => change({ kind })}
          >
            <Icon name={icon} />
            {name}
          </button>
        ))}
      </div>
      {company.kind === "computer" && (
        <div class="row company-terms">
          <fieldset class="row" aria-label="The computer's strength">
            {STRENGTHS.map((strength) => (
              <button
                key={strength}
                type="button"
                aria-pressed={company.strength === strength}
                onClick={(): void => change({ strength })}
              >
                {STRENGTH_NAMES[strength]}
              </button>
            ))}
          </fieldset>
          <p class="soft">At every strength, it sees and does only what you could.</p>
        </div>
      )}
      {company.kind === "friends" && (
        <div class="row company-terms">
          <Toggle {...LISTED} on={company.listed} onSet={(listed): void => change({ listed })} />
          <Toggle
            {...SPECTATORS}
            on={company.spectators}
            onSet={(spectators): void => change({ spectators })}
          />
        </div>
      )}
    </>
  );
}
