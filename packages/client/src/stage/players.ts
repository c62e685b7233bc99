export interface PlayerStyle {
  colour: string;
  /** One glyph. Her ants wear the same shape, so colour is never the only difference. */
  marking: string;
  /** The colour and the marking in words. */
  name: string;
}

/** A marking as it is painted on an ant: the corners of a polygon round the origin, with the head at +x. */
interface Badge {
  corners: readonly (readonly [number, number])[];
  hollow: boolean;
}

const COLOURS = [
  ["Red", "#e8642f"],
  ["Blue", "#6474b8"],
  ["Gold", "#e6b422"],
  ["Violet", "#a263d6"],
  ["Teal", "#22b0a4"],
  ["Pink", "#ee7fb0"],
  ["Ivory", "#e6dfcc"],
  ["Lime", "#a4d13a"],
  ["Crimson", "#d23750"],
  ["Sky", "#58b8ee"],
  ["Bronze", "#a9763c"],
  ["Magenta", "#d445c0"],
  ["Green", "#35a35a"],
  ["Peach", "#f7ab84"],
  ["Grey", "#8b9096"],
  ["Lilac", "#bcaaf2"],
] as const;

function star(points: number, waist: number, turn = 0): Badge["corners"] {
  return Array.from({ length: points * 2 }, (_, corner) => {
    const angle = (corner / points + turn) * Math.PI;
    const reach = corner % 2 === 0 ? 1 : waist;
    return [Math.cos(angle) * reach, Math.sin(angle) * reach];
  });
}

const SHAPES = [
  { name: "diamond", glyphs: "◆◇", corners: star(2, 0.7) },
  { name: "circle", glyphs: "●○", corners: star(6, 1) },
  { name: "triangle", glyphs: "▲△", corners: star(3, 0.5) },
  { name: "square", glyphs: "■□", corners: star(2, 1, 0.25) },
  { name: "star", glyphs: "★☆", corners: star(5, 0.45) },
  { name: "wedge", glyphs: "▼▽", corners: star(3, 0.5, 1) },
  { name: "spark", glyphs: "✦✧", corners: star(4, 0.35) },
  { name: "bar", glyphs: "▬▭", corners: star(2, 1, 0.25).map(([x, y]) => [x * 0.5, y * 1.5] as const) },
];

const isHollow = (player: number): boolean => player % COLOURS.length >= SHAPES.length;

export function playerStyle(player: number): PlayerStyle {
  const [hue, colour] = COLOURS[player % COLOURS.length];
  const { name, glyphs } = SHAPES[player % SHAPES.length];
  const hollow = isHollow(player);
  return { colour, marking: glyphs[Number(hollow)], name: `${hue} ${hollow ? "hollow " : ""}${name}` };
}

export function playerBadge(player: number): Badge {
  return { corners: SHAPES[player % SHAPES.length].corners, hollow: isHollow(player) };
}
