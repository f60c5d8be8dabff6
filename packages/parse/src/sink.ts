/** Where a parser's results go. */
import type { LogEntry, LogRecord } from "./records.ts";
import type { ContainerRow } from "./session/containers.ts";
import type { Channel, Position } from "./time/timeline.ts";

/** An entry as it is read: its pairs are still in its message, and `text` has its lines for citing. */
export type RawEntry = LogEntry & { text: string };
export type RawRecord = Exclude<LogRecord, LogEntry> | RawEntry;

export interface Sink {
  /** Log entries and text come with their position. */
  record(record: RawRecord, position?: Position): void;
  /** A program's process id has changed. */
  restart?(line: number, time: string | undefined, position: Position): void;
  /**
   * The next lines say what the entry that was just recorded does, at these times on its timeline. If the sink takes them,
   * they give no records. One more such line follows, which is no earlier and does.
   */
  takesEchoes?(entry: RawEntry, channel: Channel, times: readonly number[]): boolean;
  container?(row: ContainerRow): void;
}
