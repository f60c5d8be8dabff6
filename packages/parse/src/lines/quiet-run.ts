/** Passes over runs of info lines from one process that hold no phrase anyone is looking for. */
import { klogStamp, quietKlog } from "../generated/klog.ts";
import { logfmtHeader, quietCalico, quietJson, quietLogfmt, quietZap } from "../generated/loggers.ts";
import type { Channel } from "../time/timeline.ts";
import { mayBeGlued, nextEntry } from "./glued.ts";
import { type LineShape, standsAt } from "./line-shape.ts";

/** Tells whether a stretch of a text holds a phrase that is of interest in that log. */
export type LineFilter = (text: string, from: number, to: number, channel: Channel) => boolean;

/** A log of up to this many entries is an excerpt that someone chose, so none of it is passed over. */
export const SHORT_LOG = 100;

export interface QuietRun {
  lines: number;
  /** Where its last line starts. That one is an entry of the same process, but need not be quiet. */
  lastAt: number;
}

/** By format. Each ends before anything that is part of the message, or in klog's case before the caller. */
const INFO_HEADERS = new Map<string | undefined, typeof quietKlog>([
  ["klog", quietKlog],
  ["logfmt", quietLogfmt],
  ["calico", quietCalico],
  ["zap", quietZap],
  ["json", quietJson],
]);
/** The same for lines of any level. */
const ANY_HEADERS = new Map<string | undefined, typeof quietKlog>([
  ["klog", klogStamp],
  ["logfmt", logfmtHeader],
]);
const OPENS_BLOCK = "<".charCodeAt(0);
/** Runtimes split lines at 16 KB, and a piece has to be joined to the next. */
const LONGEST_QUIET = 16_000;

/** Such a line is an entry whatever came before it. */
export function hasOwnHeader({ format }: LineShape): boolean {
  return INFO_HEADERS.has(format);
}

/** The run of quiet lines that starts at `from`, after the info line `last`. */
export function quietRun(
  text: string,
  from: number,
  last: string,
  shape: LineShape,
  channel: Channel,
  filter: LineFilter,
): QuietRun {
  const run = { lines: 0, lastAt: from };
  const infoHeader = INFO_HEADERS.get(shape.format);
  if (!infoHeader) return run;
  // A run stays within the hour and does not go back in it, so no long pause and no step back is missed.
  const { periodEnd, isClock } = shape.time;
  const start = last.slice(0, isClock ? periodEnd - 1 : periodEnd);
  let tens = last.charCodeAt(periodEnd - 1);
  const mayGlue = mayBeGlued(shape);
  let wrapper = "";
  for (let at = from; ; ) {
    // A journal puts the very same before all the lines of one second.
    if (wrapper.length <= periodEnd || !standsAt(wrapper, text, at)) {
      const headerAt = standsAt(start, text, at) ? shape.headerIn(text, at) : -1;
      if (headerAt < 0 || text.charCodeAt(at + periodEnd - 1) < tens) break;
      tens = text.charCodeAt(at + periodEnd - 1);
      wrapper = text.slice(at, headerAt);
    }
    const info = infoHeader(text, at + wrapper.length);
    const header = info ?? ANY_HEADERS.get(shape.format)?.(text, at + wrapper.length);
    const end = text.indexOf("\n", at);
    if (!header || header.end > end || !shape.hasSameProcess(text, header.end)) break;
    run.lines += 1;
    run.lastAt = at;
    if (!info || end - at > LONGEST_QUIET) break;
    if (text.charCodeAt(end - 1) === OPENS_BLOCK || text.charCodeAt(end - 2) === OPENS_BLOCK) break;
    const bodyAt = shape.format === "klog" ? text.indexOf("]", header.end) + 1 : header.end;
    if (filter(text, bodyAt, end, channel) || (mayGlue && nextEntry(shape, text.slice(bodyAt, end), 0) >= 0)) break;
    at = end + 1;
  }
  return run;
}
