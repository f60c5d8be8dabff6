/** From an input to its sources. */

import { readlinkSync, statSync } from "node:fs";
import { givenBytes } from "./bytes.ts";
import { type DiskPath, identityOf, onDiskAs, spelled } from "./disk-names.ts";
import { fileBytes } from "./file-bytes.ts";
import { folderMembers, globMatches } from "./folder.ts";
import { held } from "./given.ts";
import { Survey } from "./layouts/survey.ts";
import { Links } from "./links.ts";
import { ALREADY_READ, failure, type Member, SPECIAL_FILE } from "./member.ts";
import { type Context, type Items, onDisk, Reader, withSlashes } from "./reader.ts";
import type { Files, Input, Remark, Skipped, Source } from "./source.ts";

/** A sosreport has thousands of files that are skipped for one reason. Past this many, they are only counted. */
const NAMED_PER_REASON = 10;
const UNKNOWN_SIZE = Number.POSITIVE_INFINITY;

/** For each reason, the last file that was skipped for it, and how many were. */
type Reasons = Map<string, Skipped & { count: number }>;

/**
 * Every text that the input holds, in a fixed order. Bad input never throws: it is reported as `Skipped`, after the
 * text that could be read of it. An abort ends everything at once.
 */
export async function* openSources(
  given: Input,
  { signal, only }: Pick<Context, "signal" | "only"> = {},
): AsyncIterable<Source | Skipped | Remark> {
  const input = held(given);
  const context = { survey: new Survey(), links: new Links(), signal, only, metBefore: fileTracker() };
  for await (const item of open(input, context)) {
    if (signal?.aborted) return;
    yield item;
  }
  if (signal?.aborted) return;
  yield* shortened(context.links.leadingNowhere());
  yield* context.survey.missing().map((remark) => ({ remark }));
}

function open(input: Input, context: Context): Items {
  if (typeof input === "object" && "paths" in input) return openPaths(input.paths, context);
  if (typeof input === "object" && "files" in input) return openFiles(input.files, context);
  const contents = { size: UNKNOWN_SIZE, open: () => givenBytes(input, context.signal) };
  return summarised("-", new Reader(context).file("-", contents, true));
}

/** They are read as the files of a folder are, so that a bundle's layout holds. */
async function* openFiles(files: Files, context: Context): Items {
  const members = Object.entries(files).map(([path, content]): Member => {
    if (typeof content !== "string" && !ArrayBuffer.isView(content)) {
      return { path, skipped: "its content must be a string or a Uint8Array", failed: true };
    }
    return { path, size: Buffer.byteLength(content), open: () => givenBytes(content, context.signal) };
  });
  yield* summarised("files", new Reader(context).given(members));
}

async function* openPaths(patterns: string[], context: Context): Items {
  const expanded = await Promise.all(patterns.map(globMatches));
  for (const path of expanded.flatMap(({ paths }) => paths))
    if (path !== "-") context.survey.note(withSlashes(path), targetOf(path));
  for (const name of expanded.flatMap(({ links }) => links))
    context.links.add({ name, path: onDisk(name), target: targetOf(name) ?? "" });
  const reader = new Reader(context);
  for (const [index, pattern] of patterns.entries()) {
    const paths = expanded[index]?.paths ?? [];
    async function* matches(): Items {
      for (const path of paths)
        for (const file of onDiskAs(path)) yield* openPath(file, path === pattern, reader, context);
    }
    if (paths.length === 0) yield { name: pattern, skipped: "no file matches this pattern", failed: true };
    else yield* summarised(pattern, matches());
  }
}

async function* openPath(file: DiskPath, named: boolean, reader: Reader, { signal, metBefore, links }: Context): Items {
  const path = spelled(file);
  try {
    const stats = path === "-" ? undefined : statSync(file, { bigint: true });
    if (stats) links.meet(onDisk(path));
    if (metBefore(identityOf(file, stats))) return yield { name: path, ...ALREADY_READ };
    if (stats?.isDirectory()) return yield* reader.folder(path, await folderMembers(file, signal));
    if (!named && !stats?.isFile()) return yield { name: path, ...SPECIAL_FILE };
    const where = stats?.isFile() ? { size: Number(stats.size), file } : { size: UNKNOWN_SIZE };
    yield* reader.file(path, { ...where, open: () => fileBytes(file, signal) }, named);
  } catch (error) {
    yield { name: path, ...failure(error) };
  }
}

/** Undefined for what is no link. */
function targetOf(path: string): string | undefined {
  try {
    return withSlashes(readlinkSync(onDiskAs(path)[0] ?? path));
  } catch {
    return undefined;
  }
}

/** Makes it a failure if nothing at all came of what the user named. */
async function* summarised(name: string, items: Items): Items {
  const reasons: Reasons = new Map();
  let answered = false;
  for await (const item of shortened(items, reasons)) {
    answered ||= "text" in item || item.failed || item.skipped === ALREADY_READ.skipped;
    yield item;
  }
  if (answered) return;
  const [commonest] = [...reasons.values()].sort((a, b) => b.count - a.count);
  const example = commonest ? ` (${commonest.name}: ${commonest.skipped})` : "";
  yield { name, skipped: `it holds nothing readable${example}`, failed: true };
}

/** Shortens long runs of skipped files. */
async function* shortened(items: Items | Iterable<Skipped>, reasons: Reasons = new Map()): Items {
  for await (const item of items) {
    if ("skipped" in item) {
      // A file that could be evidence must not be counted among those that are none.
      const reason = `${item.failed} ${item.unread} ${item.skipped}`;
      const count = (reasons.get(reason)?.count ?? 0) + 1;
      reasons.set(reason, { ...item, count });
      if (count > NAMED_PER_REASON) continue;
    }
    yield item;
  }
  for (const { count, ...last } of reasons.values()) {
    const unnamed = count - NAMED_PER_REASON - 1;
    if (unnamed >= 0) yield { ...last, skipped: last.skipped + (unnamed > 0 ? ` (likewise ${unnamed} more)` : "") };
  }
}

/** Tells whether a file was met before, through a link, a glob or its folder. */
function fileTracker(): (identity: string) => boolean {
  const met = new Set<string>();
  return (identity) => met.size === met.add(identity).size;
}
