/** Finds the logs that a name asks for. */
import { groupBy } from "@k8slog/diagnose/collections";
import { logsOf, type WriterLog } from "@k8slog/diagnose/views/writers";
import { UsageError } from "@k8slog/signatures/errors";
import { componentOfPod, isOrEmbeds } from "@k8slog/signatures/model/components";
import type { Origin } from "@k8slog/sources";
import { focusOf, wantedNames } from "../selection.ts";
import type { Contents, Filters, Inquiry } from "./inquiry.ts";
import { listed, notFound } from "./names.ts";

export interface LogsQuery extends Filters {
  name: string;
  previous?: boolean | undefined;
}

export interface Choice {
  chosen: WriterLog[];
  notes: string[];
}

/** One way to call a log: the words of that name, and how a given word must fit each. */
interface Naming {
  spell(log: WriterLog): (string | undefined)[];
  fits(name: string, word: string): boolean;
}

const isWhole = (name: string, word: string): boolean => name === word;
const isStart = (name: string, word: string): boolean => name.startsWith(word);
const SPELLINGS: Naming["spell"][] = [
  ({ writer, name }) => [writer.pod ?? name],
  ({ family }) => [family],
  ({ writer }) => [writer.pod, writer.container],
  ({ writer }) => [writer.namespace, writer.pod ?? writer.container],
  ({ writer }) => [writer.namespace, writer.pod, writer.container],
];
/** A whole name is better than the start of one, and a pod's or a unit's better than a container's. */
const NAMINGS: Naming[] = [
  ...[isWhole, isStart].flatMap((fits) => SPELLINGS.map((spell) => ({ fits, spell }))),
  ...[isWhole, isStart].map((fits) => ({ fits, spell: ({ writer }: WriterLog) => [writer.container] })),
  { fits: isOrEmbeds, spell: ({ component }) => [component] },
];
/** A pod's name may have only the start of its workload's. */
const KEPT_OF_A_NAME = 40;

export async function choose(inquiry: Inquiry, query: LogsQuery): Promise<Choice> {
  const given = query.name.replace(/^(?:pods?|po)\//, "").replace(/\.service$/, "");
  // Most of a bundle is events and other pods' logs, and one writer is found without those.
  const some = await inquiry.contentsOf((origin) => mayHold(origin, given));
  const found = some ? calledSo(logsIn(some, query), given) : [];
  if (some && isAnswer(found, some, given)) return oneWriters(found, given, query);
  const contents = await inquiry.contents();
  const all = logsIn(contents, query);
  const named = calledSo(all, given);
  if (isAnswer(named, contents, given)) return oneWriters(named, given, query);
  const pods = contents.capture.cluster.all("Pod");
  const pod = pods.find(({ name }) => name === given) ?? pods.find(({ name }) => name.startsWith(given));
  if (!pod || focusOf(wantedNames(query))) throw notFound("log of", given, all.map(ownerOf));
  const flags = `${pod.namespace ? ` -n ${pod.namespace}` : ""}${query.previous ? " --previous" : ""}`;
  throw new UsageError(
    `The input has the pod ${pod.name}, but no log of it. Collect it with: kubectl logs ${pod.name}${flags}`,
  );
}

/** Where a pod has the very name, another pod's log is no answer. */
function isAnswer(named: readonly WriterLog[], { capture }: Contents, given: string): boolean {
  const isListed = capture.cluster.all("Pod").some(({ name }) => name === given);
  return named.some(({ writer }) => !isListed || writer.pod === given || !writer.pod);
}

function mayHold({ namespace, pod, container, resource }: Origin, given: string): boolean {
  if (pod === undefined || resource !== undefined) return resource !== "events";
  const component = componentOfPod(pod, namespace) ?? componentOfPod(container, namespace);
  return (
    given.split("/", 2).some((word) => pod.includes(word.slice(0, KEPT_OF_A_NAME))) ||
    container?.startsWith(given) === true ||
    isOrEmbeds(component, given)
  );
}

function logsIn({ capture, chronicle }: Contents, filters: Filters): WriterLog[] {
  const focus = focusOf(wantedNames(filters));
  return logsOf(chronicle, capture).filter(({ writer: { pod, namespace, node } }) => {
    const subjects = pod === undefined ? [] : [{ kind: "Pod", name: pod, namespace }];
    return !focus || focus({ subjects, node, values: namespace === undefined ? {} : { namespace } }) === true;
  });
}

function calledSo(logs: readonly WriterLog[], given: string): WriterLog[] {
  const inFull = logs.filter(({ name }) => name === given);
  if (inFull.length > 0) return inFull;
  const words = given.split("/");
  const found = NAMINGS.map(({ fits, spell }) =>
    logs.filter((log) => {
      const names = spell(log);
      return names.length === words.length && names.every((name, at) => name && fits(name, words[at] ?? ""));
    }),
  );
  return found.find(({ length }) => length > 0) ?? [];
}

/** The logs of the run that is asked for. It throws unless the name is that of one writer, or of its replicas. */
function oneWriters(named: WriterLog[], given: string, query: LogsQuery): Choice {
  const owners = [...new Set(named.map(ownerOf))];
  if (groupBy(named, ({ writer, family }) => `${writer.namespace} ${family}`).length > 1)
    throw new UsageError(`"${given}" could be ${listed(owners.sort())}. Give more of the name, or -n.`);
  const wanted = named.filter(({ writer }) => (writer.previous === true) === (query.previous === true));
  const hasOthers = wanted.length < named.length;
  if (wanted.length > 0)
    return { chosen: wanted, notes: hasOthers && !query.previous ? ["--previous shows the run before."] : [] };
  if (query.previous) throw new UsageError(`The input has no log of an earlier run of ${listed(owners)}.`);
  return { chosen: named, notes: ["The input has only the log of the previous run."] };
}

function ownerOf({ name, writer: { namespace, pod } }: WriterLog): string {
  return pod === undefined ? name : [namespace, pod].filter(Boolean).join("/");
}
