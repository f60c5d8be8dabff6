/** What the rest of the input adds to a finding: the distribution, the names that its own lines leave out, its neighbours. */

import type { ObjectState } from "@k8slog/parse/kubectl/object-state";
import { distributionIn, distributionNames, type Situation, scopeOf, type Values } from "@k8slog/signatures";
import { distributionOf } from "@k8slog/signatures/model/platforms";
import type { Capture } from "../capture/capture.ts";
import { knownOf } from "../collections.ts";
import type { Episode } from "../episodes/episode.ts";
import { readUnknownError } from "../infer/unknown-error.ts";
import type { Paste } from "./paste.ts";

/** A sample of a large capture tells its distribution as well as all of it does. */
const MOST_SAMPLED = 50;
const LONGEST_READ = 4000;

export class Setting {
  private readonly lines: string[];
  private failingPods: ObjectState[] | undefined;
  private cluster: { distribution: string | undefined } | undefined;

  constructor(
    readonly capture: Capture,
    readonly paste: Paste,
  ) {
    this.lines = paste.lines;
  }

  situationOf(episode: Episode, isRoot: boolean): Situation {
    const { signature, values, wordings, evidence, component } = episode;
    const wording = wordings[0];
    const lines = wordings.slice(0, 3).map(startOf).concat(evidence.slice(0, 3).map(startOf));
    const isMessage = isRoot && wording !== undefined && wording.from !== "command" && signature.role !== "noise";
    const { program, workload, pod, container, namespace, unit } = values;
    return {
      signature,
      values,
      lines,
      leaf: isMessage ? readUnknownError(wording).leaf : undefined,
      following: isMessage && wording.from === "log" && evidence[0] ? this.paste.after(evidence[0]) : [],
      paste: this.lines,
      names: [component, unit, container, program, workload, pod, namespace].filter((name) => name !== undefined),
      distribution: distributionIn(lines, true) ?? this.distribution ?? distributionIn(lines),
    };
  }

  /** Values for a step's blanks. They come from other lines, so they are given only where there is no choice. */
  blanksOf({ values, subjects, workloads, breaks, component }: Episode): Values {
    const { cluster } = this.capture;
    const isOfWorkload = breaks.every((each) => scopeOf(each) === "workload");
    const isAnyPods = isOfWorkload && component === undefined && subjects.length === 0;
    const named = subjects.find(({ kind }) => kind === "Pod");
    const pod = named ? cluster.find(named) : isAnyPods ? this.onlyFailingPod : undefined;
    const workload = workloads[0] ?? (pod && (cluster.workloadOf(pod) ?? pod));
    const containers = pod?.containers?.filter(({ image }) => image?.value.endsWith(values.image ?? "") ?? true);
    const container = containers?.find(({ name }) => name === values.container) ?? only(containers ?? []);
    // A command about another object says nothing of where this one is.
    const commands = this.paste.commands.filter(({ text }) => !workload || text.includes(workload.name));
    const typed = isOfWorkload ? commands.flatMap(({ flags }) => flags.n ?? flags.namespace ?? []) : [];
    return knownOf({
      pod: pod?.name || undefined,
      namespace: (pod?.namespace ?? only(typed)) || undefined,
      container: container?.name || undefined,
      image: container?.image?.value || undefined,
      node: pod?.node?.value || undefined,
      workload: workload?.name || undefined,
      workloadKind: workload?.kind.toLowerCase() || undefined,
    });
  }

  private get onlyFailingPod(): ObjectState | undefined {
    const { cluster } = this.capture;
    this.failingPods ??= cluster.all("Pod").filter((pod) => cluster.healthOf(pod) === "failing");
    return only(this.failingPods);
  }

  /** Objects and writers are surer than the words of any line. */
  private get distribution(): string | undefined {
    if (this.cluster) return this.cluster.distribution;
    const { cluster, logs } = this.capture;
    const nodes = cluster.all("Node").slice(0, MOST_SAMPLED);
    const pods = cluster.all("Pod").slice(0, MOST_SAMPLED);
    const writers = logs.slice(0, MOST_SAMPLED).map(({ channel }) => channel.writer);
    const versions = nodes.flatMap(({ version }) => version?.value ?? []);
    const names = [
      ...[...nodes, ...pods].flatMap(({ name, namespace, node }) => [name, namespace, node?.value]),
      ...writers.flatMap(({ program, pod, namespace, node }) => [program, pod, namespace, node]),
    ].filter((name) => name !== undefined);
    const labels = nodes.flatMap((node) => Object.keys(node.labels?.value ?? {}));
    const stated = distributionOf({ versions, systems: nodes.map(({ os }) => os), labels, names })?.toLowerCase() ?? "";
    this.cluster = {
      distribution: distributionNames().includes(stated)
        ? stated
        : (distributionIn(versions) ?? distributionIn([...names, ...this.lines])),
    };
    return this.cluster.distribution;
  }
}

function only<Item>(items: readonly Item[]): Item | undefined {
  return items.every((item) => item === items[0]) ? items[0] : undefined;
}

function startOf({ text }: { text: string }): string {
  return text.length > LONGEST_READ ? `${text.slice(0, LONGEST_READ)}…` : text;
}
