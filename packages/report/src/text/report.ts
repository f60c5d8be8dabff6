/** The report for a terminal: what matters on one screen, and the rest with `verbose`. */
import type { Change, Report, Unexplained } from "@k8slog/diagnose/report";
import { printable } from "../printable.ts";
import {
  amountRead,
  changesHeading,
  counted,
  figure,
  ONGOING_HEADING,
  oneLine,
  setAside,
  verdictOf,
} from "../wording.ts";
import { hang, pack, shorten, wrapWithin } from "./columns.ts";
import { quoteLines } from "./evidence.ts";
import { ALLOWANCES, briefLines, causeMark, findingLines } from "./finding.ts";
import { forProse, type Layout, narrowed, prose, spaced, stepLines, toText } from "./layout.ts";

const CAUSES_IN_FULL = 2;
const MOST_LISTED = 8;
const MOST_UNEXPLAINED = 3;
const MOST_CHANGES = 5;

export function reportText(given: Report, layout: Layout): string {
  // A screen shows a few of what may be thousands of findings, and each is made printable as it is laid out.
  const { causes, resolved, notices, ...rest } = given;
  const report = { causes, resolved, notices, ...printable(rest) };
  const blocks = layout.verbose
    ? verboseBlocks(report, layout)
    : [...briefBlocks(report, layout), warningLines(report, layout)];
  return toText(
    spaced(verdictLines(report, layout), ...blocks, changeLines(report, layout), footerLines(report, layout)),
  );
}

/** One change in a live log. The end lists only the causes that remain, as each was already shown in full. */
export function changeText(given: Change, layout: Layout): string {
  const change = printable(given);
  if (change.change === "end") {
    const { report } = change;
    if (report.causes.length === 0 || layout.verbose) return reportText(report, layout);
    const causes = [layout.paint.bold(verdictOf(report).headline), ...listedCauses(report, 0, layout)];
    return toText(spaced(causes, footerLines(report, layout)));
  }
  const { finding, replaces = [] } = change;
  if (change.change === "resolved") {
    const lines = prose(`Recovered: ${finding.title}`, narrowed(layout, 2));
    return toText([...hang(`${layout.paint.green("✔")} `, lines), ""]);
  }
  const deeper = change.change === "replaced" ? `A deeper cause explains ${replaces.join(", ") || "that"}:` : "";
  const allowed = layout.verbose ? ALLOWANCES.everything : ALLOWANCES.first;
  return toText([...prose(deeper, layout), ...findingLines(causeMark(finding, layout), finding, allowed, layout), ""]);
}

function verdictLines(report: Report, layout: Layout): string[] {
  if (report.causes.length > 0) return [];
  const { paint } = layout;
  const { headline, detail, checks } = verdictOf(report);
  const inner = narrowed(layout, 2);
  const mark = report.verdict === "healthy" ? paint.green("✔") : paint.yellow("?");
  const steps = report.unexplained.length > 0 ? [] : stepLines("Check", checks, inner);
  return hang(`${mark} `, spaced([paint.bold(headline), ...prose(detail, inner)], steps));
}

function briefBlocks(report: Report, layout: Layout): string[][] {
  const { causes, resolved, unexplained, verdict } = report;
  if (verdict === "inconclusive") {
    return unexplained.slice(0, MOST_UNEXPLAINED).map((error) => unexplainedLines(error, layout));
  }
  if (verdict === "healthy") {
    const mark = `${layout.paint.green("✔")} `;
    const rows = resolved
      .slice(0, MOST_LISTED)
      .flatMap((one) => hang(mark, briefLines(one, forProse(narrowed(layout, 2)))));
    return [titled("Recovered", rows, layout)];
  }
  const inFull = causes
    .slice(0, CAUSES_IN_FULL)
    .map((cause, index) =>
      findingLines(causeMark(cause, layout), cause, index === 0 ? ALLOWANCES.first : ALLOWANCES.further, layout),
    );
  const ongoing = unexplained.filter((error) => error.ongoing).slice(0, MOST_UNEXPLAINED);
  return [
    ...inFull,
    titled("Also failing", listedCauses(report, CAUSES_IN_FULL, layout), layout),
    titled(ONGOING_HEADING, spaced(...ongoing.map((error) => unexplainedLines(error, layout))), layout),
  ];
}

/** What will break soon must not wait for --verbose. The judge gives its reasons for every other notice that is a warning. */
function warningLines({ notices }: Report, layout: Layout): string[] {
  const rows = notices
    .filter(({ severity, reasoning, brief }) => severity === "warning" && !reasoning && !brief)
    .slice(0, MOST_LISTED)
    .flatMap((one) => hang(`${layout.paint.yellow("!")} `, briefLines(one, forProse(narrowed(layout, 2)))));
  return titled("Worth knowing", rows, layout);
}

function listedCauses({ causes }: Report, from: number, layout: Layout): string[] {
  // A program's last words are never left out.
  const listed = causes.slice(from).filter(({ kind }, index) => index < MOST_LISTED || kind === "inferred");
  const rows = listed.flatMap((cause) =>
    hang(`${causeMark(cause, layout)} `, briefLines(cause, forProse(narrowed(layout, 2)))),
  );
  const hidden = causes.length - from - listed.length;
  return hidden > 0 ? [...rows, layout.paint.dim(`  and ${counted(hidden, "more cause")}`)] : rows;
}

function verboseBlocks(report: Report, layout: Layout): string[][] {
  const { paint } = layout;
  const aside = setAside(report).map(([heading, findings]) => {
    const mark = findings === report.resolved ? paint.green("✔") : paint.dim("·");
    return titled(heading, spaced(...findings.map((one) => findingLines(mark, one, ALLOWANCES.aside, layout))), layout);
  });
  return [
    ...report.causes.map((cause) => findingLines(causeMark(cause, layout), cause, ALLOWANCES.everything, layout)),
    ...aside,
    titled("Unexplained", spaced(...report.unexplained.map((error) => unexplainedLines(error, layout))), layout),
    titled("Input", inputLines(report, layout), layout),
  ];
}

function unexplainedLines({ template, count, evidence }: Unexplained, outer: Layout): string[] {
  const layout = narrowed(outer, 2);
  const [first] = evidence;
  const [place = "", ...quote] = first ? quoteLines(first, narrowed(layout, 12)) : [];
  const times = count === 1 ? "once" : counted(count, "time");
  const lines = first
    ? [`${times}${layout.paint.dim(" · ")}${place}`, ...quote]
    : wrapWithin(template, layout.width, 3);
  return hang(`${layout.paint.yellow("?")} `, lines);
}

function changeLines(report: Report, layout: Layout): string[] {
  const { changes = [] } = report;
  const inner = narrowed(layout, 2);
  const shown = layout.verbose ? changes : changes.slice(0, MOST_CHANGES);
  const rows = shown.flatMap(({ text, evidence }) =>
    hang("~ ", [...prose(text, inner), ...(layout.verbose ? evidence.flatMap((each) => quoteLines(each, inner)) : [])]),
  );
  const hidden = changes.length - shown.length;
  if (hidden > 0) rows.push(layout.paint.dim(`  and ${counted(hidden, "more change")}`));
  return titled(changesHeading(report), rows, layout);
}

function inputLines({ inputs }: Report, layout: Layout): string[] {
  return inputs.flatMap(({ source, formats, lines, skipped }) => {
    const name = source === "-" ? "standard input" : shorten(oneLine(source), layout.width - 4);
    const facts = [lines > 0 && counted(lines, "line"), ...formats, skipped].filter(Boolean).join(", ");
    return hang("  ", prose(`${name}: ${facts || "empty"}`, narrowed(layout, 4)), "    ");
  });
}

function titled(heading: string, lines: string[], { paint }: Layout): string[] {
  return lines.length > 0 ? [paint.bold(heading), ...lines] : [];
}

function footerLines(report: Report, layout: Layout): string[] {
  const { resolved, notices, unexplained } = report;
  const others = [
    resolved.length > 0 && `${figure(resolved.length)} recovered`,
    notices.length > 0 && counted(notices.length, "notice"),
    unexplained.length > 0 && `${figure(unexplained.length)} unexplained`,
  ].filter((each) => each !== false);
  const lead = report.causes.length > 0 ? "Also" : "In all";
  const also = others.length > 0 && !layout.verbose ? `${lead}: ${others.join(", ")} (--verbose).` : "";
  const sentences = [also, amountRead(report)].flatMap((sentence) => prose(sentence, layout));
  return pack(sentences, " ", layout.width).map((line) => layout.paint.dim(line));
}
