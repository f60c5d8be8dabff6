/**
 * File names that are not UTF-8, as a Latin-1 system or an old zip leaves them. Node turns their stray bytes into
 * U+FFFD, in a listing and on the command line, and the name then opens nothing.
 */

import { isUtf8 } from "node:buffer";
import { type BigIntStats, type Dirent, readdir, readdirSync } from "node:fs";

export type DiskPath = string | Buffer;

const REPLACED = "\ufffd";

/** The files that `path` could stand for: itself, unless some of its bytes were replaced. */
export function onDiskAs(path: string): DiskPath[] {
  const at = path.lastIndexOf(REPLACED);
  if (at < 0 || process.platform === "win32") return [path];
  const start = path.lastIndexOf("/", at) + 1;
  const end = `${path}/`.indexOf("/", at);
  const found = onDiskAs(path.slice(0, start)).flatMap((folder) =>
    namesIn(folder || ".")
      .filter((name) => name.toString() === path.slice(start, end))
      .map((name) => joined(folder, name, path.slice(end))),
  );
  return found.length > 0 ? found : [path];
}

/** For fast-glob's `fs`: lets it into a folder with such a name. */
export const LISTING = {
  readdir: ((path: string, ...rest: [never, never]) => readdir(onDiskAs(path)[0] ?? path, ...rest)) as typeof readdir,
};

/** Names are kept as bytes only where they must be, since that takes twice as long. */
export function entriesIn(folder: DiskPath): Dirent<DiskPath>[] {
  const entries = typeof folder === "string" ? readdirSync(folder, { withFileTypes: true }) : undefined;
  const areText = entries?.every(({ name }) => !name.includes(REPLACED));
  return entries && areText ? entries : readdirSync(folder, { withFileTypes: true, encoding: "buffer" });
}

export function joined(...parts: DiskPath[]): DiskPath {
  if (parts.every((part) => typeof part === "string")) return parts.join("");
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** The same for one file under any name. Some network file systems give every file the inode 0. */
export function identityOf(file: DiskPath, stats: BigIntStats | undefined): string {
  return stats?.ino ? `${stats.dev}:${stats.ino}` : Buffer.from(file).toString("latin1");
}

/** For people to read: each part as UTF-8 if it is that, else as Latin-1. */
export function spelled(path: DiskPath): string {
  if (typeof path === "string" || isUtf8(path)) return path.toString();
  return path.toString("latin1").replace(/[^/]+/g, (part) => {
    const bytes = Buffer.from(part, "latin1");
    return isUtf8(bytes) ? bytes.toString() : part;
  });
}

function namesIn(folder: DiskPath): Buffer[] {
  try {
    return readdirSync(folder, { encoding: "buffer" }).sort(Buffer.compare);
  } catch {
    return [];
  }
}
