/** The unit of reasoning: one kind of trouble, with one owner, on one node. It is plain data, and findings are made of it. */
import type { Entity, Place, Time } from "@k8slog/cluster";
import type { Candidate, FailedCall, Reach, Signature, Values } from "@k8slog/signatures";
import type { Fact } from "../judge/weights.ts";
import type { Confidence, Evidence, Finding } from "../report.ts";

/** What was said, as its writer put it. Episodes that one line shows share the same object. */
export interface Wording {
  from: "log" | "event" | "state" | "command";
  format: string;
  written: string;
  /** Without its format's escapes. */
  text: string;
  candidates: readonly Candidate[];
  /** Its logger gave it a level. */
  hasLevel: boolean;
  /** Where it was first said. */
  first: Evidence;
}

export interface Episode extends Place, Reach {
  /** An inferred episode has a signature made for it. */
  signature: Signature;
  kind: Finding["kind"];
  /** How surely the signature fits the line. */
  confidence: Confidence;
  values: Values;
  /** The component that is in trouble: the pod's, or else the writer. */
  component: string | undefined;
  /** The service that it could not reach, and the workloads behind it. */
  peers: readonly Entity[];
  /** The calls that it is the failure of, and those that an inspection finds it to be the reason for. */
  calls: readonly FailedCall[];
  explains: readonly FailedCall[];
  /** The objects whose trouble its own object waits for, nearest first. A bare state waits for its own object's too. */
  awaits: readonly Entity[];
  /** A program died of it. */
  fatal: boolean;

  facts: Fact[];
  isOver: boolean;
  /** Its latest stretch: when that began, in how many bursts it came, and over how long. An inspection has none. */
  since: Time;
  bursts: number;
  lasted: number;
  /** When it began, if its log shows the time before that. */
  onset: Time;
  /** How much was seen at work beside it and since it began. */
  observed: number;

  /** The most telling first. Inspections have none. */
  wordings: readonly Wording[];
  /** The ids of the logs that hold it. */
  logs: readonly number[];
  /** Equal for the same lines stored twice, such as a journal and the syslog that repeats it. */
  copy: string;
  evidence: Evidence[];
  count: number;
  firstSeen: string | undefined;
  lastSeen: string | undefined;
}

export interface Tree {
  episode: Episode;
  /** Why it stands beneath its parent. */
  link: string | undefined;
  /** It is a failed call to its parent. */
  isCall?: boolean | undefined;
  children: Tree[];
}

export const SEVERITIES = ["info", "warning", "error", "critical"] as const;
export const CONFIDENCES = ["low", "medium", "high"] as const;

export function isMinor({ signature }: Pick<Episode, "signature">): boolean {
  return signature.severity === "warning" || signature.severity === "info";
}

/** An unexplained error that nothing is known to have died of. */
export function isLead({ kind, fatal }: Episode): boolean {
  return kind === "inferred" && !fatal;
}

/** An object's own word that it is unwell, for which the model has no place. */
export function isBareState({ role, inspection, breaks }: Signature): boolean {
  return role === "symptom" && inspection && breaks.length === 0;
}

/** A copy. It is written out so that all episodes have one shape: V8 gives each spread its own, and reads them far slower. */
export function altered(episode: Episode, changes?: Partial<Episode>): Episode {
  const copy: Episode = {
    signature: episode.signature,
    kind: episode.kind,
    confidence: episode.confidence,
    values: episode.values,
    node: episode.node,
    subjects: episode.subjects,
    workloads: episode.workloads,
    breaks: episode.breaks,
    troubles: episode.troubles,
    component: episode.component,
    peers: episode.peers,
    calls: episode.calls,
    explains: episode.explains,
    awaits: episode.awaits,
    fatal: episode.fatal,
    facts: episode.facts,
    isOver: episode.isOver,
    since: episode.since,
    bursts: episode.bursts,
    lasted: episode.lasted,
    onset: episode.onset,
    observed: episode.observed,
    wordings: episode.wordings,
    logs: episode.logs,
    copy: episode.copy,
    evidence: episode.evidence,
    count: episode.count,
    firstSeen: episode.firstSeen,
    lastSeen: episode.lastSeen,
  };
  return changes ? Object.assign(copy, changes) : copy;
}

export function leafOf(episode: Episode): Tree {
  return withChildren({ episode, link: undefined, isCall: undefined }, []);
}

export function withChildren({ episode, link, isCall }: Omit<Tree, "children">, children: Tree[]): Tree {
  return { episode, link, isCall, children };
}

export function descendants(tree: Tree): Episode[] {
  return membersOf(tree).slice(1);
}

export function membersOf(tree: Tree): Episode[] {
  const members: Episode[] = [];
  addMembers(tree, members);
  return members;
}

function addMembers({ episode, children }: Tree, members: Episode[]): void {
  members.push(episode);
  for (const child of children) addMembers(child, members);
}

/** How many steps the error in its best line has. An effect's line with several is nearer to the reason. */
export function stepsOf({ kind, wordings }: Episode): number {
  return kind === "symptom" ? (wordings[0]?.written.split(": ").length ?? 0) : 0;
}
