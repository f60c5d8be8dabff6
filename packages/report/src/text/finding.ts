/** One finding as text: what it is, the evidence, what it explains and what to do. */

import type { Finding } from "@k8slog/diagnose/report";
import { printable } from "../printable.ts";
import {
  caveatOf,
  counted,
  descendants,
  figure,
  location,
  oneLine,
  pathInWords,
  recurrence,
  subjectNames,
  subjectsOf,
} from "../wording.ts";
import widthOf, { hang, pack, padded, shorten, wrap, wrapWithin } from "./columns.ts";
import { quoteLines } from "./evidence.ts";
import { forProse, type Layout, narrowed, prose, SEVERITY_COLOURS, spaced, stepLines } from "./layout.ts";

/** How many of each part are shown. */
export type Allowance = Record<"subjects" | "evidence" | "symptoms" | "checks" | "fixes" | "references", number>;

const ALL = Number.POSITIVE_INFINITY;
export const ALLOWANCES = {
  everything: { subjects: 20, evidence: ALL, symptoms: ALL, checks: ALL, fixes: ALL, references: ALL },
  first: { subjects: 2, evidence: 1, symptoms: 6, checks: 3, fixes: 3, references: 0 },
  further: { subjects: 1, evidence: 1, symptoms: 2, checks: 1, fixes: 1, references: 0 },
  aside: { subjects: 3, evidence: 1, symptoms: ALL, checks: 0, fixes: 0, references: 0 },
} satisfies Record<string, Allowance>;

export function causeMark({ severity }: Pick<Finding, "severity">, { paint }: Layout): string {
  return paint[SEVERITY_COLOURS[severity]](severity === "critical" || severity === "error" ? "✖" : "▲");
}

export function findingLines(mark: string, given: Finding, allowed: Allowance, outer: Layout): string[] {
  const finding = printable(given);
  const layout = narrowed(outer, 2);
  const { paint, verbose } = layout;
  const title = wrapWithin(finding.title, layout.width, verbose ? 8 : 3).map((line) => paint.bold(line));
  const caveat = allowed === ALLOWANCES.aside ? undefined : caveatOf(finding);
  const runbook = allowed.fixes > 0 && finding.runbook ? [finding.runbook] : [];
  const links = allowed.references > 0 ? finding.references.slice(0, allowed.references) : runbook;
  const body = spaced(
    [...title, ...factLines(finding, allowed, layout)],
    [
      ...prose(caveat ?? "", layout).map((line) => paint.yellow(line)),
      ...prose(verbose ? finding.explanation : shorten(finding.explanation, 800), layout),
      ...reasoningLines(finding, layout),
    ],
    finding.path
      ? hang(`${paint.bold("Path")}   `, prose(pathInWords(finding), narrowed(layout, 7)), " ".repeat(7))
      : [],
    finding.evidence.slice(0, allowed.evidence).flatMap((evidence) => quoteLines(evidence, layout)),
    treeLines(finding, allowed.symptoms, layout),
    [
      ...stepLines("Check", finding.checks.slice(0, allowed.checks), layout),
      ...stepLines("Fix", finding.fixes.slice(0, allowed.fixes), layout),
      ...links.map((address) => `${paint.bold("See")}    ${address}`),
    ],
  );
  return hang(`${mark} `, body);
}

function factLines(finding: Finding, allowed: Allowance, { paint, width }: Layout): string[] {
  const facts = [finding.id, recurrence(finding), ...subjectNames(subjectsOf(finding), allowed.subjects)];
  const items = [
    paint[SEVERITY_COLOURS[finding.severity]](finding.severity),
    paint[finding.confidence === "high" ? "dim" : "yellow"](`${finding.confidence} confidence`),
    ...facts.map((fact) => paint.dim(shorten(oneLine(fact), width))),
  ];
  return pack(items, paint.dim(" · "), width);
}

function reasoningLines({ reasoning }: Finding, layout: Layout): string[] {
  return layout.verbose && reasoning ? prose(reasoning, layout).map((line) => layout.paint.dim(line)) : [];
}

/** The file's name and the line, when that is short enough to stand beside a title. A pod's `0.log` needs its folder. */
function shortPlace({ evidence: [evidence] }: Finding, width: number): string {
  if (!evidence) return "";
  const [source = ""] = /(?:[^/!]+\/(?=\d+\.log$))?[^/!]*$/.exec(evidence.source.slice(-200)) ?? [];
  const place = oneLine(location({ source, line: evidence.line }));
  return widthOf(place) <= width / 3 ? place : "";
}

/** A finding in a line or two, with its count and place at the right. */
export function briefLines(given: Finding, { paint, width }: Layout): string[] {
  const finding = printable(given);
  const note = [finding.count > 1 && `×${figure(finding.count)}`, shortPlace(finding, width)]
    .filter(Boolean)
    .join("  ");
  const room = width - widthOf(note) - 2;
  const title = oneLine(finding.title);
  const [first = ""] = wrap(title, room);
  const line = note ? `${padded(first, room)}  ${paint.dim(note)}` : first;
  return [line, ...wrapWithin(title.slice(first.length).trimStart(), width, 1)];
}

function symptomLines(symptom: Finding, layout: Layout): string[] {
  if (!layout.verbose) return briefLines(symptom, layout);
  const facts = pack([symptom.id, recurrence(symptom), ...subjectNames(symptom.subjects, 3)], " · ", layout.width);
  return [
    ...wrap(symptom.title, layout.width),
    ...facts.map((line) => layout.paint.dim(shorten(oneLine(line), layout.width))),
    ...reasoningLines(symptom, layout),
    ...symptom.evidence.slice(0, 1).flatMap((evidence) => quoteLines(evidence, { ...layout, verbose: false })),
  ];
}

function treeLines(root: Finding, most: number, layout: Layout): string[] {
  const all = descendants(root);
  // The nearest effects are kept, and a parent is always nearer than its children.
  const nearest = all.toSorted((a, b) => a.depth - b.depth).slice(0, all.length === most + 1 ? all.length : most);
  const shown = new Set(nearest.map(({ finding }) => finding));
  const branches = (parent: Finding, outer: Layout): string[] => {
    const inner = narrowed(outer, 3);
    return parent.symptoms
      .filter((symptom) => shown.has(symptom))
      .flatMap((symptom, index, siblings) => {
        const lines = [...symptomLines(symptom, inner), ...branches(symptom, inner)];
        const isLast = index === siblings.length - 1;
        return hang(layout.paint.dim(isLast ? "└─ " : "├─ "), lines, isLast ? "   " : layout.paint.dim("│  "));
      });
  };
  const hidden = all.length - nearest.length;
  return [
    ...branches(root, layout.verbose ? layout : forProse(layout)),
    ...(hidden ? [layout.paint.dim(`and ${counted(hidden, "more effect")}`)] : []),
  ];
}
