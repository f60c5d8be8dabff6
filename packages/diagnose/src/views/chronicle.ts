/** Keeps what the views need and the diagnosis does not: events, starts, versions, and where each log and object is. */
import { type Entity, entityKey } from "@k8slog/cluster";
import {
  type Channel,
  detached,
  type EventRecord,
  type LineFilter,
  type ObjectRecord,
  type Position,
  type RawEntry,
  type RawRecord,
} from "@k8slog/parse";
import { componentNamed } from "@k8slog/signatures";
import { marksBoot, mayStateVersion, versionStated } from "@k8slog/signatures/model/platforms";

/** A line of a log, with its time on that log's own clock. */
export interface Spot {
  channel: Channel;
  line: number;
  at: number;
}

export interface Extent {
  channel: Channel;
  /** The earliest and the latest. */
  first: Spot;
  last: Spot;
  /** The process that wrote last, and those before it. */
  pid: number | undefined;
  pids: Set<number>;
  /** The model knows its program. */
  isComponent: boolean;
}

export interface Versioned extends Spot {
  program: string;
  version: string;
}

export type Whereabouts = Omit<ObjectRecord, "type" | "object" | "test">;

const MOST_KEPT = 200_000;
/** The fuller the view, the higher. */
const FULLNESS = { table: 0, describe: 1, json: 2, yaml: 2 };

export class Chronicle {
  readonly events: EventRecord[] = [];
  readonly boots: Spot[] = [];
  readonly restarts: Spot[] = [];
  readonly versions: Versioned[] = [];
  readonly extents = new Map<Channel, Extent>();
  readonly kinds = new Set<string>();
  /** How many of all these there was no room for. */
  dropped = 0;
  private readonly objects = new Map<string, Whereabouts>();
  private extent: Extent | undefined;
  private isBooting = false;

  /** A filter that also stops at the quiet lines that are kept here. */
  widen(filter: LineFilter): LineFilter {
    return (text, from, to, channel) => filter(text, from, to, channel) || mayStateVersion(text.slice(from, to));
  }

  record(record: RawRecord, position?: Position): void {
    if (position) this.noteExtent(record.line, position);
    if (record.type === "log" && position) this.noteEntry(record, position);
    else if (record.type === "event") this.keep(this.events, structuredClone(record));
    else if (record.type === "object") this.noteObject(record);
    else if (record.type === "marker") this.isBooting ||= record.marker === "boot";
  }

  /** Its fullest text. A view of it may not have shown its namespace. */
  whereIs(object: Entity): Whereabouts | undefined {
    return this.objects.get(entityKey(object)) ?? this.objects.get(entityKey({ ...object, namespace: undefined }));
  }

  private noteExtent(line: number, { channel, at }: Position): void {
    if (this.extent?.channel !== channel) this.extent = this.extents.get(channel) ?? this.open({ channel, line, at });
    const { first, last } = this.extent;
    if (at < first.at || (Number.isNaN(first.at) && !Number.isNaN(at))) Object.assign(first, { line, at });
    if (at < last.at) return;
    last.line = line;
    last.at = at;
  }

  private open(spot: Spot): Extent {
    const { channel } = spot;
    const isComponent = componentNamed(channel.writer.program) !== undefined;
    const extent = { channel, first: spot, last: { ...spot }, pid: undefined, pids: new Set<number>(), isComponent };
    this.extents.set(channel, extent);
    return extent;
  }

  private noteEntry({ line, pid, message }: RawEntry, { channel, at }: Position): void {
    const extent = this.extent as Extent;
    if (this.isBooting || marksBoot(message)) this.keep(this.boots, { channel, line, at });
    this.isBooting = false;
    if (pid !== undefined && pid !== extent.pid && extent.isComponent) {
      // A process that was heard before runs beside this one.
      if (extent.pid !== undefined && !extent.pids.has(pid)) this.keep(this.restarts, { channel, line, at });
      extent.pid = pid;
      if (extent.pids.size < MOST_KEPT) extent.pids.add(pid);
    }
    const stated = mayStateVersion(message) ? versionStated(message) : undefined;
    if (stated) this.keep(this.versions, { channel, line, at, ...stated, version: detached(stated.version) });
  }

  private noteObject({ object, source, line, endLine, view }: ObjectRecord): void {
    if (object.listOf) this.kinds.add(object.listOf);
    if (object.name === "" || object.host) return;
    this.kinds.add(object.kind);
    const known = this.objects.get(entityKey(object));
    if (known ? FULLNESS[view] >= FULLNESS[known.view] : this.objects.size < MOST_KEPT)
      this.objects.set(entityKey(object), { source, line, endLine, view });
  }

  private keep<Item>(items: Item[], item: Item): void {
    if (items.length < MOST_KEPT) items.push(item);
    else this.dropped += 1;
  }
}
