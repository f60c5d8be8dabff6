/** What the names in a bundle say: its layout, each file's origin, and which logs it lacks. */

import { ALREADY_READ } from "../member.ts";
import { isNamedLikeLog } from "../names.ts";
import type { Origin } from "../source.ts";
import { type Layout, matchPath, type Rule, rootsOf } from "./layout.ts";
import { COMMON_RULES, KUBELET_PROGRAM, LAYOUTS, LOOSE_RULES, NODE_FOLDERS, NODE_PROGRAM } from "./layouts.ts";
import { NodeNames } from "./node-names.ts";
import { OTHER_OBJECTS } from "./reasons.ts";
import { resourceNamed } from "./resources.ts";
import { isRotated, programOf, Runs } from "./runs.ts";

export interface Place extends Pick<Rule, "skip" | "unread" | "stored"> {
  origin: Origin;
  isCollected?: boolean;
}

interface Bundle {
  layout: Layout;
  root: string;
  /** The layout's, less those whose `beside` has not been seen. */
  rules: Rule[];
  /** For each node that a path names, and for `undefined` where one names none. */
  hasKubeletLog: Map<string | undefined, boolean>;
}

type Fields = Partial<Record<string, string>>;

const EXTENSIONS = "(?:\\.(?:tar|tgz|txz|tzst|zip|gz|xz|zst)){1,4}";
const PACKED = new RegExp(`${EXTENSIONS}(?=/|$)`, "g");
/** `a.zip/a` is `a`. */
const NAMED_AFTER_ARCHIVE = new RegExp(`(^|/)([^/]+)${EXTENSIONS}/\\2(?=/|$)`, "g");
/** Longer than any collector's paths. The patterns are not made for more. */
const MAX_PATH_LENGTH = 1024;
const ORIGIN_FIELDS = ["node", "program", "namespace", "pod", "container", "resource"] as const;
const SOME_MARKER = `(${LAYOUTS.map(({ marker }) => marker).join("|")})`;
const ANY_MARKER = `**/${SOME_MARKER}`;

/** Paths run through archives as through folders: `bundle.zip/nodes/a.zip/kubelet.log`. */
export class Survey {
  private readonly bundles = new Map<string, Bundle>();
  private readonly runs = new Runs();
  private readonly nodeNames = new NodeNames();
  private readonly yamlFiles = new Set<string>();
  /** A file is placed once to order it and once to read it. They hold until more is noted. */
  private readonly places = new Map<string, Place>();

  /** Takes note of a file's name, and of its target if it is a link. The more have been noted, the more `place` knows. */
  note(fullPath: string, target?: string): void {
    const path = plain(fullPath);
    if (this.places.size > 0) this.places.clear();
    if (target) this.runs.noteLink(path, plain(target));
    this.runs.note(path);
    if (path.endsWith(".yaml")) this.yamlFiles.add(path);
    if (!matchPath(ANY_MARKER, path)) return;
    for (const root of rootsOf(path)) {
      const inBundle = path.slice(root.length);
      const bundle = this.bundles.get(root) ?? bundleMarkedBy(inBundle, root);
      if (!bundle) continue;
      this.bundles.set(root, bundle);
      const { layout, rules } = bundle;
      bundle.rules = layout.rules.filter(
        (rule) => !rule.beside || rules.includes(rule) || matchPath(rule.beside, inBundle),
      );
    }
  }

  /** Whether the file could hold a node's name. If so, give its text to `noteText` before any file is placed. */
  wantsText(fullPath: string): boolean {
    return this.nodeNames.couldBeIn(plain(fullPath));
  }

  noteText(fullPath: string, text: string): void {
    this.places.clear();
    this.nodeNames.note(plain(fullPath), text);
  }

  /** Standard input has no path, and is spared the patterns. */
  place(fullPath: string): Place {
    if (fullPath === "") return { origin: {}, skip: undefined, isCollected: false };
    const place = this.places.get(fullPath) ?? this.placeAnew(plain(fullPath));
    this.places.set(fullPath, place);
    return place;
  }

  private placeAnew(path: string): Place {
    const bundle = this.bundleOf(path);
    const inBundle = path.slice(bundle?.root.length);
    const common = firstMatch(COMMON_RULES, path);
    const [rule, fields = {}] = common ?? firstMatch(bundle?.rules ?? LOOSE_RULES, inBundle) ?? [];
    const origin = Object.assign(originFrom(fields, rule?.group), rule?.origin);
    const holdsObjects = Boolean(rule?.holdsObjects || fields.resource || origin.resource);
    if (origin.container && this.runs.hasLater(path)) origin.previous = true;
    if (!holdsObjects && !rule?.origin?.previous && isRotated(path)) origin.rotated = true;
    const program = origin.pod || origin.container || holdsObjects ? undefined : programOf(path);
    if (program) origin.program ??= program;

    const isFromApi = !common && (holdsObjects || origin.pod !== undefined || origin.program === "kubectl");
    const node = bundle ? this.nodeNames.of(bundle, inBundle, isFromApi) : guessNode(path, origin);
    if (node) origin.node = node;

    const skip = rule?.skip ?? rule?.skipUnlessLog ?? (fields.resource && !origin.resource ? OTHER_OBJECTS : undefined);
    const hasTwin = rule?.unlessYaml && this.yamlFiles.has(path.replace(/\.\w+$/, ".yaml"));
    const isCollected = bundle !== undefined || origin.pod !== undefined;
    if (rule?.unread) return { origin, skip, unread: true, isCollected };
    return { origin, skip: skip ?? (hasTwin ? ALREADY_READ.skipped : undefined), stored: rule?.stored, isCollected };
  }

  /** Takes note of what became of a file, for `missing`. */
  record(fullPath: string, { node, program = "" }: Origin, wasRead: boolean): void {
    const has = this.bundleOf(plain(fullPath))?.hasKubeletLog;
    has?.set(node, has.get(node) || (wasRead && KUBELET_PROGRAM.test(program)));
  }

  missing(): string[] {
    const remarks = [...this.bundles.values()].flatMap(({ layout, hasKubeletLog }) => {
      const nodes = [...hasKubeletLog.keys()].filter((node) => node !== undefined);
      const without = nodes.filter((node) => !hasKubeletLog.get(node)).sort();
      const isMissing = nodes.length > 0 ? without.length > 0 : hasKubeletLog.size > 0;
      if (!isMissing || hasKubeletLog.get(undefined)) return [];
      const which = without.length > 0 ? ` for ${without.join(", ")}` : "";
      return `The ${layout.name} holds no kubelet log${which}. On a node, collect it with: journalctl -u kubelet`;
    });
    return [...new Set(remarks)].sort();
  }

  /** The innermost, as one bundle can hold another. */
  private bundleOf(path: string): Bundle | undefined {
    const root = rootsOf(path).findLast((candidate) => this.bundles.has(candidate));
    return root === undefined ? undefined : this.bundles.get(root);
  }
}

function bundleMarkedBy(path: string, root: string): Bundle | undefined {
  const layout = matchPath(SOME_MARKER, path) && LAYOUTS.find(({ marker }) => matchPath(marker, path));
  return layout ? { layout, root, rules: [], hasKubeletLog: new Map() } : undefined;
}

function plain(path: string): string {
  const end = path.slice(-MAX_PATH_LENGTH);
  return end.search(PACKED) < 0 ? end : end.replace(NAMED_AFTER_ARCHIVE, "$1$2").replace(PACKED, "");
}

function firstMatch(rules: Rule[] | undefined, path: string): [Rule, Fields | undefined] | undefined {
  for (const rule of rules ?? []) {
    const match = matchPath(rule.path, path);
    if (match && !(rule.skipUnlessLog && isNamedLikeLog(path))) return [rule, match.groups];
  }
  return undefined;
}

function originFrom(
  { node, program, namespace, pod, container, resource, group }: Fields,
  usualGroup?: string,
): Origin {
  const plural = resource && resourceNamed(resource, group ?? usualGroup);
  const fields = { node, program, namespace, pod, container, resource: plural };
  const origin: Origin = {};
  for (const name of ORIGIN_FIELDS) if (fields[name]) origin[name] = fields[name];
  return origin;
}

function guessNode(path: string, { program = "" }: Origin): string | undefined {
  if (!NODE_PROGRAM.test(program)) return undefined;
  return NODE_FOLDERS.map((pattern) => matchPath(pattern, path)?.groups?.node).find(Boolean);
}
