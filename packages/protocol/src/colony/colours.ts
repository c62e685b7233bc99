/** The first six stay apart for a player who lacks any one kind of cone. */
export const PLAYER_COLOURS = [
  ["Red", "#e8642f"],
  ["Blue", "#5578e8"],
  ["Gold", "#f7dc3c"],
  ["Ice", "#a8ecf4"],
  ["Plum", "#a04a7c"],
  ["Teal", "#3fae9c"],
  ["Pink", "#ee7fb0"],
  ["Lime", "#a4d13a"],
  ["Crimson", "#d23750"],
  ["Sky", "#58b8ee"],
  ["Bronze", "#a9763c"],
  ["Violet", "#a263d6"],
  ["Green", "#35a35a"],
  ["Peach", "#f7ab84"],
  ["Grey", "#8b9096"],
  ["Lilac", "#bcaaf2"],
] as const;
