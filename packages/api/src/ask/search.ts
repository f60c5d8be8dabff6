/** Finds lines as grep does, and gives each as the record that it is part of. */
import { maskLines, SECRET_REACH } from "@k8slog/diagnose/mask-lines";
import { nameOf } from "@k8slog/diagnose/views/happenings";
import { writerName } from "@k8slog/diagnose/views/writers";
import type { EventRecord, ObjectRecord, Position, RawRecord } from "@k8slog/parse";
import type { Found } from "./matches.ts";
import { split } from "./revisit.ts";

/** The other fields of an event in a dump are no further than this from its message. */
const EVENT_REACH = 30;
const BLOCKS_AROUND = 3;
/** Masking is slow, and matches may be far apart or on every line. */
const MASKED_AT_ONCE = 12;

/** Lines that were read together. Those around them tell what is a secret, as a name does of the value below it. */
class Block {
  private readonly before: string[];
  private readonly after: string[] = [];
  private around: { lines: string[]; start: number } | undefined;
  private readonly shown: string[] = [];

  constructor(
    private readonly text: string,
    earlier: readonly Block[],
  ) {
    this.before = earlier.map((block) => block.text);
    for (const block of earlier) block.after.push(text);
  }

  masked(at: number): string {
    if (this.shown[at] === undefined) {
      this.around ??= this.withNeighbours();
      const { lines, start } = this.around;
      const first = Math.max(0, start + at - SECRET_REACH);
      const near = lines.slice(first, start + at + MASKED_AT_ONCE + SECRET_REACH);
      const from = start + at - first;
      for (const [next, text] of maskLines(near, from, from + MASKED_AT_ONCE).entries()) this.shown[at + next] = text;
    }
    return this.shown[at] ?? "";
  }

  private withNeighbours(): { lines: string[]; start: number } {
    const before = split(this.before.join("")).slice(-SECRET_REACH);
    const after = split(this.after.join("")).slice(0, SECRET_REACH);
    return { lines: [...before, ...split(this.text), ...after], start: before.length };
  }
}

/** In one source. A line that matches waits for the record that it is part of. */
export class Search {
  /** By line, its text. That is masked only if no record brings its own. */
  private readonly hits = new Map<number, () => string>();
  private readonly objects: ObjectRecord[] = [];
  private readonly eventLines: number[] = [];
  private latest: Block[] = [];

  constructor(
    private readonly source: string,
    private readonly pattern: RegExp,
    private readonly add: (found: Found) => void,
  ) {}

  get isWaiting(): boolean {
    return this.hits.size > 0;
  }

  lines(text: string, first: number): void {
    const block = new Block(text, this.latest);
    this.latest = [...this.latest, block].slice(-BLOCKS_AROUND);
    if (!this.pattern.test(text)) return;
    for (const [at, line] of split(text).entries())
      if (this.pattern.test(line)) this.hits.set(first + at, () => block.masked(at));
  }

  record(record: RawRecord, position: Position | undefined, isWithin: boolean): void {
    if (record.type === "event") this.event(record, isWithin);
    else if (this.isWaiting && record.type === "object") this.objects.push(record);
    else if (this.isWaiting && position) this.entry(record, position, isWithin);
  }

  private entry(record: RawRecord, position: Position, isWithin: boolean): void {
    const { source, line, endLine = line } = record;
    const [hit] = this.claim(line, endLine);
    if (!hit || !isWithin) return;
    const { writer } = position.channel;
    const isOwn = record.type === "log" && this.pattern.test(record.text);
    const text = isOwn ? record.text : hit.text();
    const message = isOwn && this.pattern.test(record.message) ? record.message : undefined;
    const by = [writerName(writer), !writer.pod && writer.node].filter(Boolean).join(" on ") || undefined;
    this.add({
      source,
      line: isOwn ? line : hit.line,
      text,
      message,
      wording: isOwn ? record.message : text,
      writer: by,
      record,
      position,
    });
  }

  end(): void {
    for (const record of this.objects) {
      const isShared = record.view === "json" && record.endLine === undefined;
      if (isShared || record.object.name === "") continue;
      for (const { line, text } of this.claim(record.line, record.endLine ?? record.line))
        this.addLine(line, text(), nameOf(record.object), record);
    }
    for (const line of this.eventLines) this.claim(line - EVENT_REACH, line + EVENT_REACH);
    for (const [line, text] of this.hits) this.addLine(line, text());
  }

  private event(record: EventRecord, isWithin: boolean): void {
    const { source, line, endLine = line, object, reason, message } = record;
    const wording = `${reason}: ${message}`;
    const writer = object && nameOf(object);
    const isRow = !record.text.startsWith(wording);
    const isHit = isRow && this.claim(line, endLine).length > 0;
    if (!isHit && !this.pattern.test(wording) && !this.pattern.test(object?.name ?? "")) return;
    if (!isRow) this.eventLines.push(line);
    const text = isRow || !writer ? record.text : `${writer}: ${wording}`;
    if (isWithin)
      this.add({
        source,
        line,
        text,
        message: wording,
        wording,
        writer: `events${writer ? ` of ${writer}` : ""}`,
        record,
      });
  }

  private addLine(line: number, text: string, writer?: string, record?: RawRecord): void {
    this.add({ source: this.source, line, text, wording: text, writer, record });
  }

  private claim(from: number, to: number): { line: number; text: () => string }[] {
    const claimed = [];
    for (let line = from; line <= to; line += 1) {
      const text = this.hits.get(line);
      if (text) claimed.push({ line, text });
      this.hits.delete(line);
    }
    return claimed;
  }
}
