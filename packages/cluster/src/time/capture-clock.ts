/** Puts every log and event on one clock, and works out when the capture ends. */
import type { Timeline } from "@k8slog/parse";
import { exactly, HOUR, MINUTE, NO_TIME, SECOND, type Time } from "./time.ts";

export interface ClockedLog {
  timeline: Timeline;
  /** Its last time that counts, on its own timeline. */
  endsAt: number;
  /** It was collected up to the end of the capture. */
  isWhole: boolean;
  /** The logs of one host keep the same zone. A container may have its own. */
  host: string | undefined;
}

interface Placement {
  shift: number;
  margin: number;
  clock: unknown;
}

const ANY_ZONE = 14 * HOUR;
/** A log that ends this near to a whole number of hours before the capture may just be in a zone to the west. */
const NEAR_THE_HOUR = 6 * MINUTE;
/** Collecting takes time, so the first log to be saved ends before the last. */
const COLLECTING = { atLeast: 15 * SECOND, eachLog: SECOND, atMost: 10 * MINUTE };
const YEAR = 365 * 24 * HOUR;

export class CaptureClock {
  /** Unknown unless something in the input has a zone. */
  readonly end: Time;
  /** The latest time in the input, excerpts included. */
  readonly latest: Time;
  readonly #placements = new Map<Timeline, Placement>();
  readonly #collecting: number;
  /** The end of the latest whole log on each clock that has no zone. */
  readonly #zonelessEnds = new Map<unknown, number>();

  /** `objectsAt` is the latest time that objects and events state. */
  constructor(logs: readonly ClockedLog[], objectsAt: number | undefined) {
    const whole = logs.filter(({ isWhole }) => isWhole);
    const end = latestOf([objectsAt, ...whole.map(zonedEnd)]);
    const anchor = latestOf([end, ...logs.map(zonedEnd)]);
    this.end = exactly(end);
    this.#collecting = Math.min(COLLECTING.atLeast + whole.length * COLLECTING.eachLog, COLLECTING.atMost);
    const near = Number.isNaN(anchor) ? roughTime(logs) : anchor;
    for (const log of logs) this.#place(log, near);
    for (const log of whole) this.#findZone(log, end);
    const ends = logs.map(({ timeline, endsAt }) => this.timeOn(timeline, endsAt));
    this.latest = exactly(latestOf([anchor, ...ends.map(({ ms, margin }) => ms - margin)]));
  }

  timeOn(timeline: Timeline, at: number): Time {
    const { shift, margin, clock } = this.#placements.get(timeline) ?? { ...NO_TIME, shift: 0, clock: timeline };
    return { ms: at + shift, margin, clock };
  }

  /** `at` is a real time, or minus an age. An age counts from its own command, which only a collector runs at the end. */
  timeOfEvent(at: number, isCollected: boolean): Time {
    if (at > 0) return exactly(at);
    return isCollected && !Number.isNaN(this.end.ms)
      ? exactly(this.end.ms + at)
      : { ...NO_TIME, ms: at, clock: "ages" };
  }

  /** Up to when a log shows that its writer printed nothing more. */
  heardUntil({ timeline, endsAt, isWhole }: ClockedLog): Time {
    const own = this.timeOn(timeline, endsAt);
    if (!isWhole) return own;
    const ends = [this.end.ms - own.margin, this.#zonelessEnds.get(own.clock)];
    const statedEnd = wallTime(timeline.statedEnd, Number.NaN);
    const stated = this.timeOn(timeline, timeline.now + statedEnd - wallTime(timeline.written, statedEnd + HOUR));
    return {
      ms: Number.isNaN(own.ms) ? own.ms : latestOf([own.ms, stated.ms, latestOf(ends) - this.#collecting]),
      margin: own.margin,
      clock: own.clock,
    };
  }

  #place({ timeline, endsAt, isWhole, host }: ClockedLog, anchor: number): void {
    if (timeline.toAbsolute !== undefined) {
      this.#placements.set(timeline, { shift: timeline.toAbsolute, margin: 0, clock: undefined });
      return;
    }
    // What a collector saved is not from after the capture. An excerpt may be from any time near it.
    const shift = wallTime(timeline.written, anchor + (isWhole ? 2 * ANY_ZONE : YEAR / 2)) - timeline.now;
    if (Number.isNaN(shift)) return;
    const clock = isWhole && host !== undefined ? `host ${host}` : timeline;
    this.#placements.set(timeline, { shift, margin: ANY_ZONE, clock });
    if (isWhole) this.#zonelessEnds.set(clock, latestOf([this.#zonelessEnds.get(clock), endsAt + shift]));
  }

  /** Machines keep UTC unless told otherwise. One that is ahead of the capture's end is not known well enough to move. */
  #findZone({ timeline }: ClockedLog, end: number): void {
    const placement = this.#placements.get(timeline);
    const behind = end - (this.#zonelessEnds.get(placement?.clock) ?? Number.NaN);
    if (!placement || placement.margin === 0 || !(behind > -COLLECTING.atMost)) return;
    const hours = Math.round(behind / HOUR) * HOUR;
    const isWest = hours < ANY_ZONE && Math.abs(behind - hours) < NEAR_THE_HOUR;
    Object.assign(placement, { shift: placement.shift + (isWest ? hours : 0), margin: 0 });
  }
}

/** Where no log has a zone, one that has a year places the others, or else the latest does. */
function roughTime(logs: readonly ClockedLog[]): number {
  const written = logs.flatMap(({ timeline }) => timeline.written ?? []);
  const dated = written.filter((time) => !time.startsWith("-"));
  return latestOf((dated.length > 0 ? dated : written).map((time) => wallTime(time, Number.NaN)));
}

function zonedEnd({ timeline, endsAt }: ClockedLog): number {
  return endsAt + (timeline.toAbsolute ?? Number.NaN);
}

/** NaN if none is known. */
function latestOf(times: readonly (number | undefined)[]): number {
  return times.reduce<number>(
    (latest, time = Number.NaN) => (Number.isFinite(time) && !(latest >= time) ? time : latest),
    Number.NaN,
  );
}

/** What a writer's clock showed, read as UTC. With no year it is the last such time up to `limit`. */
function wallTime(written: string | undefined, limit: number): number {
  const [, year, rest] = /^(\d{4}|-)(-\d\d-\d\dT[\d:.]+)/.exec(written ?? "") ?? [];
  if (year !== "-") return Date.parse(`${year}${rest}Z`);
  // A leap year, so that every date exists.
  if (Number.isNaN(limit)) return Date.parse(`2000${rest}Z`);
  const last = new Date(limit).getUTCFullYear();
  return [last, last - 1].map((each) => Date.parse(`${each}${rest}Z`)).find((time) => time <= limit) ?? Number.NaN;
}
