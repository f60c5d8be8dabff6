/** `k8slog explain`: the report on one incident, at the end of its input or live. */
import { isatty } from "node:tty";
import { explain, follow, type Options } from "@k8slog/api";
import type { Report } from "@k8slog/diagnose/report";
import type { Views } from "@k8slog/diagnose/views/page";
import { jsonPieces, toJson } from "@k8slog/report/printable";
import { type Format, renderReport } from "@k8slog/report/render";
import type { Layout } from "@k8slog/report/text/layout";
import { changeText } from "@k8slog/report/text/report";
import { withoutContext } from "@k8slog/report/without-context";
import { UsageError } from "@k8slog/signatures/errors";
import type { Arguments, CommandModule } from "yargs";
import { interruption, setStatusFor } from "../exit.ts";
import { REPORT_FLAGS, type ReportFlags, toOptions, withFlags } from "../flags.ts";
import { inputPaths, STANDARD_INPUT, takesPaths } from "../input.ts";
import { print, showStatus, terminalLayout, warn } from "../output.ts";
import { showProgress } from "../progress.ts";
import { filesToSave, hasPage, type SavedFile } from "../save.ts";
import { holdCompilers } from "../v8-tuning.ts";

export const EXPLAIN_FLAGS = {
  follow: { type: "boolean", group: "Report:", alias: "f", describe: "Print each cause as it appears in a live log" },
  ...REPORT_FLAGS,
} as const;

type Flags = ReportFlags & { follow?: boolean };
type Wishes = ReportFlags & { files: SavedFile[] };

interface Result {
  report: Report;
  views?: Views;
}

const USAGE = `$0 explain [path..]

Name the root cause of one incident. A path is a file, a folder, a glob, an archive or - for standard input, which is the default.`;

const EXAMPLES = [
  "journalctl -u kubelet | $0 explain",
  "kubectl describe pod web-0 | $0 explain",
  "$0 explain kubelet.log kube-proxy.log",
  "$0 explain bundle.tar.gz --format html > report.html",
  "journalctl -fu kubelet | $0 explain --follow",
];

export const explainCommand: CommandModule<object, Flags> = {
  command: "explain",
  describe: "Name the root cause in logs, events or a bundle",
  builder: (command) => withFlags(takesPaths(command, USAGE, EXAMPLES), EXPLAIN_FLAGS),
  handler: runExplain,
};

export async function runExplain(flags: Flags & Pick<Arguments, "_">): Promise<void> {
  const paths = inputPaths(flags);
  const files = filesToSave(flags, paths);
  const format = hasPage(flags, files) && !flags.follow ? "html" : flags.format;
  const options = { ...toOptions({ ...flags, format }), signal: interruption() };
  await (flags.follow ? explainLive : explainWhole)(paths, options, { ...flags, files });
}

async function explainWhole(paths: string[], options: Options, flags: Wishes): Promise<void> {
  const shown = showProgress(paths.includes(STANDARD_INPUT) && !isatty(0));
  const { signatures, baseline, since, until } = options;
  // These are worked on before any progress is told.
  const noteChunk = (signatures ?? baseline ?? since ?? until) === undefined ? holdCompilers() : undefined;
  const onProgress: Options["onProgress"] = (progress) => {
    noteChunk?.(progress.lines);
    shown.onProgress(progress);
  };
  const result = await resultOf(paths, { ...options, onProgress }, flags).finally(shown.stop);
  const pieces =
    flags.format === "json"
      ? jsonPieces(shownIn("json", result.report, flags))
      : [await rendered(result, flags.format, flags, await terminalLayout(flags))];
  await conclude(result, flags, pieces);
}

async function resultOf(paths: string[], options: Options, flags: Wishes): Promise<Result> {
  if (hasPage(flags, flags.files))
    return (await import("@k8slog/api/explain-for-page")).explainForPage({ paths }, options);
  return { report: await explain({ paths }, options) };
}

async function explainLive(paths: string[], options: Options, flags: Wishes): Promise<void> {
  if (flags.format !== "text" && flags.format !== "json") {
    throw new UsageError(`--follow prints text or json, not ${flags.format}.`);
  }
  const layout = await terminalLayout(flags);
  const showWatching = (): void => showStatus(process.stdout.isTTY ? "Watching. Ctrl-C ends with a summary." : "");
  showWatching();
  for await (const change of follow({ paths }, options)) {
    const text = flags.format === "json" ? toJson(change, 0) : changeText(change, layout);
    if (change.change === "end") return conclude(change, flags, [text]);
    await print(text);
    showWatching();
  }
}

/** Warnings come after the report, where they stay in view. */
async function conclude(result: Result, flags: Wishes, pieces: Iterable<string>): Promise<void> {
  const { report } = result;
  setStatusFor(report, flags);
  const { inputs, warnings } = report;
  const hasNothing = inputs.some((input) => input.failed) && inputs.every((input) => input.lines === 0);
  for (const file of flags.files) file.write(await rendered(result, file.format, flags, { verbose: flags.verbose }));
  if (!hasNothing) for (const piece of pieces) await print(piece);
  for (const warning of warnings) warn(warning);
}

function rendered({ report, views }: Result, format: Format, flags: Wishes, layout: Partial<Layout>): Promise<string> {
  return renderReport(shownIn(format, report, flags), format, layout, views);
}

function shownIn(format: Format, report: Report, flags: Wishes): Report {
  const isForPageAlone = format !== "html" && flags.context === undefined && flags.files.length > 0;
  return isForPageAlone ? withoutContext(report) : report;
}
