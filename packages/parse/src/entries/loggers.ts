/** Reads the header that a program's own logger wrote. The level word stays in the message unless it is klog's letter. */
import { headlessKlog, klogHeader } from "../generated/klog.ts";
import {
  calico,
  capnslog,
  coredns,
  kubeadm,
  leadingTime,
  levelled,
  logfmtLevel,
  logfmtStart,
  logfmtTime,
  logrusTerminal,
  ruby,
  zapConsole,
} from "../generated/loggers.ts";
import type { Level } from "../records.ts";
import { type Draft, levelNamed } from "./draft.ts";
import { readJsonEntry } from "./json-entry.ts";

type LevelReader = (text: string, at: number) => { level: string | undefined } | undefined;

const AFTER_A_TIME: [string, LevelReader][] = [
  ["zap", zapConsole],
  ["capnslog", capnslog],
  ["calico", calico],
  ["levelled", levelled],
];
const WITHOUT_A_TIME: [string, LevelReader][] = [
  ["logrus", logrusTerminal],
  ["coredns", coredns],
  ["kubeadm", kubeadm],
];
const WITH_A_TIME_OR_NOT = [...WITHOUT_A_TIME, ...AFTER_A_TIME];

export function readLogger(draft: Draft): void {
  draft.markHeader();
  if (readKlog(draft) || (draft.text[draft.at] === "{" && readJsonEntry(draft)) || readLogfmt(draft) || readRuby(draft))
    return;
  const time = leadingTime(draft.text, draft.at);
  if (time) {
    draft.stampWith("dated", time);
    draft.at = time.end;
    if (readKlog(draft) || readLogfmt(draft)) return;
    draft.format = "dated";
  }
  const readers = time || draft.wrapper ? WITH_A_TIME_OR_NOT : WITHOUT_A_TIME;
  for (const [format, read] of readers) {
    const found = read(draft.text, draft.at);
    if (!found) continue;
    draft.format = format;
    draft.level = levelNamed(found.level) ?? "info";
    return;
  }
}

export function klogLevel(severity: string): Level {
  return severity === "I" ? "info" : severity === "E" ? "error" : severity === "W" ? "warning" : "fatal";
}

function readKlog(draft: Draft): boolean {
  const header = klogHeader(draft.text, draft.at);
  const found = header ?? headlessKlog(draft.text, draft.at);
  if (!found) return false;
  if (header) {
    draft.klogAt = draft.at;
    draft.markHeader();
    draft.level = klogLevel(header.severity);
    draft.stampWith("klog", header);
  }
  draft.format = "klog";
  draft.pid ??= found.pid;
  draft.caller = found.caller;
  draft.at = found.end;
  return true;
}

function readLogfmt(draft: Draft): boolean {
  if (!logfmtStart(draft.text, draft.at)) return false;
  const time = logfmtTime(draft.text, draft.at);
  if (time) {
    draft.stampWith("logfmt", time);
    draft.at = time.end;
  }
  const levelAt = Math.max(draft.at, draft.text.indexOf("level=", draft.at));
  draft.level = levelNamed(logfmtLevel(draft.text, levelAt)?.level);
  draft.format = "logfmt";
  return true;
}

function readRuby(draft: Draft): boolean {
  const header = ruby(draft.text, draft.at);
  if (!header) return false;
  draft.stampWith("dated", header);
  draft.level = levelNamed(header.level);
  draft.format = "levelled";
  draft.at = header.end;
  return true;
}
