/** What is learnt of each writer's log while it is read: its runs, how it ends, and what it says of recovery. */
import { type Mark, Runs } from "@k8slog/cluster";
import { type Channel, detached, type Position, type Timeline } from "@k8slog/parse";

/** Shared by the writers on one timeline. */
export interface Story {
  timeline: Timeline;
  logs: Log[];
  /** How many of its entries are no routine: errors and warnings that are not known to be harmless. */
  complaints: number;
  /** The last place that counts, when `--until` cuts the log short. */
  cut: Mark | undefined;
  /** By phrase, and then by the name of the object that the line was about. */
  signals: Map<string, Map<string, Signal>>;
  /** The first line after the latest boot, and where a program last began to start. */
  boot: Mark | undefined;
  start: Mark | undefined;
}

/** The latest line with a phrase, and the time of the one before it. */
export interface Signal extends Mark {
  namespace: string | undefined;
  before: number;
}

export interface Log {
  id: number;
  channel: Channel;
  story: Story;
  runs: Runs;
  /** Some of its lines are in a log format. */
  hasEntries: boolean;
  /** How many wordings of unexplained errors it has, and how many lines found no room among them. */
  unexplained: number;
  turnedAway: number;
  /** The component whose source files its klog headers name. */
  byCaller: string | undefined;
  clues: Set<string>;
}

/** With pod churn, the oldest signals are about pods that are long gone. */
const MOST_SIGNALS = 5000;

export class Logs {
  readonly all = new Map<Channel, Log>();
  readonly stories = new Map<Timeline, Story>();
  private last: Log | undefined;

  of(channel: Channel): Log {
    if (this.last?.channel !== channel) this.last = this.all.get(channel) ?? this.open(channel);
    return this.last as Log;
  }

  /** Unset until a record of it has come. */
  known(channel: Channel): Log | undefined {
    return this.last?.channel === channel ? this.last : this.all.get(channel);
  }

  private open(channel: Channel): Log {
    const { timeline } = channel;
    const story: Story = this.stories.get(timeline) ?? {
      timeline,
      logs: [],
      complaints: 0,
      cut: undefined,
      signals: new Map(),
      boot: undefined,
      start: undefined,
    };
    const log: Log = {
      id: this.all.size,
      channel,
      story,
      runs: new Runs(channel),
      hasEntries: false,
      unexplained: 0,
      turnedAway: 0,
      byCaller: undefined,
      clues: new Set(),
    };
    story.logs.push(log);
    this.stories.set(timeline, story);
    this.all.set(channel, log);
    return log;
  }
}

export function markAt(line: number, { index, at }: Position, { complaints }: Story): Mark {
  return { line, index, at, routine: index - complaints };
}

export function noteSignal(
  { signals }: Story,
  phrase: string,
  about: { name: string; namespace?: string } | undefined,
  mark: Mark,
): void {
  const byName = signals.get(phrase) ?? new Map<string, Signal>();
  signals.set(phrase, byName);
  const name = about?.name ?? "";
  const known = byName.get(name);
  if (known && mark.at < known.at) return;
  if (!known && byName.size >= MOST_SIGNALS) byName.delete(byName.keys().next().value as string);
  const { line, index, routine, at } = mark;
  const namespace = about?.namespace && detached(about.namespace);
  byName.set(known ? name : detached(name), { line, index, routine, at, namespace, before: known?.at ?? Number.NaN });
}

/** How the timeline ends. */
export function endOf({ timeline, cut, complaints }: Story): Omit<Mark, "line"> {
  const { entries, newestFirst, latest, now } = timeline;
  return cut ?? { index: entries, routine: entries - complaints, at: newestFirst ? latest : now };
}
