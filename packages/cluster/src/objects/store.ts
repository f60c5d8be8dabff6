/** The latest state of each object, and which lists of objects are complete. */
import type { ObjectRecord, ObjectRef } from "@k8slog/parse";
import type { Citation, ObjectState } from "@k8slog/parse/kubectl/object-state";
import { NONE } from "../lists.ts";
import { Namesakes } from "../namesakes.ts";
import { merge } from "./merge.ts";

interface Entry {
  object: ObjectState;
  /** Where it was last seen. */
  source: string;
  line: number;
}

/** Kubernetes supports 150,000 pods in a cluster. */
const MOST_OBJECTS = 200_000;

export class Store {
  /** Objects that came past the limit. */
  dropped = 0;
  #size = 0;
  /** By kind. */
  readonly #entries = new Map<string, Namesakes<Entry>>();
  /** The start of the latest complete list, by kind and namespace. */
  readonly #lists = new Map<string, Map<string, Citation>>();
  /** An object is asked about several times in a row. */
  #asked: ObjectRef | undefined;
  #found: ObjectState | undefined;

  add({ object, source, line }: ObjectRecord): void {
    this.#asked = undefined;
    if (object.listOf !== undefined) {
      const lists = this.#lists.get(object.listOf) ?? new Map<string, Citation>();
      if (this.dropped === 0) this.#lists.set(object.listOf, lists.set(object.namespace ?? "", object.at));
      return;
    }
    // Fragments without a name cannot be known to be of one object.
    const known = object.name === "" ? undefined : this.#entryOf(object);
    if (known) Object.assign(known, { object: merge(known.object, object), source, line });
    else if (this.#size >= MOST_OBJECTS) {
      this.dropped += 1;
      // With objects left out, no list proves that one is absent.
      this.#lists.clear();
    } else {
      this.#size += 1;
      const ofKind = this.#entries.get(object.kind) ?? new Namesakes<Entry>((entry) => entry.object.namespace);
      this.#entries.set(object.kind, ofKind);
      ofKind.add(object.name, { object, source, line });
    }
  }

  /** Undefined also when a later list shows that it has gone. */
  find(ref: ObjectRef): ObjectState | undefined {
    if (ref === this.#asked) return this.#found;
    const entry = this.#entryOf(ref);
    this.#asked = ref;
    this.#found = entry && !this.#isSuperseded(entry) ? entry.object : undefined;
    return this.#found;
  }

  get kinds(): string[] {
    return [...this.#entries.keys()];
  }

  all(kind: string): ObjectState[] {
    const entries = this.#entries.get(kind)?.all() ?? [];
    return entries.filter((entry) => !this.#isSuperseded(entry)).map(({ object }) => object);
  }

  /** The start of the complete list of this kind in exactly this namespace, if the input has one. */
  listOf(kind: string, namespace: string | undefined): Citation | undefined {
    return this.#lists.get(kind)?.get(namespace ?? "");
  }

  isGone(ref: ObjectRef): boolean {
    const entry = this.#entryOf(ref);
    return entry ? this.#isSuperseded(entry) : this.listOf(ref.kind, ref.namespace) !== undefined;
  }

  /** Several operators have a Cluster, and give it the same name. */
  #entryOf({ kind, name, namespace, group }: ObjectRef & { group?: string }): Entry | undefined {
    const entries = this.#entries.get(kind)?.get(name, namespace) ?? NONE;
    let found: Entry | undefined;
    for (let at = 0; at < entries.length; at += 1) {
      const entry = entries[at] as Entry;
      if (group && (entry.object.group ?? group) !== group) continue;
      if (entry.object.namespace === namespace) return entry;
      found = entry;
    }
    return found;
  }

  /** Only within one source is it known which came later. */
  #isSuperseded({ object, source, line }: Entry): boolean {
    const list = this.listOf(object.kind, object.namespace);
    return object.name !== "" && list !== undefined && list.source === source && list.line > line;
  }
}
