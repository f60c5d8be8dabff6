/** Streams of bytes: how to make them from what a caller gives, look ahead in them and stop them. */

import { setImmediate } from "node:timers/promises";

export type Bytes = AsyncIterable<Buffer>;

/** Large enough that the cost per chunk vanishes, small enough to stay in the processor's cache. */
export const CHUNK_BYTES = 256 * 1024;

/** The bytes of what a caller of the library handed over. Text takes the same road as a file, as UTF-8. */
export async function* givenBytes(
  input: string | Uint8Array | AsyncIterable<string | Uint8Array>,
  signal?: AbortSignal,
): Bytes {
  const pieces = typeof input === "string" || input instanceof Uint8Array ? [input] : untilAborted(input, signal);
  let halfCharacter = "";
  for await (const piece of pieces) {
    for (let at = 0; at < piece.length && !signal?.aborted; at += CHUNK_BYTES) {
      // Lets timers and signal handlers run, so that an abort can arrive.
      if (at > 0) await setImmediate();
      if (typeof piece === "string") {
        const text = halfCharacter + piece.slice(at, at + CHUNK_BYTES);
        halfCharacter = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
        yield Buffer.from(halfCharacter ? text.slice(0, -1) : text);
      } else {
        yield Buffer.from(piece.subarray(at, at + CHUNK_BYTES));
      }
    }
  }
}

/** Ends as soon as the signal fires, even while the next item is still awaited. */
export async function* untilAborted<T>(items: AsyncIterable<T>, signal?: AbortSignal): AsyncIterable<T> {
  if (!signal) return yield* items;
  const iterator = items[Symbol.asyncIterator]();
  let interrupt = (): void => {};
  const onAbort = (): void => interrupt();
  signal.addEventListener("abort", onAbort);
  try {
    while (!signal.aborted) {
      const next = await new Promise<IteratorResult<T>>((resolve, reject) => {
        interrupt = () => resolve({ done: true, value: undefined });
        iterator.next().then(resolve, reject);
      });
      if (next.done) return;
      yield next.value;
    }
  } finally {
    signal.removeEventListener("abort", onAbort);
    // Not awaited: a producer that is waiting for data answers only when it gets some.
    Promise.resolve(iterator.return?.()).catch(() => {});
  }
}

export interface Peeked {
  head: Buffer;
  /** The whole stream, head included. */
  bytes: Bytes;
  /** Releases the stream, however much of it was read. */
  close(): Promise<unknown>;
}

/** Reads until `enough` holds. A failure on the way is kept for whoever reads past the head. */
export async function peek(bytes: Bytes, enough: (head: Buffer) => boolean): Promise<Peeked> {
  const iterator = bytes[Symbol.asyncIterator]();
  let head: Buffer = Buffer.alloc(0);
  let failure: { error: unknown } | undefined;
  try {
    while (!enough(head)) {
      const next = await iterator.next();
      if (next.done) break;
      head = head.length === 0 ? next.value : Buffer.concat([head, next.value]);
    }
  } catch (error) {
    if (head.length === 0) throw error;
    failure = { error };
  }
  return { head, bytes: rejoined(head, failure, iterator), close: async () => iterator.return?.() };
}

async function* rejoined(head: Buffer, failure: { error: unknown } | undefined, rest: AsyncIterator<Buffer>): Bytes {
  if (head.length > 0) yield head;
  if (failure) throw failure.error;
  yield* { [Symbol.asyncIterator]: () => rest };
}

/** What is left of a stream once it is in memory: its chunks, then the failure that ended it, if any. */
export async function* replay(chunks: Buffer[], failure?: unknown): Bytes {
  yield* chunks;
  if (failure) throw failure;
}

/** For a stream whose reader would swallow a failure, or turn it into another. */
export async function* watched<T>(items: AsyncIterable<T>, onFailure: (error: unknown) => void): AsyncGenerator<T> {
  try {
    yield* items;
  } catch (error) {
    onFailure(error);
    throw error;
  }
}

export function* slices(buffer: Buffer, size: number): Iterable<Buffer> {
  for (let at = 0; at < buffer.length; at += size) yield buffer.subarray(at, at + size);
}
