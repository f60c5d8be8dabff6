/** Turns the stamps of one log format into ISO times and into milliseconds that run on across New Year. */
import { monthNumber } from "./months.ts";

/** A time as a grammar gives it. */
export interface Stamp {
  date?: string | undefined;
  year?: string | undefined;
  month?: string | undefined;
  day?: string | undefined;
  clock?: string | undefined;
  zone?: string | undefined;
  /** Seconds since 1970. */
  epoch?: string | undefined;
  uptime?: string | undefined;
  micros?: string | undefined;
}

export interface Moment {
  /** Comparable with the other moments of the same calendar. */
  ms: number;
  iso: string | undefined;
  uptime: number | undefined;
  /** `ms` is real time since 1970: the stamp has a year and a zone. */
  absolute: boolean;
}

/** The last full date seen nearby, as milliseconds at its midnight. Yearless stamps take their year from it. */
export interface YearHint {
  day?: number | undefined;
}

const DAY = 86_400_000;
/** A date further off than this says nothing about a stamp's year. */
const HINT_REACH = 31 * DAY;
/** Where yearless stamps are counted from. Not a leap year, so that the end of February never looks like a silent day. */
const SOME_YEAR = 2001;

export class Calendar {
  private written: [string | undefined, string | undefined] = [undefined, undefined];
  private hinted: number | undefined;
  private dayMs = Number.NaN;
  private dayIso = "";
  private dated = false;

  constructor(private readonly hint: YearHint) {}

  read(stamp: Stamp): Moment | undefined {
    const { clock } = stamp;
    if (clock === undefined) return this.readCounter(stamp);
    const first = stamp.date ?? stamp.month;
    const sameDay = first === this.written[0] && stamp.day === this.written[1];
    if (!sameDay || this.hinted !== this.hint.day) this.turnTo(stamp);
    if (Number.isNaN(this.dayMs)) return undefined;
    const zone = stamp.zone === undefined ? "" : isoZone(stamp.zone);
    return {
      ms: this.dayMs + clockMs(clock, 0, clock.length) - zoneMs(zone),
      iso: this.dayIso + (clock[8] === "," ? clock.replace(",", ".") : clock) + zone,
      uptime: undefined,
      absolute: this.dated && zone !== "",
    };
  }

  private readCounter({ epoch, uptime, micros }: Stamp): Moment | undefined {
    if (epoch !== undefined) {
      const date = new Date(Number(epoch) * 1000);
      if (Number.isNaN(date.getTime())) return undefined;
      return { ms: date.getTime(), iso: date.toISOString(), uptime: undefined, absolute: true };
    }
    const seconds = micros === undefined ? Number(uptime) : Number(micros) / 1e6;
    return Number.isNaN(seconds) ? undefined : { ms: seconds * 1000, iso: undefined, uptime: seconds, absolute: false };
  }

  private turnTo(stamp: Stamp): void {
    const { date } = stamp;
    const year = Number(date?.slice(0, 4) ?? stamp.year);
    const month = monthNumber(date?.slice(5, 7) ?? stamp.month ?? "");
    const day = Number(date?.slice(8) ?? stamp.day);
    this.written = [date ?? stamp.month, stamp.day];
    this.dated = !Number.isNaN(year);
    if (month === undefined || !(day >= 1 && day <= 31)) {
      this.dayMs = Number.NaN;
    } else if (this.dated) {
      this.dayMs = Date.UTC(year, month - 1, day);
      this.dayIso = `${String(year).padStart(4, "0")}-${pad(month)}-${pad(day)}T`;
      this.hint.day = this.dayMs;
    } else {
      this.dayMs = nearestDay(month, day, Number.isNaN(this.dayMs) ? Date.UTC(SOME_YEAR, month - 1) : this.dayMs);
      this.dayIso = `${this.hintedYear(month, day) ?? "-"}-${pad(month)}-${pad(day)}T`;
    }
    this.hinted = this.hint.day;
  }

  private hintedYear(month: number, day: number): number | undefined {
    if (this.hint.day === undefined) return undefined;
    const nearest = nearestDay(month, day, this.hint.day);
    if (Math.abs(nearest - this.hint.day) > HINT_REACH) return undefined;
    this.hint.day = nearest;
    return new Date(nearest).getUTCFullYear();
  }
}

function nearestDay(month: number, day: number, near: number): number {
  const year = new Date(near).getUTCFullYear();
  const days = [year, year + 1, year - 1].map((each) => Date.UTC(each, month - 1, day));
  return days.reduce((best, each) => (Math.abs(each - near) < Math.abs(best - near) ? each : best));
}

function pad(value: number): string {
  return String(value).padStart(2, "0");
}

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
}

/** The time of day that stands in this part of the text, to a hundredth of a second. */
export function clockMs(text: string, at: number, end: number): number {
  const seconds = twoDigits(text, at) * 3600 + twoDigits(text, at + 3) * 60 + twoDigits(text, at + 6);
  return seconds * 1000 + (end - at > 10 ? twoDigits(text, at + 9) * 10 : 0);
}

/** Abbreviations such as CST name several zones, so they count as none. */
function isoZone(zone: string): string {
  if (zone === "Z" || zone === "UTC" || zone === "GMT") return "Z";
  if (zone[0] !== "+" && zone[0] !== "-") return "";
  const minutes = zone.length > 3 ? zone.slice(-2) : "00";
  return zone.slice(1, 3) === "00" && minutes === "00" ? "Z" : `${zone.slice(0, 3)}:${minutes}`;
}

function zoneMs(zone: string): number {
  if (zone.length < 6) return 0;
  return (zone[0] === "-" ? -1 : 1) * (twoDigits(zone, 1) * 60 + twoDigits(zone, 4)) * 60_000;
}
