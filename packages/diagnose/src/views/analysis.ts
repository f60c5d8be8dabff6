/** What every view is made from, and the findings as the report arranges them. */
import type { Setting } from "../advice/setting.ts";
import type { Conclusion } from "../conclude.ts";
import type { Episode, Tree } from "../episodes/episode.ts";
import type { Knowledge } from "../episodes/from-sighting.ts";
import { tidy } from "../link/tidy.ts";
import { Presenter } from "../present.ts";
import type { Evidence, Finding } from "../report.ts";
import type { Sighting } from "../tally/sighting.ts";

export interface Analysis extends Knowledge {
  sightings: Sighting[];
  conclusion: Conclusion;
  setting: Setting;
}

export type Standing = "cause" | "symptom" | "resolved" | "notice";

export interface Placed {
  episode: Episode;
  finding: Finding;
  standing: Standing;
  /** Those that it stands beneath, the root first. */
  above: Finding[];
}

/** Every finding of the report, each before those that it explains. */
export function placedFindings(
  { conclusion: { causes, resolved, lesser, noise }, setting }: Analysis,
  isWanted: (tree: Tree) => boolean = () => true,
): Placed[] {
  const wanted = (trees: readonly Tree[]): Tree[] =>
    trees.filter(isWanted).map((tree) => ({ ...tree, children: wanted(tree.children) }));
  const place = (trees: readonly Tree[], standing: Standing): Placed[] => {
    const presenter = new Presenter(setting);
    return tidy(wanted(trees)).flatMap((tree) => walk(tree, presenter.root(tree), standing, []));
  };
  return [
    ...place(causes, "cause"),
    ...place(resolved, "resolved"),
    ...place(lesser, "notice"),
    ...place(noise, "notice"),
  ];
}

function walk({ episode, children }: Tree, finding: Finding, standing: Standing, above: Finding[]): Placed[] {
  const beneath = standing === "cause" ? "symptom" : standing;
  return [
    { episode, finding, standing, above },
    ...children.flatMap((child, at) => walk(child, finding.symptoms[at] as Finding, beneath, [...above, finding])),
  ];
}

/** Gives the sightings that an episode was made of. */
export function sightingFinder({ sightings }: Analysis): (episode: Episode) => Sighting[] {
  const byFirst = new Map<Evidence, Sighting>(sightings.map((sighting) => [sighting.first, sighting]));
  return ({ wordings }) => wordings.flatMap(({ first }) => byFirst.get(first) ?? []);
}
