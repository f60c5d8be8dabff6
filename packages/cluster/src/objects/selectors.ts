/** Label selectors, and how they are written out. */
import type { Labels, Requirement } from "@k8slog/parse/kubectl/object-state";
import type { Namesakes } from "../namesakes.ts";

/** An empty selector selects nothing, as a service's does. */
export function selects(selector: Labels, labels: Labels | undefined): boolean {
  const pairs = Object.entries(selector);
  return pairs.length > 0 && pairs.every(([key, value]) => labels?.[key] === value);
}

export function requirementsOf(selector: Labels): Requirement[] {
  return Object.entries(selector).map(([key, value]) => ({ key, operator: "In", values: [value] }));
}

export function meets(labels: Labels, { key, operator, values }: Requirement): boolean {
  const value = labels[key];
  if (operator === "Exists" || operator === "DoesNotExist") return (value !== undefined) === (operator === "Exists");
  if (operator === "Gt") return Number(value) > Number(values[0]);
  if (operator === "Lt") return Number(value) < Number(values[0]);
  return (value !== undefined && values.includes(value)) === (operator === "In");
}

/** As `key=value`, which is what indexes of labels go by. */
export function pairsOf(labels: Labels = {}): string[] {
  return Object.keys(labels).map((key) => `${key}=${labels[key]}`);
}

/** The pairs that whatever meets these requirements must have. */
export function pairsRequiredBy(requirements: readonly Requirement[]): string[] {
  return requirements
    .filter(({ operator, values }) => operator === "In" && values.length === 1)
    .map(({ key, values }) => `${key}=${values[0]}`);
}

/** Only those that have a selector's rarest label need be tried. Unset without any. */
export function withRarest<Item>(
  pairs: string[],
  byLabel: Namesakes<Item>,
  namespace?: string,
): readonly Item[] | undefined {
  return pairs.map((pair) => byLabel.get(pair, namespace)).sort((a, b) => a.length - b.length)[0];
}

export function labelsInWords(labels: Labels): string {
  return requirementsInWords(requirementsOf(labels));
}

/** As `kubectl -l` takes them. */
export function requirementsInWords(requirements: Requirement[]): string {
  const inWords = ({ key, operator, values }: Requirement): string => {
    if (operator === "Exists" || operator === "DoesNotExist") return operator === "Exists" ? key : `!${key}`;
    return operator === "In" && values.length === 1
      ? `${key}=${values[0]}`
      : `${key} ${operator.toLowerCase()} (${values})`;
  };
  return requirements.map(inWords).join(",");
}
