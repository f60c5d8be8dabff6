/** Turns one row of an export into its message and what is known of it. */
import { levelNamed } from "../entries/draft.ts";
import { fieldText, type JsonObject, parseJsonObject } from "../entries/json-entry.ts";
import type { Envelope } from "../envelopes/envelope.ts";
import { logName } from "../generated/exports.ts";
import { klogHeader } from "../generated/klog.ts";
import type { Level, Writer } from "../records.ts";
import { FieldFinder, type Found, isObject } from "./fields.ts";
import { COLLECTED, PLATFORMS, type Platform, UNKNOWN } from "./platforms.ts";
import { type DateOrder, readRowTime } from "./row-time.ts";

export interface Row {
  /** Unset when the row has none. It may have several lines. */
  message: string | undefined;
  /** The part of the message that the row has as one string. */
  written: string | undefined;
  envelope: Envelope;
}

const NAME = /^[\w][\w.@:/-]{0,252}$/;
const OBJECT_NAME = /^[a-z0-9][a-z0-9.-]{0,252}$/;
/** What is left of a plain line when a platform has taken its header off. */
const BESIDE_A_LINE = new Set(["message", "pid", "stream", "time", "logtag", "_p"]);

const finders = new Map<Platform, FieldFinder>();
let byFirstMark: Map<string, [Platform, string[]][]> | undefined;

export function platformNamed(name: string): Platform {
  return PLATFORMS.find((platform) => platform.name === name) ?? UNKNOWN;
}

/** This is asked about every line of a log in JSON, so it goes by the few keys that the line has. */
export function platformOf(value: JsonObject): Platform | undefined {
  byFirstMark ??= indexMarks();
  const keys = Object.keys(value);
  for (const key of keys) {
    const marked = byFirstMark.get(key);
    if (!marked) continue;
    for (const [platform, mark] of marked) {
      const { only } = platform;
      if (mark.every((name) => has(value, name)) && (!only || keys.every((each) => only.includes(each))))
        return platform;
    }
  }
  // No logger puts another's header into its message.
  return typeof value.message === "string" && klogHeader(value.message) ? UNKNOWN : undefined;
}

export function readRow(value: JsonObject, platform: Platform): Row {
  const finder = finders.get(platform) ?? new FieldFinder([platform.fields, COLLECTED], platform.within);
  finders.set(platform, finder);
  return rowOf(finder.find(value), platform.name);
}

export function rowOf(found: Found, format: string, order?: DateOrder): Row {
  const file = nameIn(found.file);
  const caller = file && `${file}:${nameIn(found.fileLine) ?? 0}`;
  const envelope: Envelope = {
    depth: 1,
    isRow: true,
    format,
    stamp: found.time?.map((time) => readRowTime(time, order)).find(Boolean),
    writer: writerOf(found),
    pid: nameIn(found.pid, /^\d{1,9}$/),
    level: levelOf(found, caller !== undefined),
    caller,
    testName: textIn(found.test),
  };
  const line = textIn(found.message);
  const payload = line === undefined ? found.payload?.find(isObject) : parseRecord(line);
  const inner = payload && collectorsRow(payload, envelope);
  if (inner) return { ...inner, written: line ?? inner.written };
  if (line !== undefined || !payload) return { message: withError(line, textIn(found.error)), written: line, envelope };
  const written = textIn([payload.message, payload.msg]);
  const isLine = written !== undefined && Object.keys(payload).every((key) => BESIDE_A_LINE.has(key));
  return { message: isLine ? written : fieldText(payload), written, envelope };
}

/** A collector may send its whole record, with the line and its writer, as a row's message. */
function collectorsRow(record: JsonObject, outer: Envelope): Row | undefined {
  const collector = platformNamed("collector");
  const isRecord = platformOf(record) === collector || (typeof record.log === "string" && "stream" in record);
  if (!isRecord) return undefined;
  const row = readRow(record, collector);
  const { stamp = outer.stamp, writer, pid, level } = row.envelope;
  const named = Object.entries(writer).filter(([, name]) => name !== undefined);
  return {
    ...row,
    envelope: { ...outer, stamp, pid, level, writer: { ...outer.writer, ...Object.fromEntries(named) } },
  };
}

function parseRecord(line: string): JsonObject | undefined {
  return line[0] === "{" ? parseJsonObject(line) : undefined;
}

function withError(line: string | undefined, error: string | undefined): string | undefined {
  return line === undefined || !error || line.includes(error) || line[0] === "{" ? line : `${line.trimEnd()}: ${error}`;
}

function writerOf(found: Found): Writer {
  const named = found.logName?.map((name) => logName(String(name))).find(Boolean);
  const pod = nameIn(found.pod, OBJECT_NAME) ?? named?.pod;
  const container = nameIn(found.container, OBJECT_NAME) ?? named?.container;
  const program = pod === undefined ? (nameIn(found.program) ?? named?.program) : undefined;
  const isNamed = (pod ?? container) !== undefined;
  return {
    node: nameIn(found.node),
    program,
    namespace: isNamed ? (nameIn(found.namespace, OBJECT_NAME) ?? named?.namespace) : undefined,
    pod,
    container,
    // Two streams are two writers, whoever those are.
    label: pod === undefined ? (nameIn(found.label) ?? (isNamed ? undefined : nameIn(found.logName))) : undefined,
  };
}

/** A severity that the stream alone would give says nothing, unless it came from a header. */
function levelOf(found: Found, hadHeader: boolean): Level | undefined {
  const severity = nameIn(found.severity, hadHeader ? /^(?!DEFAULT)/ : /^(?:WARNING|CRITICAL|DEBUG)$/);
  return levelNamed(nameIn(found.level, /^[A-Za-z]+\d?$/) ?? severity);
}

function textIn(values: unknown[] | undefined): string | undefined {
  return values?.find((value) => typeof value === "string");
}

function nameIn(values: unknown[] | undefined, form = NAME): string | undefined {
  const name = values?.find(
    (value) => (typeof value === "string" || typeof value === "number") && form.test(`${value}`),
  );
  return name === undefined ? undefined : String(name);
}

function has(value: JsonObject, name: string): boolean {
  if (Object.hasOwn(value, name)) return true;
  const dot = name.indexOf(".");
  const inner = dot < 0 ? undefined : value[name.slice(0, dot)];
  return isObject(inner) && has(inner, name.slice(dot + 1));
}

function indexMarks(): Map<string, [Platform, string[]][]> {
  const index = new Map<string, [Platform, string[]][]>();
  for (const platform of PLATFORMS) {
    for (const mark of platform.marks) {
      const [name = ""] = mark;
      for (const key of new Set([name, ...name.split(".", 1)]))
        index.set(key, [...(index.get(key) ?? []), [platform, mark]]);
    }
  }
  return index;
}
