/** The volumes that are worth comparing with a claim. A cluster may have thousands of each, and most volumes are alike. */
import { indexBy, Namesakes, pairsOf, pairsRequiredBy, withRarest } from "@k8slog/cluster";
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";

/** Of a claim and a volume. Further claims are only said to be Pending. */
const MOST_PAIRS = 100_000;

export class Volumes {
  readonly classes: Set<string | undefined>;
  readonly #all: readonly ObjectState[];
  readonly #places: Map<ObjectState, number>;
  /** The first of each sort. */
  readonly #sorts = new Map<string, ObjectState>();
  readonly #byClaim = new Namesakes<{ namespace: string | undefined; volume: ObjectState }>(
    ({ namespace }) => namespace,
  );
  readonly #byLabel: Namesakes<ObjectState>;
  #pairs = 0;

  constructor(all: readonly ObjectState[]) {
    this.#all = all;
    this.#places = new Map(all.map((volume, place) => [volume, place]));
    this.classes = new Set(all.map(({ storageClass }) => storageClass?.value));
    this.#byLabel = indexBy(all, ({ labels }) => pairsOf(labels?.value));
    for (const volume of all) {
      const sort = sortOf(volume);
      if (!this.#sorts.has(sort)) this.#sorts.set(sort, volume);
      const [namespace, name] = volume.boundTo?.value.split("/") ?? [];
      if (name !== undefined) this.#byClaim.add(name, { namespace, volume });
    }
  }

  get isSpent(): boolean {
    return this.#pairs > MOST_PAIRS;
  }

  /** In their order: one of each sort, and all that may be held for the claim or have its labels. */
  toCompareWith({ name, namespace, volumeSelector }: ObjectState): ObjectState[] {
    const held = this.#byClaim.get(name, namespace).map(({ volume }) => volume);
    const labelled = volumeSelector && (withRarest(pairsRequiredBy(volumeSelector.value), this.#byLabel) ?? this.#all);
    const volumes = [...new Set([...this.#sorts.values(), ...held, ...(labelled ?? [])])];
    this.#pairs += volumes.length;
    return volumes.sort((a, b) => (this.#places.get(a) as number) - (this.#places.get(b) as number));
  }
}

function sortOf({ storageClass, capacity, accessModes, volumeMode, phase, boundTo, labels }: ObjectState): string {
  const facts = [storageClass, capacity?.storage, accessModes, volumeMode, phase];
  return JSON.stringify([...facts.map((fact) => fact?.value), boundTo !== undefined, labels !== undefined]);
}
