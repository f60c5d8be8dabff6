/** Feeds every source of an input through a parser, and keeps account of what was and was not read. */
import type { InputSummary } from "@k8slog/diagnose/report";
import { type LineFilter, Parser, type Sink } from "@k8slog/parse";
import { type Input, openSources, type Source } from "@k8slog/sources";
import type { ReadOptions } from "./options.ts";

export interface ReaderSink extends Sink {
  /** Something could not be read whole. */
  fail(message: string): void;
}

/** A chunk that has just been parsed. */
export interface Chunk {
  source: string;
  text: string;
  firstLine: number;
  lastLine: number;
}

const LONE_PATH = /^(?:[~.]{0,2}\/|[A-Z]:\\)?[\w@.\\/-]*(?:[\\/][\w.-]+|\.(?:log|txt|json|ya?ml|t?gz|zip|xz|zst|tar))$/;
const NO_ENTRIES =
  "journalctl found no entries: try another unit name (systemctl list-units | grep -E 'kube|k3s|rke2'), or run it with sudo";
const EMPTY_LIST = "it is a list with no Kubernetes objects in it: check the namespace, or add -A";

export class Reader {
  private readonly done: InputSummary[] = [];
  private current: { source: string; parser: Parser } | undefined;
  /** What the input has held besides journalctl's own notes. */
  private found: "nothing" | "no-entries" | "records" = "nothing";

  constructor(
    private readonly sink: ReaderSink,
    private readonly options: ReadOptions,
    private readonly filter?: LineFilter,
  ) {}

  get inputs(): InputSummary[] {
    return [...this.done, ...(this.current ? [summary(this.current.source, this.current.parser)] : [])].map((each) => ({
      ...each,
    }));
  }

  /** Yields after each chunk, and after the end of each source, when its records have reached the sink. */
  async *read(input: Input): AsyncGenerator<Chunk | undefined> {
    if (typeof input === "string" && input.length < 1000 && LONE_PATH.test(input)) {
      this.sink.warn(`The input is the text "${input}". To read that path, pass { paths: ["${input}"] }.`);
    }
    for await (const item of openSources(input, { signal: this.options.signal })) {
      if ("remark" in item) this.sink.warn(item.remark);
      else if ("skipped" in item) this.skip(item.name, item.skipped, item.failed);
      else yield* this.readSource(item);
    }
    if (this.found !== "records" && !this.options.signal?.aborted && !this.done.some(({ failed }) => failed))
      this.failEmpty();
  }

  /** For a live log that has gone quiet. */
  flush(): void {
    this.current?.parser.flush();
  }

  private async *readSource({ name: source, origin, text: chunks }: Source): AsyncGenerator<Chunk | undefined> {
    const { sink } = this;
    const record: Sink["record"] = (each, position) => {
      if (each.type !== "marker") this.found = "records";
      else if (each.marker === "no-entries" && this.found === "nothing") this.found = "no-entries";
      sink.record(each, position);
    };
    const parser = new Parser(
      { source, origin, filter: this.filter },
      { record, restart: sink.restart?.bind(sink), warn: (message) => sink.warn(message) },
    );
    this.current = { source, parser };
    for await (const text of chunks) {
      const firstLine = parser.lines + 1;
      parser.write(text);
      this.options.onProgress?.({ source, lines: parser.lines });
      yield { source, text, firstLine, lastLine: parser.lines + 1 };
    }
    parser.end();
    this.current = undefined;
    this.done.push(summary(source, parser));
    yield undefined;
  }

  private skip(source: string, skipped: string, failed: boolean): void {
    const read = this.done.at(-1)?.source === source ? this.done.pop() : undefined;
    this.done.push({ source, formats: [], lines: 0, ...read, skipped, ...(failed ? { failed } : {}) });
    if (failed) this.sink.fail(`${source === "-" ? "standard input" : source}: ${skipped}`);
  }

  private failEmpty(): void {
    const source = this.done.at(-1)?.source ?? "-";
    const isEmptyList = this.done.some(({ formats }) => formats.length > 0);
    this.skip(source, this.found === "no-entries" ? NO_ENTRIES : isEmptyList ? EMPTY_LIST : "it is empty", true);
    (this.done.at(-1) as InputSummary).lines = 0;
  }
}

function summary(source: string, { formats, lines }: Parser): InputSummary {
  return { source, formats, lines };
}
