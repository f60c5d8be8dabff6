/** How an entry's line was laid out. A busy program's next lines differ from it only in their times and messages. */
import type { Draft } from "../entries/draft.ts";
import type { Stamp } from "../time/calendar.ts";

/** Where the outermost time stands in a line: a clock, or seconds since 1970 or since the boot. */
interface TimePlace {
  at: number;
  /** Lines that are the same up to here are at most ten minutes apart. */
  periodEnd: number;
  /** A fraction may follow, with any number of digits. */
  secondsEnd: number;
  isClock: boolean;
}

export class LineShape {
  readonly format: string | undefined;
  readonly wrapper: string | undefined;
  readonly klogAt: number;
  /** What stands between a wrapper's time and the logger's header. Unset if the time is the logger's own. */
  private readonly afterTime: string | undefined;
  /** The process id as klog prints it, unless the wrapper has one. */
  private readonly pid: string | undefined;

  private constructor(
    { format, wrapper, klogAt, pid }: Draft,
    given: string,
    readonly time: TimePlace,
    private readonly headerAt: number,
  ) {
    this.format = format;
    this.wrapper = wrapper;
    this.klogAt = klogAt;
    this.afterTime = time.at < headerAt ? given.slice(this.timeEnd(given, 0), headerAt) : undefined;
    this.pid = klogAt >= 0 && !this.afterTime?.endsWith("]: ") ? ` ${pid} ` : undefined;
  }

  /** `given` is the whole line, with any prefix. */
  static of(draft: Draft, given: string): LineShape | undefined {
    const { stamp, headerFromEnd } = draft;
    if (!stamp || headerFromEnd === undefined) return undefined;
    const time = placeOf(stamp, given);
    return time && new LineShape(draft, given, time, given.length - headerFromEnd);
  }

  /** In the line that starts at `at`. */
  timeEnd(text: string, at: number): number {
    let end = at + this.time.secondsEnd;
    if (end >= text.length || (text[end] !== "." && text[end] !== ",")) return end;
    for (end += 1; end < text.length && isDigit(text.charCodeAt(end)); ) end += 1;
    return end;
  }

  /** Where the logger's header starts in the line at `at`, or -1 if it is wrapped otherwise. */
  headerIn(text: string, at: number): number {
    const { afterTime } = this;
    if (afterTime === undefined) return at + this.headerAt;
    const from = this.timeEnd(text, at);
    return standsAt(afterTime, text, from) ? from + afterTime.length : -1;
  }

  /** `callerAt` is where klog's header names the source file. */
  hasSameProcess(text: string, callerAt: number): boolean {
    const { pid } = this;
    return pid === undefined || standsAt(pid, text, callerAt - pid.length);
  }
}

/** Faster than `startsWith`, which compares one character at a time, and than `===`, which leaves slices to the runtime. */
export function standsAt(part: string, text: string, at: number): boolean {
  return text.slice(at, at + part.length).includes(part);
}

function placeOf({ clock, epoch, uptime }: Stamp, line: string): TimePlace | undefined {
  const written = clock ?? epoch ?? uptime;
  const at = written === undefined ? -1 : line.indexOf(written);
  if (at < 0) return undefined;
  if (clock !== undefined)
    return { at, periodEnd: at + "15:0".length, secondsEnd: at + "15:04:05".length, isClock: true };
  const secondsEnd = line.indexOf(".", at);
  return { at, periodEnd: Math.max(0, secondsEnd - 2), secondsEnd, isClock: false };
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}
