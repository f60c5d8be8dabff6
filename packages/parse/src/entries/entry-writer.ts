/** Places each entry on its writer's timeline, joins the lines that belong together, and hands the result on. */
import type { Line } from "../block.ts";
import { type Envelope, enclose, envelopeOf, isOwnOutput, NO_ENVELOPE, sameVoice } from "../envelopes/envelope.ts";
import { isSameMoment } from "../envelopes/quoted-time.ts";
import type { LineShape } from "../lines/line-shape.ts";
import { SHORT_LOG } from "../lines/quiet-run.ts";
import type { Section } from "../session/section.ts";
import type { RawEntry, Sink } from "../sink.ts";
import { Calendar, type Stamp } from "../time/calendar.ts";
import type { Channel, Position } from "../time/timeline.ts";
import { Draft } from "./draft.ts";
import { isBareEntry, toEntry, toText } from "./entry.ts";
import { Joiner } from "./joiner.ts";
import { readLogger } from "./loggers.ts";
import { type JoinedLine, PartialLines } from "./partial-lines.ts";
import { Precedent } from "./precedent.ts";

export class EntryWriter {
  private readonly joiner: Joiner;
  private readonly partials = new PartialLines();
  private lastChannel: Channel | undefined;
  private lastFormat = "";
  private lastEnvelope = NO_ENVELOPE;
  /** The section has shown a log that is older than the times in front of its lines, which from then on are ignored. */
  private isQuoting = false;

  constructor(
    public section: Section,
    private readonly sink: Sink,
    private readonly formats: Set<string>,
  ) {
    this.joiner = new Joiner((entry, position) => sink.record(entry, position));
  }

  get inKlogBlock(): boolean {
    return this.joiner.inKlogBlock;
  }

  /** No line is waiting for its other pieces. */
  get isSettled(): boolean {
    return this.partials.isEmpty;
  }

  /** The last entry's, if lines may be passed over in it. */
  get longChannel(): Channel | undefined {
    const channel = this.lastChannel;
    return this.isSettled && channel && channel.timeline.entries > SHORT_LOG ? channel : undefined;
  }

  add(draft: Draft, line: Line): void {
    if (line.envelope) this.enclose(draft, line.envelope);
    if (draft.stream === undefined || (!draft.partial && this.isSettled)) {
      this.addWhole(draft, line, undefined);
      return;
    }
    const joined = this.partials.add(draft, line);
    if (joined) this.addJoined(joined);
  }

  /** For the lines after `line`, if its entry is the one that waits. */
  precedentOf(draft: Draft, shape: LineShape, line: Line): Precedent | undefined {
    const entry = this.joiner.waiting;
    if (line.envelope || entry?.type !== "log" || entry.text !== line.text) return undefined;
    return Precedent.of(draft, shape, entry, (this.lastChannel as Channel).timeline);
  }

  /** Takes an entry by the writer of the last. */
  addNext(entry: RawEntry): void {
    this.joiner.begin(entry, this.step(this.lastChannel as Channel, 1));
  }

  /** Whether a line with no wrapper goes on from the entry before it. */
  continues(line: Line): boolean {
    return this.isSameVoice(line) && this.joiner.continues(line, line.text.trimEnd(), undefined);
  }

  addText(line: Line, body: string, prose: boolean): void {
    const draft = new Draft(body);
    const envelope = envelopeOf(line);
    draft.wrapper = envelope.format;
    if (draft.wrapper !== undefined) readLogger(draft);
    if (!prose && (draft.wrapper !== undefined || isBareEntry(draft))) {
      this.add(draft, line);
      return;
    }
    if (!prose && this.isSameVoice(line) && this.joiner.wraps(line)) return;
    const channel = this.section.partFor(envelope.test).channelFor(envelope.writer);
    this.lastEnvelope = envelope;
    this.joiner.begin(toText(line, body, channel, prose), this.step(channel, prose ? 0 : 1));
  }

  /** Plain text is what every grammar has been tried on, so a line that only repeats it is spared them. */
  addTextAgain(line: Line): boolean {
    const last = this.joiner.waiting;
    if (last?.type !== "text" || last.prose || last.line !== line.number - 1 || last.text !== line.text) return false;
    if (this.lastEnvelope.depth > 0) return false;
    if (this.inKlogBlock || last.endLine !== undefined) return false;
    if (!this.continues(line) && !this.joiner.wraps(line))
      this.joiner.begin({ ...last, line: line.number }, this.step(this.lastChannel as Channel, 1));
    return true;
  }

  addJunk(line: Line): void {
    const channel = this.section.channelFor({});
    this.joiner.begin({ ...toText(line, line.text, channel, true), prose: false }, this.step(channel, 1));
    this.flush();
  }

  skip(lines: number): void {
    if (this.lastChannel) this.step(this.lastChannel, lines);
  }

  /** For lines that repeat the last, `text`, in all but its `clock`. They are skipped if the sink takes them. */
  offerEchoes(text: string, clock: string, delays: readonly number[]): boolean {
    const entry = this.joiner.waiting;
    const channel = this.longChannel;
    if (!channel || channel.test || entry?.type !== "log" || entry.text !== text || entry.endLine) return false;
    const { written, now } = channel.timeline;
    if (entry.time === undefined || entry.time !== written || entry.message.includes(clock)) return false;
    this.flush();
    const times = delays.map((delay) => now + delay);
    const isTaken = this.sink.takesEchoes?.(entry, channel, times) === true;
    if (isTaken) this.skip(times.length);
    return isTaken;
  }

  startSection(section: Section): void {
    this.end();
    this.section = section;
    this.isQuoting = false;
  }

  flush(): void {
    this.joiner.flush();
  }

  end(): void {
    for (const joined of this.partials.drain()) this.addJoined(joined);
    this.flush();
  }

  /** A line with no prefix may go on from one that has. */
  private isSameVoice(line: Line): boolean {
    const envelope = envelopeOf(line);
    return envelope.depth === 0 ? envelope.test === this.lastEnvelope.test : sameVoice(envelope, this.lastEnvelope);
  }

  private enclose(draft: Draft, envelope: Envelope): void {
    const { stamp, format } = envelope;
    if (format !== undefined) this.formats.add(format);
    enclose(draft, envelope);
    if (!stamp || (!isOwnOutput(envelope) && this.quotes(draft, stamp, envelope))) return;
    draft.innerStamp = draft.stamp;
    draft.stamp = stamp;
    draft.stampFormat = "container";
  }

  private quotes({ stamp, writer }: Draft, outer: Stamp, { test }: Envelope): boolean {
    if (this.isQuoting || !stamp || isSameMoment(outer, stamp)) return this.isQuoting;
    const part = this.section.partFor(test);
    part.leave(part.channelFor(writer).timeline);
    // It still tells the year.
    new Calendar(part.hint).read(outer);
    this.isQuoting = true;
    return true;
  }

  private addJoined({ draft, line, endLine }: JoinedLine): void {
    readLogger(draft);
    this.addWhole(draft, line, endLine > line.number ? endLine : undefined);
  }

  private addWhole(draft: Draft, line: Line, endLine: number | undefined): void {
    const section = this.section.partFor(line.envelope?.test);
    const channel = section.channelFor(draft.writer);
    const headless =
      draft.wrapper !== undefined && draft.klogAt < 0 && (draft.format === undefined || this.inKlogBlock);
    if (headless && this.joiner.continues(line, draft.rest.trimEnd(), channel)) return;
    const entry = toEntry(draft, line, channel, section);
    if (channel.timeline.hasEnded) {
      section.leave(channel.timeline);
      this.addWhole(draft, line, endLine);
      return;
    }
    entry.endLine = endLine;
    this.lastEnvelope = envelopeOf(line);
    const { lastChannel } = this;
    const position = this.step(channel, 1);
    this.joiner.begin(entry, position);
    if (entry.format !== this.lastFormat || channel !== lastChannel)
      this.formats.add(draft.wrapper ?? entry.format).add(entry.format);
    this.lastFormat = entry.format;
    this.section.hasEntries = true;
    if (entry.pid === undefined || entry.pid === channel.pid) return;
    if (channel.pid !== undefined) this.sink.restart?.(line.number, entry.time, position);
    channel.pid = entry.pid;
  }

  private step(channel: Channel, entries: number): Position {
    const { timeline } = channel;
    this.lastChannel = channel;
    channel.entries += entries;
    timeline.entries += entries;
    channel.lastIndex = timeline.entries;
    return { channel, index: timeline.entries, at: timeline.now };
  }
}
