/** Counts events, the messages in objects' states, and command lines into sightings. */

import { entityKey, statementsOf } from "@k8slog/cluster";
import type { CommandRecord, EventRecord, ObjectRecord, ObjectRef } from "@k8slog/parse";
import type { Evidence } from "../report.ts";
import type { Examiner } from "./examiner.ts";
import { type Examined, ownSamples, type Sighting, sample, startSighting } from "./sighting.ts";

/** When an event happened: real time from a dump, or minus its age. Rows of one age stand in the order they happened. */
export interface EventTime {
  at: number;
  source: string;
  line: number;
}

const MOST_SIGHTINGS = 50_000;
/** So that a flood of one fault does not hide another that comes after it. */
const SPARE_FOR_EACH_FAULT = 50;

export class ObjectTally {
  readonly sightings = new Map<string, Sighting>();
  /** By object and phrase. */
  private readonly recoveries = new Map<string, EventTime>();
  /** The latest event, among those with ages and among those with times. */
  private readonly newest = { aged: Number.NEGATIVE_INFINITY, timed: Number.NEGATIVE_INFINITY };
  /** By object: each verdict of the scheduler replaces the one before. */
  private readonly verdicts = new Map<string, Sighting>();
  /** By the signatures that they match, the sightings that came past the limit. */
  private readonly spares = new Map<string, number>();
  dropped = 0;

  constructor(private readonly examiner: Examiner) {}

  addEvent(event: EventRecord): void {
    const { object, container, reason } = event;
    const said = this.examiner.event(reason, event.message);
    const at = timeOf(event.time, event.age);
    if (!Number.isNaN(at)) this.newest[clockOf(at)] = Math.max(this.newest[clockOf(at)], at);
    for (const signal of said.reading.signals) {
      const key = recoveryKey(object, event.source, signal);
      if (!(at < (this.recoveries.get(key)?.at ?? Number.NaN)))
        this.recoveries.set(key, { at, source: event.source, line: event.line });
    }
    if (said.reading.candidates.length === 0 && event.eventType !== "Warning") return;
    const examined = about(said, object, container);
    const sighting = this.sightingFor("event", examined, event);
    if (!sighting) return;
    sighting.level = event.eventType === "Normal" ? "info" : "error";
    sighting.node = event.node;
    const first = { at: timeOf(event.firstTime, event.firstAge), iso: event.firstTime };
    sample(sighting, examined, event, sighting.span.addSeries(first, { at, iso: event.time }, event.count ?? 1));
    ownSamples(sighting);
    if (!examined.reading.message.scheduling) return;
    const key = recoveryKey(object, event.source, "");
    if (!(at < (this.verdicts.get(key)?.span.last ?? Number.NaN))) this.verdicts.set(key, sighting);
  }

  addObject(record: ObjectRecord): void {
    const { kind, name, namespace } = record.object;
    for (const { text, shown, line, endLine, container } of statementsOf(record)) {
      const said = this.examiner.message("state", text);
      if (said.reading.candidates.length === 0 && container === undefined) continue;
      const examined = about(said, name === "" ? undefined : { kind, name, namespace }, container);
      const sighting = this.sightingFor("state", examined, { source: record.source, line, endLine, text: shown });
      if (sighting) sighting.level = "error";
      sighting?.span.add(Number.NaN, undefined);
    }
  }

  addCommand(record: CommandRecord): void {
    const examined = this.examiner.command(record);
    if (examined.reading.candidates.length > 0)
      this.sightingFor("command", examined, record)?.span.add(Number.NaN, undefined);
  }

  recoveryOf({ examined, last }: Sighting, phrase: string): EventTime | undefined {
    return this.recoveries.get(recoveryKey(examined.mentions.object, last.source, phrase));
  }

  /** A later verdict of the scheduler on the same pod. */
  successorOf({ examined, last, span }: Sighting): Evidence | undefined {
    const { mentions, reading } = examined;
    const newest = reading.message.scheduling && this.verdicts.get(recoveryKey(mentions.object, last.source, ""));
    return newest && newest.span.last > span.last ? newest.last : undefined;
  }

  /** The time of the newest event, among those that are dated as this one is. */
  newestBeside({ span }: Sighting): number {
    return this.newest[clockOf(span.last)];
  }

  private sightingFor(from: Sighting["from"], examined: Examined, seen: Evidence): Sighting | undefined {
    const { object } = examined.mentions;
    const key = [from, seen.source, object?.kind, object?.namespace, object?.name, examined.key].join(" ");
    let sighting = this.sightings.get(key);
    if (!sighting && !this.admit(examined)) this.dropped += 1;
    else if (!sighting) {
      sighting = startSighting(from, examined, seen);
      this.sightings.set(key, sighting);
    }
    return sighting;
  }

  private admit({ reading }: Examined): boolean {
    if (this.sightings.size < MOST_SIGHTINGS) return true;
    const fault = reading.candidates.map(({ signature }) => signature.id).join();
    const spares = (this.spares.get(fault) ?? 0) + 1;
    this.spares.set(fault, spares);
    return spares <= SPARE_FOR_EACH_FAULT;
  }
}

/** The record knows its object better than its message does. */
function about(examined: Examined, object: ObjectRef | undefined, container: string | undefined): Examined {
  const { reading, mentions, format, written, key, richness, captured } = examined;
  const known = { object: object ?? mentions.object, container: container ?? mentions.container, unit: mentions.unit };
  return { reading, mentions: known, format, written, key, richness, captured, sighting: undefined };
}

function timeOf(time: string | undefined, age: number | undefined): number {
  return time === undefined ? -1000 * (age ?? Number.NaN) : Date.parse(time);
}

function clockOf(at: number): "aged" | "timed" {
  return at > 0 ? "timed" : "aged";
}

/** Events of an unnamed object are taken to be of the same one when they share a source. */
function recoveryKey(object: ObjectRef | undefined, source: string, phrase: string): string {
  return `${object ? entityKey(object) : source} ${phrase}`;
}
