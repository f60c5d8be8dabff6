/** Reads one row of an event table, in any layout. */
import * as grammar from "../../generated/events.ts";
import { remembered } from "../../message/memo.ts";
import type { EventRecord, ObjectRef } from "../../records.ts";
import { kindOf, namespaceFor } from "../kinds.ts";
import { isoOf, secondsOf } from "../values.ts";

export type EventFields = Omit<EventRecord, "type" | "source" | "line" | "endLine" | "text">;

type Cell = "type" | "first" | "last" | "count" | "from" | "host" | "container" | "namespace" | "kind" | "name";
type Cells = Partial<Record<Cell, string>> & { reason: string; message: string };

/** The reporters whose instance is a node's name. The scheduler's and the controllers' is their own. */
const NODE_AGENT = /^(kubelet|kube-proxy|.*-monitor|node-problem-detector)$/;

export function nodeOfReporter(from: string | undefined, host: string | undefined): string | undefined {
  return NODE_AGENT.test(from ?? "") ? host || undefined : undefined;
}

export function isEventRow(text: string): boolean {
  const { describedRow, listedRow, oldDescribedRow, oldListedRow } = grammar;
  return (describedRow(text) ?? listedRow(text) ?? oldListedRow(text) ?? oldDescribedRow(text)) !== undefined;
}

/** `namespace` is that of the command, for the lists that print none. */
export function readEventRow(text: string, namespace: string | undefined): EventFields | undefined {
  const cells = described(text) ?? listed(text) ?? oldListed(text) ?? oldDescribed(text);
  if (cells === undefined) return undefined;
  const path = grammar.messagePath(cells.message);
  const { age, firstAge, time, firstTime } = timesOf(cells);
  return {
    eventType: cells.type,
    reason: cells.reason,
    message: cells.message.slice(path?.end).trim(),
    object: objectOf(cells, namespace),
    container: cells.container ?? path?.container,
    from: cells.from,
    node: nodeOfReporter(cells.from, cells.host),
    count: cells.count === undefined ? undefined : Number(cells.count),
    age,
    firstAge,
    time,
    firstTime,
  };
}

function described(text: string): Cells | undefined {
  const row = grammar.describedRow(text);
  if (row === undefined) return undefined;
  const padded = row.padding !== " " || text.startsWith("  ", text.indexOf(row.type) + row.type.length);
  const source = (padded ? grammar.paddedSource : grammar.collapsedSource)(text, row.end);
  return { ...row, ...source, count: row.count ?? "1", message: text.slice((source ?? row).end) };
}

function listed(text: string): Cells | undefined {
  const row = grammar.listedRow(text);
  if (row === undefined) return undefined;
  const tailStart = wideTailStart(text);
  const tail = tailStart > row.end ? grammar.wideTail(text, tailStart) : undefined;
  if (tail === undefined) return Object.assign(row, { message: text.slice(row.end) });
  const subobject = grammar.wideSubobject(text, row.end);
  const body = text.slice((subobject ?? row).end, tailStart).trimEnd();
  const source = (/ {2}|\t/.test(text.trim()) ? grammar.paddedSource : grammar.collapsedSource)(body);
  return { ...row, ...subobject, ...source, ...tail, message: body.slice(source?.end) };
}

/** Where the last three words start, if the last is an event's own name: its object's, and a time in hexadecimal. */
function wideTailStart(text: string): number {
  const row = text.trimEnd();
  if (!/\.[0-9a-f]{14,16}$/.test(row.slice(-17))) return -1;
  const length = row
    .slice(-400)
    .split(/(?<=\s)(?=\S)/)
    .slice(-3)
    .join("").length;
  return row.length - length;
}

function oldListed(text: string): Cells | undefined {
  const row = grammar.oldListedRow(text);
  // The old `describe` row has the same shape, with the reporter where the name is.
  if (row === undefined || !/^[a-z0-9][a-z0-9.-]*$/.test(row.name) || !/^(?!Normal|Warning)[A-Z]/.test(row.kind))
    return undefined;
  if (row.type === undefined && !text.includes("{")) return undefined;
  return { ...row, name: row.name.replace(/\.[0-9a-f]{16}$/, ""), message: text.slice(row.end) };
}

function oldDescribed(text: string): Cells | undefined {
  const row = grammar.oldDescribedRow(text);
  return row && { ...row, message: text.slice(row.end) };
}

const kindInColumn = remembered(kindOf);

function objectOf(cells: Cells, namespace: string | undefined): ObjectRef | undefined {
  if (cells.kind === undefined || !cells.name) return undefined;
  const kind = kindInColumn(cells.kind);
  return { kind, name: cells.name, namespace: namespaceFor(kind, cells.namespace ?? namespace) };
}

/** Releases disagree on which of the two columns comes first, so their values decide. */
function timesOf({ first, last }: Cells): Pick<EventFields, "age" | "firstAge" | "time" | "firstTime"> {
  const { age, time } = momentOf(last ?? "");
  const { age: firstAge, time: firstTime } = momentOf(first ?? "");
  if ((age ?? 0) > (firstAge ?? Number.POSITIVE_INFINITY) || (time && firstTime && time < firstTime)) {
    return { age: firstAge, firstAge: age, time: firstTime, firstTime: time };
  }
  return { age, firstAge, time, firstTime };
}

const momentOf = remembered((cell) => ({ age: secondsOf(cell), time: isoOf(cell) }));
