/** Plain `/` leads a returning visitor to their own match, so the home match has an address that does not. */
export const HOME_ADDRESS = "/?home";

export function addressOf(match: string): string {
  return `/m/${encodeURIComponent(match)}`;
}

export function matchInAddress(): string | undefined {
  return /^\/m\/([^/]+)/.exec(location.pathname)?.[1];
}

export function asksForHome(): boolean {
  return new URLSearchParams(location.search).has("home");
}
