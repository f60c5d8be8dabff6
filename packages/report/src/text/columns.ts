/** Measures and fits text in terminal columns. It avoids Intl.Segmenter, whose set-up alone shows in start-up time. */
import { eastAsianWidth } from "get-east-asian-width";

/** Each of these takes one column. */
const NARROW = /^[ -~\xa0-\u02ff…─-╿▲✖]*$/;
const COLOUR = /\x1b\[[\d;]*m/g;

function characterWidth(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x300 || NARROW.test(character)) return 1;
  return /[\p{Mn}\p{Me}\p{Cf}]/u.test(character) ? 0 : eastAsianWidth(code);
}

/** The default export is what yargs expects of string-width, for which the build puts this module. */
export default function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(COLOUR, "")) width += characterWidth(character);
  return width;
}

function fitting(characters: Iterable<string>, width: number): string[] {
  const taken: string[] = [];
  let room = width;
  for (const character of characters) {
    room -= characterWidth(character);
    if (room < 0) break;
    taken.push(character);
  }
  return taken;
}

function headOf(text: string, width: number): string {
  const start = text.slice(0, Math.max(0, width + 1));
  return NARROW.test(start) ? start.slice(0, width) : fitting(text, width).join("");
}

function tailOf(text: string, width: number): string {
  const end = text.slice(-4 * Math.max(1, width));
  if (NARROW.test(end)) return end.slice(Math.max(0, end.length - width));
  return fitting([...end].reverse(), width)
    .reverse()
    .join("");
}

/** Cuts from the middle and keeps more of the end, where an error says what went wrong and a path names its file. */
export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const head = headOf(text, Math.floor((width - 1) * 0.4));
  const tail = tailOf(text, width - 1 - widthOf(head));
  // Half a word on either side of the cut is dropped.
  return `${head.replace(/ \S{1,10}$/, " ")}…${tail.replace(/^\S{1,10} /, " ")}`;
}

/** Breaks at spaces, and within a word only when it is wider than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (let word of text.split(/\s+/).filter(Boolean)) {
    if (line && widthOf(line) + 1 + widthOf(word) > width && widthOf(word) <= width) {
      lines.push(line);
      line = "";
    }
    line += line ? " " : "";
    while (widthOf(line) + widthOf(word.slice(0, 4 * width)) > width) {
      const part = headOf(word, Math.max(width - widthOf(line), line ? 0 : 2));
      lines.push((line + part).trimEnd());
      [line, word] = ["", word.slice(part.length)];
    }
    line += word;
  }
  return line ? [...lines, line] : lines;
}

/** Wraps into at most `most` lines, cutting from the middle what does not fit. */
export function wrapWithin(text: string, width: number, most: number): string[] {
  for (let room = width * most; ; room -= 4) {
    const lines = wrap(shorten(text, room), width);
    if (lines.length <= most) return lines;
  }
}

/** Joins items with a separator, breaking lines only between them. */
export function pack(items: string[], separator: string, width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}${separator}${item}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Puts `first` before the first line, and `rest` before the others. */
export function hang(first: string, lines: string[], rest = " ".repeat(widthOf(first))): string[] {
  return lines.map((line, index) => `${index === 0 ? first : rest}${line}`.trimEnd());
}
