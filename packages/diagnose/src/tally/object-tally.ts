/** Counts events, the messages in objects' states, and command lines into sightings. */

import { entityKey, statementsOf } from "@k8slog/cluster";
import { type CommandRecord, detached, type EventRecord, type ObjectRecord, type ObjectRef } from "@k8slog/parse";
import type { Glance } from "@k8slog/signatures";
import type { Evidence } from "../report.ts";
import type { Examiner } from "./examiner.ts";
import { Flood } from "./flood.ts";
import { type Examined, ownSamples, type Sighting, sample, startSighting } from "./sighting.ts";

/** When an event happened: real time from a dump, or minus its age. Rows of one age stand in the order they happened. */
export interface EventTime {
  at: number;
  source: string;
  line: number;
}

const MOST_SIGHTINGS = 50_000;
const MOST_RECOVERIES = 100_000;

export class ObjectTally {
  readonly sightings = new Map<string, Sighting>();
  /** By object and phrase. */
  private readonly recoveries = new Map<string, EventTime>();
  /** The latest event, among those with ages and among those with times. */
  private readonly newest = { aged: Number.NEGATIVE_INFINITY, timed: Number.NEGATIVE_INFINITY };
  /** By object: each verdict of the scheduler replaces the one before. */
  private readonly verdicts = new Map<string, Sighting>();
  /** Set once the limit is reached. */
  private flood: Flood | undefined;
  /** Of the objects that have a sighting. */
  private readonly names = new Set<string | undefined>();
  dropped = 0;
  /** Signs of recovery that there was no room for. */
  forgotten = 0;

  /** What the user asks about `isWanted`, and keeps its place in a flood. */
  constructor(
    private readonly examiner: Examiner,
    private readonly isWanted: (object: ObjectRef) => boolean,
  ) {}

  addEvent(event: EventRecord): void {
    const { object, container, reason } = event;
    const at = timeOf(event.time, event.age);
    if (!Number.isNaN(at)) this.newest[clockOf(at)] = Math.max(this.newest[clockOf(at)], at);
    if (this.passesOver(event, at)) return;
    const said = this.examiner.event(reason, event.message);
    this.noteRecoveries(event, said.reading, at);
    if (!isTrouble(event, said.reading)) return;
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

  /** In a flood an event is still matched against every signature, and where there is no room for it that is all. */
  private passesOver(event: EventRecord, at: number): boolean {
    const { object } = event;
    if (!this.flood || !object || this.names.has(object.name) || this.isWanted(object)) return false;
    const glance = this.examiner.glanceAtEvent(event.reason, event.message);
    if (!glance) return false;
    if (isTrouble(event, glance)) {
      if (this.flood.hasSpare(glance, event.reason)) return false;
      this.dropped += 1;
    }
    this.noteRecoveries(event, glance, at);
    return true;
  }

  private noteRecoveries({ object, source, line }: EventRecord, { signals }: Glance, at: number): void {
    for (const signal of signals) {
      const key = recoveryKey(object, source, signal);
      const known = this.recoveries.get(key);
      // That of an object with no trouble so far counts only if an earlier event is listed later.
      if (!known && this.recoveries.size >= MOST_RECOVERIES && !this.names.has(object?.name)) this.forgotten += 1;
      else if (!(at < (known?.at ?? Number.NaN))) this.recoveries.set(key, { at, source, line });
    }
  }

  private sightingFor(from: Sighting["from"], examined: Examined, seen: Evidence): Sighting | undefined {
    const { object } = examined.mentions;
    const key = [from, seen.source, object?.kind, object?.namespace, object?.name, examined.key].join(" ");
    let sighting = this.sightings.get(key);
    if (sighting) return sighting;
    if (!this.admit(examined)) {
      this.dropped += 1;
      return undefined;
    }
    sighting = startSighting(from, examined, seen);
    this.sightings.set(key, sighting);
    this.names.add(object?.name);
    return sighting;
  }

  private admit(examined: Examined): boolean {
    if (!this.flood && this.sightings.size < MOST_SIGHTINGS) return true;
    this.flood ??= this.makeRoom();
    return (
      (this.isAskedFor(examined) && this.sightings.size < MOST_SIGHTINGS) || this.flood.takeSpare(examined.reading)
    );
  }

  private makeRoom(): Flood {
    const flood = new Flood();
    const events = [...this.sightings.values()].filter(
      (each) => each.from === "event" && !this.isAskedFor(each.examined),
    );
    const surplus = new Set(flood.surplus(events));
    this.dropped += surplus.size;
    this.names.clear();
    for (const [key, sighting] of this.sightings) {
      if (surplus.has(sighting)) this.sightings.delete(key);
      else this.names.add(sighting.examined.mentions.object?.name);
    }
    return flood;
  }

  private isAskedFor({ mentions: { object } }: Examined): boolean {
    return object !== undefined && this.isWanted(object);
  }
}

function isTrouble({ eventType }: EventRecord, { candidates }: Glance): boolean {
  return candidates.length > 0 || eventType === "Warning";
}

/** The record knows its object better than its message does. */
function about(examined: Examined, object: ObjectRef | undefined, container: string | undefined): Examined {
  const { reading, mentions, format, written, key, richness, captured } = examined;
  const known = {
    object: object ? copyOf(object) : mentions.object,
    container: container ?? mentions.container,
    unit: mentions.unit,
  };
  return { reading, mentions: known, format, written, key, richness, captured, sighting: undefined };
}

/** Were the reader's own kept, V8 would take all that the reader makes for long-lived, and collect them late. */
function copyOf({ kind, name, namespace }: ObjectRef): ObjectRef {
  return { kind, name: detached(name), namespace };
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
