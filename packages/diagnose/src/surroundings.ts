/** Keeps the text around the lines that a report may cite, so that `context` needs no second pass over a pipe. */
import { stripVTControlCharacters } from "node:util";
import { maskLines } from "./mask-lines.ts";
import type { Evidence, Finding, Report } from "./report.ts";

interface Piece {
  /** The number of the line that it starts in. */
  firstLine: number;
  lastLine: number;
  text: string;
}

/** Up to this much text is kept whole. Past it, only pieces near cited lines are. */
const KEPT_WHOLE = 32 * 1024 * 1024;
const LONGEST_LINE = 2000;
const LONGEST_MASKED = 10 * LONGEST_LINE;
/** So many lines beyond those shown tell whether these are inside a key or a Secret. */
const MARGIN = 120;

export class Surroundings {
  private readonly pieces = new Map<string, Piece[]>();
  private size = 0;
  private limit = KEPT_WHOLE;

  constructor(private readonly lines: number) {}

  get isFull(): boolean {
    return this.size > this.limit;
  }

  /** `lastLine` is the number of the line that the chunk ends in. */
  add(source: string, text: string, firstLine: number, lastLine: number): void {
    const pieces = this.pieces.get(source) ?? [];
    pieces.push({ firstLine, lastLine, text });
    this.pieces.set(source, pieces);
    this.size += text.length;
  }

  /** Drops what is near no line that the report so far cites. */
  keepFor(report: Report): void {
    const cited = evidenceIn(report);
    this.size = 0;
    for (const [source, pieces] of this.pieces) {
      const lines = cited.filter((evidence) => evidence.source === source);
      const kept = pieces.filter(
        (piece, index) =>
          (index === pieces.length - 1 && pieces.length > 1) || lines.some((each) => this.touches(piece, each)),
      );
      this.pieces.set(source, kept);
      for (const { text } of kept) this.size += text.length;
    }
    this.limit = this.size + KEPT_WHOLE / 2;
  }

  /** Gives each piece of evidence in the report its `before` and `after`. */
  fill(report: Report): void {
    const split = new Map<Piece, string[]>();
    for (const evidence of evidenceIn(report)) {
      const { line, endLine = line } = evidence;
      const { firstLine, lines } = this.around(evidence, split);
      const from = Math.max(0, line - this.lines - firstLine);
      const shown = maskLines(lines, from, endLine + this.lines + 1 - firstLine).map((text) =>
        text.slice(0, LONGEST_LINE),
      );
      evidence.before = shown.slice(0, Math.max(0, line - firstLine - from));
      evidence.after = shown.slice(Math.max(0, endLine + 1 - firstLine - from));
      if (evidence.after.at(-1) === "") evidence.after.pop();
    }
  }

  /** The lines within reach of the evidence, as far as they were kept without a gap. */
  private around(evidence: Evidence, split: Map<Piece, string[]>): { firstLine: number; lines: string[] } {
    const { line, endLine = line } = evidence;
    const known = new Map<number, string>();
    for (const piece of this.pieces.get(evidence.source)?.filter((each) => this.touches(each, evidence)) ?? []) {
      const lines = split.get(piece) ?? piece.text.split("\n");
      split.set(piece, lines);
      const last = Math.min(piece.lastLine, endLine + this.reach);
      for (let number = Math.max(piece.firstLine, line - this.reach); number <= last; number += 1) {
        known.set(number, (known.get(number) ?? "") + (lines[number - piece.firstLine] ?? ""));
      }
    }
    let firstLine = line;
    while (known.has(firstLine - 1)) firstLine -= 1;
    const lines: string[] = [];
    for (let number = firstLine; number <= endLine || known.has(number); number += 1) {
      // A colour code between a name and its value would hide the pair from the masker.
      lines.push(stripVTControlCharacters((known.get(number) ?? "").slice(0, LONGEST_MASKED)).trimEnd());
    }
    return { firstLine, lines };
  }

  private get reach(): number {
    return this.lines + MARGIN;
  }

  private touches({ firstLine, lastLine }: Piece, { line, endLine = line }: Evidence): boolean {
    return firstLine <= endLine + this.reach && lastLine >= line - this.reach;
  }
}

function evidenceIn({ causes, resolved, notices, unexplained }: Report): Evidence[] {
  const of = ({ evidence, symptoms }: Finding): Evidence[] => [...evidence, ...symptoms.flatMap(of)];
  return [...[...causes, ...resolved, ...notices].flatMap(of), ...unexplained.flatMap(({ evidence }) => evidence)];
}
