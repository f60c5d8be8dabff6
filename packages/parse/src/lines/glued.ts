/** Splits a line that holds several entries because its newlines were lost or were carriage returns. */
import type { Draft } from "../entries/draft.ts";
import { journalHeader } from "../entries/journal-header.ts";
import { klogHeader } from "../generated/klog.ts";
import { monthNumber } from "../time/months.ts";

/** Enough for the longest stamp, host and unit. */
const LONGEST_HEADER = 120;
const KLOG_CLOCK = /[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} /g;

const TAG_END = "]: ";

type Shape = Pick<Draft, "wrapper" | "klogAt">;

/** Only these headers can be told within a line. */
export function mayBeGlued({ wrapper, klogAt }: Shape): boolean {
  return wrapper === "journal" || (!wrapper && klogAt >= 0);
}

/** Where a second entry like the first begins, or -1. */
export function nextEntry(shape: Shape, line: string, bodyAt: number): number {
  if (!mayBeGlued(shape)) return -1;
  return shape.wrapper ? nextJournalEntry(line, bodyAt) : nextKlogEntry(line, bodyAt);
}

function nextJournalEntry(line: string, bodyAt: number): number {
  const tagAt = line.indexOf(TAG_END, bodyAt);
  if (tagAt < 0 || !/\d:\d\d:\d\d/.test(line.slice(Math.max(bodyAt, tagAt - LONGEST_HEADER), tagAt))) return -1;
  for (let at = Math.max(bodyAt, tagAt - LONGEST_HEADER); at < tagAt; at += 1) {
    const header = journalHeader(line, at);
    // A month would otherwise take in the last letters of the entry before it.
    if (header?.end === tagAt + TAG_END.length && (header.month === undefined || monthNumber(header.month))) return at;
  }
  return -1;
}

/** One that follows a colon or stands in quotes is part of the message. */
function nextKlogEntry(line: string, bodyAt: number): number {
  if (!line.includes(".go:", bodyAt)) return -1;
  KLOG_CLOCK.lastIndex = bodyAt;
  const at = KLOG_CLOCK.exec(line)?.index ?? -1;
  if (at < 0 || !klogHeader(line, at)) return -1;
  const before = line.slice(bodyAt, at).trimEnd();
  return before.endsWith(":") || hasOpenQuote(before) ? -1 : at;
}

export function hasOpenQuote(text: string): boolean {
  let open = false;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) {
    if (text[at - 1] !== "\\") open = !open;
  }
  return open;
}
