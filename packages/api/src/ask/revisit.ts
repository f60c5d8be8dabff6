/** Reads a capture again, for the text that the analysis did not keep. */
import { maskLines, SECRET_REACH } from "@k8slog/diagnose/mask-lines";
import type { LineFilter, Position, RawRecord } from "@k8slog/parse";
import { WholeLines } from "@k8slog/parse/lines/whole-lines";
import type { Source } from "@k8slog/sources";
import { type Items, Reader } from "../reader.ts";
import { drained } from "../reread.ts";
import type { Inquiry } from "./inquiry.ts";

export interface Line {
  line: number;
  text: string;
}

/** Sees one source. Its lines come before their records. */
export interface Visitor {
  /** The source is then not parsed. */
  needsNoRecords?: boolean;
  /** `text` is whole lines, each with its newline, and `first` the number of the first. */
  lines(text: string, first: number): void;
  record(record: RawRecord, position?: Position): void;
  end(): void;
}

export interface Visit {
  /** All of them, if unset. */
  sources?: readonly string[];
  filter?: LineFilter | undefined;
  /** Whether lines that only repeat the last record may give none. */
  takesEchoes?: (() => boolean) | undefined;
  visitor(source: Source): Visitor;
  collected?(source: string): void;
}

/** Gives what the reading has to say of the input. */
export async function revisit(inquiry: Inquiry, visit: Visit): Promise<Inquiry["account"]> {
  const warnings = new Set<string>();
  const warn = (message: string): void => void warnings.add(message);
  let visitor: Visitor | undefined;

  async function* visited(items: Items): Items {
    for await (const item of items) {
      if (!("text" in item)) {
        yield item;
        continue;
      }
      visitor = visit.visitor(item);
      const text = tapped(item.text, visitor);
      yield { ...item, text: visitor.needsNoRecords ? drained(text) : text };
      visitor.end();
    }
  }

  const record: Visitor["record"] = (each, position) => visitor?.record(each, position);
  const { collected, takesEchoes, filter } = visit;
  const reader = new Reader({ record, warn, fail: warn, collected, takesEchoes }, inquiry.options, filter);
  const items = visit.sources ? only(inquiry, visit.sources) : inquiry.open();
  for await (const _ of reader.read(inquiry.input, visited(items)));
  return { inputs: reader.inputs, warnings: [...warnings] };
}

/** Lines of a source, masked. There are fewer where it ends sooner. */
export async function linesOf(inquiry: Inquiry, source: string, from: number, to: number): Promise<Line[]> {
  const start = Math.max(1, from - SECRET_REACH);
  const kept: string[] = [];
  const lines: Visitor["lines"] = (text, first) => {
    for (const [at, line] of split(text).entries())
      if (first + at >= start && first + at <= to + SECRET_REACH) kept.push(line);
  };
  for await (const item of only(inquiry, [source])) {
    if ("text" in item)
      for await (const _ of tapped(item.text, { lines })) if (start + kept.length > to + SECRET_REACH) break;
  }
  const first = Math.max(1, from);
  if (first - start >= kept.length) return [];
  return maskLines(kept, first - start, to - start + 1).map((text, at) => ({ line: first + at, text }));
}

export function split(wholeLines: string): string[] {
  return wholeLines.split(wholeLines.includes("\r") ? /\r?\n/ : "\n").slice(0, -1);
}

async function* only(inquiry: Inquiry, names: readonly string[]): Items {
  const wanted = new Set(names);
  for await (const item of inquiry.open(names)) {
    if ("text" in item && wanted.delete(item.name)) yield item;
    if (wanted.size === 0) return;
  }
}

async function* tapped(chunks: Source["text"], visitor: Pick<Visitor, "lines">): Source["text"] {
  const whole = new WholeLines();
  let next = 1;
  const give = (text: string): void => {
    visitor.lines(text, next);
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) next += 1;
  };
  for await (const chunk of chunks) {
    for (const text of whole.take(chunk)) give(text);
    yield chunk;
  }
  if (whole.hasRest) give(whole.rest());
}
