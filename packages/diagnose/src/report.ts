/** The report. It is public and stored by users: fields may be added, never removed. */

export type Severity = "critical" | "error" | "warning" | "info";
export type Confidence = "high" | "medium" | "low";

export interface Report {
  schemaVersion: 1;
  verdict: "failing" | "healthy" | "inconclusive";
  /** Why it is `inconclusive`. */
  reason?: string;
  /** Still failing; the likeliest root cause first. */
  causes: Finding[];
  /** Failed, then recovered. */
  resolved: Finding[];
  /** Harmless noise, advice, and errors that hurt nothing that can be seen. */
  notices: Finding[];
  /** Other errors, grouped by their wording. */
  unexplained: Unexplained[];
  inputs: InputSummary[];
  /** What was cut, unreadable or missing. */
  warnings: string[];
  /** The filters that it was made with, as flags: `--namespace shop`. */
  filters?: string[];
  /** The filters that match nothing in the input. */
  unmatchedFilters?: string[];
  /** Reboots and restarts of programs, for a timeline. */
  restarts: Restart[];
  /** Where the input has the cluster's nodes, or other objects that it is known by. */
  cluster?: ClusterProfile;
  /** What it was compared with. The verdict and the causes are then about what is new or worse. */
  baseline?: string;
  /** What differs from the baseline, or else what changed shortly before the causes began. */
  changes?: Alteration[];
}

export interface Alteration {
  text: string;
  /** The present value, then the earlier one. */
  evidence: Evidence[];
}

export interface ClusterProfile {
  /** Of its long-lived objects. Captures that share one are of the same cluster. */
  uids: string[];
  /** That of its newest kubelet. */
  version?: string;
  /** ISO 8601: the latest time in its objects, events and collected logs. */
  capturedAt?: string;
  /** Those whose pods or workloads are in the input. */
  namespaces: string[];
  nodesDown: number;
  workloadsDown: number;
}

export interface Finding {
  /** Stable: `area/name`, or `inferred/…`. */
  id: string;
  /** The same for the same fault in a later capture, whatever the generated names. */
  fingerprint?: string;
  /** `known`: a signature describes this very fault. `inferred`: none does. `symptom`: only the effect is in the input. */
  kind: "known" | "inferred" | "symptom";
  title: string;
  explanation: string;
  values: Record<string, string>;
  severity: Severity;
  confidence: Confidence;
  count: number;
  /** ISO 8601, less the year (`--12-04T…`) or zone when the input does not give it. */
  firstSeen?: string;
  lastSeen?: string;
  /** The faulty object first. */
  subjects: Subject[];
  /** Of a cause that failed calls lead to: from the outermost caller to it. */
  path?: Subject[];
  /** The most telling first. */
  evidence: Evidence[];
  /** What it explains, nearest effect first. */
  symptoms: Finding[];
  checks: Step[];
  fixes: Step[];
  references: string[];
  /** The first reference, if the signature is one of your own. */
  runbook?: string;
  /** In the output of a test run, the failed tests that printed the evidence of a cause or of its effects. */
  tests?: string[];
  /** Why it stands here: the link to its cause, or the strongest facts that make it a cause, recovered or a notice. */
  reasoning?: string;
  /** It is one of very many of its kind, so it has one line of evidence, and no steps, reasoning or explanation of its own. */
  brief?: boolean;
}

export interface Subject {
  kind: string;
  name: string;
  namespace?: string;
}

export interface Step {
  text: string;
  /** Values in it are quoted for the shell. */
  command?: string;
  /** `disruptive`: it can interrupt service. `destructive`: it can destroy data. */
  risk?: "disruptive" | "destructive";
}

export interface Evidence {
  source: string;
  line: number;
  endLine?: number;
  text: string;
  /** The lines around it, with the `context` option. */
  before?: string[];
  after?: string[];
}

export interface Unexplained {
  template: string;
  count: number;
  firstSeen?: string;
  lastSeen?: string;
  evidence: Evidence[];
  /** It goes on to the end of the input, and may matter. */
  ongoing?: boolean;
  /** It is over. With neither, it goes on and hurts nothing that can be seen. */
  ended?: boolean;
  reasoning?: string;
}

export interface InputSummary {
  source: string;
  formats: string[];
  lines: number;
  /** Why it was not read, or not read whole. */
  skipped?: string;
  /** It should have been readable. */
  failed?: boolean;
  /** What was left out of it could be evidence, which rules out `healthy`. So does `failed`. */
  unread?: boolean;
}

export interface Restart {
  kind: "boot" | "restart";
  /** The node that booted, or the program that started again. */
  name?: string;
  time?: string;
  source: string;
  line: number;
}

/** What following a live log yields. `replaces` has the ids of the causes that now stand beneath this one. */
export type Change =
  | { change: "cause" | "replaced" | "resolved"; finding: Finding; replaces?: string[] }
  | { change: "end"; report: Report };
