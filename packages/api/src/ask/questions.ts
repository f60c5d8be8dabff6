/** Every question, bound to one capture, for a front end that takes them from someone who is not trusted. */
import type { Report } from "@k8slog/diagnose/report";
import type { GetView } from "@k8slog/diagnose/views/listing";
import type { GrepView, LogsView } from "@k8slog/diagnose/views/quotes";
import type { SummaryView } from "@k8slog/diagnose/views/summary";
import type { TimelineView } from "@k8slog/diagnose/views/timeline";
import type { WhyView } from "@k8slog/diagnose/views/why";
import { UsageError } from "@k8slog/signatures/errors";
import type { Options } from "../options.ts";
import type { LogsQuery } from "./choose-log.ts";
import { confinedTo } from "./confine.ts";
import { type GetQuery, get } from "./get.ts";
import { type GrepQuery, grep, patternOf } from "./grep.ts";
import { type Filters, Inquiry } from "./inquiry.ts";
import { logs } from "./logs.ts";
import { checkNames, soleSource } from "./names.ts";
import { type Line, linesOf } from "./revisit.ts";
import { why } from "./why.ts";

export interface Questions {
  explain(query: Filters): Promise<Report>;
  summary(query: Filters): Promise<SummaryView>;
  timeline(query: Filters): Promise<TimelineView>;
  get(query: GetQuery): Promise<GetView>;
  logs(query: LogsQuery): Promise<LogsView>;
  grep(query: Omit<GrepQuery, "pattern"> & { pattern: string }): Promise<GrepView>;
  why(query: { line: string }): Promise<WhyView>;
  lines(query: { source: string; line: number; context: number }): Promise<{ source: string; lines: Line[] }>;
}

export async function questionsAbout(paths: string[], options: Options): Promise<Questions> {
  const inquiry = await Inquiry.into({ paths }, options, await confinedTo(paths));
  // An error offers the names that exist, and so shows input too.
  const asked =
    <Query, View>(ask: (query: Query) => Promise<View>) =>
    async (query: Query): Promise<View> => {
      try {
        await inquiry.study();
        await checkNames(inquiry, query as Filters);
        return await ask(query);
      } catch (error) {
        throw new Error(inquiry.censor((error as Error).message));
      }
    };
  return {
    explain: asked((query) => inquiry.explain(query)),
    summary: asked((query) => inquiry.summary(query)),
    timeline: asked((query) => inquiry.timeline(query)),
    get: asked((query) => get(inquiry, query)),
    logs: asked((query) => logs(inquiry, query)),
    grep: asked(async (query) => grep(inquiry, { ...query, pattern: await safePattern(query.pattern) })),
    why: asked(({ line }) => why(inquiry, line, {})),
    lines: asked(async ({ source: given, line, context }) => {
      const source = soleSource(inquiry, given);
      const lines = await linesOf(inquiry, source, line - context, line + context);
      if (!lines.some((each) => each.line === line)) throw new UsageError(`${source} has no line ${line}.`);
      return inquiry.redacted({ source, lines });
    }),
  };
}

async function safePattern(given: string): Promise<RegExp> {
  const pattern = patternOf(given);
  const problem = (await import("@k8slog/signatures/files/pattern-safety")).patternProblem(pattern.source);
  if (problem) throw new UsageError(problem);
  return pattern;
}
