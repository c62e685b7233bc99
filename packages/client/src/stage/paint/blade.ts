/** A leaf that tapers from its foot to a tip `lean` to the side and `height` up. */
export function addBlade(
  path: Path2D,
  x: number,
  y: number,
  lean: number,
  height: number,
  wide: number,
): void {
  path.moveTo(x - wide, y);
  path.quadraticCurveTo(x + lean * 0.15 - wide, y - height * 0.65, x + lean, y - height);
  path.quadraticCurveTo(x + lean * 0.15 + wide, y - height * 0.55, x + wide, y);
}
