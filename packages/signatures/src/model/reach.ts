/** Where a fault stands in the model, once its component and its peer are known. */
import type { Signature } from "../schema.ts";
import { PROCESS, scopeOf } from "./capabilities.ts";
import { providedBy, runsOnHost } from "./components.ts";
import { servedBy } from "./peers.ts";

export interface Reach {
  /** What fails because of it, and the capabilities whose failure could be behind it. */
  breaks: readonly string[];
  troubles: readonly string[];
}

interface Standpoint {
  component: string | undefined;
  /** Of the error's peer. */
  role?: string | undefined;
  /** It is about a pod or another object. */
  hasObject: boolean;
}

/** Components and roles are the model's own, so there are few. */
const known = new WeakMap<Signature, (Standpoint & { reach: Reach })[]>();

export function reachOf(signature: Signature, { component, role, hasObject }: Standpoint): Reach {
  const others = known.get(signature) ?? [];
  const same = others.find(
    (each) => each.component === component && each.role === role && each.hasObject === hasObject,
  );
  if (same) return same.reach;
  const reach = findReach(signature, { component, role, hasObject });
  known.set(signature, [...others, { component, role, hasObject, reach }]);
  return reach;
}

function findReach(signature: Signature, { component, role, hasObject }: Standpoint): Reach {
  const provided = providedBy(component);
  const reporter = runsOnHost(component) ? [provided] : [PROCESS, provided];
  const expand = (names: readonly string[]): string[] =>
    names
      .flatMap((name) => (name === "reporter" ? reporter : name === "peer" ? [servedBy(role)] : [name]))
      .filter((name) => name !== undefined);
  const direct = expand(signature.breaks);
  // A component's pod that fails takes with it what that component provides.
  const withPod = (names: string[]): string[] =>
    provided !== undefined && hasObject && names.some((name) => scopeOf(name) === "workload")
      ? [...names, provided]
      : names;
  // That a program suffers from what it reports is a consequence, and no clue to the reason.
  const reported = expand(signature.breaks.filter((name) => name !== "reporter"));
  const own = signature.role === "symptom" ? withPod(reported.length > 0 ? reported : direct) : [];
  return {
    breaks: [...new Set(withPod(direct))],
    troubles: [...new Set([...own, ...expand(signature.explainedBy)])],
  };
}
