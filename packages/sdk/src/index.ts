export { createMatch, describeServer, listMaps, listMatches } from "./api.ts";
export {
  type Connection,
  type ConnectionEvents,
  type ConnectOptions,
  connect,
  type Status,
} from "./connection.ts";
export { RefusedError } from "./refused-error.ts";
