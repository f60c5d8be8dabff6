/** Puts together the rows that a terminal wrapped, or whose message has several lines. */
import type { Line } from "../../block.ts";
import { indentOf } from "../values.ts";
import { readEventRow } from "./row.ts";

/** No terminal is narrower. */
const NARROWEST = 60;

/** Whether `text` plainly goes on with the row, so that it belongs to it even when no other row follows. */
export function continuesRow(row: Line[], text: string, wrapWidth: number | undefined): boolean {
  const first = row[0]?.text ?? "";
  const previous = row.at(-1)?.text ?? "";
  if (previous.length === wrapWidth || indentOf(text) > indentOf(first) + 1) return true;
  if (/[:,]$/.test(previous) || (row.length === 1 && readEventRow(first, undefined)?.message === "")) return true;
  const unfinished = previous.length >= NARROWEST && !/[.!?]\s*$/.test(previous);
  return unfinished && text.length <= previous.length && /^ ?([!-@[-~]|[A-Z]\S*(\s*$|[=:"]))/.test(text);
}

/** The width of the terminal that cut these rows: that of the longest line, if a row goes on after such a line. */
export function wrapWidthOf(rows: Line[][]): number | undefined {
  if (rows.every((row) => row.length === 1)) return undefined;
  const longest = Math.max(...rows.flat().map(({ text }) => text.length));
  const broken = rows.flatMap((row) => row.slice(0, -1).map(({ text }) => text.length));
  const full = broken.filter((length) => length === longest).length;
  // Wrapping between words leaves lines of many lengths just short of the longest.
  const nearlyFull = broken.filter((length) => length < longest - 1 && length > longest - 15).length;
  // One long line before a new sentence or a checklist is a message of several lines.
  const isMessage =
    full === 1 &&
    rows.some(([first, next]) => first?.text.length === longest && /^([A-Z][a-z]+ |\[[+-]\])/.test(next?.text ?? ""));
  return longest >= NARROWEST && full > nearlyFull && !isMessage ? longest : undefined;
}

export function joinRow(row: Line[], wrapWidth: number | undefined): string {
  if (row.length === 1) return (row[0] as Line).text;
  let joined = "";
  let previous: string | undefined;
  for (const { text } of row) {
    if (previous === undefined || previous.length === wrapWidth) joined += text;
    // The paste dropped the space that stood in the last column.
    else if (previous.length + 1 === wrapWidth) joined += ` ${text}`;
    else joined = `${joined.trimEnd()}${readEventRow(joined, undefined)?.message === "" ? "  " : "\n"}${text.trim()}`;
    previous = text;
  }
  return joined;
}
