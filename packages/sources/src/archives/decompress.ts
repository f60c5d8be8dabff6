/** Streaming decompression. Whatever precedes a cut or a flaw comes out before the error does. */

import { setImmediate } from "node:timers/promises";
import { createGunzip, createInflateRaw, type Gunzip } from "node:zlib";
import { type Bytes, CHUNK_BYTES, slices, watched } from "../bytes.ts";
import { LIMITS, MEGABYTE } from "../limits.ts";
import { damaged } from "../member.ts";
import type { Compression } from "../sniff.ts";

export function decompress(compression: Compression, bytes: Bytes): Bytes {
  if (compression === "gzip") return throughZlib("gzip", createGunzip({ chunkSize: CHUNK_BYTES }), inSteps(bytes));
  return compression === "xz" ? unxz(bytes) : unzstd(bytes);
}

/** A zip member of about `size` bytes. */
export function inflate(bytes: Bytes, size: number): Bytes {
  return throughZlib("zip", createInflateRaw({ chunkSize: Math.min(CHUNK_BYTES, size + 4096) }), bytes);
}

/** zlib drops the output of the step in which it meets a flaw, so no step is more than a small share of the file. */
async function* inSteps(bytes: Bytes): Bytes {
  let done = 0;
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; ) {
      const step = chunk.subarray(at, at + Math.max(128, done / 4));
      at += step.length;
      done += step.length;
      yield step;
    }
  }
}

/** Driven by hand, because a pipeline discards buffered output on an error. */
async function* throughZlib(format: string, zlib: Gunzip, bytes: Bytes): Bytes {
  let error: NodeJS.ErrnoException | undefined;
  let wake = (): void => {};
  zlib.on("readable", () => wake());
  zlib.on("error", (raised) => {
    error = raised;
    wake();
  });
  async function* outputOf(step: (done: () => void) => void): Bytes {
    let busy = true;
    step(() => {
      busy = false;
      wake();
    });
    for (;;) {
      const output: Buffer | null = zlib.read();
      if (output) yield output;
      else if (error) throw damaged(format, error.code === "Z_BUF_ERROR" ? "cut short" : "corrupt");
      else if (!busy) return;
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  }
  try {
    for await (const chunk of bytes) yield* outputOf((done) => zlib.write(chunk, done));
    yield* outputOf((done) => zlib.once("close", done).end());
  } finally {
    zlib.destroy();
  }
}

/** Those that are being read, and those that failed or were left, which may have spoilt their instance. */
let unfinishedXzStreams = 0;

async function* unxz(bytes: Bytes): Bytes {
  const { XzReadableStream } = (await import("xz-decompress")).default;
  // The library shares one WebAssembly instance under a lock, on which an xz inside an xz would wait for ever.
  // In place of taking the lock, a stream that cannot have that instance to itself makes a new one.
  const shared = XzReadableStream as unknown as { _contextMutex: object; _getModuleInstance(): Promise<void> };
  unfinishedXzStreams += 1;
  shared._contextMutex = { acquire: () => unfinishedXzStreams > 1 && shared._getModuleInstance(), release: () => {} };

  let inputFailure: unknown;
  const input = watched(bytes, (error) => (inputFailure = error));
  const reader = { read: () => input.next(), cancel: async () => {} };
  const packed = { getReader: () => reader } as unknown as ReadableStream<Uint8Array>;
  try {
    for await (const output of new XzReadableStream(packed) as unknown as AsyncIterable<Uint8Array>) {
      yield Buffer.from(output.buffer, output.byteOffset, output.length);
      await setImmediate();
    }
  } catch {
    throw inputFailure ?? damaged("xz", "cut short or corrupt");
  }
  unfinishedXzStreams -= 1;
}

/** fzstd expands all that it is given in one go, and four bytes can stand for 128 KB. */
const ZSTD_STEP_BYTES = 1024;

async function* unzstd(bytes: Bytes): Bytes {
  const { Decompress } = await import("fzstd");
  const blocks: Buffer[] = [];
  const zstd = new Decompress((block) => blocks.push(Buffer.from(block.buffer, block.byteOffset, block.length)));
  async function* outputOf(step: Buffer, isLast: boolean): Bytes {
    let flawed = false;
    try {
      zstd.push(step, isLast);
    } catch {
      flawed = true;
    }
    for (const block of blocks.splice(0)) {
      yield block;
      await setImmediate();
    }
    if (flawed) throw damaged("zstd", isLast ? "cut short" : "corrupt");
  }
  let isFirst = true;
  for await (const chunk of bytes) {
    if (isFirst && zstdWindow(chunk) > LIMITS.zstdWindowBytes) {
      const megabytes = LIMITS.zstdWindowBytes / MEGABYTE;
      throw new Error(`its zstd window is over ${megabytes} MB; use: zstd -dc --long=31 FILE | k8slog explain`);
    }
    isFirst = false;
    for (const step of slices(chunk, ZSTD_STEP_BYTES)) yield* outputOf(step, false);
  }
  yield* outputOf(Buffer.alloc(0), true);
}

/** The memory that a frame asks for (RFC 8878, 3.1.1.1). A single segment's window is its content's size. */
function zstdWindow(frame: Buffer): number {
  if (frame.length < 18 || frame[0] !== 0x28) return 0;
  const flags = frame.readUInt8(4);
  if ((flags & 0x20) === 0) return 2 ** (10 + (frame.readUInt8(5) >> 3));
  const sizeAt = 5 + ((1 << (flags & 3)) >> 1);
  return flags >> 6 < 2 ? 0 : frame.readUIntLE(sizeAt, flags >> 6 === 2 ? 4 : 6);
}
