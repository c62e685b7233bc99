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
  return `${Math.floor(whole / 60)}:${twoDigits(whole % 60)}`;
}
