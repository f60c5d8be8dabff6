/** Feeds every source of an input through a parser, and keeps account of what was and was not read. */
import { setImmediate } from "node:timers/promises";
import type { InputSummary } from "@k8slog/diagnose/report";
import { type LineFilter, Parser, type Sink } from "@k8slog/parse";
import { type Input, openSources, type Skipped, type Source } from "@k8slog/sources";
import type { ReadOptions } from "./options.ts";

export interface ReaderSink extends Sink {
  warn(message: string): void;
  /** Something could not be read whole. */
  fail(message: string): void;
  /** A collector saved this source. */
  collected?(source: string): void;
}

/** A chunk that has just been parsed. */
export interface Chunk {
  source: string;
  text: string;
  firstLine: number;
  lastLine: number;
}

/** An input that is already open. */
export type Items = ReturnType<typeof openSources>;

const LONE_PATH = /^(?:[~.]{0,2}\/|[A-Z]:\\)?[\w@.\\/-]*(?:[\\/][\w.-]+|\.(?:log|txt|json|ya?ml|t?gz|zip|xz|zst|tar))$/;
const NO_ENTRIES =
  "journalctl found no entries: try another unit name (systemctl list-units | grep -E 'kube|k3s|rke2'), or run it with sudo";
const EMPTY_LIST = "it is a list with no Kubernetes objects in it: check the namespace, or add -A";
const EMPTY_EXPORT = "it is an export in which no row has a message: widen the query, and export its message column";
const STOPPED = "reading was stopped here, before the end of the input";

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
  async *read(input: Input, items?: Items): AsyncGenerator<Chunk | undefined> {
    if (typeof input === "string" && input.length < 1000 && LONE_PATH.test(input)) {
      this.sink.warn(`The input is the text "${input}". To read that path, pass { paths: ["${input}"] }.`);
    }
    const { signal } = this.options;
    for await (const item of items ?? openSources(input, { signal })) {
      if ("remark" in item) this.sink.warn(item.remark);
      else if ("skipped" in item) this.skip(item);
      else yield* this.readSource(item);
    }
    // Ctrl-C ends the program that writes to the pipe too, and the end of the pipe can arrive before the signal does.
    if (signal) await setImmediate();
    if (signal?.aborted) this.skip({ name: this.lastSource(input), skipped: STOPPED, failed: false, unread: true });
    else if (this.found !== "records" && !this.done.some(({ failed }) => failed)) this.failEmpty();
  }

  /** For a live log that has gone quiet. */
  flush(): void {
    this.current?.parser.flush();
  }

  private async *readSource({
    name: source,
    origin,
    isCollected,
    text: chunks,
  }: Source): AsyncGenerator<Chunk | undefined> {
    const { sink } = this;
    const record: Sink["record"] = (each, position) => {
      if (each.type !== "marker") this.found = "records";
      else if (each.marker === "no-entries" && this.found === "nothing") this.found = "no-entries";
      sink.record(each, position);
    };
    const parser = new Parser(
      { source, origin, filter: this.filter },
      {
        record,
        restart: sink.restart?.bind(sink),
        container: sink.container?.bind(sink),
        takesEchoes: sink.takesEchoes?.bind(sink),
      },
    );
    this.current = { source, parser };
    if (isCollected) sink.collected?.(source);
    for await (const text of chunks) {
      const firstLine = parser.lines + 1;
      parser.write(text);
      this.options.onProgress?.({ source, lines: parser.lines });
      yield { source, text, firstLine, lastLine: parser.lines + 1 };
    }
    parser.end();
    this.current = undefined;
    this.done.push(summary(source, parser));
    if (parser.loss) this.skip({ name: source, skipped: parser.loss, failed: false, unread: true });
    yield undefined;
  }

  private skip({ name: source, skipped, failed, unread }: Skipped): void {
    // A link is judged at the end of the input, long after it was listed.
    const earlier = unread ? this.done.findLast((input) => input.source === source) : this.done.at(-1);
    const input = earlier?.source === source ? earlier : { source, formats: [], lines: 0 };
    if (input !== earlier) this.done.push(input);
    Object.assign(input, { skipped }, failed ? { failed } : unread && { unread });
    const message = `${source === "-" ? "standard input" : source}: ${skipped}`;
    if (failed) this.sink.fail(message);
    else if (unread) this.sink.warn(message);
  }

  private lastSource(input: Input): string {
    const first = typeof input === "object" && "paths" in input ? input.paths[0] : undefined;
    return this.done.findLast(({ lines }) => lines > 0)?.source ?? first ?? "-";
  }

  private failEmpty(): void {
    const name = this.done.at(-1)?.source ?? "-";
    this.skip({ name, skipped: this.whyEmpty(), failed: true });
    (this.done.at(-1) as InputSummary).lines = 0;
  }

  private whyEmpty(): string {
    if (this.found === "no-entries") return NO_ENTRIES;
    const formats = this.done.flatMap(({ formats }) => formats);
    if (formats.includes("csv")) return EMPTY_EXPORT;
    return formats.length > 0 ? EMPTY_LIST : "it is empty";
  }
}

function summary(source: string, { formats, lines }: Parser): InputSummary {
  return { source, formats, lines };
}
