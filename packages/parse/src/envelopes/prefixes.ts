/** Takes off a line's prefix: one that is known at sight, or one that was learnt from the lines before. */
import type { Line } from "../block.ts";
import { journalHeader } from "../entries/journal-header.ts";
import { logName } from "../generated/exports.ts";
import { goTestLocation, knownPrefix, quotedLine, quotedLinesStart } from "../generated/prefixes.ts";
import { entryStart, timedLoggerStart, timeStart } from "../generated/starts.ts";
import { unquote } from "../message/fields.ts";
import { citedText, copyOf, envelopeOf, isOwnOutput } from "./envelope.ts";
import type { LearntPrefix, Prefix } from "./learnt-prefix.ts";

const DEEPEST = 6;
/** Others may write between the lines of a prefix that has a name in it. */
const MOST_MISSES = 50;

export class Prefixes {
  private learnt: LearntPrefix | undefined;
  private misses = 0;
  /** The depth of a list of quoted lines that is open. */
  private quotedAt: number | undefined;

  /** In a pod's own log, a time in front is the runtime's, and is read with the entry. */
  constructor(private readonly isPodLog: boolean) {}

  learn(prefix: LearntPrefix): void {
    this.learnt = prefix;
    this.misses = 0;
  }

  /** Whether a line as it was given surely has none. */
  ruleOut(text: string): boolean {
    if (this.quotedAt === 0) return false;
    // A runtime's time is learnt for the tables and objects behind it, and an entry is neither.
    if (this.learnt?.depth === 0) return this.isPodLog && timedLoggerStart(text) !== undefined;
    return ((this.isPodLog && timeStart(text)) || entryStart(text)) !== undefined;
  }

  /** The line inside the outermost prefix, if it has one. */
  takeOff(line: Line): Line | undefined {
    const { text } = line;
    const { depth } = envelopeOf(line);
    if (depth >= DEEPEST) return undefined;
    const prefix = this.learntAt(text, depth) ?? this.knownAt(line);
    if (prefix) return inside(line, prefix, text.slice(prefix.end));
    return text[0] === " " || this.quotedAt === depth ? this.takeOffIndented(line, depth) : undefined;
  }

  private learntAt(text: string, depth: number): Prefix | undefined {
    const { learnt } = this;
    if (learnt?.depth !== depth || text === "") return undefined;
    const prefix = learnt.at(text);
    this.misses = prefix ? 0 : this.misses + 1;
    if (this.misses > (learnt.isNamed ? MOST_MISSES : 0)) this.learnt = undefined;
    return prefix;
  }

  private knownAt(line: Line): Prefix | undefined {
    const { text } = line;
    const outer = envelopeOf(line);
    const found = knownPrefix(text, text[0] === " " || text[0] === "\t" ? text.search(/\S|$/) : 0);
    if (!found) return outer.stamp && !isOwnOutput(outer) ? streamNameAt(text) : undefined;
    const { end, node, namespace, pod, container, label } = found;
    if (found.number !== undefined) return { end };
    if (found.clock !== undefined)
      return this.isPodLog || journalHeader(text, 0) ? undefined : { end, stamp: found, format: "timestamps" };
    // What a pod says of another pod or of an address is its message.
    if (outer.writer.pod !== undefined) return undefined;
    if (label !== undefined) return { end, writer: { label } };
    return { end, writer: { node, namespace, pod, container }, format: "prefixed" };
  }

  private takeOffIndented(line: Line, depth: number): Line | undefined {
    const { text } = line;
    const quoted = this.quotedAt === depth ? quotedLine(text) : undefined;
    if (quoted) return inside(line, { end: 0 }, unquote(quoted.quoted));
    if (depth <= (this.quotedAt ?? depth))
      this.quotedAt = text.endsWith("[") && quotedLinesStart(text) ? depth : undefined;
    const location = goTestLocation(text);
    return location && inside(line, { end: 0, writer: {} }, `${location.indent}    ${text.slice(location.end)}`);
  }
}

/** `aws logs tail` prints the stream's name after the time. */
function streamNameAt(text: string): Prefix | undefined {
  const found = logName(text);
  if (!found || text[found.end] !== " ") return undefined;
  const { program, namespace, pod, container } = found;
  return { end: found.end + 1, writer: { program, namespace, pod, container } };
}

function inside(line: Line, { stamp, writer, format }: Prefix, text: string): Line {
  const outer = envelopeOf(line);
  const envelope = copyOf(outer);
  envelope.depth += 1;
  envelope.format ??= format;
  if (stamp || writer) envelope.cited = citedText(line);
  if (stamp) envelope[outer.stamp ? "innerStamp" : "stamp"] = stamp;
  if (writer) envelope.writer = outer.depth === 0 ? writer : { ...outer.writer, ...writer };
  return { number: line.number, text, envelope };
}
