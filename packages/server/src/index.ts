export { MapShelf } from "./maps/shelf.ts";
export type { RunningServer, ServerOptions } from "./options.ts";
export { startServer } from "./server.ts";
export { StartError } from "./start-error.ts";
export { copyData } from "./store/copy-data.ts";
export { placeOf } from "./store/database.ts";
