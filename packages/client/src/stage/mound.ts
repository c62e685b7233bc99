/** From 0 for a new nest towards 1. It rises in steps, so that a picture of the mound lasts a while. */
export function moundGrowth(loads: number): number {
  return Math.round((1 - 1 / (1 + Math.sqrt(loads) / 18)) * 40) / 40;
}
