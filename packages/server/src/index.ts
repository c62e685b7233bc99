export { MapShelf } from "./maps/shelf.ts";
export type { RunningServer, ServerOptions } from "./options.ts";
export { startServer } from "./server.ts";
export { StartError } from "./start-error.ts";
export { placeOf } from "./store/database.ts";
