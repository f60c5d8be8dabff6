/** Holds a test's records back until its outcome is known, so that whoever reads them need not take anything back. */
import type { RawEntry, RawRecord, Sink } from "../sink.ts";
import type { Channel, Position } from "../time/timeline.ts";

/** A record keeps its stretch of the input in memory, so it waits no longer than this many lines. */
const LONGEST_WAIT = 200_000;

export class AwaitingOutcome implements Sink {
  private waiting: [RawRecord, Position | undefined][] = [];
  private next = 0;

  constructor(private readonly sink: Sink) {}

  record(record: RawRecord, position?: Position): void {
    const test = position?.channel.test;
    if (test) record.test = test;
    if (!record.test && this.waiting.length === 0) {
      this.sink.record(record, position);
      return;
    }
    this.waiting.push([record, position]);
    this.release(({ test, line }) => !test || test.outcome !== undefined || record.line - line > LONGEST_WAIT);
  }

  restart(line: number, time: string | undefined, position: Position): void {
    this.sink.restart?.(line, time, position);
  }

  takesEchoes(entry: RawEntry, channel: Channel, times: readonly number[]): boolean {
    return this.waiting.length === 0 && this.sink.takesEchoes?.(entry, channel, times) === true;
  }

  flush(): void {
    this.release(() => true);
  }

  private release(isReady: (record: RawRecord) => boolean): void {
    for (let first = this.waiting[this.next]; first && isReady(first[0]); first = this.waiting[++this.next])
      this.sink.record(...first);
    if (this.next * 2 < this.waiting.length) return;
    this.waiting = this.waiting.slice(this.next);
    this.next = 0;
  }
}
