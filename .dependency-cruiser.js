/** The other packages that each package's source may import. Tests may import any. */
const MAY_IMPORT = {
  protocol: [],
  engine: ["protocol"],
  sim: ["engine", "protocol"],
  mapkit: ["engine", "protocol"],
  games: ["sim", "engine", "protocol"],
  archive: ["engine", "protocol"],
  sdk: ["protocol"],
  lab: ["archive", "games", "mapkit", "engine", "protocol"],
  server: ["archive", "games", "mapkit", "engine", "protocol"],
  client: ["sdk", "mapkit", "protocol"],
  cli: ["lab", "server", "sdk", "archive", "games", "mapkit", "sim", "engine", "protocol"],
};

/** These run in a browser as well as in Node. */
const PORTABLE = "protocol|engine|sim|mapkit|games|sdk|client";

/** @type {import("dependency-cruiser").IForbiddenRuleType[]} */
const rules = [
  ...Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
    name: `${name}-imports`,
    comment: `${name} may import ${allowed.join(", ") || "no other package"}`,
    from: { path: `^packages/${name}/` },
    to: { path: "^packages/", pathNot: `^packages/(${[name, ...allowed].join("|")})/src/` },
  })),
  {
    name: "unlisted-package",
    comment: "a new package needs a row in .dependency-cruiser.js",
    from: { path: "^packages/", pathNot: `^packages/(${Object.keys(MAY_IMPORT).join("|")})/` },
    to: {},
  },
  {
    name: "protocol-libraries",
    comment: "the only library that protocol may import is zod",
    from: { path: "^packages/protocol/" },
    to: { path: "node_modules/", pathNot: "node_modules/zod/" },
  },
  {
    name: "node-api",
    comment: "this package must also run in a browser",
    from: { path: `^packages/(${PORTABLE})/` },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "autopilot-peeks",
    comment: "the autopilot sees only what a player sees, so nothing that it imports may lead to sim",
    from: { path: "^packages/games/src/colony/autopilot" },
    to: { path: "^packages/sim/", reachable: true },
  },
  {
    name: "bot-peeks",
    comment: "the raid's bot sees only what a player sees",
    from: { path: "^packages/games/src/raid/bot" },
    to: { path: "^packages/games/", pathNot: "^packages/games/src/raid/bot/" },
  },
  {
    name: "games-apart",
    comment: "one game may not import another",
    from: { path: "^packages/games/src/([^/]+)/" },
    to: { path: "^packages/games/src/[^/]+/", pathNot: "^packages/games/src/$1/" },
  },
  {
    name: "systems-apart",
    comment: "only the tick puts systems together",
    from: { path: "^packages/sim/src/systems/" },
    to: { path: "^packages/sim/src/systems/" },
  },
  { name: "cycle", comment: "imports may not go round in a circle", from: {}, to: { circular: true } },
  { name: "unresolved", comment: "the import leads nowhere", from: {}, to: { couldNotResolve: true } },
];

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
