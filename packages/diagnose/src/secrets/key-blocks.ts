/** Finds the body of a private key: on one line or many, behind a logger's words, and with either end missing. */
import { endOfLine, matchesOf, type Span, spanOf } from "./span.ts";

const MARKER =
  /-{4,5} ?(BEGIN|END) [A-Z\d ]{0,30}(?:PRIVATE KEY(?: BLOCK)?|OpenVPN Static key V1) ?-{0,5}|\bPrivate-(?:(Lines): \d+|MAC)/g;
const IN_EVERY_MARKER = ["PRIVATE KEY", "Static key", "Private-"];
const RUN = /(?<![\w+/\\])[A-Za-z\d+/]+={0,2}/g;
const SHORTEST_ROW = 16;
/** What may follow the last, short row of a key on its line. */
const END_OF_ROW = /^(?:\\+[rn]|["',]{0,2}\s{0,9}$|\.\.\.|…)/;

export function keyBlocks(text: string): Span[] {
  const found: Span[] = [];
  if (!IN_EVERY_MARKER.some((words) => text.includes(words))) return found;
  const markers = matchesOf(MARKER, text);
  for (const [index, marker] of markers.entries()) {
    const [previous, next] = [markers[index - 1], markers[index + 1]];
    const [start, end] = spanOf(marker);
    if (opens(marker)) {
      const body = text.slice(end, next?.index);
      for (const span of rowsIn(next && !opens(next) ? body : body.slice(0, lengthOfRows(body.split("\n"))), end))
        found.push(span);
    } else if (!previous || !opens(previous)) {
      const body = text.slice(previous ? spanOf(previous)[1] : 0, start);
      const from = Math.max(0, body.length - lengthOfRows(body.split("\n").reverse()));
      for (const span of rowsIn(body.slice(from), start - body.length + from)) found.push(span);
    }
  }
  return found;
}

function opens([, word, lines]: RegExpExecArray): boolean {
  return word === "BEGIN" || lines !== undefined;
}

/** How far a key goes on from its only marker, whose line is the first. Headers and the last row are not full rows. */
function lengthOfRows(lines: readonly string[]): number {
  const end = lines.findIndex(
    (line, index) => index > 0 && !/[A-Za-z\d+/]{40}|(?:^|: |\s\s)[A-Za-z\d+/]*=*\s?$|Proc-Type|DEK-Info/.test(line),
  );
  return lines.slice(0, end < 0 ? undefined : end).join("\n").length;
}

function rowsIn(body: string, offset: number): Span[] {
  const found: Span[] = [];
  let lineEnd = -1;
  for (const run of matchesOf(RUN, body)) {
    const [start, end] = spanOf(run);
    if (start > lineEnd) lineEnd = endOfLine(body, start);
    const isLast =
      END_OF_ROW.test(body.slice(end, Math.min(lineEnd, end + 20))) && !/[.:-]/.test(body[start - 1] ?? "");
    if (run[0].length >= SHORTEST_ROW || isLast) found.push(spanOf(run, offset));
  }
  return found;
}
