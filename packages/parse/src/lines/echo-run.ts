/** Finds runs of lines that repeat the line before in all but their times, as a program in trouble does for days. */
import { clockMs } from "../time/calendar.ts";
import { isDigit, type LineShape } from "./line-shape.ts";

export interface EchoRun {
  /** For each of its lines, in order, how many milliseconds it came after the line that it repeats. */
  delays: number[];
  /** Where its last line starts. */
  lastAt: number;
}

const KLOG_CLOCK_AT = "I0102 ".length;
const NEWLINE = "\n".charCodeAt(0);

/** The run that starts at `from`. It stays within ten minutes of `last`, and never steps back in time. */
export function echoRun(text: string, from: number, last: string, shape: LineShape): EchoRun {
  const run: EchoRun = { delays: [], lastAt: from };
  const { time, klogAt } = shape;
  const clockEnd = shape.timeEnd(last, 0);
  // Inside a wrapper, klog has a clock of its own.
  const innerAt = klogAt > time.at ? klogAt + KLOG_CLOCK_AT : clockEnd;
  const innerEnd = klogAt > time.at ? last.indexOf(" ", innerAt) : clockEnd;
  const [start, middle, rest] = [last.slice(0, time.periodEnd), last.slice(clockEnd, innerAt), last.slice(innerEnd)];
  const origin = clockMs(last, time.at, clockEnd);
  for (let at = from, latest = 0; at + last.length < text.length; at += last.length + 1) {
    const isEcho =
      text.charCodeAt(at + last.length) === NEWLINE &&
      text.slice(at + innerEnd, at + last.length) === rest &&
      text.startsWith(start, at) &&
      text.startsWith(middle, at + clockEnd) &&
      isSameButForDigits(text, at, last, time.periodEnd, clockEnd) &&
      isSameButForDigits(text, at, last, innerAt, innerEnd);
    const delay = isEcho ? clockMs(text, at + time.at, at + clockEnd) - origin : -1;
    if (delay < latest) break;
    latest = delay;
    run.delays.push(delay);
    run.lastAt = at;
  }
  return run;
}

function isSameButForDigits(text: string, lineAt: number, last: string, from: number, to: number): boolean {
  for (let at = from; at < to; at += 1) {
    const own = text.charCodeAt(lineAt + at);
    const other = last.charCodeAt(at);
    if (own !== other && !(isDigit(own) && isDigit(other))) return false;
  }
  return true;
}
