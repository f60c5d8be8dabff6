/** A busy program writes many klog lines whose headers differ only in level, time and caller. After the first, little is read. */
import { clockAlone } from "../generated/journal.ts";
import { klogStamp } from "../generated/klog.ts";
import { nextEntry } from "../lines/glued.ts";
import { type LineShape, standsAt } from "../lines/line-shape.ts";
import type { RawEntry } from "../sink.ts";
import type { Stamp } from "../time/calendar.ts";
import type { Timeline } from "../time/timeline.ts";
import { type Draft, trimmedFrom } from "./draft.ts";
import { klogLevel } from "./loggers.ts";

export class Precedent {
  private readonly stamp: Stamp;
  private readonly stampFormat: string;
  /** What stands before the clock, less klog's letter. */
  private readonly day: string;
  private time: string | undefined;

  private constructor(
    draft: Draft,
    private readonly shape: LineShape,
    private readonly entry: RawEntry,
    private readonly timeline: Timeline,
  ) {
    this.stamp = draft.stamp as Stamp;
    this.stampFormat = draft.stampFormat;
    this.day = draft.text.slice(draft.klogAt === 0 ? 1 : 0, shape.time.at);
    this.time = entry.time;
  }

  /** Only an entry whose time comes from its outermost header can stand for others. */
  static of(draft: Draft, shape: LineShape, entry: RawEntry, timeline: Timeline): Precedent | undefined {
    const isDated = draft.stamp?.clock !== undefined && entry.time !== undefined && entry.time === timeline.written;
    return draft.klogAt >= 0 && isDated ? new Precedent(draft, shape, entry, timeline) : undefined;
  }

  /** The entry of a line that is like the last, whose timeline it moves on. */
  entryLike(line: number, text: string): RawEntry | undefined {
    const { shape, day } = this;
    const klogAt = shape.headerIn(text, 0);
    const callerAt = klogAt < 0 ? undefined : klogStamp(text, klogAt)?.end;
    if (callerAt === undefined || !shape.hasSameProcess(text, callerAt)) return undefined;
    const callerEnd = text.indexOf("]", callerAt);
    if (!standsAt(day, text, shape.time.at - day.length) || nextEntry(shape, text, callerEnd + 1) >= 0)
      return undefined;
    const clock = text.slice(shape.time.at, shape.timeEnd(text, 0));
    if (clock !== this.stamp.clock && !this.moveTo(clock)) return undefined;
    const { type, source, format, uptime, writer, pid } = this.entry;
    return {
      type,
      source,
      line,
      endLine: undefined,
      format,
      time: this.time,
      uptime,
      level: klogLevel(text.charAt(klogAt)),
      writer,
      pid,
      caller: text.slice(callerAt, callerEnd),
      message: trimmedFrom(text, callerEnd + 1),
      text,
    };
  }

  private moveTo(clock: string): boolean {
    const { stamp, timeline } = this;
    if (this.shape.klogAt > 0 && clockAlone(clock)?.end !== clock.length) return false;
    stamp.clock = clock;
    this.time = timeline.advance(this.stampFormat, stamp)?.iso;
    return this.time !== undefined && !timeline.hasEnded;
  }
}
