/** One capture that questions are put to. It is analysed once, and read again for the text that an answer quotes. */
import type { Time } from "@k8slog/cluster";
import type { Account } from "@k8slog/diagnose";
import type { Capture } from "@k8slog/diagnose/capture/capture";
import type { Report } from "@k8slog/diagnose/report";
import type { Analysis } from "@k8slog/diagnose/views/analysis";
import { Chronicle } from "@k8slog/diagnose/views/chronicle";
import { Dial, type DialMaker } from "@k8slog/diagnose/views/dial";
import { type SummaryView, summaryOf } from "@k8slog/diagnose/views/summary";
import { type TimelineView, timelineOf } from "@k8slog/diagnose/views/timeline";
import { type Censor, censorFor } from "@k8slog/report/censor";
import { type Catalogue, loadCatalogue } from "@k8slog/signatures";
import type { Input, Origin } from "@k8slog/sources";
import { Incident } from "../incident.ts";
import type { Options, ReadOptions } from "../options.ts";
import { type Period, periodOf } from "../period.ts";
import type { Items } from "../reader.ts";
import { emptied, findEnd, type Opener, reopener } from "../reread.ts";
import { focusOf, wantedNames } from "../selection.ts";

export type Filters = Pick<ReadOptions, "since" | "until" | "namespace" | "pod" | "node">;

/** The objects and logs of the input, and its clock. Nothing in it is redacted yet. */
export interface Contents {
  capture: Capture;
  chronicle: Chronicle;
}

/** With all that a diagnosis adds. */
export interface Studied extends Contents {
  incident: Incident;
  analysis: Analysis;
  report: Report;
}

export class Inquiry {
  /** What the readings so far have said of the input. */
  account: Account = { inputs: [], warnings: [] };
  private studied: Promise<Studied> | undefined;
  private skimmed: Promise<Contents> | undefined;
  private end: Promise<DialMaker> | undefined;
  private hosts: string[] = [];

  private constructor(
    readonly input: Input,
    readonly options: Options,
    readonly open: Opener,
    readonly catalogue: Catalogue,
    private readonly censorship: Censor,
    /** Whoever asks may see no more than the answers show, so not even a search may tell what is masked. */
    readonly isGuarded: boolean,
  ) {}

  /** `guard` stands between the input and every reading of it. */
  static async into(input: Input, options: Options, guard?: (items: Items) => Items): Promise<Inquiry> {
    const open = reopener(input, options.signal);
    const catalogue = await loadCatalogue(options.signatures);
    return new Inquiry(
      input,
      options,
      guard ? (only) => guard(open(only)) : open,
      catalogue,
      await censorFor(options),
      guard !== undefined,
    );
  }

  /** Masks, and redacts if that was asked for. */
  censor<Value>(value: Value, moreHosts: readonly string[] = []): Value {
    return this.censorship(value, [...this.hosts, ...moreHosts]);
  }

  /** For names, and for text that is masked already. */
  redacted<Value>(value: Value): Value {
    return this.options.redact ? this.censor(value) : value;
  }

  /** Ready to place the records of a further reading. */
  async periodOf(filters: Filters): Promise<Period | undefined> {
    const period = periodOf(filters);
    const end = period?.isRelative ? await this.findEnd() : undefined;
    if (period && end) period.agoOf = (record, position) => end.agoOf(record, position);
    return period;
  }

  study(): Promise<Studied> {
    this.studied ??= this.diagnose();
    return this.studied;
  }

  /** Much quicker than `study`, unless that has been done. */
  contents(): Promise<Contents> {
    this.skimmed ??= this.studied ?? this.skim();
    return this.skimmed;
  }

  /**
   * Quicker still, from the wanted sources alone. Unset where all of the input is known already, or has a say: any source
   * may name a host to redact, or be what a filter matches.
   */
  async contentsOf(isWanted: (origin: Origin) => boolean): Promise<Contents | undefined> {
    if (this.skimmed || this.studied || this.options.redact) return undefined;
    const contents = await this.skim(() => emptied(this.open(), isWanted));
    return this.account.unmatchedFilters ? undefined : contents;
  }

  async explain(filters: Filters): Promise<Report> {
    return this.censor(await this.reportOn(filters));
  }

  async summary(filters: Filters): Promise<SummaryView> {
    const { analysis, chronicle } = await this.study();
    return this.censor(summaryOf(analysis, chronicle, await this.reportOn(filters), focusOf(wantedNames(filters))));
  }

  async timeline(filters: Filters): Promise<TimelineView> {
    const period = periodOf(filters);
    const { analysis, chronicle } = await this.study();
    // `until` has moved the analysis's end, and both limits count from the real one.
    const isMoved = period?.isRelative && this.options.until !== undefined;
    const dial = isMoved ? (await this.findEnd()).dial : Dial.of(analysis.capture);
    const place = (time: Time): string | undefined => period?.compare(dial.write(time), dial.ago(time));
    const isWithin = (first: Time, last: Time): boolean => place(first) !== "after" && place(last) !== "before";
    return this.censor(timelineOf(analysis, chronicle, { focus: focusOf(wantedNames(filters)), isWithin }));
  }

  private findEnd(): Promise<DialMaker> {
    this.end ??= findEnd(this.input, this.open(), this.options);
    return this.end;
  }

  private async reportOn(filters: Filters): Promise<Report> {
    const { incident, analysis } = await this.study();
    return incident.report(false, { analysis, focus: focusOf(wantedNames(filters)) });
  }

  private async diagnose(): Promise<Studied> {
    const { incident, chronicle } = await this.read(false);
    const analysis = incident.analyse();
    const report = await incident.report(false, { analysis, focus: undefined });
    this.account = report;
    return { incident, analysis, capture: analysis.capture, chronicle, report };
  }

  private async skim(open?: () => Items): Promise<Contents> {
    const { incident, chronicle } = await this.read(true, open);
    this.account = incident.account();
    return { capture: incident.capture(), chronicle };
  }

  private async read(skims: boolean, open: () => Items = this.open): Promise<Pick<Studied, "incident" | "chronicle">> {
    const chronicle = new Chronicle();
    const options = { ...this.options, redact: false };
    const incident = new Incident(this.catalogue, options, { skims, chronicle, open });
    await incident.read(this.input);
    this.hosts = incident.nodeNames();
    return { incident, chronicle };
  }
}
