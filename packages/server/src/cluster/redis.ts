import { Deserializer, Serializer } from "node:v8";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { StartError } from "../start-error.ts";
import { placeOf } from "../store/database.ts";

/** Begins every key and channel, so that a Redis can be shared with other programs. */
export const PREFIX = "formicary";

const RETRY_MS = 250;
/** The first with sharded channels. */
const OLDEST_REDIS = 7;

export interface RedisLinks {
  /** While Redis is away, what is sent on it waits. */
  commands: Redis;
  subscriptions: Redis;
  close(): void;
}

/** Throws a `StartError`. Once it has connected, it reconnects for ever. */
export async function connectRedis(url: string, log: Logger): Promise<RedisLinks> {
  let cause: Error | undefined;
  const [commands, subscriptions] = [0, 1].map(() =>
    new Redis(url, {
      lazyConnect: true,
      maxRetriesPerRequest: null,
      retryStrategy: (): number => RETRY_MS,
    }).on("error", (error: Error) => {
      cause ??= error;
    }),
  );
  const close = (): void => {
    for (const link of [commands, subscriptions]) link.removeAllListeners("close").disconnect();
  };

  try {
    await Promise.all([commands.connect(), subscriptions.connect()]);
    const version = /redis_version:(\d+)/.exec(await commands.info("server"))?.[1];
    if (Number(version) < OLDEST_REDIS)
      throw new Error(`it is version ${version}, and ${OLDEST_REDIS} is needed`);
  } catch (error) {
    close();
    const { message, code } = (cause ?? error) as NodeJS.ErrnoException;
    throw new StartError(
      `Redis ${placeOf(url)} cannot be used: ${message || code}. Put that right, or check --redis.`,
    );
  }

  const awaitLoss = (): unknown =>
    commands.once("close", () => {
      log.error("Redis cannot be reached, so players cannot reach their matches");
      commands.once("ready", () => {
        log.info("Redis is back");
        awaitLoss();
      });
    });
  awaitLoss();
  return { commands, subscriptions, close };
}

/** As between threads, so that a save's typed arrays cross as they are. */
export function pack(value: unknown): Buffer {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  return serializer.releaseBuffer();
}

export function unpack<Value>(bytes: Buffer): Value {
  const deserializer = new Deserializer(bytes);
  deserializer.readHeader();
  return deserializer.readValue();
}
