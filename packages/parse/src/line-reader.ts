/** Decides what each line is: part of a block, a frame, a log entry, the rest of one, or plain text. */
import { type BlockContext, type BlockOpener, brokenOff, type Line, type Listing } from "./block.ts";
import { Draft } from "./entries/draft.ts";
import { EntryWriter } from "./entries/entry-writer.ts";
import { isPrettyField, openJournalFields, openPrettyJournal } from "./entries/journal-fields.ts";
import { parseJsonObject, readJsonEntry, unwrapJson } from "./entries/json-entry.ts";
import { readLogger } from "./entries/loggers.ts";
import { unwrap } from "./entries/wrappers.ts";
import { envelopeOf, isOwnOutput, NO_ENVELOPE } from "./envelopes/envelope.ts";
import { type BareReader, Unpacker } from "./envelopes/unpacker.ts";
import { jsonMemberStart } from "./generated/documents.ts";
import { jsonFraming } from "./generated/journal.ts";
import { machineOf, openHostState, readHostLine } from "./host/index.ts";
import { kubectlOpener, mayHoldObjects, readObjectLine, startsObjects } from "./kubectl/index.ts";
import { LastLine } from "./last-line.ts";
import { nextEntry } from "./lines/glued.ts";
import { isTooLong, LONGEST_ENTRY } from "./lines/long-line.ts";
import { indentOf, undecorate } from "./lines/undecorate.ts";
import { detached } from "./message/plain.ts";
import { OpenBlock } from "./open-block.ts";
import type { Writer } from "./records.ts";
import type { Command } from "./session/command.ts";
import type { Frame } from "./session/frame.ts";
import { Section } from "./session/section.ts";
import { SessionReader } from "./session/session-reader.ts";
import type { RawRecord, Sink } from "./sink.ts";
import { AwaitingOutcome } from "./test-runs/awaiting-outcome.ts";

export class LineReader implements BlockContext, BareReader {
  readonly formats = new Set<string>();
  /** The first reason for which a part was not read. */
  loss: string | undefined;
  command: Command | undefined;
  readonly last: LastLine;
  private readonly entries: EntryWriter;
  private readonly openKubectl: BlockOpener;
  private readonly session: SessionReader;
  private readonly unpacker: Unpacker;
  private readonly records: AwaitingOutcome;
  private readonly block = new OpenBlock();
  /** Nothing had to be taken off the latest line that was looked at for it. */
  private isBare = true;
  /** A command line that ends in a backslash, or a lone `{`: the next line tells what it is. */
  private held: Line | undefined;
  /** The entries after the first on one line. */
  private glued: Line | undefined;
  /** The latest line that starts like JSON and is none. */
  private brokenJson: Line | undefined;

  constructor(
    readonly source: string,
    private readonly origin: Writer,
    listing: Listing,
    sink: Sink,
  ) {
    this.records = new AwaitingOutcome(sink);
    this.unpacker = new Unpacker(this, origin.pod !== undefined);
    this.entries = new EntryWriter(new Section(source, { writer: origin, listing }), this.records, this.formats);
    this.last = new LastLine(this.entries);
    this.session = new SessionReader(
      source,
      origin,
      this.entries,
      (record) => this.emit(record),
      (row) => sink.container?.(row),
    );
    this.openKubectl = kubectlOpener(this);
  }

  get listing(): Listing {
    return this.entries.section.listing;
  }

  get isPodLog(): boolean {
    return this.origin.pod !== undefined;
  }

  get program(): string | undefined {
    return this.command?.program ?? this.origin.program;
  }

  get machine(): BlockContext["machine"] {
    return machineOf(this.origin, this.command);
  }

  read(number: number, given: string): void {
    if (this.last.takesAlike(number, given)) return;
    const line = { number, text: given, envelope: undefined };
    const isNext = !this.unpacker.isHolding;
    const isBare = this.isBare && isNext && this.block.envelope === NO_ENVELOPE && given.length <= LONGEST_ENTRY;
    // What looks like a quote mark or a border here is the block's own text.
    if (isBare && this.takesIndented(line)) return;
    if (isBare && this.block.makesClaims && this.undecorated(line) === line && this.block.claims(line)) return;
    const isRepeat = given === this.last.given && !this.block.isOpen && !this.held;
    this.last.given = given;
    if (isRepeat && this.entries.addTextAgain(line)) return;
    this.last.forgetShape();
    if (given.length > LONGEST_ENTRY && isNext && this.readsAsObjects(line, 0)) return;
    if (given.length <= LONGEST_ENTRY && this.unpacker.passesOver(given)) {
      this.isBare = true;
      this.readBare(line);
    } else this.unpacker.read(line);
  }

  undecorated(line: Line): Line {
    const { number, envelope } = line;
    const whole = isTooLong(line.text) ? this.shortened(line).text : line.text;
    const text = envelope && isOwnOutput(envelope) ? whole : undecorate(whole, this.entries.inKlogBlock);
    if (!envelope) this.isBare = text === line.text;
    return text === line.text ? line : { number, text, envelope };
  }

  takesIndented(line: Line): boolean {
    const { block } = this;
    return block.isAround(line) && !this.held && envelopeOf(line).depth === block.envelope.depth && block.offer(line);
  }

  interrupt(): void {
    this.block.close();
    this.entries.flush();
  }

  readBare(line: Line): void {
    this.readOne(line);
    this.readGlued();
  }

  /** Gives out the entry that is waiting to see whether the next line goes on from it. */
  flush(): void {
    this.unpacker.flush();
    this.entries.flush();
    this.records.flush();
  }

  /** `unendedLine` is the number of a last line that has no newline. */
  end(unendedLine: number | undefined): void {
    this.unpacker.end();
    const { brokenJson } = this;
    if (brokenJson && brokenJson.number === unendedLine && jsonMemberStart(brokenJson.text))
      this.noteLoss(brokenOff("JSON", unendedLine));
    if (this.held) this.readAfterHeld(this.held, undefined);
    this.block.close();
    this.entries.end();
    this.records.flush();
  }

  emit(record: RawRecord): void {
    // An export's line numbers do not tell which of two lists is the later, so no list in one shows that an object is gone.
    if (record.type === "object" && record.object.kind === "List" && this.block.envelope.isRow) return;
    this.entries.flush();
    const { test } = this.block.envelope;
    this.records.record(test ? { ...record, test } : record);
  }

  giveBack(given: Line): void {
    const line = { envelope: this.block.envelope, ...given };
    this.block.aside(() => {
      if (!this.readEntry(line, indentOf(line.text), true) && !this.entries.continues(line))
        this.session.readText(line);
      this.readGlued();
    });
  }

  sawFormat(format: string): void {
    this.formats.add(format);
  }

  noteLoss(reason: string): void {
    this.loss ??= reason;
  }

  private readGlued(): void {
    while (this.glued !== undefined) {
      const rest = this.glued;
      this.glued = undefined;
      this.readOne(rest);
      this.last.forgetShape();
    }
  }

  private readOne(line: Line): void {
    const { text } = line;
    this.last.forgetShape();
    if (this.held && this.readAfterHeld(this.held, line)) return;
    if (!this.block.isOpen) this.block.turnTo(line);
    const indent = indentOf(text);
    if (this.block.isAround(line) && this.block.mayHave(line) && this.block.offer(line)) return;
    if (!this.block.isOpen && readHostLine(line, this)) return;
    if (this.readEntry(line, indent, false)) return;
    if (this.block.isOpen || !isBinary(text)) this.readOther(line);
    else this.entries.addJunk(line);
  }

  private readEntry(line: Line, indent: number, isGivenBack: boolean): boolean {
    const draft = new Draft(line.text);
    draft.at = indent;
    if (line.text[indent] === "{" || jsonFraming(line.text, indent)) {
      if (this.readJsonLine(draft, line, isGivenBack)) return true;
    }
    if (line.text[indent] === "[" && this.readsAsObjects(line, indent)) return true;
    if (line.text.length > LONGEST_ENTRY) return this.readEntry(this.shortened(line), indent, isGivenBack);
    unwrap(draft);
    if (!draft.partial && (draft.stream === undefined || this.entries.isSettled)) readLogger(draft);
    if (!draft.wrapper && !draft.format) return false;
    // The header of `journalctl -o verbose` begins with a time too.
    if (!draft.wrapper && draft.format === "dated" && line.text.includes(" [s=")) return false;
    if (lacksOwnHeader(draft) && !isGivenBack && this.unpacker.takesUnknown(line)) return true;
    const glueAt = gluedEntryAt(draft, line.text);
    if (glueAt > 0) {
      this.readEntry({ ...line, text: line.text.slice(0, glueAt) }, indent, true);
      this.glued = { ...line, text: line.text.slice(glueAt) };
      return true;
    }
    this.block.closeForEntry(line);
    this.entries.add(draft, line);
    if (!isGivenBack && indent === 0) this.last.note(draft, line);
    return true;
  }

  private readJsonLine(draft: Draft, line: Line, isGivenBack: boolean): boolean {
    const start = line.text.indexOf("{");
    const value = parseJsonObject(line.text.slice(start));
    if (!isGivenBack && this.unpacker.takesJson(line, value)) return true;
    if (!value) {
      if (this.readsAsObjects(line, start)) return true;
      this.brokenJson = line;
      return false;
    }
    if (unwrapJson(draft, value)) {
      if (!draft.partial && this.entries.isSettled) readLogger(draft);
    } else {
      if (this.block.mayHave(line)) return false;
      if (mayHoldObjects(value) && this.readObjects(line, start)) return true;
      draft.markHeader();
      if (!readJsonEntry(draft, value)) return false;
    }
    this.block.closeForEntry(line);
    if (draft.text.length - draft.at > LONGEST_ENTRY) draft.replace(this.shortened({ ...line, text: draft.rest }).text);
    this.entries.add(draft, line.text.length > LONGEST_ENTRY ? this.shortened(line) : line);
    if (!isGivenBack && start === 0) this.last.note(draft, line);
    return true;
  }

  private readsAsObjects(line: Line, start: number): boolean {
    return !this.block.isOpen && startsObjects(line.text, start) && this.readObjects(line, start);
  }

  private readObjects(line: Line, start: number): boolean {
    this.block.turnTo(line);
    return readObjectLine(line, start, this);
  }

  private readOther(given: Line): void {
    const line = given.text.length > LONGEST_ENTRY ? this.shortened(given) : given;
    const frame = this.session.frameOf(line);
    if (frame) this.readFrame(frame, line);
    else if (this.block.offer(line) || this.entries.continues(line)) return;
    else if (line.text.trimEnd() === "{") this.held = { ...line, text: "{" };
    else if (line.text.trim() !== "") this.openBlockOrText(line);
  }

  private openBlockOrText(line: Line): void {
    this.block.turnTo(line);
    const block = openJournalFields(line, this.addJournalEntry) ?? this.openKubectl(line) ?? openHostState(line, this);
    this.block.open(block, indentOf(line.text));
    if (block) this.entries.flush();
    else if (!this.unpacker.takesUnknown(line)) this.session.readText(line);
  }

  private readonly addJournalEntry = (draft: Draft, line: Line): void => {
    readLogger(draft);
    this.entries.add(draft, { ...line, envelope: { ...this.block.envelope, cited: undefined } });
  };

  private readAfterHeld(held: Line, line: Line | undefined): boolean {
    this.held = undefined;
    if (held.text !== "{") {
      const joined = { ...held, text: `${held.text.trimEnd().slice(0, -1)} ${line?.text.trim() ?? ""}` };
      this.readOther(joined);
      return true;
    }
    if (line && isPrettyField(line.text)) {
      this.block.turnTo(line);
      this.block.open(openPrettyJournal(line, this.addJournalEntry, this), 0);
      return true;
    }
    this.openBlockOrText(held);
    return false;
  }

  private readFrame(frame: Frame, line: Line): void {
    if (frame.context) this.unpacker.flush();
    this.block.turnTo(line);
    const goesOn =
      typeof frame.is !== "string" && line.text.trimEnd().endsWith("\\") && line.text.length < LONGEST_ENTRY;
    if (frame.context) this.command = typeof frame.is === "string" ? undefined : frame.is;
    if (goesOn) this.held = line;
    else this.session.readFrame(frame, line);
  }

  private shortened({ number, text, envelope }: Line): Line {
    this.noteLoss(`only the first 64 KB of longer lines were read, from line ${number} on`);
    return { number, text: detached(text.slice(0, LONGEST_ENTRY)), envelope };
  }
}

/** No more than a date or a word in brackets was found, or what only looks like a journal's header. */
function lacksOwnHeader({ format, pid, stream }: Draft): boolean {
  return (
    (format === undefined || format === "dated" || format === "kubeadm") && pid === undefined && stream === undefined
  );
}

function gluedEntryAt(draft: Draft, line: string): number {
  if (!draft.isDecoded) return nextEntry(draft, line, draft.at);
  return draft.wrapper === "journal" ? nextEntry(draft, line, line.indexOf("]: ") + 3) : -1;
}

/** Bytes that are not text, in the middle of a log. No grammar need look at them. */
function isBinary(text: string): boolean {
  return text.includes("\ufffd") && /^(?:[^\ufffd]{0,12}\ufffd){6}/.test(text);
}
