/** A stretch of a text that holds a secret. */

export type Span = [start: number, end: number];

export const MASK = "[masked]";

export function spanOf(match: RegExpExecArray, offset = 0): Span {
  return [offset + match.index, offset + match.index + match[0].length];
}

/** The span of the group that ends a match. */
export function lastGroupOf(match: RegExpExecArray, group: string, offset = 0): Span {
  const [, end] = spanOf(match, offset);
  return [end - group.length, end];
}

/** In order, with those that touch made one. */
export function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else if (start < end) result.push([start, end]);
  }
  return result;
}

export function endOfLine(text: string, at: number): number {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}

/** `pattern` is sticky, or global to search on from there. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** `matchAll` copies its pattern for every text, which takes longer than searching a line. No match may be empty. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = matchAt(pattern, text, 0); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}
