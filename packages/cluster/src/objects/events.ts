/** The few events that inspections consult, to learn which probe fails and what the scheduler said. */
import type { EventRecord, ObjectRef } from "@k8slog/parse";
import type { Citation } from "@k8slog/parse/kubectl/object-state";
import { sameNamespace } from "../entity.ts";
import { append } from "../lists.ts";

export interface KeptEvent extends Pick<EventRecord, "message" | "container" | "age" | "time"> {
  namespace: string | undefined;
  at: Citation;
}

const KEPT_REASONS = new Set(["FailedScheduling", "Unhealthy", "Killing", "Started"]);
const MOST_PER_REASON = 12;
const MOST_HISTORIES = 100_000;

export class Events {
  /** Events that came past the limit. */
  dropped = 0;
  readonly #events = new Map<string, KeptEvent[]>();
  readonly #pods = new Set<string>();

  add({ object, reason, message, container, age, time, source, line, endLine, text }: EventRecord): void {
    if (object?.kind !== "Pod") return;
    if (this.#pods.size < MOST_HISTORIES) this.#pods.add(object.name);
    if (!KEPT_REASONS.has(reason)) return;
    const key = `${object.name} ${reason}`;
    if (this.#events.size >= MOST_HISTORIES && !this.#events.has(key)) {
      this.dropped += 1;
      return;
    }
    const at = { source, line, endLine, text };
    append(this.#events, key, { message, container, age, time, namespace: object.namespace, at });
    const events = this.#events.get(key) ?? [];
    events.sort((a, b) => momentOf(a) - momentOf(b) || 0);
    if (events.length > MOST_PER_REASON) events.shift();
  }

  /** Of any reason. */
  hasAny({ name }: ObjectRef): boolean {
    return this.#pods.has(name);
  }

  /** Oldest first. */
  of(pod: ObjectRef, reason: string): KeptEvent[] {
    return (
      this.#events.get(`${pod.name} ${reason}`)?.filter(({ namespace }) => sameNamespace(namespace, pod.namespace)) ??
      []
    );
  }

  latest(pod: ObjectRef, reason: string): KeptEvent | undefined {
    return this.of(pod, reason).at(-1);
  }
}

function momentOf({ time, age }: KeptEvent): number {
  return time === undefined ? -(age ?? Number.NaN) : Date.parse(time);
}
