/** Reads a run of event rows, with or without their heading and header. */

import type { Block, Line } from "../../block.ts";
import { placeOf } from "../../envelopes/envelope.ts";
import { eventsHeader, eventsHeading, underline } from "../../generated/events.ts";
import { elision, foreignLine } from "../../generated/tables.ts";
import type { EventRecord, ObjectRef } from "../../records.ts";
import type { Output } from "../output.ts";
import { indentOf } from "../values.ts";
import { type EventFields, isEventRow, readEventRow } from "./row.ts";
import { continuesRow, joinRow, wrapWidthOf } from "./wrapping.ts";

/** Rows are read in batches, since a later row can name the pod or show the terminal's width. */
const BATCH = 200;
const LONGEST_ROW = 60;
/** How many lines after its description an object's events may start, and may resume after a message broke them off. */
const REACH = { heading: 4, row: 30 };

export function startsEvents(text: string): boolean {
  return isEventRow(text) || (eventsHeading(text) ?? eventsHeader(text)) !== undefined;
}

export class EventTable implements Block {
  readonly #output: Output;
  readonly #startsOtherBlock: (text: string) => boolean;
  readonly #namespace: string | undefined;
  #subject: ObjectRef | undefined;
  #rows: Line[][] = [];
  /** What was read of the first lines of those rows. */
  #claimed: (EventFields | undefined)[] = [];
  /** Lines that are part of the last row only if another row follows them. */
  #held: Line[] = [];
  #afterGap = false;
  #empty = false;
  #isLong = false;
  #lastLine: number;

  constructor(output: Output, first: Line, startsOtherBlock: (text: string) => boolean) {
    this.#output = output;
    this.#startsOtherBlock = startsOtherBlock;
    this.#namespace = output.context.listing.namespace;
    this.#lastLine = placeOf(first);
    const isRow = isEventRow(first.text);
    this.#subject = output.subjectAt(placeOf(first), isRow ? REACH.row : REACH.heading);
    if (isRow) this.#rows.push([first]);
    this.#empty = eventsHeading(first.text)?.none !== undefined;
    output.context.sawFormat("events-table");
  }

  accept(line: Line): boolean {
    const { text } = line;
    if (this.#empty) return false;
    if (isEventRow(text)) return this.#startRow(line);
    if (indentOf(text) < 0 || elision(text)) {
      this.#afterGap = true;
      return this.#held.length === 0;
    }
    const row = this.#rows.at(-1);
    if (row === undefined)
      return (eventsHeader(text) ?? underline(text)) !== undefined || /^\s*[A-Z][A-Z\s]*$/.test(text);
    if (this.#afterGap || row.length + this.#held.length >= LONGEST_ROW) return false;
    if (startsEvents(text) || this.#startsOtherBlock(text)) return false;
    const wrapWidth = wrapWidthOf(this.#rows.slice(-10));
    if (foreignLine(text) && row.at(-1)?.text.length !== wrapWidth) return false;
    if (this.#held.length === 0 && continuesRow(row, text, wrapWidth)) row.push(line);
    else this.#held.push(line);
    return true;
  }

  /** No log's line resembles a row with an age and an object. Only a long table gains from knowing that. */
  claim(line: Line): boolean {
    const fields = this.#isLong ? readEventRow(line.text, this.#namespace) : undefined;
    if (fields?.age === undefined || fields.object === undefined) return false;
    this.#startRow(line);
    this.#claimed[this.#rows.length - 1] = fields;
    return true;
  }

  close(): void {
    this.#flush();
    this.#output.described(this.#subject, this.#lastLine);
    for (const line of this.#held) this.#output.context.giveBack(line);
  }

  #startRow(line: Line): true {
    if (this.#held.length > 0) this.#rows.at(-1)?.push(...this.#held.splice(0));
    if (this.#rows.length >= BATCH) {
      this.#isLong = true;
      this.#flush();
    }
    this.#rows.push([line]);
    this.#afterGap = false;
    return true;
  }

  #flush(): void {
    const wrapWidth = wrapWidthOf(this.#rows);
    const claimed = this.#claimed.splice(0);
    const events = this.#rows
      .splice(0)
      .map((row, index) => this.#read(row, wrapWidth, claimed[index]))
      .filter((event) => event !== undefined);
    const unnamed = events.filter(({ object }) => object === undefined);
    this.#subject = assignedPod(unnamed, this.#subject);
    for (const event of unnamed) event.object = this.#subject;
    for (const event of events) this.#output.context.emit(event);
  }

  #read(row: Line[], wrapWidth: number | undefined, first: EventFields | undefined): EventRecord | undefined {
    const { context } = this.#output;
    const text = joinRow(row, wrapWidth);
    const fields = (row.length === 1 ? first : undefined) ?? readEventRow(text, this.#namespace);
    if (fields === undefined) {
      for (const line of row) context.giveBack(line);
      return undefined;
    }
    const line = row[0]?.number ?? 0;
    const last = row.at(-1) as Line;
    this.#lastLine = placeOf(last);
    const endLine = last.number > line ? last.number : undefined;
    const { eventType, reason, message, object, container, from, node, count, age, firstAge, time, firstTime } = fields;
    // Spreading the fields would take as long as reading them.
    return {
      type: "event",
      source: context.source,
      line,
      endLine,
      eventType,
      reason,
      message,
      object,
      container,
      from,
      node,
      count,
      age,
      firstAge,
      time,
      firstTime,
      text: text.trim(),
    };
  }
}

/** The scheduler's event names the pod, which a bare table does not. Rows of several pods stay unnamed. */
function assignedPod(events: EventRecord[], subject: ObjectRef | undefined): ObjectRef | undefined {
  const assigned = events.flatMap(({ message }) => /^Successfully assigned (\S+) to /.exec(message)?.[1] ?? []);
  if (new Set(assigned).size !== 1 || (subject !== undefined && subject.kind !== "Pod")) return subject;
  const [name = "", namespace = subject?.namespace] = assigned[0]?.split("/").reverse() ?? [];
  return { kind: "Pod", name, namespace };
}
