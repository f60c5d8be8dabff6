/** The bytes of a file, a pipe or standard input. */

import { closeSync, constants, createReadStream, fstatSync, openSync, readSync } from "node:fs";
import type { Readable } from "node:stream";
import { type Bytes, CHUNK_BYTES, untilAborted } from "./bytes.ts";
import type { DiskPath } from "./disk-names.ts";
import { turnIfDue } from "./turns.ts";

const LOOK_FURTHER = 256;
const lent = new WeakSet<Buffer>();
let spare: Buffer | undefined;

/** The bytes of a file, which is opened when the first are asked for. The name `-` is standard input. */
export async function* fileBytes(path: DiskPath, signal?: AbortSignal): Bytes {
  const isInput = path === "-" || path === "/dev/stdin";
  // A blocking open or read of a silent pipe could not be interrupted, and would keep the process from ending.
  const fd = isInput ? 0 : openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const stats = fstatSync(fd);
  if (stats.isFile() || stats.isDirectory()) {
    try {
      return yield* storedBytes(fd, stats.size, signal);
    } finally {
      if (!isInput) closeSync(fd);
    }
  }
  const stream = isInput ? process.stdin : await openSpecial(path, fd, stats.isFIFO());
  try {
    yield* untilAborted<Buffer>(stream, signal);
  } finally {
    stream.destroy();
  }
}

/** Reads on this thread: handing each read to another costs more than the read. */
async function* storedBytes(fd: number, size: number, signal?: AbortSignal): Bytes {
  for (let left = size; ; ) {
    await turnIfDue();
    if (signal?.aborted) return;
    // A file may have grown, so it is read until nothing comes.
    const buffer = left >= 0 && left < CHUNK_BYTES ? Buffer.allocUnsafe(left || LOOK_FURTHER) : lend();
    const length = readSync(fd, buffer);
    if (length === 0) return;
    left -= length;
    yield length === buffer.length ? buffer : buffer.subarray(0, length);
  }
}

function lend(): Buffer {
  const buffer = spare ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);
  spare = undefined;
  lent.add(buffer);
  return buffer;
}

/** The last reader of a chunk may hand it back, and the next is then read into memory that is still in the cache. */
export function handBack(chunk: Buffer): void {
  if (lent.delete(chunk)) spare = chunk;
}

async function openSpecial(path: DiskPath, fd: number, isPipe: boolean): Promise<Readable> {
  if (isPipe) return new (await import("node:net")).Socket({ fd, readable: true, writable: false });
  closeSync(fd);
  return createReadStream(path);
}
