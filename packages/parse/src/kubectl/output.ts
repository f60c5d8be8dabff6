/** What the readers of one source share: it emits their objects, and remembers what the current command has listed. */
import type { BlockContext, Line, Listing } from "../block.ts";
import type { ObjectRecord, ObjectRef } from "../records.ts";
import { isAnyResource, kindOf, knownKind, namespaceFor } from "./kinds.ts";
import type { ObjectState } from "./object-state.ts";
import { cite } from "./values.ts";

interface Listed {
  kind: string;
  namespace: string | undefined;
  first: Line;
}

export class Output {
  readonly context: BlockContext;
  #listing: Listing | undefined;
  #listed = new Map<string, Listed>();
  #unrecorded: Listed[] = [];
  #described: { object: ObjectRef | undefined; endLine: number } | undefined;

  constructor(context: BlockContext) {
    this.context = context;
  }

  /** The one kind that the command asked for. */
  get askedKind(): string | undefined {
    const { resource } = this.context.listing;
    return resource === undefined || resource === "all" || resource.includes(",") ? undefined : kindOf(resource);
  }

  /** The object that the command named. */
  get askedObject(): ObjectRef | undefined {
    const { name, namespace } = this.context.listing;
    const kind = this.askedKind;
    if (name === undefined || kind === undefined || kind === "Event") return undefined;
    return { kind, name, namespace: namespaceFor(kind, namespace) };
  }

  /** Whether the command asked for every object of this kind. */
  askedForAll(kind: string): boolean {
    const resources = this.context.listing.resource?.split(",") ?? [];
    return resources.some((resource) => resource === "all" || knownKind(resource) === kind);
  }

  /** Operators print resources and their parts as they change them. */
  wants({ kind, name }: ObjectState): boolean {
    return !this.context.isPodLog || (name !== "" && !isAnyResource(kind));
  }

  emit(view: ObjectRecord["view"], object: ObjectState, line: number, endLine: number): void {
    const { source } = this.context;
    this.context.emit({ type: "object", source, line, endLine: endLine > line ? endLine : undefined, view, object });
  }

  /** Notes that a list which starts at `first` covers this kind and namespace, should it turn out to be whole. */
  noteListed(kind: string, namespace: string | undefined, first: Line): void {
    this.#followCommand();
    const { name, partial } = this.context.listing;
    const key = `${kind}/${namespace}`;
    if (partial || name !== undefined || knownKind(kind) === undefined || this.#listed.has(key)) return;
    const listed = { kind, namespace, first };
    this.#listed.set(key, listed);
    this.#unrecorded.push(listed);
  }

  /** Records the lists noted so far as complete, or forgets them when lines were cut out. */
  endLists(view: ObjectRecord["view"], whole: boolean): void {
    for (const { kind, namespace, first } of this.#unrecorded.splice(0)) {
      const at = cite(this.context.source, first);
      if (whole) this.emit(view, { kind: "List", name: "", namespace, at, listOf: kind }, at.line, at.line);
    }
  }

  /** Remembers whose description or events ended at this line. */
  described(object: ObjectRef | undefined, endLine: number): void {
    this.#followCommand();
    this.#described = { object, endLine };
  }

  /** The object whose events a table is, if it starts within `reach` lines of its description. */
  subjectAt(line: number, reach: number): ObjectRef | undefined {
    this.#followCommand();
    const near = this.#described !== undefined && line - this.#described.endLine <= reach;
    return (near ? this.#described?.object : undefined) ?? this.askedObject;
  }

  #followCommand(): void {
    if (this.#listing === this.context.listing) return;
    this.#listing = this.context.listing;
    this.#listed.clear();
    this.#described = undefined;
  }
}
