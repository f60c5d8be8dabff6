/** Counts log entries into sightings as they stream past. This is the hot path. */
import type { Run } from "@k8slog/cluster";
import {
  type Channel,
  guessLevel,
  type Level,
  type Position,
  type RawEntry,
  SHORT_LOG,
  soundsWrong,
  type TextRecord,
} from "@k8slog/parse";
import {
  componentOfCaller,
  FIRST_WORDS,
  LAST_WORDS,
  RANGE_PHRASES,
  type Reading,
  type ServiceRanges,
  START_UP,
} from "@k8slog/signatures";
import { LoggedSettings } from "../differences/logged.ts";
import type { Examiner } from "./examiner.ts";
import { type Log, Logs, markAt, noteSignal } from "./logs.ts";
import { type Examined, ownSamples, type Sighting, sample, startSighting } from "./sighting.ts";

/** Past these, sightings of a signature stop telling pods apart, and new wordings of unexplained errors are only counted. */
const MOST_MATCHED = 20_000;
const MOST_UNEXPLAINED = 10_000;
const MOST_UNEXPLAINED_IN_LOG = 500;
/** A log that goes on inventing errors after that is only searched for the signatures' phrases. */
const MOST_TURNED_AWAY = 5000;

export class LogTally {
  readonly logs = new Logs();
  readonly settings = new LoggedSettings();
  private readonly byLog = new Map<Log, Map<string, Sighting>>();
  /** Errors that were counted and not kept. */
  dropped = 0;
  private matched = 0;
  private unexplained = 0;
  private borrowing: Sighting[] = [];
  private isBooting = false;

  constructor(
    private readonly examiner: Examiner,
    private readonly ranges: ServiceRanges,
    private readonly isPassedOver?: (log: Log) => boolean,
  ) {}

  add(record: RawEntry | TextRecord, position: Position): void {
    const log = this.logs.of(position.channel);
    if (this.isPassedOver?.(log)) return;
    const { level } = record;
    const isError = level === "error" || level === "fatal";
    const complains = isComplaint(level);
    const { story } = log;
    const isEntry = record.type === "log";
    // Stray text among a logger's entries is a usage message or a stack, and no sign of work.
    if (complains || (!isEntry && log.hasEntries)) story.complaints += 1;
    log.hasEntries ||= isEntry;
    const run = log.runs.note(record, position, position.index - story.complaints);
    if (this.isBooting) this.noteBoot(log, record, position);
    const isEarly = position.index <= SHORT_LOG;
    if (!complains && !isEarly && !this.examiner.mayMatter(record.message, log)) return;
    if (log.turnedAway > MOST_TURNED_AWAY && level !== "fatal" && !this.examiner.mayMatter(record.message, log)) {
      this.dropped += Number(isError);
      return;
    }
    if (isEntry && record.caller !== undefined && (isError || isEarly))
      log.byCaller ??= componentOfCaller(record.caller);
    // What a program crashed in is in its frames.
    const message =
      isEntry && record.format === "panic" && record.stack
        ? [record.message, ...record.stack].join("\n")
        : record.message;
    const examined = this.examiner.message(isEntry ? record.format : "text", message);
    const { candidates, signals } = examined.reading;
    if (signals.length > 0) this.noteSignals(log, examined, record, position);
    if (signals.length > 0 && isEntry && !isError) this.settings.note(record);
    const harmless = isHarmless(examined.reading);
    if (complains && harmless && candidates.length > 0) {
      story.complaints -= 1;
      run.last.routine += 1;
    }
    const mayComplain =
      isEarly && (candidates.length > 0 || (level !== "debug" && soundsWrong(examined.reading.message.text)));
    if (harmless && !complains && !mayComplain) return;
    const sighting = examined.sighting?.log === log ? examined.sighting : this.sightingFor(log, examined, record, run);
    if (sighting) this.count(sighting, examined, record, run);
  }

  /** Counts an entry's repeats, unless each would tell more than that it goes on. The line after them gives the samples. */
  takesEchoes(entry: RawEntry, channel: Channel, times: readonly number[]): boolean {
    const log = this.logs.of(channel);
    if (this.isPassedOver?.(log)) return true;
    const { reading, sighting } = this.examiner.message(entry.format, entry.message);
    if (sighting?.last !== entry || !sighting.run || sighting.run.isOver || reading.signals.length > 0) return false;
    const isKnownNoise = reading.candidates.length > 0 && isHarmless(reading);
    if (isComplaint(entry.level) && !isKnownNoise) log.story.complaints += times.length;
    for (const at of times) sighting.span.add(at, undefined);
    return true;
  }

  get sightings(): Sighting[] {
    return [...this.byLog.values()].flatMap((sightings) => [...sightings.values()]);
  }

  /** The next entry is the first since the machine booted. */
  boot(): void {
    this.isBooting = true;
  }

  /** A record that the user's time limit leaves out: its log ends before it. */
  cutAt(line: number, position: Position): void {
    const { story } = this.logs.of(position.channel);
    if (!story.timeline.newestFirst) story.cut ??= markAt(line, position, story);
  }

  /** Call between chunks. */
  settle(): void {
    for (const sighting of this.borrowing) ownSamples(sighting);
    this.borrowing = [];
  }

  private count(sighting: Sighting, examined: Examined, record: RawEntry | TextRecord, run: Run): void {
    const { span, lastMark } = sighting;
    const latest = span.add(run.last.at, record.type === "log" ? record.time : undefined);
    sample(sighting, examined, record, latest);
    if (latest && sighting.run !== run) {
      span.noteRestart();
      sighting.run = run;
    }
    if (record.level === "fatal") sighting.level = "fatal";
    if (sighting.level === "fatal" && !sighting.guessed) run.isOver = true;
    lastMark.line = record.line;
    lastMark.index = run.last.index;
    lastMark.routine = run.last.routine;
    if (!sighting.borrowed) this.borrowing.push(sighting);
    sighting.borrowed = true;
  }

  private sightingFor(log: Log, examined: Examined, record: RawEntry | TextRecord, run: Run): Sighting | undefined {
    const { candidates } = examined.reading;
    const sightings = this.byLog.get(log) ?? new Map<string, Sighting>();
    this.byLog.set(log, sightings);
    const crowded = candidates.length > 0 && this.matched >= MOST_MATCHED && !sightings.has(examined.key);
    const key = crowded ? candidates.map(({ signature }) => signature.id).join() : examined.key;
    let sighting = sightings.get(key);
    if (!sighting) {
      if (candidates.length > 0) this.matched += 1;
      else if (!this.admitUnexplained(log, levelOf(record, examined))) return undefined;
      sighting = startSighting("log", examined, record, log);
      sighting.level = levelOf(record, examined);
      sighting.guessed =
        record.type === "text" || (record.caller === undefined && record.level === guessLevel(record.message));
      sighting.firstMark = { ...run.last };
      sightings.set(key, sighting);
    }
    examined.sighting = sighting;
    return sighting;
  }

  /** A program's last words are kept even when lesser errors no longer are. */
  private admitUnexplained(log: Log, level: Level | undefined): boolean {
    const room = level === "fatal" ? 2 : level === "error" ? 1 : 0.5;
    if (log.unexplained >= MOST_UNEXPLAINED_IN_LOG * room || this.unexplained >= MOST_UNEXPLAINED * room) {
      if (level === "error" || level === "fatal") this.dropped += 1;
      log.turnedAway += 1;
      return false;
    }
    log.unexplained += 1;
    this.unexplained += 1;
    return true;
  }

  private noteBoot({ story }: Log, { line }: RawEntry | TextRecord, position: Position): void {
    this.isBooting = false;
    if (story.timeline.newestFirst) return;
    story.boot = markAt(line, position, story);
    story.start = story.boot;
  }

  private noteSignals(
    log: Log,
    { reading, mentions }: Examined,
    { line }: RawEntry | TextRecord,
    position: Position,
  ): void {
    const { story } = log;
    const mark = markAt(line, position, story);
    for (const signal of reading.signals) {
      if (RANGE_PHRASES.includes(signal)) this.ranges.learnFrom(reading.message.text);
      if (FIRST_WORDS.includes(signal) && !(mark.at - (story.start?.at ?? Number.NaN) < START_UP)) story.start = mark;
      log.clues.add(signal);
      noteSignal(story, signal, mentions.object, mark);
    }
  }
}

function isComplaint(level: Level | undefined): boolean {
  return level === "error" || level === "fatal" || level === "warning";
}

function isHarmless({ candidates }: Reading): boolean {
  return candidates.every(({ signature }) => signature.role === "noise");
}

function levelOf({ level }: RawEntry | TextRecord, { reading }: Examined): Level | undefined {
  return (level === "error" || level === "warning") && reading.signals.some((signal) => LAST_WORDS.includes(signal))
    ? "fatal"
    : level;
}
