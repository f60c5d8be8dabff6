/** The report's JSON Schema. It allows unknown fields, because later versions may add some. */
import type { Report } from "@k8slog/diagnose/report";
import { z } from "zod";

const text = z.string();
const count = z.int().min(0);
const line = z.int().min(1).describe("Counts from 1 in the input as given.");
const source = text.describe("`-` for standard input, a path, or `archive!member`.");
const time = text.describe("ISO 8601, less the year (`--12-04T…`) or zone when the input does not give it.");

const risk = z.enum(["disruptive", "destructive"]).describe("The step can interrupt service, or can destroy data.");
const step = z.object({ text, command: text.optional(), risk: risk.optional() }).meta({ id: "Step" });

const evidence = z
  .object({
    source,
    line,
    endLine: line.optional(),
    text,
    before: text.array().optional(),
    after: text.array().optional(),
  })
  .meta({ id: "Evidence" });

const finding = z
  .object({
    id: text.describe("Stable: `area/name`, or `inferred/…`."),
    fingerprint: text.optional().describe("The same for the same fault in a later capture."),
    kind: z.enum(["known", "inferred", "symptom"]),
    title: text,
    explanation: text,
    values: z.record(text, text),
    severity: z.enum(["critical", "error", "warning", "info"]),
    confidence: z.enum(["high", "medium", "low"]),
    count,
    firstSeen: time.optional(),
    lastSeen: time.optional(),
    path: z
      .object({ kind: text, name: text, namespace: text.optional() })
      .array()
      .optional()
      .describe("From the outermost caller to the cause."),
    subjects: z.object({ kind: text, name: text, namespace: text.optional() }).array(),
    evidence: evidence.array(),
    get symptoms() {
      return z.array(finding);
    },
    checks: step.array(),
    fixes: step.array(),
    references: text.array(),
    runbook: text.optional(),
    tests: text.array().optional().describe("The failed tests that printed its evidence."),
    reasoning: text.optional(),
    brief: z.boolean().optional().describe("One of very many of its kind, given without steps."),
  })
  .meta({ id: "Finding" });

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  verdict: z.enum(["failing", "healthy", "inconclusive"]),
  reason: text.optional().describe("Why it is inconclusive."),
  causes: finding.array().describe("Still failing; the likeliest root cause first."),
  resolved: finding.array().describe("Failed, then recovered."),
  notices: finding.array().describe("Harmless noise, advice, and errors that hurt nothing that can be seen."),
  unexplained: z
    .object({
      template: text,
      count,
      firstSeen: time.optional(),
      lastSeen: time.optional(),
      evidence: evidence.array(),
      ongoing: z.boolean().optional().describe("It goes on to the end of the input, and may matter."),
      ended: z.boolean().optional().describe("It is over."),
      reasoning: text.optional(),
    })
    .array(),
  inputs: z
    .object({
      source,
      formats: text.array(),
      lines: count,
      skipped: text.optional(),
      failed: z.boolean().optional(),
      unread: z.boolean().optional(),
    })
    .array(),
  warnings: text.array(),
  filters: text.array().optional().describe("The filters that it was made with, as flags."),
  unmatchedFilters: text.array().optional().describe("The filters that match nothing in the input."),
  restarts: z
    .object({ kind: z.enum(["boot", "restart"]), name: text.optional(), time: time.optional(), source, line })
    .array(),
  cluster: z
    .object({
      uids: text.array().describe("Captures that share one are of the same cluster."),
      version: text.optional(),
      capturedAt: time.optional(),
      namespaces: text.array().describe("Those whose pods or workloads are in the input."),
      nodesDown: count,
      workloadsDown: count,
    })
    .optional(),
  baseline: text.optional().describe("What it was compared with."),
  changes: z
    .object({ text, evidence: evidence.array() })
    .array()
    .optional()
    .describe("What differs from the baseline, or else what changed shortly before the causes began."),
});

type Complete<Value> = { [Key in keyof Value]-?: Complete<Value[Key]> };
type Assignable<From extends To, To> = From;
type Described = Complete<z.infer<typeof reportSchema>>;
/** Type checking fails here when the schema and the `Report` type part ways. */
export type InStep = [Assignable<Described, Complete<Report>>, Assignable<Complete<Report>, Described>];
