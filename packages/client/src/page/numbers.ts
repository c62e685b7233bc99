const WHOLE = new Intl.NumberFormat("en");
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Exact while it is short enough to take in at a glance. */
export function figure(value: number): string {
  return (Math.abs(value) < 100_000 ? WHOLE : SHORT).format(value);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

/** 1:40 below an hour, and whole hours from there. */
export function duration(seconds: number): string {
  const whole = Math.floor(seconds);
  if (whole >= 3600) return `${figure(Math.floor(whole / 3600))} h`;
  return clock(whole);
}

/** A moment in a match, as minutes and seconds however late it is. */
export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${twoDigits(Math.floor(seconds % 60))}`;
}
