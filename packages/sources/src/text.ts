/** Bytes to text. */

import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { type Bytes, type Peeked, peek } from "./bytes.ts";
import { handBack } from "./file-bytes.ts";
import { LIMITS } from "./limits.ts";

/** V8 gives each string above 128 KB fresh pages from the system, which costs more than decoding it. */
const PIECE_BYTES = 64 * 1024;
/** Enough to tell UTF-16 by its mark. */
const BOM_BYTES = 2;

/** Hands on each chunk's text at once. A failure ends the text normally, and goes to `onFailure`. */
export async function* decode(
  bytes: Bytes,
  onFailure: (error: unknown) => void,
  signal?: AbortSignal,
): AsyncIterable<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let peeked: Peeked | undefined;
  try {
    peeked = await peek(bytes, ({ length }) => length >= BOM_BYTES);
    decoder = new TextDecoder(getBOMEncoding(peeked.head) ?? "utf-8");
    for await (const chunk of peeked.bytes) {
      if (signal?.aborted) return;
      for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
        const text = decoder.decode(chunk.subarray(at, at + PIECE_BYTES), { stream: true });
        if (text) yield text;
      }
      handBack(chunk);
    }
  } catch (error) {
    onFailure(error);
  } finally {
    await peeked?.close();
  }
  const rest = decoder?.decode();
  if (rest) yield rest;
}

/** A log that was truncated under its writer (logrotate's `copytruncate`) starts with a hole, which reads as NULs. */
export async function* afterHole(bytes: Bytes): Bytes {
  let skipped = 0;
  let inHole = true;
  for await (const chunk of bytes) {
    const start: number = !inHole ? 0 : isAllNuls(chunk) ? chunk.length : chunk.findIndex((byte) => byte !== 0);
    inHole &&= start === chunk.length;
    skipped += start;
    if (!inHole) yield chunk.subarray(start);
    else if (skipped > LIMITS.freeBytes) throw new Error("it starts with too many NULs; drop them: tr -d '\\0' < FILE");
  }
}

function isAllNuls(chunk: Buffer): boolean {
  return !chunk[0] && chunk.subarray(1).equals(chunk.subarray(0, -1));
}
