/** Tells whether two matches of a signature are one fault. */

import { perPart } from "@k8slog/cluster";
import type { Values } from "./match/message.ts";
import type { Signature } from "./schema.ts";

/** Values that name an object within a namespace. */
const NAMESPACED = ["workload", "pod", "name", "service", "claim"];

/** The values that tell one of its faults from another. */
export function distinguishers({ per }: Pick<Signature, "per">): readonly string[] {
  return withNamespace(per);
}

const withNamespace = perPart((per: readonly string[]) =>
  per.some((name) => NAMESPACED.includes(name)) && !per.includes("namespace") ? [...per, "namespace"] : per,
);

export function findingKey({
  signature,
  values,
}: {
  signature: Pick<Signature, "id" | "per">;
  values: Values;
}): string {
  let key = signature.id;
  for (const name of distinguishers(signature)) key += ` ${withoutDefaultTag(values[name] ?? "")}`;
  return key;
}

/** Programs print one image both with and without it. */
export function withoutDefaultTag(value: string): string {
  return value.endsWith(":latest") ? value.slice(0, -":latest".length) : value;
}
