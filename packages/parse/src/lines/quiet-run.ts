/** Passes over runs of info lines from one process that hold no phrase anyone is looking for. */
import { quietHeader } from "../generated/klog.ts";

/** Tells whether a stretch of a text holds a phrase of interest. */
export type LineFilter = (text: string, from: number, to: number) => boolean;

/** A log of up to this many entries is an excerpt that someone chose, so none of it is passed over. */
export const SHORT_LOG = 100;

/** What the lines of a run share with the one that began it. */
export interface LineShape {
  /** Where the klog header starts. */
  klogAt: number;
  /** The process id as it is printed, and where. Anywhere else, it may be a second entry glued to the line. */
  mark: string;
  markAt: number;
}

export interface QuietRun {
  lines: number;
  /** Where its last line starts. */
  lastAt: number;
}

const OPENS_BLOCK = "<".charCodeAt(0);
/** Runtimes split lines at 16 KB, and a piece has to be joined to the next. */
const LONGEST_QUIET = 16_000;

/** The run of quiet lines that starts at `from`. */
export function quietRun(
  text: string,
  from: number,
  { klogAt, mark, markAt }: LineShape,
  filter: LineFilter,
): QuietRun {
  let lines = 0;
  let lastAt = from;
  let nextMark = text.indexOf(mark, from);
  for (let at = from; nextMark === at + markAt; lines += 1) {
    const header = quietHeader(text, at + klogAt);
    const end = text.indexOf("\n", at);
    if (!header || header.end > end || end - at > LONGEST_QUIET) break;
    if (text.charCodeAt(end - 1) === OPENS_BLOCK || text.charCodeAt(end - 2) === OPENS_BLOCK) break;
    nextMark = text.indexOf(mark, header.end);
    if ((nextMark >= 0 && nextMark < end) || filter(text, header.end, end)) break;
    lastAt = at;
    at = end + 1;
  }
  return { lines, lastAt };
}
