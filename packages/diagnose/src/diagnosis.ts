/** Takes in the records of one incident, from any number of sources, and reports on them at any moment. */

import { Cluster } from "@k8slog/cluster";
import type {
  Channel,
  ContainerRow,
  LineFilter,
  ObjectRecord,
  Position,
  RawEntry,
  RawRecord,
  Sink,
} from "@k8slog/parse";
import { CallGraph, type Catalogue, componentNamed, ServiceRanges, type Signature } from "@k8slog/signatures";
import { Paste } from "./advice/paste.ts";
import { Setting } from "./advice/setting.ts";
import { Baseline } from "./baseline/baseline.ts";
import type { Reference } from "./baseline/reference.ts";
import { Capture } from "./capture/capture.ts";
import { isIdentified } from "./capture/identity.ts";
import { profileOf } from "./capture/profile.ts";
import { conclude } from "./conclude.ts";
import { changesOf } from "./differences/changes.ts";
import { listUnexplained } from "./infer/unexplained.ts";
import { lackingNodes } from "./lacking-nodes.ts";
import { maskSecrets } from "./mask.ts";
import type { InputSummary, Report, Restart } from "./report.ts";
import { Examiner } from "./tally/examiner.ts";
import { LogTally } from "./tally/log-tally.ts";
import { ObjectTally } from "./tally/object-tally.ts";
import { Rejoiner } from "./tally/rejoiner.ts";
import { verdictOf } from "./verdict.ts";
import { type Focus, findingsOf } from "./view.ts";
import type { Analysis } from "./views/analysis.ts";

export interface DiagnosisOptions {
  catalogue: Catalogue;
  serviceCidr?: readonly string[] | undefined;
  isIgnored?: (signature: Signature) => boolean;
  focus?: Focus | undefined;
  /** The user has set the capture's end. */
  isCut?: boolean;
  /** Examines every message afresh. The report must be the same; tests hold it to that. */
  uncached?: boolean;
  /** Only `capture` and `account` will be asked for, so messages are examined only to tell who wrote them. */
  skims?: boolean | undefined;
  baseline?: Reference | undefined;
}

/** What only the reader knows when a report is asked for. */
export interface Progress {
  inputs: InputSummary[];
  /** More is to come, so what a healthy log prints now and then is held back for a while. */
  isLive?: boolean;
  /** A warning for each filter that matches nothing in the input. */
  unmatchedFilters?: ReadonlyMap<string, string>;
  /** Takes the place of the options' own. */
  focus?: Focus | undefined;
}

export type Account = Pick<Report, "inputs" | "warnings" | "unmatchedFilters">;

const MOST_RESTARTS = 200;
const MOST_WARNINGS = 100;
/** Input is understood when grammars know this many of its lines, and this share of those that are not prose. */
const UNDERSTOOD = { lines: 3, share: 0.2 };

export class Diagnosis implements Sink {
  private readonly examiner: Examiner;
  private readonly ranges: ServiceRanges;
  private readonly logs: LogTally;
  private readonly objects: ObjectTally;
  private readonly rejoiner: Rejoiner;
  private readonly cluster = new Cluster();
  private readonly paste = new Paste();
  private readonly warnings = new Set<string>();
  private readonly restarts: Restart[] = [];
  private readonly seen = { unknown: 0, objects: 0 };
  private readonly collectedSources = new Set<string>();
  private booting: Restart | undefined;

  constructor(private readonly options: DiagnosisOptions) {
    this.examiner = new Examiner(options.catalogue, !options.uncached);
    this.ranges = new ServiceRanges(options.serviceCidr ?? []);
    this.logs = new LogTally(this.examiner, this.ranges, options.skims ? isIdentified : undefined);
    this.rejoiner = new Rejoiner(this.examiner, this.logs);
    this.objects = new ObjectTally(
      this.examiner,
      (object) => options.focus?.({ values: {}, subjects: [object], node: undefined }) === true,
    );
  }

  readonly filter: LineFilter = (text, from, to, channel) => {
    const log = this.logs.logs.known(channel);
    if (this.options.skims && log && isIdentified(log)) return false;
    return this.options.catalogue.matcher.mayMatter(text, from, to, log?.clues);
  };

  record(record: RawRecord, position?: Position): void {
    this.paste.add(record);
    this.rejoiner.add(record, position);
    switch (record.type) {
      case "log":
        if (this.booting) this.noteBoot(this.booting, record.writer.node, record.time);
        this.logs.add(record, position as Position);
        break;
      case "text":
        if (record.prose) break;
        this.seen.unknown += 1;
        this.logs.add(record, position as Position);
        break;
      case "event":
        this.seen.objects += 1;
        this.cluster.add(record);
        if (!this.options.skims) this.objects.addEvent(record);
        break;
      case "object":
        this.seen.objects += Number(showsHealth(record.object));
        this.cluster.add(record);
        if (!this.options.skims) this.objects.addObject(record);
        break;
      case "command":
        this.ranges.learnFrom(record.text);
        this.objects.addCommand(record);
        this.logs.settings.noteCommand(record);
        break;
      case "marker":
        if (record.marker === "section") this.collected(record.source);
        if (record.marker !== "boot") break;
        this.booting = { kind: "boot", source: record.source, line: record.line };
        this.logs.boot();
    }
  }

  takesEchoes(entry: RawEntry, channel: Channel, times: readonly number[]): boolean {
    return this.paste.isFull && this.rejoiner.isDone && this.logs.takesEchoes(entry, channel, times);
  }

  restart(line: number, time: string | undefined, { channel }: Position): void {
    const name = channel.writer.program;
    if (componentNamed(name)) this.noteRestart({ kind: "restart", name, time, source: channel.source, line });
  }

  container(row: ContainerRow): void {
    this.cluster.containers.add(row);
  }

  /** A collector saved this source. */
  collected(source: string): void {
    this.collectedSources.add(source);
  }

  warn(message: string): void {
    if (this.warnings.size < MOST_WARNINGS) this.warnings.add(message);
  }

  /** A record that the user's time limit leaves out: its log ends before it. */
  cutAt(line: number, position: Position): void {
    this.logs.cutAt(line, position);
  }

  /** Call between chunks, so that samples do not hold on to them. */
  settle(): void {
    this.logs.settle();
  }

  capture(): Capture {
    const { cluster, logs, objects, collectedSources: collected, options } = this;
    return new Capture({ cluster, logs: logs.logs, events: objects, collected, isCut: options.isCut ?? false });
  }

  /** What was wrong with the input or the filters. */
  account({ inputs, unmatchedFilters = new Map() }: Progress): Account {
    const warnings = [...this.allWarnings(), ...[...unmatchedFilters.values()].map((warning) => maskSecrets(warning))];
    return { inputs, warnings, ...(unmatchedFilters.size > 0 && { unmatchedFilters: [...unmatchedFilters.keys()] }) };
  }

  analyse(isLive = false): Analysis {
    if (!isLive) this.rejoiner.flush();
    this.settle();
    const { catalogue, isIgnored } = this.options;
    const { cluster, ranges, logs, objects } = this;
    const capture = this.capture();
    const sightings = [...logs.sightings, ...objects.sightings.values()];
    const baseline = this.options.baseline && new Baseline(this.options.baseline.report, catalogue, this.nodeNames());
    const knowledge = { catalogue, ranges, capture, graph: new CallGraph(cluster), isLive, baseline };
    const conclusion = conclude(sightings, knowledge, ({ signature }) => isIgnored?.(signature) === true);
    return { ...knowledge, sightings, conclusion, setting: new Setting(capture, this.paste) };
  }

  report(
    { inputs, isLive = false, unmatchedFilters = new Map(), focus = this.options.focus }: Progress,
    { conclusion, capture, setting } = this.analyse(isLive),
  ): Report {
    const { cluster, logs, objects } = this;
    const isFilteredOut = unmatchedFilters.size > 0;
    const findings = findingsOf(conclusion, setting, focus);
    const early = conclusion.early.find((episode) => focus?.(episode) !== false);
    const verdict = verdictOf(findings, {
      inputs,
      hasDropped: logs.dropped + objects.dropped + cluster.dropped > 0,
      isUnderstood: this.isUnderstood,
      isFilteredOut,
      early: early?.facts.find(({ is }) => is === "early")?.says,
    });
    const account = this.account({ inputs, unmatchedFilters });
    const writers = [...logs.logs.all.keys()].map(({ writer }) => writer);
    if (this.collectedSources.size > 0) account.warnings.push(...lackingNodes(findings.causes, cluster, writers));
    const profile = profileOf(capture);
    const { baseline } = this.options;
    const changes = changesOf({ ...findings, cluster: profile }, { cluster, logged: logs.settings }, baseline, focus);
    return {
      schemaVersion: 1,
      ...verdict,
      ...findings,
      ...account,
      restarts: [...this.restarts],
      ...(profile && { cluster: profile }),
      ...(baseline && { baseline: baseline.name }),
      ...((baseline || changes.length > 0) && { changes }),
    };
  }

  /** For another incident to be compared with. */
  asReference(name: string, inputs: InputSummary[]): Reference {
    const analysis = this.analyse();
    const unexplained = listUnexplained(analysis.conclusion.complaints, Number.POSITIVE_INFINITY);
    const report = { ...this.report({ inputs }, analysis), unexplained };
    return {
      name,
      report,
      nodes: this.nodeNames(),
      configuration: { cluster: this.cluster, logged: this.logs.settings },
    };
  }

  /** Every node that the input or its baseline names, whether or not a finding does. */
  nodeNames(): string[] {
    const writers = [...this.logs.logs.all.keys()].flatMap(({ writer }) => writer.node ?? []);
    return [...writers, ...this.cluster.all("Node").map(({ name }) => name), ...(this.options.baseline?.nodes ?? [])];
  }

  private get isUnderstood(): boolean {
    const { unknown, objects } = this.seen;
    const entries = [...this.logs.logs.all.keys()].reduce((sum, channel) => sum + channel.entries, 0);
    const known = entries - unknown;
    return objects > 0 || (known >= UNDERSTOOD.lines && known >= UNDERSTOOD.share * (known + unknown));
  }

  private allWarnings(): string[] {
    const dropped = this.logs.dropped + this.objects.dropped;
    const advice = this.objects.dropped > 0 ? " Filter by a namespace or a pod to keep its events." : "";
    const shortcuts = [
      dropped > 0 &&
        `There were too many different errors to keep: ${dropped} were matched against the signatures and then only counted.${advice}`,
      this.objects.forgotten > 0 &&
        `There were too many events to keep: ${this.objects.forgotten} signs of recovery were not, so what they ended may be shown as failing.`,
      this.examiner.errors.cutCorners &&
        "There were too many different network errors to take apart, so some were matched by their wording alone.",
      this.cluster.dropped > 0 &&
        `There were too many objects and histories of pods to keep: the last ${this.cluster.dropped} were not inspected. Give one namespace at a time.`,
    ];
    return [...[...this.warnings].map(maskSecrets), ...shortcuts.filter((warning) => warning !== false)];
  }

  private noteBoot(boot: Restart, name: string | undefined, time: string | undefined): void {
    this.booting = undefined;
    this.noteRestart({ ...boot, name, time });
  }

  /** The latest are the ones that matter. */
  private noteRestart(restart: Restart): void {
    if (this.restarts.push(JSON.parse(JSON.stringify(restart)) as Restart) > MOST_RESTARTS) this.restarts.shift();
  }
}

/** A date or a version stands in many pastes, and says nothing of whether the rest was understood. */
function showsHealth({ kind, host }: ObjectRecord["object"]): boolean {
  return kind === "Host" ? host !== undefined && host.versions === undefined : kind !== "List";
}
