/** Compares the ages of objects without the capture's clock. */
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";

/** Greater for the older of two that were printed in the same way. NaN if the view gives no age. */
export function relativeAge({ age, createdAt = "" }: ObjectState): number {
  return age ?? -Date.parse(createdAt);
}
