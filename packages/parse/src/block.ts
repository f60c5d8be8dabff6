/** How the line loop hands runs of lines (tables, descriptions, documents) to the readers that know them. */

import type { HostState } from "./host/host-state.ts";
import type { Line } from "./line.ts";
import type { Command } from "./session/command.ts";
import type { RawRecord } from "./sink.ts";

export type { Line };

/** What the command above, or the file's path, says about the output that follows. */
export interface Listing {
  /** As typed: `po`, `deploy,rs`, `events`. */
  resource?: string;
  name?: string;
  namespace?: string;
  /** Only part of the list is shown: by a name, a selector or a pipe. */
  partial?: boolean;
}

export interface BlockContext {
  readonly source: string;
  /** Replaced by a new object at each command line. */
  readonly listing: Listing;
  /** The latest command at a prompt, the program whose output this is, and where that ran. */
  readonly command?: Command | undefined;
  readonly program?: string | undefined;
  readonly machine?: Pick<HostState, "name" | "pod"> | undefined;
  /** A container's log. What it prints of a resource or a host was so at some earlier time. */
  readonly isPodLog?: boolean;
  emit(record: RawRecord): void;
  /** Hands back a line that the block took and could not use. It is read as a log line or text, never as a block. */
  giveBack(line: Line): void;
  /** Names a format met in this source, such as `describe` or `events-table`. */
  sawFormat(format: string): void;
  /** Says why something that could be evidence was not read. */
  noteLoss(reason: string): void;
}

export interface Block {
  /** False ends the block, and the line is read afresh. A prompt, a fence or a section header ends it unasked. */
  accept(line: Line): boolean;
  /** Takes a bare line that can be nothing but its own, before anything else is tried on it. */
  claim?(line: Line): boolean;
  close(): void;
}

/** Asked about each line that is no log entry and in no block. A block that it returns has taken that line. */
export type BlockOpener = (line: Line) => Block | undefined;

export function brokenOff(format: "JSON" | "YAML", line: number): string {
  return `the ${format} is cut short or damaged at line ${line}`;
}
