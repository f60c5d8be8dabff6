/** Remembers the line before, and takes the short ways with those that resemble it. */
import type { Draft } from "./entries/draft.ts";
import type { EntryWriter } from "./entries/entry-writer.ts";
import type { Precedent } from "./entries/precedent.ts";
import { citedText, envelopeOf, NO_ENVELOPE } from "./envelopes/envelope.ts";
import type { Line } from "./line.ts";
import { type EchoRun, echoRun } from "./lines/echo-run.ts";
import { LineShape } from "./lines/line-shape.ts";
import { LONGEST_ENTRY } from "./lines/long-line.ts";
import { hasOwnHeader, type LineFilter, type QuietRun, quietRun } from "./lines/quiet-run.ts";

export class LastLine {
  /** With whatever stood around it. */
  given = "";
  /** Set while it is a plain entry. */
  private shape: LineShape | undefined;
  private precedent: Precedent | undefined;
  private isInfo = false;
  private isBare = false;

  constructor(private readonly entries: EntryWriter) {}

  /** Call when its entry has been added. */
  note(draft: Draft, line: Line): void {
    this.shape = draft.level && this.mayStandForNext(line) ? LineShape.of(draft, this.given) : undefined;
    this.precedent = this.shape && this.entries.precedentOf(draft, this.shape, line);
    this.isInfo = draft.level === "info";
    this.isBare = !line.envelope;
  }

  forgetShape(): void {
    this.shape = undefined;
    this.precedent = undefined;
  }

  takesAlike(number: number, given: string): boolean {
    const entry = given.length <= LONGEST_ENTRY ? this.precedent?.entryLike(number, given) : undefined;
    if (!entry) return false;
    this.entries.addNext(entry);
    this.isInfo = entry.level === "info";
    this.given = given;
    return true;
  }

  /** Counts the quiet lines from `at` on as entries of its writer, all but the last of them. */
  passQuiet(text: string, at: number, filter: LineFilter): QuietRun | undefined {
    const { shape } = this;
    const channel = shape && this.isInfo ? this.entries.longChannel : undefined;
    const run = shape && channel && quietRun(text, at, this.given, shape, channel, filter);
    if (!run || run.lines < 2) return undefined;
    this.entries.skip(run.lines - 1);
    return run;
  }

  /** The lines from `at` on that only repeat it. */
  echoesAt(text: string, at: number): EchoRun | undefined {
    const { shape, given } = this;
    return shape?.time.isClock && this.isBare && hasOwnHeader(shape) ? echoRun(text, at, given, shape) : undefined;
  }

  /** Offers the sink all but the last of them. */
  passEchoes({ delays }: EchoRun): boolean {
    const { given, shape } = this;
    const clock = shape ? given.slice(shape.time.at, shape.time.secondsEnd) : "";
    return this.entries.offerEchoes(given, clock, delays.slice(0, -1));
  }

  /** The lines after it can be compared with it only if nothing but a time was taken off. */
  private mayStandForNext(line: Line): boolean {
    const { depth, stamp, writer } = envelopeOf(line);
    return citedText(line) === this.given && (depth === 0 || (depth === 1 && !!stamp && writer === NO_ENVELOPE.writer));
  }
}
