/** Reads an export that is one JSON document, row by row. Until a row shows that it is one, its lines are only held. */
import { brokenOff, type Line } from "../block.ts";
import { type JsonObject, parseJsonObject } from "../entries/json-entry.ts";
import { jsonLine, otherJson } from "../generated/exports.ts";
import { Columns } from "./columns.ts";
import type { ExportDocument, RowSink } from "./document.ts";
import { isObject, plainValue } from "./fields.ts";
import { JsonScanner, type Picked } from "./json-scanner.ts";
import { LAYOUTS, type Layout } from "./platforms.ts";
import { platformNamed, platformOf, type Row, readRow } from "./row.ts";

const PATHS = new Set(
  LAYOUTS.flatMap(({ rows, shared, columns }) => [rows, shared, columns].filter((path) => typeof path === "string")),
);
const WHOLE = new Set([""]);
const TOP_KEYS = new Set(LAYOUTS.map(({ rows }) => rows.split(/[.[]/)[1]));
/** An export has come to a row within this many lines, characters and list items. */
const IN_DOUBT = { lines: 2000, size: 1_000_000, items: 50 };

export function mayHoldRows(value: JsonObject): boolean {
  return Object.keys(value).some((key) => TOP_KEYS.has(key) && typeof value[key] === "object");
}

export class JsonDocument implements ExportDocument {
  isOver = false;
  private readonly scanner = new JsonScanner(PATHS, (picked) => this.read(picked));
  /** Unset once it is known to be an export. */
  private held: Line[] | undefined = [];
  private heldSize = 0;
  private otherItems = 0;
  private lastLine = 0;
  /** What the rows share, and their headings, by path. */
  private readonly beside = new Map<string, unknown>();
  private columns: Columns | undefined;

  constructor(private readonly sink: RowSink) {}

  accept(line: Line): boolean {
    const { text } = line;
    const { held } = this;
    if (!jsonLine(text) || (held && held.length < 3 && otherJson(text))) return false;
    held?.push(line);
    this.heldSize += text.length;
    this.lastLine = line.number;
    const isJson = this.scanner.scan(line);
    const isTooLate = this.held && (this.held.length > IN_DOUBT.lines || this.heldSize > IN_DOUBT.size);
    this.isOver ||= !isJson || this.scanner.hasEnded || isTooLate === true;
    return true;
  }

  close(): void {
    const { held, scanner, sink } = this;
    if (held && scanner.hasEnded && this.readAsRows(held)) return;
    if (!held && !scanner.hasEnded) sink.noteCut(brokenOff("JSON", this.lastLine));
    for (const line of held ?? scanner.unfinished) sink.giveBack(line);
  }

  /** `jq` prints JSON Lines so, and Fluent Bit's json_stream has no line ends at all. */
  private readAsRows(lines: Line[]): boolean {
    const objects: Line[][] = [];
    const scanner = new JsonScanner(WHOLE, ({ pieces }) => objects.push(pieces));
    if (!lines.every((line) => scanner.scan(line))) return false;
    const rows = objects.flatMap((pieces) => {
      const value = parseJsonObject(textOf(pieces));
      const platform = value && platformOf(value);
      const row = platform && readRow(value, platform);
      return row?.message === undefined ? [] : { row, line: lineOfMessage(row, pieces) };
    });
    if (rows.length === 0 || rows.length < objects.length) return false;
    for (const { row, line } of rows) this.sink.addRow(row, [line]);
    return true;
  }

  private read({ path, pieces }: Picked): void {
    if (this.isOver) return;
    const value = parsed(pieces);
    const layout = LAYOUTS.find(({ rows }) => rows === path);
    if (!layout) {
      this.beside.set(path, value);
      this.columns = undefined;
      return;
    }
    const row = this.rowOf(value, layout);
    const first = (pieces[0] as Line).number;
    if (row && (row.message !== undefined || !this.held)) {
      this.held = undefined;
      this.sink.addRow(row, [lineOfMessage(row, pieces)]);
    } else if (this.held) this.isOver = ++this.otherItems > IN_DOUBT.items;
    else {
      if (value === undefined) this.sink.noteLoss(brokenOff("JSON", first));
      for (const piece of pieces) this.sink.giveBack(piece);
    }
  }

  private rowOf(value: unknown, { platform, shared, columns }: Layout): Row | undefined {
    if (typeof columns === "string") {
      this.columns ??= Columns.of(headingsOf(this.beside.get(columns)), platform);
      return Array.isArray(value) ? this.columns?.read(value) : undefined;
    }
    const object =
      columns && Array.isArray(value)
        ? Object.fromEntries(columns.map((name, index) => [name, value[index]]))
        : plainValue(value);
    if (!isObject(object) || (shared !== undefined && columns && !this.beside.has(shared))) return undefined;
    if (shared !== undefined) object[shared.slice(shared.lastIndexOf(".") + 1)] = this.beside.get(shared);
    const marked = platformOf(object);
    const row = readRow(object, marked ?? platformNamed(platform));
    return marked || row.envelope.stamp || !this.held ? row : undefined;
  }
}

function textOf(pieces: Line[]): string {
  return pieces.map(({ text }) => text).join("");
}

function parsed(pieces: Line[]): unknown {
  try {
    return JSON.parse(textOf(pieces));
  } catch {
    return undefined;
  }
}

function headingsOf(columns: unknown): string[] {
  const names = Array.isArray(columns) ? columns.map((column) => (isObject(column) ? column.name : column)) : [];
  return names.map((name) => (typeof name === "string" ? name : ""));
}

/** Writers of JSON differ in what they escape, so the message is known by its longest run of plain characters. */
function lineOfMessage({ written = "" }: Row, lines: Line[]): number {
  const first = lines[0] as Line;
  if (lines.length === 1) return first.number;
  const runs = written.slice(0, 300).match(/[\w .,:;()[\]-]+/g) ?? [];
  const longest = runs.reduce((best, run) => (run.length > best.length ? run : best), "");
  const sought = longest === written ? `"${written}"` : longest;
  return (lines.find(({ text }) => text.length > written.length && text.includes(sought)) ?? first).number;
}
