/** All the times that one writer said one thing about one object, kept as counts and a few samples. */
import type { Mark, Run } from "@k8slog/cluster";
import { detached, type Level, type Mentions } from "@k8slog/parse";
import type { Reading } from "@k8slog/signatures";
import { sampleOf } from "../evidence.ts";
import type { Evidence } from "../report.ts";
import { endOf, type Log } from "./logs.ts";
import { Span } from "./span.ts";

/** One distinct message, examined once. */
export interface Examined {
  reading: Reading;
  mentions: Mentions;
  format: string;
  written: string;
  /** Equal for messages that belong in one sighting. */
  key: string;
  /** How much it tells, and the values that it gives. */
  richness: number;
  captured: string;
  /** Where it was last counted, which is nearly always where it will be counted next. */
  sighting: Sighting | undefined;
}

export interface Sighting {
  /** `state` is a message in an object's status, and `command` a command line. */
  from: "log" | "event" | "state" | "command";
  /** Set for what comes from a log, with the run that said it last. */
  log: Log | undefined;
  run: Run | undefined;
  /** The message that gave the most values, or else the latest. */
  examined: Examined;
  level: Level | undefined;
  /** The level was guessed from the wording. */
  guessed: boolean;
  /** The node that reported an event. */
  node?: string | undefined;
  span: Span;
  best: Evidence;
  first: Evidence;
  last: Evidence;
  /** In the order of the input. */
  firstMark: Mark;
  lastMark: Mark;
  /** Its samples are still slices of a chunk of input. */
  borrowed: boolean;
}

/** A sighting in a log. */
export type Logged = Sighting & { log: Log; run: Run };

export function isLogged(sighting: Sighting): sighting is Logged {
  return sighting.log !== undefined;
}

/** Where its writer's log ends. Another program's lines, in a log that does not say whose each is, do not count. */
export function lastHeard({ log, run }: Logged): Omit<Mark, "line"> {
  const end = endOf(log.story);
  const kin = log.runs.kinOf(run);
  if (log.story.timeline.newestFirst || log.runs.all.every((each) => kin.includes(each))) return end;
  const last = kin.reduce((latest, each) => (each.last.index > latest.index ? each.last : latest), run.last);
  return last.index < end.index ? last : end;
}

export function startSighting(from: Sighting["from"], examined: Examined, seen: Evidence, log?: Log): Sighting {
  const mark = { line: seen.line, index: seen.line, routine: 0, at: Number.NaN };
  const evidence = sampleOf(seen);
  return {
    from,
    log,
    run: undefined,
    examined,
    level: undefined,
    guessed: false,
    span: new Span(),
    best: evidence,
    first: evidence,
    last: evidence,
    firstMark: mark,
    lastMark: { ...mark },
    borrowed: false,
  };
}

/** Keeps the record as a sample if it is the latest, or says more than the best so far. */
export function sample(sighting: Sighting, examined: Examined, record: Evidence, latest: boolean): void {
  if (latest) sighting.last = record;
  const kept = sighting.examined;
  if (kept === examined || examined.richness < kept.richness) return;
  if (
    examined.richness === kept.richness &&
    (!latest || (sighting.from === "log" && examined.captured === kept.captured))
  )
    return;
  sighting.examined = examined;
  sighting.best = record;
}

/** Copies the samples, so that the chunks they came from can be freed. */
export function ownSamples(sighting: Sighting): void {
  const { span } = sighting;
  sighting.best = sampleOf(sighting.best);
  sighting.last = sampleOf(sighting.last);
  span.firstSeen &&= detached(span.firstSeen);
  span.lastSeen &&= detached(span.lastSeen);
  sighting.borrowed = false;
}
