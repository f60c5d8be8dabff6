/** One workload's trouble explains another's failed calls to it. */
import { areNamesakes, type Entity, shareEntity } from "@k8slog/cluster";
import { type FailedCall, isNeededByCallers, scopeOf } from "@k8slog/signatures";
import { shares } from "../collections.ts";
import { altered, type Episode, isMinor, type Tree, withChildren } from "../episodes/episode.ts";
import { RECURRING } from "../judge/silence.ts";
import { has } from "../judge/weights.ts";

/** How near the cause is: 0 where an inspection found it for these very calls, and more where the callee is a guess. */
export function throughCall(
  cause: Episode,
  effect: Episode,
): { distance: number; isCall: true; why: string } | undefined {
  const call = effect.calls[0];
  if (!call) return undefined;
  if (shares(cause.explains, effect.calls))
    return { distance: 0, isCall: true, why: "The finding above is why this call fails." };
  const isCalled = (each: Entity): boolean => effect.peers.some((peer) => areNamesakes(each, peer));
  const callee = cause.workloads.find(isCalled) ?? cause.subjects.find(isCalled);
  if (!callee) return undefined;
  const stopsCallee = cause.breaks.some(
    (name) => isNeededByCallers(name) && (scopeOf(name) === "workload" || cause.calls.length > 0),
  );
  if (!stopsCallee || shareEntity(cause.workloads.slice(0, 1), effect.workloads) || !canFail(cause, call))
    return undefined;
  return { distance: call.isGuess ? 3 : 1, isCall: true, why: `It calls ${callee.name}, which has the trouble above.` };
}

/** A callee that is Ready takes connections, whatever its log says. And what it has always logged is not what broke. */
function canFail(cause: Episode, { failure, isGuess, isChronic }: FailedCall): boolean {
  const { facts, wordings, bursts } = cause;
  if (has(facts, "down")) return true;
  if (has(facts, "early", "seenWorking", "ended") || (isChronic && isGuess)) return false;
  if (wordings.length === 0 || !has(facts, "writerWell")) return true;
  const isSteady = bursts >= RECURRING || cause.kind === "known";
  return !failure.connects && !has(facts, "allAlong") && isSteady && !(isGuess && isMinor(cause));
}

/** What makes calls fail again and again is down for its callers, however Ready it is. */
export function withCallersHurt(tree: Tree): Tree {
  if (tree.children.length === 0) return tree;
  const children = tree.children.map(withCallersHurt);
  const callers = children
    .filter(({ isCall, episode }) => isCall && !has(episode.facts, "allAlong"))
    .map(({ episode }) => episode);
  const { episode } = tree;
  if (callers.reduce((sum, { bursts }) => sum + bursts, 0) < RECURRING || has(episode.facts, "down"))
    return withChildren(tree, children);
  const says = `The calls of ${callers[0]?.workloads[0]?.name ?? "others"} fail because of it.`;
  return {
    link: tree.link,
    isCall: tree.isCall,
    children,
    episode: altered(episode, { facts: [...episode.facts, { is: "down", says }] }),
  };
}
