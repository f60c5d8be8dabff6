/** Shares out the room for events and states when there are too many, so that a flood of one fault hides no other. */
import type { Glance, Reading } from "@k8slog/signatures";
import { groupBy } from "../collections.ts";
import type { Sighting } from "./sighting.ts";

/** The report cannot be whole any more, and a sample of each fault says as much as more of it would. */
const EVENTS_KEPT = 5000;
const SPARE_FOR_EACH_FAULT = 50;
/** Events that no signature knows are told apart by their reasons, of which input may have any number. */
const MOST_REASONS = 100;

export class Flood {
  /** By fault, how many were let in since it began. */
  readonly #spares = new Map<string, number>();
  readonly #reasons = new Set<string>();

  /** The events to let go: the last of the commonest faults. */
  surplus(events: readonly Sighting[]): Sighting[] {
    const faults = groupBy(events, ({ examined }) => this.#faultIn(examined.reading));
    let room = EVENTS_KEPT;
    return faults
      .sort((a, b) => a.length - b.length)
      .flatMap((own, index) => {
        const share = Math.max(SPARE_FOR_EACH_FAULT, Math.floor(room / (faults.length - index)));
        room -= Math.min(share, own.length);
        return own.slice(share);
      });
  }

  hasSpare(glance: Glance, reason: string): boolean {
    return (this.#spares.get(this.#faultOf(glance, reason)) ?? 0) < SPARE_FOR_EACH_FAULT;
  }

  takeSpare(reading: Reading): boolean {
    const fault = this.#faultIn(reading);
    const taken = this.#spares.get(fault) ?? 0;
    if (taken < SPARE_FOR_EACH_FAULT) this.#spares.set(fault, taken + 1);
    return taken < SPARE_FOR_EACH_FAULT;
  }

  /** An event's text opens with its reason. */
  #faultIn(reading: Reading): string {
    return this.#faultOf(reading, reading.message.text.split(": ", 1)[0] as string);
  }

  #faultOf({ candidates }: Glance, reason: string): string {
    const [first] = candidates;
    if (first)
      return candidates.length === 1 ? first.signature.id : candidates.map(({ signature }) => signature.id).join();
    if (this.#reasons.size < MOST_REASONS) this.#reasons.add(reason);
    return this.#reasons.has(reason) ? reason : "";
  }
}
