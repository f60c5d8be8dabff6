/** The input as a whole, once it is read: its clock, its end, and how much of a cluster it shows at work. */
import { append, CaptureClock, type ClockedLog, type Cluster, NO_TIME, type Time } from "@k8slog/cluster";
import { groupBy } from "../collections.ts";
import { endOf, type Log, type Logs, type Story } from "../tally/logs.ts";
import type { ObjectTally } from "../tally/object-tally.ts";
import type { Sighting } from "../tally/sighting.ts";

export interface Tallies {
  cluster: Cluster;
  logs: Logs;
  events: ObjectTally;
  /** The sources that a collector saved. */
  collected: ReadonlySet<string>;
  /** The user has set the end, so that nothing is known to have been collected up to it. */
  isCut: boolean;
}

/** So many routine lines show as much as one working pod does. */
const LINES_OF_WORK = 10;

export class Capture {
  readonly cluster: Cluster;
  readonly events: ObjectTally;
  readonly clock: CaptureClock;
  readonly logs: Log[];
  private readonly ofOneWriter = new Map<Log, Log[]>();
  private readonly byPod = new Map<string | undefined, Log[]>();
  private readonly byProgram = new Map<string | undefined, Log[]>();
  private readonly heard = new Map<Story, Time>();
  private readonly working: { logs: number; pods: number };

  constructor(private readonly tallies: Tallies) {
    const { cluster, logs } = tallies;
    this.cluster = cluster;
    this.events = tallies.events;
    this.logs = [...logs.all.values()];
    const stories = [...logs.stories.values()];
    this.clock = new CaptureClock(
      stories.map((story) => this.clocked(story)),
      cluster.capturedAt,
    );
    for (const group of groupBy(this.logs, writerKey)) for (const log of group) this.ofOneWriter.set(log, group);
    for (const log of this.logs) {
      append(this.byPod, log.channel.writer.pod, log);
      append(this.byProgram, log.channel.writer.program, log);
    }
    const healthy = cluster.all("Pod").filter((pod) => cluster.healthOf(pod) === "healthy");
    this.working = {
      logs: stories.reduce((sum, story) => sum + workIn(story), 0),
      pods: Math.max(healthy.length, cluster.containers.running),
    };
  }

  isCollected(source: string): boolean {
    return this.tallies.collected.has(source);
  }

  /** Whether it was collected up to the capture's end. */
  isWhole({ logs: [first] }: Story): boolean {
    return (
      !this.tallies.isCut && first !== undefined && (first.channel.isWhole || this.isCollected(first.channel.source))
    );
  }

  /** `at` is on the sighting's own clock. */
  timeOf({ log, from, last }: Sighting, at: number): Time {
    if (log) return this.clock.timeOn(log.story.timeline, at);
    return from === "event" ? this.clock.timeOfEvent(at, this.isCollected(last.source)) : NO_TIME;
  }

  heardUntil(story: Story): Time {
    const time = this.heard.get(story) ?? this.clock.heardUntil(this.clocked(story));
    this.heard.set(story, time);
    return time;
  }

  logsOfPod(name: string): readonly Log[] {
    return this.byPod.get(name) ?? [];
  }

  logsOfProgram(name: string): readonly Log[] {
    return this.byProgram.get(name) ?? [];
  }

  /** Its rotated parts, and the logs of its container's other runs. */
  otherLogsOf(log: Log): Log[] {
    return log.channel.isNamed ? (this.ofOneWriter.get(log) ?? []).filter((other) => other !== log) : [];
  }

  /** How many other things were seen at work. People list healthy pods beside the one that they ask about, but not their logs. */
  workBeside(source: string, story: Story | undefined): number {
    const logs = this.working.logs - (story ? workIn(story) : 0);
    return logs + (this.isCollected(source) ? this.working.pods : Math.min(logs, this.working.pods));
  }

  private clocked(story: Story): ClockedLog {
    const { pod, container, node } = story.logs[0]?.channel.writer ?? {};
    const host = (pod ?? container) === undefined ? node : undefined;
    return { timeline: story.timeline, endsAt: endOf(story).at, isWhole: this.isWhole(story), host };
  }
}

/** The one measure of how much was observed: none for a paste, and growing with all that is seen to work. */
export function sizeOf(others: number, routineLines: number): number {
  return others + routineLines / LINES_OF_WORK;
}

function workIn(story: Story): number {
  return Math.min(1, endOf(story).routine / LINES_OF_WORK);
}

function writerKey({ channel: { writer } }: Log): string {
  const { node, namespace, pod, container, program } = writer;
  return pod === undefined ? [node, namespace, container, program].join("/") : [namespace, pod, container].join("/");
}
