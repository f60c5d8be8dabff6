/** The report's findings, as a view of the conclusion. A filter changes the view and not the reasoning. */
import { flatMap, refOf } from "@k8slog/cluster";
import type { Setting } from "./advice/setting.ts";
import { sortByScores } from "./collections.ts";
import type { Conclusion } from "./conclude.ts";
import { type Episode, membersOf, type Tree, withChildren } from "./episodes/episode.ts";
import { listUnexplained } from "./infer/unexplained.ts";
import { whyOver } from "./judge/going-on.ts";
import { whyItDoesNot, whyItMatters } from "./judge/matters.ts";
import { confidenceOf, contenders } from "./judge/sure.ts";
import { has } from "./judge/weights.ts";
import { pathTo } from "./link/path.ts";
import { byFinding, mergeWithin, tidy } from "./link/tidy.ts";
import { Presenter } from "./present.ts";
import type { Finding, Report } from "./report.ts";

/** Whether an episode is about what the user asked for. Unset where it names nothing to tell by. */
export type Focus = (episode: Pick<Episode, "values" | "subjects" | "node">) => boolean | undefined;

export type Findings = Pick<Report, "causes" | "resolved" | "notices" | "unexplained">;

export function findingsOf(conclusion: Conclusion, setting: Setting, focus?: Focus): Findings {
  const present = (trees: readonly Tree[], why?: (tree: Tree) => string): Finding[] => {
    const presenter = new Presenter(setting);
    return tidy(inFocus(trees, focus)).map((tree) => presenter.root(tree, why));
  };
  const focused = inFocus(conclusion.causes, focus);
  const down = contenders(focused);
  const presenter = new Presenter(setting);
  const causes = byFinding(focused).map((roots): Finding => {
    const tree = mergeWithin(roots);
    // Merging joins the callers that have one wording, so the path is read from before it.
    const path = pathTo(roots[0] as Tree).map(refOf);
    const finding = presenter.root(tree, whyCause);
    finding.confidence = confidenceOf(tree, down.size > Number(down.has(tree.episode.signature.id)));
    if (path.length > 0) finding.path = path;
    return finding;
  });
  return {
    causes,
    resolved: present(conclusion.resolved, ({ episode }) => whyOver(episode.facts)),
    notices: [...present(conclusion.lesser, ({ episode }) => whyItDoesNot(episode)), ...present(conclusion.noise)],
    unexplained: listUnexplained(conclusion.complaints.filter(({ episode }) => focus?.(episode) !== false)),
  };
}

/** First what explains the chosen object's trouble, and then what may. */
function inFocus(trees: readonly Tree[], focus: Focus | undefined): readonly Tree[] {
  if (!focus) return trees;
  const explains = (tree: Tree): boolean => membersOf(tree).some((episode) => focus(episode) === true);
  const narrowed = (tree: Tree): Tree[] => {
    if (focus(tree.episode) === false && !explains(tree)) return [];
    return [withChildren(tree, flatMap(tree.children, narrowed))];
  };
  return sortByScores(flatMap(trees, narrowed), (tree) => [Number(explains(tree))]);
}

function whyCause(tree: Tree): string {
  return whyItMatters(membersOf(tree).find(({ facts }) => has(facts, "down")) ?? tree.episode);
}
