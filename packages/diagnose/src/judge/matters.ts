/** Does it matter? */
import { inWords } from "@k8slog/cluster";
import { scopeOf } from "@k8slog/signatures";
import { type Episode, isMinor } from "../episodes/episode.ts";
import { persists, RECURRING } from "./silence.ts";
import { DEPTH, type Fact, has, IMPACT, MATTERS, PRESUMPTION, strongest } from "./weights.ts";

export type Weighed = Pick<
  Episode,
  "signature" | "kind" | "confidence" | "facts" | "fatal" | "bursts" | "lasted" | "observed"
>;

const WEIGHTS = new Map(Object.entries(IMPACT));

function depthOf(observed: number): number {
  return Math.min(DEPTH.most, Math.log(1 + observed) / Math.log(DEPTH.base));
}

/** So much was seen at work that the presumption of a paste no longer holds. */
export function isWhole({ observed }: Pick<Episode, "observed">): boolean {
  return depthOf(observed) >= DEPTH.whole;
}

export function weigh(facts: readonly Fact[], observed: number): number {
  if (has(facts, "usual")) return IMPACT.usual;
  const depth = depthOf(observed);
  const shareAgainst = Math.min(1, depth / DEPTH.whole);
  let sum = PRESUMPTION - depth;
  for (const { is } of facts) {
    const weight = WEIGHTS.get(is) ?? 0;
    sum += weight < 0 ? weight * shareAgainst : weight;
  }
  return sum;
}

export function impactOf(episode: Weighed): number {
  return weigh(impactFacts(episode), episode.observed);
}

export function matters(episode: Weighed): boolean {
  return impactOf(episode) >= MATTERS;
}

/** So little else is seen at work that it matters whatever its signature and its rhythm. */
export function isPresumed({ facts, observed }: Weighed): boolean {
  return weigh(facts, observed) >= MATTERS;
}

/** The cited facts, and those that its signature and its rhythm give. */
export function impactFacts(episode: Weighed): Fact[] {
  const { signature, kind, confidence, facts, fatal, bursts, lasted } = episode;
  if (isMinor(episode)) return facts.concat({ is: "minor" });
  const isPersistent = persists(bursts, lasted);
  // An inspection sees no failure, only a setting that looks wrong.
  const isSure = bursts === 0 ? confidence === "high" : confidence !== "low";
  const isSpecific =
    kind === "known" && !signature.generic && isSure && (signature.course !== "transient" || holdsPodBack(episode));
  const isDamage = signature.course === "lasting" && signature.severity === "critical";
  const all = facts.slice();
  if (isPersistent) all.push({ is: "persistent", says: `It has kept coming back for ${inWords(lasted)}.` });
  if (isSpecific) all.push({ is: "specific" });
  if (isSpecific && isPersistent) all.push({ is: "specific" });
  if (isDamage) all.push({ is: "damage", says: "The damage lasts until it is repaired." });
  if (bursts === 0 && isSure && !isSpecific) all.push({ is: "inspected" });
  if (bursts > 0 && bursts < RECURRING && !fatal && !isDamage && !has(facts, "down"))
    all.push({ is: "brief", says: "It has not kept coming back." });
  if (kind === "inferred") all.push({ is: "unknown" });
  return all;
}

/** What passes by itself in a node's start-up is a failure when one workload is still trying. */
function holdsPodBack({ signature: { breaks }, bursts, facts }: Weighed): boolean {
  const isOfPod = breaks.length > 0 && breaks.every((name) => name !== "reporter" && scopeOf(name) === "workload");
  return isOfPod && bursts >= RECURRING && !has(facts, "pause", "silence", "early");
}

export function whyItMatters(episode: Weighed): string {
  return strongest(impactFacts(episode), IMPACT, 1);
}

export function whyItDoesNot(episode: Weighed): string {
  const facts = impactFacts(episode);
  const rule = facts.findLast(({ is }) => is === "early" || is === "usual")?.says;
  const course = has(facts, "persistent") ? "It goes on, but nothing" : "Nothing";
  return rule ?? `${course} is seen to be down because of it. ${strongest(facts, IMPACT, -1)}`.trim();
}
