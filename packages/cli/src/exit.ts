/** How the process ends: its exit status, and Ctrl-C. */
import type { Report, Severity } from "@k8slog/diagnose/report";
import { allWritten } from "./streams.ts";

export const STATUS = { found: 1, trouble: 2, interrupted: 130 } as const;
export const SEVERITIES = ["critical", "error", "warning", "info"] as const satisfies Severity[];

/** The highest status that was ever set wins. */
export function setStatus(status: (typeof STATUS)[keyof typeof STATUS]): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

export function setStatusFor(
  { verdict, causes, inputs, unmatchedFilters }: Report,
  { "fail-on": failOn, strict }: { "fail-on"?: Severity | undefined; strict?: boolean | undefined },
): void {
  const reaches = (severity: Severity): boolean =>
    !!failOn && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(failOn);
  if (causes.some((cause) => reaches(cause.severity))) setStatus(STATUS.found);
  if (strict && verdict === "inconclusive") setStatus(STATUS.found);
  if (inputs.some((input) => input.failed)) setStatus(STATUS.trouble);
  // A gate that looked at nothing must not pass.
  const isUnread = causes.length === 0 && inputs.every(({ formats }) => formats.length === 0);
  if (failOn && (unmatchedFilters || isUnread)) setStatus(STATUS.trouble);
}

/** The first Ctrl-C aborts the signal, so that the work so far can be printed. A second one ends the process. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  process.once("SIGINT", () => {
    setStatus(STATUS.interrupted);
    controller.abort();
  });
  return controller.signal;
}

/** Ends once all is written, even while a pipe on standard input is still open. */
export async function exit(): Promise<never> {
  await allWritten();
  process.exit();
}
