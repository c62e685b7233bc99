export { DEFAULT_MAP } from "./http/api.ts";
export { MapShelf } from "./map-shelf.ts";
export { type RunningServer, SERVER_DEFAULTS, type ServerOptions, startServer } from "./server.ts";
export { StartError } from "./start-error.ts";
