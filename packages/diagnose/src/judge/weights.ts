/** The facts that the judge knows, and what each counts for. The weights are set by reason, and tests hold their order. */

/** That a fault is over. */
export const RECOVERY = {
  /** Later, what it broke is seen to work. No sum outvotes that. */
  proof: Number.POSITIVE_INFINITY,
  gone: 6,
  longSilence: 6,
  healthy: 4,
  laterRun: 4,
  providerUp: 4,
  /** Longer than it has ever paused, and than its kind waits to try again. */
  silence: 3,
  /** A few lines without times, from a container that has run for long. */
  sparse: 3,
  /** Longer than it has ever paused. */
  pause: 2,
  muchWork: 2,
  readySince: 2,
  someWork: 1,
  alive: 1,
  inStartUp: 1,
  recurs: -2,
  unwell: -3,
} as const;

/** That it matters. What counts against does so in full only in a whole capture. */
export const IMPACT = {
  down: 4,
  persistent: 2,
  damage: 2,
  /** A signature names this very fault, which does not pass by itself. Such a fault that persists counts twice. */
  specific: 1,
  inspected: 1,
  /** An application worked without it, and now has it again and again. */
  begun: 1,
  minor: -1,
  /** It came in one or two bursts, and nothing died of it. */
  brief: -1,
  /** The same, in a collected log that goes on with its work. */
  carriedOn: -1,
  unknown: -1,
  writerWell: -1,
  /** Its healthy writer has had it for as long as the log goes back. */
  allAlong: -1,
  ended: -1,
  seenWorking: -2,
  bystander: -2,
  stale: -2,
  /** The baseline has it too, and it has not grown. No sum outvotes that, in a paste either. */
  usual: Number.NEGATIVE_INFINITY,
} as const;

/** A fault is over at this sum. A live log needs one more, so that a finding does not flap. */
export const OVER = 4;
/** A person chose a paste's lines because something is wrong. All that is seen at work wears this away. */
export const PRESUMPTION = 3;
export const MATTERS = 1;
/** `high` confidence needs this much impact, and no more than this sum for recovery. */
export const SURE = { impact: 3, recovery: 2 };

/** The depth of observation is the logarithm of its size, to this base. A capture is whole at 15 things seen at work. */
export const DEPTH = { base: 4, whole: 2, most: 4 };

/** `early` is a rule: in a start-up or a rollout it is too soon to tell. `failedBefore`: in the baseline too. */
export type FactName = keyof typeof RECOVERY | keyof typeof IMPACT | "early" | "failedBefore";

export interface Fact {
  is: FactName;
  /** A sentence for the report. */
  says?: string;
}

/** Whether there is a fact of any of these names. */
export function has(facts: readonly Fact[], a: FactName, b?: FactName, c?: FactName, d?: FactName): boolean {
  for (let at = 0; at < facts.length; at += 1) {
    const { is } = facts[at] as Fact;
    if (is === a || is === b || is === c || is === d) return true;
  }
  return false;
}

/** What the heaviest facts say: those for it with a `direction` of 1, and those against with -1. */
export function strongest(
  facts: readonly Fact[],
  weights: Partial<Record<FactName, number>>,
  direction: 1 | -1,
  most = 2,
): string {
  const weight = ({ is }: Fact): number => direction * (weights[is] ?? 0);
  const telling = facts.filter((fact) => weight(fact) > 0 && fact.says).sort((a, b) => weight(b) - weight(a) || 0);
  return [...new Set(telling.map(({ says }) => says))].slice(0, most).join(" ");
}
