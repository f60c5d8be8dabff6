/** Parses one source, chunk by chunk. The records do not depend on where the chunks are cut. */
import { LineReader } from "./line-reader.ts";
import type { LineFilter } from "./lines/quiet-run.ts";
import { WholeLines } from "./lines/whole-lines.ts";
import type { Writer } from "./records.ts";
import { defined } from "./session/context.ts";
import type { Sink } from "./sink.ts";

export interface ParserOptions {
  source: string;
  /** What the source's path reveals. */
  origin?: Writer & { resource?: string };
  /** With a filter, info lines that it finds nothing in may give no record. They still count and move the clock. */
  filter?: LineFilter | undefined;
}

/** More empty lines in a row than this change nothing. */
const TELLING_BLANKS = 3;
/** Where lines do not repeat, looking for echoes after each would slow them all. So the wait doubles, up to this many characters. */
const LONGEST_WAIT = 16_384;

export class Parser {
  lines = 0;
  private blanks = 0;
  /** Of the text being read. As a local, V8 moves the search into the loop and repeats it for every line. */
  private hasReturns = false;
  /** Where in that text it is next worth looking for echoes. */
  private echoesFrom = 0;
  private wait = 1;
  private readonly wholeLines = new WholeLines();
  private readonly reader: LineReader;
  private readonly filter: LineFilter | undefined;
  private readonly offersEchoes: boolean;

  constructor({ source, origin = {}, filter }: ParserOptions, sink: Sink) {
    const { resource, ...writer } = origin;
    this.reader = new LineReader(source, writer, defined({ resource, namespace: writer.namespace }), sink);
    this.filter = filter;
    this.offersEchoes = sink.takesEchoes !== undefined;
  }

  get formats(): string[] {
    return [...this.reader.formats];
  }

  /** Why a part of the source was not read, if one was not. */
  get loss(): string | undefined {
    return this.reader.loss;
  }

  write(chunk: string): void {
    for (const run of this.wholeLines.take(chunk)) this.readLines(run);
  }

  /** For a live log that has gone quiet: stop waiting to see whether its last entry goes on. */
  flush(): void {
    this.reader.flush();
  }

  end(): void {
    const { hasRest } = this.wholeLines;
    if (hasRest) this.readLines(this.wholeLines.rest());
    this.reader.end(hasRest ? this.lines : undefined);
  }

  private readLines(text: string): void {
    const { filter } = this;
    this.hasReturns = text.includes("\r");
    this.echoesFrom = this.offersEchoes ? 0 : text.length;
    for (let at = 0; at < text.length; ) {
      const run = filter && this.reader.last.passQuiet(text, at, filter);
      if (run) {
        // The run's last line is read in full: it has the time, and the next line may go on from it.
        this.lines += run.lines - 1;
        at = run.lastAt;
      } else if (at >= this.echoesFrom) at = this.afterEchoes(text, at);
      const end = text.indexOf("\n", at);
      this.lines += 1;
      this.blanks = end === at ? this.blanks + 1 : 0;
      if (this.blanks <= TELLING_BLANKS) {
        if (this.hasReturns) this.readWithReturns(text.slice(at, end));
        else this.reader.read(this.lines, text.slice(at, end));
      }
      at = end + 1;
    }
  }

  /** Where reading goes on: at the last of the lines that only repeat the one before, if the sink takes the others. */
  private afterEchoes(text: string, at: number): number {
    const echoes = this.reader.last.echoesAt(text, at);
    const isTaken = echoes !== undefined && echoes.delays.length > 1 && this.reader.last.passEchoes(echoes);
    this.wait = isTaken ? 1 : Math.min(2 * this.wait, LONGEST_WAIT);
    this.echoesFrom = (echoes?.lastAt ?? at) + this.wait;
    if (!isTaken) return at;
    this.lines += echoes.delays.length - 1;
    return echoes.lastAt;
  }

  /** A lone carriage return ends a line on the screen, but editors and grep do not count it as one. */
  private readWithReturns(given: string): void {
    const line = given.endsWith("\r") ? given.slice(0, -1) : given;
    if (!line.includes("\r") || line.includes("\0")) this.reader.read(this.lines, line);
    else for (const piece of line.split(/\r+/)) this.reader.read(this.lines, piece);
  }
}
