/** Takes off what journald and container runtimes put before a program's own line. */
import { headlessTag, kernelHeader } from "../generated/journal.ts";
import { loggerStart } from "../generated/starts.ts";
import { containerHeader } from "../generated/wrappers.ts";
import type { Draft } from "./draft.ts";
import { journalHeader } from "./journal-header.ts";

export function unwrap(draft: Draft): void {
  if (loggerStart(draft.text, draft.at) || takeTimedHeader(draft)) return;
  const kernel = kernelHeader(draft.text, draft.at);
  if (kernel) {
    draft.writer.program = "kernel";
    draft.stampWith("dmesg", kernel);
    take(draft, "dmesg", kernel.end);
    return;
  }
  const tag = headlessTag(draft.text, draft.at);
  // klog's traces look the same.
  if (tag && tag.program !== "Trace") {
    draft.writer.program = tag.program;
    draft.pid = tag.pid;
    take(draft, "journal", tag.end);
  }
}

/** A journal's header may begin as a container's does. */
function takeTimedHeader(draft: Draft): boolean {
  const header = containerHeader(draft.text, draft.at);
  const isSure = header && (header.stream !== undefined || loggerStart(draft.text, header.end));
  if (!isSure && takeJournalHeader(draft)) return true;
  if (!header) return false;
  draft.stream = header.stream;
  draft.partial = header.piece === "P";
  draft.stampWith("container", header);
  take(draft, header.stream ? "cri" : "timestamps", header.end);
  return true;
}

function takeJournalHeader(draft: Draft): boolean {
  const header = journalHeader(draft.text, draft.at);
  if (!header) return false;
  draft.writer.node = header.host;
  draft.writer.program = header.program;
  draft.pid = header.pid;
  draft.stampWith("journal", header);
  take(draft, "journal", header.end);
  return true;
}

function take(draft: Draft, wrapper: string, end: number): void {
  draft.wrapper ??= wrapper;
  draft.at = end;
}
