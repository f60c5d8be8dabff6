/** A busy program writes many klog lines whose journal headers differ only in the time. After the first, little is read. */
import { clockAlone } from "../generated/journal.ts";
import { klogStamp } from "../generated/klog.ts";
import { nextJournalEntry } from "../lines/glued.ts";
import type { RawEntry } from "../sink.ts";
import type { Stamp } from "../time/calendar.ts";
import type { Timeline } from "../time/timeline.ts";
import { type Draft, trimmedFrom } from "./draft.ts";
import { klogLevel } from "./loggers.ts";

export class Precedent {
  private time: string | undefined;

  private constructor(
    private header: string,
    private readonly stamp: Stamp,
    private readonly entry: RawEntry,
    private readonly timeline: Timeline,
  ) {
    this.time = entry.time;
  }

  /** Only an entry whose time and process come from the journal's header can stand for others. */
  static of(draft: Draft, entry: RawEntry, timeline: Timeline): Precedent | undefined {
    const { wrapper, klogAt, text, stamp, innerStamp } = draft;
    if (wrapper !== "journal" || klogAt < 0 || text !== entry.text || !stamp) return undefined;
    if (entry.time?.endsWith(innerStamp?.clock ?? "") !== false) return undefined;
    const header = text.slice(0, klogAt);
    return header.endsWith("]: ") ? new Precedent(header, stamp, entry, timeline) : undefined;
  }

  /** The entry of a line that is like the last, whose timeline it moves on. */
  entryLike(line: number, text: string): RawEntry | undefined {
    const callerAt = klogStamp(text, this.header.length)?.end;
    if (callerAt === undefined) return undefined;
    const callerEnd = text.indexOf("]", callerAt);
    if (nextJournalEntry(text, callerEnd + 1) >= 0) return undefined;
    const header = text.slice(0, this.header.length);
    if (header !== this.header && !this.moveTo(header)) return undefined;
    const { type, source, format, uptime, writer, pid } = this.entry;
    return {
      type,
      source,
      line,
      endLine: undefined,
      format,
      time: this.time,
      uptime,
      level: klogLevel(text.charAt(header.length)),
      writer,
      pid,
      caller: text.slice(callerAt, callerEnd),
      message: trimmedFrom(text, callerEnd + 1),
      text,
    };
  }

  private moveTo(header: string): boolean {
    const { stamp, timeline } = this;
    if (stamp.clock === undefined) return false;
    const from = this.header.indexOf(stamp.clock);
    const to = from + stamp.clock.length;
    const isAlike = header.slice(to) === this.header.slice(to) && header.slice(0, from) === this.header.slice(0, from);
    if (!isAlike || clockAlone(header, from)?.end !== to) return false;
    stamp.clock = header.slice(from, to);
    this.header = header;
    this.time = timeline.advance("journal", stamp)?.iso;
    return this.time !== undefined && !timeline.hasEnded;
  }
}
