/** Takes lines out of whatever they came in, prefixes and exports, so that what follows reads them as it reads any line. */
import type { BlockContext, Line } from "../block.ts";
import type { JsonObject } from "../entries/json-entry.ts";
import { ExportReader } from "../exports/export-reader.ts";
import { TestRuns } from "../test-runs/test-runs.ts";
import { envelopeOf, isOwnOutput } from "./envelope.ts";
import { LearntPrefix } from "./learnt-prefix.ts";
import { Prefixes } from "./prefixes.ts";

export interface BareReader extends Pick<BlockContext, "noteLoss" | "sawFormat"> {
  /** Offers the open block a line that is indented within it, before its start can be taken for a prefix. */
  takesIndented(line: Line): boolean;
  undecorated(line: Line): Line;
  readBare(line: Line): void;
  /** The next line goes on from nothing before it. */
  interrupt(): void;
}

export class Unpacker {
  private readonly prefixes: Prefixes;
  private readonly exports: ExportReader;
  private readonly tests = new TestRuns(() => this.reader.interrupt());
  /** A line whose start is a prefix if the next line has it too. */
  private doubted: { line: Line; prefix: LearntPrefix } | undefined;
  private refused: Line | undefined;

  constructor(
    private readonly reader: BareReader,
    isPodLog: boolean,
  ) {
    this.prefixes = new Prefixes(isPodLog);
    this.exports = new ExportReader(reader, (line) => this.unpack(reader.undecorated(line)));
  }

  /** Lines are being held back, so the next must not overtake them. */
  get isHolding(): boolean {
    return this.doubted !== undefined || this.exports.isOpen;
  }

  /** Whether the start of a line shows that there is nothing to take it out of. */
  passesOver(text: string): boolean {
    return !this.isHolding && !this.tests.hasRuns && this.prefixes.ruleOut(text);
  }

  read(given: Line): void {
    if (!this.exports.takesAsGiven(given)) this.unpack(this.reader.undecorated(given));
  }

  /** Asked about a line that begins like JSON, with its value if it is one object. */
  takesJson(line: Line, value: JsonObject | undefined): boolean {
    return this.exports.takesJson(line, value);
  }

  /** Asked about a line in which no program's own header was found. */
  takesUnknown(line: Line): boolean {
    if (this.exports.takesHeading(line)) return true;
    const mayLearn = line.number !== this.refused?.number && !isOwnOutput(envelopeOf(line));
    const prefix = mayLearn ? LearntPrefix.of(line) : undefined;
    if (prefix?.isSure) this.adopt(prefix, line);
    else if (prefix) this.doubted = { line, prefix };
    return prefix !== undefined;
  }

  /** Gives out the rows that wait to be put in order. */
  flush(): void {
    this.exports.flush();
    this.settleDoubt(undefined);
  }

  end(): void {
    this.exports.close();
    this.flush();
  }

  private unpack(outermost: Line): void {
    for (let line = outermost; ; ) {
      if (this.doubted && envelopeOf(line).depth === this.doubted.prefix.depth) this.settleDoubt(line);
      if (this.exports.takes(line)) return;
      if (!this.doubted && this.reader.takesIndented(this.tests.tag(line))) return;
      const inner = this.prefixes.takeOff(line);
      if (!inner) {
        this.settleDoubt(undefined);
        if (this.exports.takesStart(line)) return;
        this.reader.readBare(this.tests.follow(line));
        return;
      }
      line = this.reader.undecorated(inner);
    }
  }

  private settleDoubt(next: Line | undefined): void {
    if (!this.doubted) return;
    const { line, prefix } = this.doubted;
    this.doubted = undefined;
    this.refused = line;
    if (next && next.text !== line.text && prefix.at(next.text)) this.adopt(prefix, line);
    else this.reader.readBare(line);
  }

  private adopt(prefix: LearntPrefix, line: Line): void {
    this.refused = line;
    this.prefixes.learn(prefix);
    this.unpack(line);
  }
}
