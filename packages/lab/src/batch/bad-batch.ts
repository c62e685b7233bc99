/** A batch that cannot start as it was asked for. The message gives the cause and the fix. */
export class BadBatch extends Error {}
