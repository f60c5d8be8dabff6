/** Reads an input more than once. Files are opened again, and what came through a pipe is kept in memory. */
import { statSync } from "node:fs";
import { DialMaker } from "@k8slog/diagnose/views/dial";
import { UsageError } from "@k8slog/signatures/errors";
import { type Input, type Origin, openSources, type Remark, type Skipped, type Source } from "@k8slog/sources";
import type { ReadOptions } from "./options.ts";
import { type Items, Reader } from "./reader.ts";

type Kept = Skipped | Remark | (Omit<Source, "text"> & { chunks: string[] });

/** Given the names of sources, it may leave out the others. */
export type Opener = (only?: readonly string[]) => Items;

const MOST_KEPT = 500_000_000;
const TOO_LONG = "This has to read its input twice, and keeps at most 500 MB of a pipe. Save it to a file first.";

/** Each opening must be read to its end before the next. Ctrl-C ends a pipe, and what came before it can be read again. */
export function reopener(input: Input, signal: AbortSignal | undefined): Opener {
  const isLasting =
    typeof input === "string" || input instanceof Uint8Array || ("paths" in input && !input.paths.some(isPipe));
  if (isLasting) return (only) => openSources(input, { signal, only });
  let kept: Kept[] | undefined;
  let length = 0;

  async function* keeping(text: Source["text"], chunks: string[]): Source["text"] {
    for await (const chunk of text) {
      length += chunk.length;
      if (length <= MOST_KEPT) chunks.push(chunk);
      yield chunk;
    }
  }

  return async function* (): Items {
    if (length > MOST_KEPT) throw new UsageError(TOO_LONG);
    if (kept) return yield* kept.map((item) => ("chunks" in item ? { ...item, text: streamed(item.chunks) } : item));
    kept = [];
    for await (const item of openSources(input, { signal })) {
      const chunks: string[] = [];
      kept.push("text" in item ? { ...item, chunks } : item);
      yield "text" in item ? { ...item, text: keeping(item.text, chunks) } : item;
    }
  };
}

function isPipe(path: string): boolean {
  try {
    const stats = path === "-" ? undefined : statSync(path);
    return !stats || !(stats.isFile() || stats.isDirectory());
  } catch {
    // A glob, or a path whose fault the reader will report.
    return false;
  }
}

async function* streamed(chunks: readonly string[]): Source["text"] {
  yield* chunks;
}

/** The unwanted sources give no text. */
export async function* emptied(items: Items, isWanted: (origin: Origin) => boolean): Items {
  for await (const item of items)
    yield "text" in item && !isWanted(item.origin) ? { ...item, text: drained(item.text) } : item;
}

/** Reads to the end and gives nothing. A pipe is then kept whole, and a damaged file still shows. */
export async function* drained(text: Source["text"]): Source["text"] {
  for await (const _ of text);
  yield* [];
}

/** Reads all of it for nothing but its times. */
export async function findEnd(input: Input, items: Items, options: ReadOptions): Promise<DialMaker> {
  const maker = new DialMaker();
  const sink = { record: maker.record.bind(maker), collected: maker.collected.bind(maker), warn() {}, fail() {} };
  for await (const _ of new Reader(sink, options, () => false).read(input, items));
  return maker;
}
