/** Undoes a text's layers, of log envelopes and of quoting, and remembers where each character was. */
import { endOfLine, matchAt, type Span } from "./span.ts";

interface Layer {
  text: string;
  /** The lines in which a character has become another. */
  changed: Span[];
  spanInOriginal(span: Span): Span;
}

/** A character's code in hexadecimal, in decimal, or a name for it. */
const ESCAPE =
  /(?:\\u00|\\x|%)([2-7][\da-f]|0a)|&#x([2-7][\da-f]);|&#(\d\d);|(\\["'\\/nrt]|&(?:quot|apos|amp|lt|gt);|[：“”‘’])/gi;
const MEANINGS: Record<string, string> = {
  "\\n": "\n",
  "\\r": " ",
  "\\t": "\t",
  "&quot;": '"',
  "&apos;": "'",
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "：": ":",
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
};

const KLOG_HEADER = String.raw`[IWEF]\d{4} [\d:.]{8,15} +\d+ \S+:\d+\] `;
const BEFORE_KLOG = [
  String.raw`\[pod/\S+\] `,
  String.raw`(?:[A-Z][a-z]{2} [ \d]\d [\d:.]{8,15}|\d{4}-\d\d-\d\dT\S{8,24}) (?:std(?:out|err) [FP] |[\w.-]+ [\w.@/-]+(?:\[\d+\]|(?<=kernel)): )?`,
].join("|");
/** What kubectl, a runtime, the journal or klog puts around each line. klog's names nobody, and needs no layer of its own. */
const ENVELOPE = new RegExp(
  [
    `^(?:${BEFORE_KLOG})(?:${KLOG_HEADER})?`,
    `^${KLOG_HEADER}`,
    String.raw`^\{"log":"|\\n","stream":"std(?:out|err)".*`,
  ].join("|"),
  "gm",
);

const OUTERMOST = new RegExp(ENVELOPE.source, "y");

/** JSON in an annotation, in an error, in a field, in a container's log file. */
const DEEPEST_QUOTING = 6;

/**
 * `find` need know no escapes: it sees the text again each time a layer is undone. Outside the `changed` lines, it has
 * seen each line's own words before.
 */
export function atEveryDepth<Found extends { span: Span }>(
  text: string,
  find: (layer: string, changed: readonly Span[]) => Found[],
  changed: readonly Span[] = [[0, text.length]],
  depth = 0,
): Found[] {
  const found = find(text, changed);
  const inner = depth < DEEPEST_QUOTING ? (withoutEnvelopes(text) ?? withoutEscapes(text)) : undefined;
  if (!inner) return found;
  const deeper = atEveryDepth(inner.text, find, inner.changed, depth + 1);
  return found.concat(deeper.map((each) => ({ ...each, span: inner.spanInOriginal(each.span) })));
}

/** Where a line's own words begin. */
export function endOfEnvelopes(line: string): number {
  const outer = matchAt(OUTERMOST, line, 0)?.[0].length ?? 0;
  return outer + (outer > 0 ? (matchAt(OUTERMOST, line.slice(outer), 0)?.[0].length ?? 0) : 0);
}

function withoutEscapes(text: string): Layer | undefined {
  return rewritten(text, ESCAPE, ([found, hex, entity, decimal, name = ""]) => {
    const code = decimal ? Number(decimal) : Number.parseInt(hex ?? entity ?? "", 16);
    return code ? String.fromCharCode(code) : (MEANINGS[name] ?? found.slice(-1));
  });
}

/** These would part a name from a value on the next line. */
function withoutEnvelopes(text: string): Layer | undefined {
  return text.includes("\n") ? rewritten(text, ENVELOPE, () => "") : undefined;
}

/** Unset when nothing matches. */
function rewritten(
  original: string,
  pattern: RegExp,
  meaningOf: (match: RegExpExecArray) => string,
): Layer | undefined {
  if (!matchAt(pattern, original, 0)) return undefined;
  // Where each match, and each stretch after one, begins in the new text and in the original.
  const [begins, origins] = [[0], [0]];
  let text = "";
  let read = 0;
  for (let match = matchAt(pattern, original, 0); match; match = matchAt(pattern, original, read)) {
    text += original.slice(read, match.index);
    begins.push(text.length);
    text += meaningOf(match);
    begins.push(text.length);
    read = match.index + match[0].length;
    origins.push(match.index, read);
  }
  text += original.slice(read);
  const placeOf = (at: number, stretch: number): number =>
    (origins[stretch] as number) + at - (begins[stretch] as number);
  return {
    text,
    changed: linesAround(text, begins),
    // A span leaves out the envelopes at its edges.
    spanInOriginal: ([start, end]) => {
      const last = lastUpTo(begins, end - 1);
      return [
        placeOf(start, lastUpTo(begins, start)),
        last % 2 === 1 ? (origins[last + 1] as number) : placeOf(end, last),
      ];
    },
  };
}

/** `begins` has the start of each replacement at an odd place, and its end at the next. */
function linesAround(text: string, begins: readonly number[]): Span[] {
  const lines: Span[] = [];
  for (let at = 1; at < begins.length; at += 2) {
    const [start, end] = [begins[at] as number, begins[at + 1] as number];
    const last = lines.at(-1);
    if (start === end || (last && end <= last[1])) continue;
    if (last && start <= last[1]) last[1] = endOfLine(text, end);
    else lines.push([start && text.lastIndexOf("\n", start - 1) + 1, endOfLine(text, end)]);
  }
  return lines;
}

/** The index of the last number that is at most `limit`, in a rising list. */
function lastUpTo(numbers: readonly number[], limit: number): number {
  let [low, high] = [0, numbers.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((numbers[middle] as number) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}
