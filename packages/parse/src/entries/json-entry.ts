/** Reads one-line JSON: Docker's and journald's wrappers, and the entries of structured loggers. */
import { wholeTime } from "../generated/loggers.ts";
import type { Stamp } from "../time/calendar.ts";
import { type Draft, levelNamed } from "./draft.ts";

export type JsonObject = Record<string, unknown>;

const MESSAGE_KEYS = ["msg", "message", "Message", "@message"];
const TIME_KEYS = ["ts", "time", "timestamp", "@timestamp"];
const LEVEL_KEYS = ["level", "severity", "lvl", "log.level", "@level"];
/** Stacks are long, and full of names that would match signatures by accident. */
const LEFT_OUT = new Set(["caller", "stacktrace", "errorVerbose", "stack_trace"]);
const OPENS_OBJECT = /^\s*\{\s*["}]/;
const ESCAPED = /["\\\0-\x1f\ud800-\udfff]/;
/** A time in seconds reaches this in the year 5138, so a larger one is in milliseconds. */
const MILLISECONDS_FROM = 1e11;
const SYSLOG_LEVELS = ["fatal", "fatal", "fatal", "error", "warning"] as const;

export function parseJsonObject(text: string): JsonObject | undefined {
  // Go prints its structs in braces too, and a failed parse is slow.
  if (!OPENS_OBJECT.test(text) || !text.trimEnd().endsWith("}")) return undefined;
  try {
    return JSON.parse(text) as JsonObject;
  } catch {
    return undefined;
  }
}

/** Docker's json-file driver, or `journalctl -o json`. */
export function unwrapJson(draft: Draft, value: JsonObject): boolean {
  if (typeof value.__REALTIME_TIMESTAMP === "string") {
    unwrapJournalFields(draft, value);
    return true;
  }
  if (typeof value.log !== "string" || typeof value.stream !== "string") return false;
  const stamp = stampOf(value.time);
  if (stamp) draft.stampWith("container", stamp);
  draft.wrapper ??= "docker";
  draft.stream = value.stream;
  draft.partial = !value.log.endsWith("\n");
  draft.replace(value.log.replace(/\r?\n$/, ""));
  return true;
}

export function unwrapJournalFields(draft: Draft, fields: JsonObject): void {
  const field = (name: string): string | undefined => journalText(fields[name]);
  const micros = field("__REALTIME_TIMESTAMP");
  if (micros) draft.stampWith("journal", { epoch: String(Number(micros) / 1e6) });
  draft.wrapper ??= "journal";
  draft.writer.node = field("_HOSTNAME");
  draft.writer.program = field("SYSLOG_IDENTIFIER") ?? field("_COMM");
  draft.pid = field("_PID");
  draft.level = SYSLOG_LEVELS[Number(field("PRIORITY"))];
  draft.replace(field("MESSAGE") ?? "");
}

/** An unprintable field is an array of bytes, and a repeated one an array of values. */
function journalText(value: unknown): string | undefined {
  if (!Array.isArray(value)) return typeof value === "string" ? value : undefined;
  return typeof value[0] === "string" ? value[0] : new TextDecoder().decode(Uint8Array.from(value, Number));
}

/** Rewrites the entry as structured klog would print it, so that one signature fits both. */
export function readJsonEntry(draft: Draft, parsed: JsonObject | undefined = parseJsonObject(draft.rest)): boolean {
  if (!parsed) return readCutJsonEntry(draft);
  const messageKey = keyAmong(MESSAGE_KEYS, parsed);
  const timeKey = keyAmong(TIME_KEYS, parsed);
  const levelKey = keyAmong(LEVEL_KEYS, parsed);
  if (typeof parsed[messageKey] !== "string" && typeof parsed[levelKey] !== "string") return false;
  const stamp = stampOf(parsed[timeKey]);
  if (stamp) draft.stampWith("json", stamp);
  draft.format = "json";
  if (typeof parsed.caller === "string") draft.caller = parsed.caller;
  // Kubernetes' own JSON has no level: every entry but an error has a verbosity.
  const unlevelled = "v" in parsed ? "info" : draft.caller && "ts" in parsed ? "error" : undefined;
  draft.level = typeof parsed[levelKey] === "string" ? levelNamed(parsed[levelKey]) : unlevelled;
  let message = quoted(parsed[messageKey] ?? "");
  for (const key in parsed)
    if (key !== messageKey && key !== timeKey && !LEFT_OUT.has(key)) message += ` ${key}=${quoted(parsed[key])}`;
  draft.replace(message);
  return true;
}

function keyAmong(keys: string[], value: JsonObject): string {
  for (const key of keys) if (value[key] !== undefined) return key;
  return "";
}

/** Few values have anything to escape, and `JSON.stringify` is slow to find that out. */
function quoted(value: unknown): string {
  const text = fieldText(value);
  return ESCAPED.test(text) ? JSON.stringify(text) : `"${text}"`;
}

/** A pasted entry that was cut short still shows its level and its words. */
function readCutJsonEntry(draft: Draft): boolean {
  const level = /^\{.{0,200}?"level": ?"(\w+)"/.exec(draft.rest)?.[1];
  if (level === undefined) return false;
  draft.format = "json";
  draft.level = levelNamed(level);
  return true;
}

export function fieldText(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  const { name, namespace } = value as JsonObject;
  if (typeof name === "string" && Object.keys(value).length <= 2)
    return typeof namespace === "string" ? `${namespace}/${name}` : name;
  try {
    return JSON.stringify(value);
  } catch {
    return "[nested too deeply]";
  }
}

function stampOf(time: unknown): Stamp | undefined {
  if (typeof time === "number") return { epoch: String(time > MILLISECONDS_FROM ? time / 1000 : time) };
  return typeof time === "string" ? wholeTime(time) : undefined;
}
