/** The files below a folder, and the paths that a glob stands for. */

import { type BigIntStats, type Dirent, lstatSync, readlinkSync } from "node:fs";
import { posix } from "node:path";
import { followerFor } from "./container-links.ts";
import { type DiskPath, entriesIn, identityOf, joined, LISTING, onDiskAs, spelled } from "./disk-names.ts";
import { fileBytes } from "./file-bytes.ts";
import { checkEntries } from "./limits.ts";
import { failure, LINK, type Member, SPECIAL_FILE } from "./member.ts";
import { turnIfDue } from "./turns.ts";

/** A file or folder below the top one. */
interface Entry {
  path: string;
  file: DiskPath;
}

/** No link is followed but the kubelet's, so a loop cannot trap the walk and nothing outside a bundle is read. */
export async function folderMembers(folder: DiskPath, signal?: AbortSignal): Promise<Member[]> {
  const members: Member[] = [];
  const follow = followerFor(folder.toString());
  let entries = 0;
  const below: Entry[] = [{ path: "", file: folder }];
  for (const parent of below) {
    await turnIfDue();
    if (signal?.aborted) break;
    const children = entriesOf(parent, members);
    entries += children.length;
    checkEntries(entries);
    for (const child of children) {
      const name = spelled(child.name);
      const entry = { path: parent.path ? `${parent.path}/${name}` : name, file: joined(parent.file, "/", child.name) };
      if (child.isDirectory()) {
        below.push(entry);
        continue;
      }
      const member = fileMember(entry, signal);
      const log = member.target && follow?.(entry.file.toString(), member.target);
      members.push(log ? { ...fileMember({ ...entry, file: log }, signal), leadsTo: member.target } : member);
    }
  }
  return members;
}

/** A folder below the top one that cannot be listed becomes a member that says so. */
function entriesOf({ path, file }: Entry, members: Member[]): Dirent<DiskPath>[] {
  try {
    return entriesIn(file);
  } catch (error) {
    if (path === "") throw error;
    members.push({ path, ...failure(error) });
    return [];
  }
}

function fileMember({ path, file }: Entry, signal?: AbortSignal): Member {
  let stats: BigIntStats;
  try {
    stats = lstatSync(file, { bigint: true });
    if (stats.isSymbolicLink()) return { path, target: spelled(readlinkSync(file, "buffer")), ...LINK };
  } catch (error) {
    return { path, ...failure(error) };
  }
  if (!stats.isFile()) return { path, ...SPECIAL_FILE };
  return {
    path,
    size: Number(stats.size),
    file,
    identity: identityOf(file, stats),
    open: () => fileBytes(file, signal),
  };
}

/**
 * The paths that `pattern` stands for, sorted, as a shell would give them; none if it matches nothing.
 * A name that exists stands for itself, whatever characters it has.
 */
export async function expandGlob(pattern: string): Promise<string[]> {
  return (await globMatches(pattern)).paths;
}

/** As in a shell, `(1)` is no pattern. `@(a|b)` and `(a|b)` are. */
const PLAIN_BRACKETS = /(?<![@?*+!\\])\(([^()|]*)\)/g;

/** With the links that `**` met and passed over. */
export async function globMatches(pattern: string): Promise<{ paths: string[]; links: string[] }> {
  if (!/[*?[{(]/.test(pattern) || exists(pattern)) return { paths: [pattern], links: [] };
  const { default: glob } = await import("fast-glob");
  const options = { onlyFiles: false, followSymbolicLinks: false, suppressErrors: true, objectMode: true } as const;
  const [folder, rest] = splitAtExisting(process.platform === "win32" ? pattern.replaceAll("\\", "/") : pattern);
  const inFolder = await glob(rest.replace(PLAIN_BRACKETS, "\\($1\\)"), {
    ...options,
    cwd: folder || ".",
    fs: LISTING,
  });
  const found = inFolder.map(({ path, dirent }) => ({ path: folder + path, dirent }));
  // `**` walks into bundles, so it keeps to the rules of a folder: no links and no pipes.
  const wanted = pattern.includes("**") ? found.filter(({ dirent }) => dirent.isFile() || dirent.isDirectory()) : found;
  const paths = new Set(wanted.map(({ path }) => path));
  const links = found.filter(({ path, dirent }) => dirent.isSymbolicLink() && !paths.has(path)).map(({ path }) => path);
  const outermost = (all: Iterable<string>): string[] =>
    [...all].filter((path) => !paths.has(posix.dirname(path))).sort();
  return { paths: outermost(paths), links: outermost(links) };
}

/** The folders that a pattern starts with stand for themselves too, as `bundle [1]/` does. */
function splitAtExisting(pattern: string): [folder: string, rest: string] {
  const ends = Array.from(pattern.matchAll(/\/(?=[^/])/g), ({ index }) => index + 1);
  const end = ends.findLast((each) => exists(pattern.slice(0, each))) ?? 0;
  return [pattern.slice(0, end), pattern.slice(end)];
}

function exists(path: string): boolean {
  try {
    return onDiskAs(path).some((file) => lstatSync(file));
  } catch {
    return false;
  }
}
