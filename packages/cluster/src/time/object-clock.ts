/** Works out when the objects were captured, which kubectl never prints. */
import type { Container, ObjectState } from "@k8slog/parse/kubectl/object-state";

export class ObjectClock {
  /** The latest time known to have passed, in milliseconds. */
  latest: number | undefined;
  /** Something that keeps ticking was seen, such as a heartbeat. Otherwise the capture may be much later than `latest`. */
  #isCurrent = false;

  /** `object` has every view of it merged. */
  note(object: ObjectState): void {
    this.#pass(object.createdAt);
    this.#pass(object.updatedAt);
    for (const { state, lastState } of object.containers ?? []) {
      for (const each of [state, lastState]) {
        this.#pass(each?.startedAt);
        this.#pass(each?.finishedAt);
      }
    }
    // `describe` gives a pod's start, which may be long after the creation that its age counts from.
    const isDated = object.kind !== "Pod" && object.createdAt !== undefined && object.age !== undefined;
    if (isDated) this.advance(Date.parse(object.createdAt ?? "") + 1000 * (object.age ?? 0));
    this.#isCurrent ||=
      (isDated && (object.age ?? 0) < 3 * 3600) || (object.kind === "Node" && object.updatedAt !== undefined);
  }

  advance(time: number): void {
    if (time > (this.latest ?? 0)) this.latest = time;
  }

  #pass(time: string | undefined): void {
    if (time !== undefined) this.advance(Date.parse(time));
  }

  /** Seconds from that time to the capture. Undefined when the input shows no more than that it is recent. */
  since(time: string | undefined): number | undefined {
    if (time === undefined || this.latest === undefined) return undefined;
    const seconds = (this.latest - Date.parse(time)) / 1000;
    return this.#isCurrent || seconds > 600 ? seconds : undefined;
  }

  ageOf(object: ObjectState): number | undefined {
    return object.age ?? this.since(object.createdAt);
  }

  /** For how long the container, or with none the pod, has run since it last restarted. */
  uptimeOf(pod: ObjectState, container: Container | undefined): number | undefined {
    return pod.restarts?.age ?? this.since(container?.state?.startedAt ?? container?.lastState?.finishedAt);
  }
}
