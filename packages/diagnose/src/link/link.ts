/** Folds each fault beneath the one that explains it best. Faults that nothing links stay apart. */
import { byScores } from "../collections.ts";
import { type Episode, isMinor, leafOf, type Tree } from "../episodes/episode.ts";
import { matters } from "../judge/matters.ts";
import { has } from "../judge/weights.ts";
import { candidatesAmong } from "./candidates.ts";
import { isFading, strength } from "./rank.ts";
import { explains, type Reason } from "./reasons.ts";

/** An episode, with what is asked of it again and again while it is linked. */
interface Node {
  tree: Tree;
  parent: Node | undefined;
  strength: number[];
  isFading: boolean;
  isDoubtful: boolean | undefined;
}

interface Option {
  parent: Node;
  reason: Reason;
  merit: number[];
}

export function link(episodes: readonly Episode[]): Tree[] {
  const nodes = new Map<Episode, Node>();
  for (const episode of episodes) {
    const tree = leafOf(episode);
    nodes.set(episode, {
      tree,
      parent: undefined,
      strength: strength(episode),
      isFading: isFading(episode),
      isDoubtful: undefined,
    });
  }
  const candidatesFor = candidatesAmong(episodes, (episode) => (nodes.get(episode) as Node).strength);
  // The weakest choose first, so that a cycle is broken at its strongest member.
  for (const node of [...nodes.values()].sort((a, b) => byScores(b.strength, a.strength))) {
    let best: Option | undefined;
    candidatesFor(node.tree.episode, (cause, steps) => {
      best = better(best, nodes.get(cause) as Node, node, steps);
    });
    if (!best) continue;
    node.parent = best.parent;
    node.tree.link = best.reason.why;
    node.tree.isCall = best.reason.isCall;
    best.parent.tree.children.push(node.tree);
  }
  return [...nodes.values()].filter(({ parent }) => !parent).map(({ tree }) => tree);
}

function better(best: Option | undefined, parent: Node, node: Node, steps: number | undefined): Option | undefined {
  if (parent === node || (best && steps !== undefined && !beats(best, parent, meritOf(parent, { distance: steps }))))
    return best;
  const reason = explains(parent.tree.episode, node.tree.episode);
  if (!reason) return best;
  const merit = meritOf(parent, reason);
  const isBetter = (!best || beats(best, parent, merit)) && !isBeneath(parent, node) && !isOutdone(parent, node);
  return isBetter ? { parent, reason, merit } : best;
}

function beats(best: Option, parent: Node, merit: number[]): boolean {
  return (byScores(merit, best.merit) || byScores(parent.strength, best.parent.strength)) < 0;
}

function isBeneath(node: Node | undefined, root: Node): boolean {
  return node !== undefined && (node === root || isBeneath(node.parent, root));
}

/** Where each could explain the other, the stronger is the cause. */
function isOutdone(parent: Node, node: Node): boolean {
  return byScores(node.strength, parent.strength) < 0 && explains(node.tree.episode, parent.tree.episode) !== undefined;
}

function meritOf(node: Node, { distance, onOneLine = false, isCall = false }: Omit<Reason, "why">): number[] {
  const parent = node.tree.episode;
  node.isDoubtful ??=
    isMinor(parent) ||
    (has(parent.facts, "muchWork") && !matters(parent)) ||
    (parent.kind === "known" && parent.confidence === "low");
  return [
    Number(!node.isFading),
    Number(onOneLine && parent.kind === "known"),
    Number(isCall && distance === 0),
    Number(!node.isDoubtful),
    Number(onOneLine),
    -distance,
  ];
}
