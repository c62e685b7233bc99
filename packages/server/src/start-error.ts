/** The server cannot start as it was asked to. The message gives the cause and the fix. */
export class StartError extends Error {}
