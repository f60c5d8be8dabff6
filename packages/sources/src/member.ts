/** One file of a folder or archive, before it is opened. */

import type { Bytes } from "./bytes.ts";
import type { DiskPath } from "./disk-names.ts";

export type Member = {
  /** Below the folder or inside the archive, with `/` between the parts. */
  path: string;
  /** For a hard link in a tar: the earlier member that has its bytes. */
  sameAs?: string;
  /** For a symbolic link. */
  target?: string;
  /** For a link that was followed: its target, whose name may say more. */
  leadsTo?: string;
} & (Contents | Refusal);

export interface Contents {
  size: number;
  open(): Bytes;
  /** Where it lies on disk, if it does, and what tells it from other files there. */
  file?: DiskPath;
  identity?: string;
}

export interface Refusal {
  skipped: string;
  failed: boolean;
  unread?: boolean;
}

export function hasBytes(member: Member): boolean {
  return "open" in member && member.size > 0;
}

export const LINK: Refusal = { skipped: "a link, which is followed only when you name it", failed: false };
export const LINK_TO_UNREAD: Refusal = {
  skipped: "a link to something that is not in the input; add that, or name the link to have it followed",
  failed: false,
  unread: true,
};
export const OWN_REPORT: Refusal = { skipped: "a report of k8slog's own", failed: false };
export const SPECIAL_FILE: Refusal = { skipped: "a pipe, socket or device, not a file", failed: false };
export const ALREADY_READ: Refusal = { skipped: "the same as another file, which was read", failed: false };

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  ELOOP: "a loop of links",
  EISDIR: "a folder, not a file",
  ENAMETOOLONG: "the name is too long for a file",
};

export function failure(error: unknown): Refusal {
  if (!(error instanceof Error)) return { skipped: String(error), failed: true };
  return { skipped: SYSTEM_ERRORS[(error as NodeJS.ErrnoException).code ?? ""] ?? error.message, failed: true };
}

export function damaged(format: string, how: "cut short" | "corrupt" | "cut short or corrupt"): Error {
  return new Error(`the ${format} data is ${how}; only the part before that was read`);
}

export function wrongChecksum(format: string): Error {
  return new Error(`the ${format} data is corrupt: its checksum does not match, so lines quoted from it may be wrong`);
}

/** An archive's own spelling of a path, less `./`, a leading `/` and Windows' backslashes. */
export function memberPath(name: string): string {
  return name.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
}

/** By code unit, so that the locale has no say. */
export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}
