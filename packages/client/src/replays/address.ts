export function addressOfReplay(id: string): string {
  return `/r/${encodeURIComponent(id)}`;
}

export function replayInAddress(): string | undefined {
  return /^\/r\/([^/]+)/.exec(location.pathname)?.[1];
}
