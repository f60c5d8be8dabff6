/** One run of `explain` or `follow`: reads an input into a diagnosis. */
import { type Account, Diagnosis, type Focus, type Progress, type Report, Surroundings } from "@k8slog/diagnose";
import type { Reference } from "@k8slog/diagnose/baseline/reference";
import type { Capture } from "@k8slog/diagnose/capture/capture";
import type { Analysis } from "@k8slog/diagnose/views/analysis";
import type { Chronicle } from "@k8slog/diagnose/views/chronicle";
import type { Position, RawRecord } from "@k8slog/parse";
import type { Redactor } from "@k8slog/report/redact";
import type { Catalogue } from "@k8slog/signatures";
import { UsageError } from "@k8slog/signatures/errors";
import type { Input } from "@k8slog/sources";
import { FailedTests } from "./failed-tests.ts";
import { FilterCheck } from "./filter-check.ts";
import type { Options } from "./options.ts";
import { itemsWithin, type Period, periodOf } from "./period.ts";
import { type Items, Reader } from "./reader.ts";
import { filtersInWords, focusOf, ignoring, wantedNames } from "./selection.ts";

export interface Mode {
  /** Examines every line in full, with no filter and no cache. */
  thorough?: boolean;
  /** Reads only for `capture` and `account`. */
  skims?: boolean;
  /** Keeps what the views need and the diagnosis does not. */
  chronicle?: Chronicle;
  /** Opens the input, for a caller that reads it more than once. */
  open?: () => Items;
  baseline?: Reference | undefined;
}

const ONLY_AGES = "--since and --until cannot apply to events that have only an age, so all of those were kept.";
const MOST_CONTEXT = 100;
/** How many characters of input the samples may keep in memory before they are copied out of it. */
const MOST_UNSETTLED = 1_000_000;

export class Incident {
  private readonly diagnosis: Diagnosis;
  private readonly reader: Reader;
  private readonly period: Period | undefined;
  private readonly filters: FilterCheck;
  private readonly tests = new FailedTests();
  /** One for the whole run, so that a name keeps its stand-in from one report to the next. */
  private redactor: Redactor | undefined;
  private readonly surroundings: Surroundings | undefined;

  constructor(
    catalogue: Catalogue,
    private readonly options: Options,
    private readonly mode: Mode = {},
  ) {
    const { thorough, skims, chronicle } = mode;
    const { context = 0, serviceCidr } = options;
    if (!Number.isInteger(context) || context < 0 || context > MOST_CONTEXT) {
      throw new UsageError(`--context: give a whole number from 0 to ${MOST_CONTEXT}`);
    }
    const wanted = wantedNames(options);
    const diagnosis = new Diagnosis({
      catalogue,
      serviceCidr,
      isIgnored: ignoring(options),
      focus: focusOf(wanted),
      isCut: options.until !== undefined,
      uncached: thorough,
      skims,
      baseline: mode.baseline,
    });
    const period = periodOf(options);
    const filters = new FilterCheck(wanted, period);
    const record = (each: RawRecord, position?: Position): void => {
      // Tests provoke errors on purpose.
      if (each.test?.outcome === "passed") return;
      if (each.test) this.tests.note(each.test, each);
      const when = period?.place(each, position) ?? "within";
      filters.noteRecord(each);
      if (when === "within") chronicle?.record(each, position);
      if (when === "within") diagnosis.record(each, position);
      else if (when === "after" && position) diagnosis.cutAt(each.line, position);
    };
    const warn = (message: string): void => diagnosis.warn(message);
    const filter = thorough || options.until !== undefined ? undefined : diagnosis.filter;
    this.diagnosis = diagnosis;
    this.period = period;
    this.filters = filters;
    this.reader = new Reader(
      {
        record,
        restart: diagnosis.restart.bind(diagnosis),
        container: diagnosis.container.bind(diagnosis),
        takesEchoes: thorough || period || (chronicle && !skims) ? undefined : diagnosis.takesEchoes.bind(diagnosis),
        collected: diagnosis.collected.bind(diagnosis),
        warn,
        fail: warn,
      },
      options,
      filter && chronicle && !skims ? chronicle.widen(filter) : filter,
    );
    this.surroundings = context > 0 ? new Surroundings(context) : undefined;
  }

  /** `onChunk` is called whenever more has been read. */
  async read(input: Input, onChunk?: () => void): Promise<void> {
    const { diagnosis, surroundings } = this;
    let unsettled = 0;
    const items = await itemsWithin(this.period, input, this.options, this.mode.open);
    for await (const chunk of this.reader.read(input, items)) {
      unsettled += chunk?.text.length ?? 0;
      if (unsettled > MOST_UNSETTLED) {
        diagnosis.settle();
        unsettled = 0;
      }
      if (chunk) this.filters.noteText(chunk.text);
      if (chunk) surroundings?.add(chunk.source, chunk.text, chunk.firstLine, chunk.lastLine);
      if (surroundings?.isFull) surroundings.keepFor(diagnosis.report({ inputs: this.reader.inputs }));
      onChunk?.();
    }
  }

  flush(): void {
    this.reader.flush();
  }

  capture(): Capture {
    return this.diagnosis.capture();
  }

  account(): Account {
    return this.diagnosis.account(this.progress());
  }

  analyse(): Analysis {
    return this.diagnosis.analyse();
  }

  asReference(name: string): Reference {
    return this.diagnosis.asReference(name, this.reader.inputs);
  }

  nodeNames(): string[] {
    return this.diagnosis.nodeNames();
  }

  /** `isLive`: more is to come. `view` has an analysis that is made already, and may have another focus. */
  async report(isLive = false, view?: { analysis: Analysis; focus: Focus | undefined }): Promise<Report> {
    const report = this.diagnosis.report({ ...this.progress(), isLive, focus: view?.focus }, view?.analysis);
    this.surroundings?.fill(report);
    this.tests.fill(report);
    const filters = filtersInWords(this.options);
    return this.redacted(filters.length > 0 ? { ...report, filters } : report);
  }

  /** With the stand-ins of its reports, if redaction was asked for. */
  async redacted<Value>(value: Value): Promise<Value> {
    if (!this.options.redact) return value;
    this.redactor ??= new (await import("@k8slog/report/redact")).Redactor();
    return this.redactor.redact(value, this.diagnosis.nodeNames());
  }

  private progress(): Progress {
    if (this.period?.hasAges) this.diagnosis.warn(ONLY_AGES);
    return { inputs: this.reader.inputs, unmatchedFilters: this.filters.failures };
  }
}
