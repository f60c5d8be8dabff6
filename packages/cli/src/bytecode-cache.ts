/**
 * Keeps V8's bytecode in the user's own cache folder. V8 runs it unchecked, so a file is used only if nobody else
 * could have written it and its checksum holds.
 */
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { crc32 } from "node:zlib";

/** They come last, since V8 copies bytecode that does not start at a multiple of eight. */
const CHECKSUM_BYTES = 4;
/** Each version of k8slog and of Node has its own, of about two megabytes. */
const MOST_FILES = 8;
const WRITABLE_BY_OTHERS = 0o022;

/** The build leaves bytecode for its own Node in the installation, where it is as much to be trusted as the script. */
export function loadBytecode(name: string, installation: string): Buffer | undefined {
  const built = (): Buffer | undefined => readChecked(name, () => installation);
  const cached = (): Buffer | undefined => readChecked(name, cacheFolder, isPrivate);
  // Under some of Node's options, V8 refuses the build's.
  return process.env.NODE_OPTIONS || process.execArgv.length > 0 ? (cached() ?? built()) : (built() ?? cached());
}

function readChecked(name: string, folder: () => string, isTrusted = (_: Stats): boolean => true): Buffer | undefined {
  try {
    const file = openSync(join(folder(), name), "r");
    const saved = isTrusted(fstatSync(file)) ? readFileSync(file) : undefined;
    closeSync(file);
    const bytecode = saved?.subarray(0, -CHECKSUM_BYTES);
    return bytecode && saved?.readUInt32BE(bytecode.length) === checksum(name, bytecode) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

/** `make` is called only if there is a place for what it makes. */
export function saveBytecode(name: string, make: () => Buffer): void {
  try {
    const folder = cacheFolder();
    if (!makeOwnFolder(folder) || !isPrivate(statSync(folder))) return;
    dropOldest(folder);
    const bytecode = make();
    const saved = Buffer.concat([bytecode, Buffer.alloc(CHECKSUM_BYTES)]);
    saved.writeUInt32BE(checksum(name, bytecode), bytecode.length);
    const partial = join(folder, `${process.pid}.${name}`);
    writeFileSync(partial, saved, { flag: "wx", mode: 0o600 });
    renameSync(partial, join(folder, name));
  } catch {
    // It will only start more slowly.
  }
}

function cacheFolder(): string {
  const { XDG_CACHE_HOME: caches = "" } = process.env;
  return join(isAbsolute(caches) ? caches : join(homedir(), ".cache"), "k8slog");
}

/** Under sudo, the path may be in another user's home. Node's own `recursive` never returns beneath /proc. */
function makeOwnFolder(path: string): boolean {
  if (existsSync(path)) return isOwn(statSync(path));
  if (!makeOwnFolder(dirname(path))) return false;
  mkdirSync(path, 0o700);
  return true;
}

/** It covers the name, so that one version's file cannot pass for another's. */
function checksum(name: string, bytecode: Buffer): number {
  return crc32(bytecode, crc32(name));
}

/** Windows has neither owners' ids nor modes, and keeps a user's folder private by itself. */
function isOwn({ uid }: Stats): boolean {
  return !process.geteuid || uid === process.geteuid();
}

function isPrivate(stats: Stats): boolean {
  return !process.geteuid || (isOwn(stats) && (stats.mode & WRITABLE_BY_OTHERS) === 0);
}

function dropOldest(folder: string): void {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".bytecode"))
    .map((name) => ({ name, time: statSync(join(folder, name)).mtimeMs }))
    .sort((a, b) => b.time - a.time);
  for (const { name } of files.slice(MOST_FILES - 1)) rmSync(join(folder, name));
}
