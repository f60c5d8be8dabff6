/** Evaluates NetworkPolicies as the API defines them. What the input does not show is taken to be allowed. */
import { BlockList, isIPv4 } from "node:net";
import type { Labels, ObjectState, Requirement } from "@k8slog/parse/kubectl/object-state";
import type { TrafficPeer, TrafficRule } from "@k8slog/parse/kubectl/traffic";
import { sameNamespace } from "../entity.ts";
import { flatMap } from "../lists.ts";
import { indexBy } from "../namesakes.ts";
import { perPart } from "../prepared.ts";
import { relativeAge } from "./age.ts";
import type { Cluster } from "./cluster.ts";
import { meets, pairsOf, pairsRequiredBy } from "./selectors.ts";

/** One end of a connection. */
export interface End {
  namespace: string | undefined;
  labels: Labels | undefined;
  ip: string | undefined;
  isOutside?: boolean;
}

export interface Connection {
  from: End;
  to: End;
  /** The target's own port, by its number and its name. Empty when unknown. */
  port: string[];
  protocol: string;
}

export interface Refusal {
  direction: "ingress" | "egress";
  /** Those that isolate the pod, none of which allows this. The likeliest to be mended comes first. */
  policies: ObjectState[];
}

const ANY_LABELS = "";
const NAME_LABEL = "kubernetes.io/metadata.name";

export function refusalOf(connection: Connection, cluster: Cluster): Refusal | undefined {
  for (const direction of ["egress", "ingress"] as const) {
    const [own, other] = direction === "egress" ? [connection.from, connection.to] : [connection.to, connection.from];
    if (own.isOutside) continue;
    const policies = policiesNear(own, cluster).filter(({ policy }) => policy?.[direction]);
    const allows = ({ policy, namespace }: ObjectState): boolean =>
      fits(policy?.pods, own.labels) !== false &&
      (policy?.[direction] ?? []).some(
        (rule) => fitsPort(rule, connection) && fitsPeer(rule, other, namespace, cluster),
      );
    const isolating = policies.filter(({ policy }) => fits(policy?.pods, own.labels));
    if (isolating.length === 0 || policies.some(allows)) continue;
    // One that comes close was meant to allow this. Otherwise the newest has probably cut it off.
    const nearness = ({ policy, namespace }: ObjectState): number =>
      Number(
        policy?.[direction]?.some(
          (rule) =>
            (rule.ports.length > 0 && fitsPort(rule, connection)) ||
            (rule.peers.length > 0 && fitsPeer(rule, other, namespace, cluster)),
        ),
      );
    const narrowness = ({ policy }: ObjectState): number => policy?.pods.length ?? 0;
    return {
      direction,
      policies: isolating.toSorted(
        (a, b) => nearness(b) - nearness(a) || relativeAge(a) - relativeAge(b) || narrowness(b) - narrowness(a),
      ),
    };
  }
  return undefined;
}

/** In their order, and among them all that may select this end. */
function policiesNear({ namespace, labels }: End, cluster: Cluster): readonly ObjectState[] {
  if (labels === undefined) return cluster.within("NetworkPolicy", namespace);
  const { byLabel, places } = indexOf(cluster.all("NetworkPolicy"));
  return flatMap([ANY_LABELS, ...pairsOf(labels)], (pair) => byLabel.get(pair, namespace)).sort(
    (a, b) => (places.get(a) as number) - (places.get(b) as number),
  );
}

const indexOf = perPart((policies: readonly ObjectState[]) => ({
  byLabel: indexBy(policies, ({ policy }) => [pairsRequiredBy(policy?.pods ?? [])[0] ?? ANY_LABELS]),
  places: new Map(policies.map((policy, place) => [policy, place])),
}));

/** Unset when the labels are not shown. */
function fits(selector: readonly Requirement[] = [], labels: Labels | undefined): boolean | undefined {
  return selector.length === 0 || (labels && selector.every((requirement) => meets(labels, requirement)));
}

function fitsPort({ ports }: TrafficRule, connection: Connection): boolean {
  const number = Number(connection.port[0]);
  const fitsOne = ({ protocol, port, endPort }: TrafficRule["ports"][number]): boolean => {
    if (protocol !== connection.protocol) return false;
    if (port === undefined || connection.port.length === 0 || connection.port.includes(port)) return true;
    // A name may stand for this number where the pod's names are not shown.
    return Number.isNaN(Number(port))
      ? connection.port.length === 1
      : number >= Number(port) && number <= (endPort ?? 0);
  };
  return ports.length === 0 || ports.some(fitsOne);
}

function fitsPeer({ peers }: TrafficRule, end: End, namespace: string | undefined, cluster: Cluster): boolean {
  const fitsOne = ({ pods, namespaces, cidr, except = [] }: TrafficPeer): boolean => {
    if (cidr !== undefined)
      return end.ip === undefined || (holds(cidr, end.ip) && !except.some((each) => holds(each, end.ip ?? "")));
    const isThere = namespaces
      ? fitsNamespace(namespaces, end.namespace, cluster)
      : sameNamespace(namespace, end.namespace);
    return !end.isOutside && isThere && fits(pods, end.labels) !== false;
  };
  return peers.length === 0 || peers.some(fitsOne);
}

function fitsNamespace(selector: readonly Requirement[], name: string | undefined, cluster: Cluster): boolean {
  if (name === undefined) return true;
  const labels = cluster.find({ kind: "Namespace", name })?.labels?.value;
  return selector.every((each) =>
    each.key === NAME_LABEL ? meets({ [NAME_LABEL]: name }, each) : fits([each], labels) !== false,
  );
}

function holds(cidr: string, ip: string): boolean {
  const [network = "", bits] = cidr.split("/");
  if (!isIPv4(network) || !isIPv4(ip)) return isIPv4(network) === isIPv4(ip);
  const list = new BlockList();
  list.addSubnet(network, Math.min(32, Math.abs(Math.trunc(Number(bits))) || 0));
  return list.check(ip);
}
