/** Reads what `baseline` names: a capture, or a saved report, from when it worked. */
import type { Reference } from "@k8slog/diagnose/baseline/reference";
import { subjectsBeneath } from "@k8slog/diagnose/differences/before-failure";
import type { Report } from "@k8slog/diagnose/report";
import type { Catalogue } from "@k8slog/signatures";
import { UsageError } from "@k8slog/signatures/errors";
import type { Input } from "@k8slog/sources";
import { Incident } from "./incident.ts";
import type { Options } from "./options.ts";
import { isReport, savedReportIn } from "./saved-report.ts";

/** Filters are for the incident alone: `--since` would leave nothing of last week's capture. */
export async function loadBaseline(catalogue: Catalogue, options: Options): Promise<Reference | undefined> {
  const { baseline, serviceCidr, signal } = options;
  if (baseline === undefined) return undefined;
  const name = typeof baseline === "string" ? baseline : "the baseline";
  const found = typeof baseline === "string" ? await atPath(baseline) : baseline;
  if (isReport(found)) return { name, report: found, nodes: nodesIn(found) };
  const incident = new Incident(catalogue, { serviceCidr, signal });
  await incident.read(found);
  const reference = incident.asReference(name);
  const { inputs, causes, unexplained } = reference.report;
  const failed = inputs.find((input) => input.failed);
  if (failed) throw new UsageError(`--baseline ${failed.source === "-" ? name : failed.source}: ${failed.skipped}`);
  const isBlank = causes.length + unexplained.length === 0 && inputs.every(({ formats }) => formats.length === 0);
  if (isBlank && !signal?.aborted) throw new UsageError(`--baseline ${name}: nothing in it was understood.`);
  return reference;
}

function nodesIn({ causes, resolved, notices }: Report): string[] {
  const subjects = [...causes, ...resolved, ...notices].flatMap(subjectsBeneath);
  return subjects.flatMap(({ kind, name }) => (kind === "Node" ? name : []));
}

async function atPath(path: string): Promise<Input | Report> {
  if (path === "-" || path === "") throw new UsageError("--baseline takes a path.");
  const { readFile, stat } = await import("node:fs/promises");
  const stats = await stat(path).catch(() => undefined);
  if (!stats || stats.isDirectory()) return { paths: [path] };
  // A pipe can be read only once.
  const file = stats.isFile() ? { paths: [path] } : await readFile(path);
  return (await savedReportIn(file, path)) ?? file;
}
