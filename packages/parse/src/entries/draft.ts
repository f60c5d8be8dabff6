/** What is known of a line while its wrappers and its header are taken off. */
import type { Level, Writer } from "../records.ts";
import type { Stamp } from "../time/calendar.ts";

export class Draft {
  /** Where the part not yet read starts. */
  at = 0;
  /** The outermost wrapper, and the format of the message inside. */
  wrapper: string | undefined = undefined;
  format: string | undefined = undefined;
  /** The outermost time is the one that all of a log's lines share. */
  stamp: Stamp | undefined = undefined;
  stampFormat = "";
  innerStamp: Stamp | undefined = undefined;
  readonly writer: Writer = {
    node: undefined,
    program: undefined,
    namespace: undefined,
    pod: undefined,
    container: undefined,
    label: undefined,
  };
  pid: string | undefined = undefined;
  level: Level | undefined = undefined;
  caller: string | undefined = undefined;
  /** Where the klog header starts. */
  klogAt = -1;
  /** How far from the line's end the logger's header starts, if it stands there as the logger wrote it. */
  headerFromEnd: number | undefined = undefined;
  /** The text is no longer that of the line. */
  isDecoded = false;
  /** The container stream on which this line goes on in the next one. */
  stream: string | undefined = undefined;
  partial = false;

  constructor(public text: string) {}

  get rest(): string {
    return this.text.slice(this.at);
  }

  /** Goes on reading in text that was decoded from the line. */
  replace(text: string): void {
    this.text = text;
    this.at = 0;
    this.isDecoded = true;
  }

  markHeader(): void {
    if (!this.isDecoded) this.headerFromEnd = this.text.length - this.at;
  }

  stampWith(format: string, stamp: Stamp): void {
    if (this.stamp) {
      this.innerStamp ??= stamp;
      return;
    }
    this.stamp = stamp;
    this.stampFormat = format;
  }
}

const isVisibleAscii = (code: number): boolean => code > 32 && code < 127;

/** `text.slice(from).trim()`, at a fraction of the cost when there is no more than one space to take off. */
export function trimmedFrom(text: string, from: number): string {
  const start = from < text.length && text.charCodeAt(from) === 32 ? from + 1 : from;
  const isTrim =
    start < text.length && isVisibleAscii(text.charCodeAt(start)) && isVisibleAscii(text.charCodeAt(text.length - 1));
  return isTrim ? text.slice(start) : text.slice(start).trim();
}

const LEVELS = new Map<string, Level>(
  Object.entries({
    debug: "tTdD",
    info: "iInN",
    warning: "wW",
    error: "eEsS",
    fatal: "cCfFpP",
  }).flatMap(([level, letters]) => [...letters].map((letter) => [letter, level as Level])),
);

/** Loggers spell their levels in many ways, and the first letter nearly always tells. */
export function levelNamed(name: string | undefined): Level | undefined {
  if (name === undefined) return undefined;
  const level = LEVELS.get(name.charAt(0));
  return (level === "debug" || level === "error") && /^(dpanic|emerg)/i.test(name) ? "fatal" : level;
}
