/** The containers that a node's runtime lists, which tell how a pod is doing where the input has no pods. */
import type { ContainerRow } from "@k8slog/parse";
import { append } from "../lists.ts";

/** Tools shorten ids to this length at least. */
const SHORT_ID = 12;
const MOST_CONTAINERS = 5000;

export class Containers {
  readonly #byId = new Map<string, ContainerRow>();
  readonly #byName = new Map<string, ContainerRow[]>();
  readonly #byPod = new Map<string, ContainerRow[]>();

  add(given: ContainerRow): void {
    if (this.#byId.size >= MOST_CONTAINERS) return;
    // A copy does not hold on to the chunk that the row was cut from.
    const row = structuredClone(given);
    this.#byId.set(row.id.slice(0, SHORT_ID), row);
    append(this.#byName, row.name, row);
    if (row.pod !== undefined) append(this.#byPod, row.pod, row);
  }

  get namesPods(): boolean {
    return this.#byPod.size > 0;
  }

  get running(): number {
    return [...this.#byId.values()].filter(({ isRunning }) => isRunning).length;
  }

  withId(id: string | undefined): ContainerRow | undefined {
    return this.#byId.get(id?.slice(0, SHORT_ID) ?? "");
  }

  /** The latest run of the named container, or else of any in the pod. Without a pod column, any pod's will do. */
  latest({ name, pod }: { name?: string | undefined; pod?: string | undefined }): ContainerRow | undefined {
    const rows = name === undefined ? this.#byPod.get(pod ?? "") : this.#byName.get(name);
    const own = rows?.filter((row) => row.pod === undefined || pod === undefined || row.pod === pod) ?? [];
    return own.toSorted((a, b) => a.age - b.age || Number(b.isRunning) - Number(a.isRunning))[0];
  }
}
