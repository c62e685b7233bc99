import { STRENGTHS, type Strength } from "@formicary/protocol";

/** What lets this browser back into a match as the same person. */
export interface Pass {
  token?: string;
  hostToken?: string;
}

/** The home match's id is not known until it is joined, so its pass is kept under this. */
export const HOME = "home";

/** A browser that forbids storage still plays, but forgets. */
export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`formicary:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`formicary:${key}`);
    else localStorage.setItem(`formicary:${key}`, value);
  } catch {
    // As above.
  }
}

export function passFor(match: string): Pass {
  return { token: recall(`token:${match}`), hostToken: recall(`host-token:${match}`) };
}

export function keepPass(match: string, { token, hostToken }: Pass): void {
  remember(`token:${match}`, token);
  remember(`host-token:${match}`, hostToken);
}

/** For a match against the computer that this browser has created, and has yet to start. */
export const opponentsFor = (match: string): Strength | undefined =>
  STRENGTHS.find((strength) => strength === recall(`opponents:${match}`));
export const keepOpponents = (match: string, strength: Strength | undefined): void =>
  remember(`opponents:${match}`, strength);

/** The seat that this browser means to take in a match that it has created, and has yet to join. */
export const wantedSeatIn = (match: string): string | undefined => recall(`wanted-seat:${match}`);
export const keepWantedSeat = (match: string, seat: string | undefined): void =>
  remember(`wanted-seat:${match}`, seat);

/** The last match, besides the home match, in which this browser had a seat. */
export const ownMatch = (): string | undefined => recall("own-match");
export const keepOwnMatch = (match: string | undefined): void => remember("own-match", match);

let keyOfThisPage: string | undefined;

/** The secret by which the server knows what this browser has stored. */
export function ownerKey(): string {
  keyOfThisPage ??= [...crypto.getRandomValues(new Uint8Array(18))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  const key = recall("owner-key") ?? keyOfThisPage;
  remember("owner-key", key);
  return key;
}

export const ownName = (): string | undefined => recall("name");
export const keepOwnName = (name: string | undefined): void => remember("name", name);

export const passedHints = (): string[] => recall("hints-passed")?.split(" ") ?? [];
export const keepPassedHints = (ids: readonly string[]): void =>
  remember("hints-passed", ids.join(" ") || undefined);

export const hintsOff = (): boolean => recall("hints") === "off";
export const keepHintsOff = (off: boolean): void => remember("hints", off ? "off" : undefined);

export const soundOn = (): boolean => recall("sound") === "on";
export const keepSoundOn = (on: boolean): void => remember("sound", on ? "on" : undefined);
