/** Certificates that have expired, or soon will, by the clock of the capture. */
import { append, type Cluster } from "@k8slog/cluster";
import type { HostCertificate } from "@k8slog/parse/host/host-state";
import { type Observation, observe, someOf } from "../observation.ts";
import { latestReadings, machineKey, type Reading, subjectsOf } from "./readings.ts";

/** In seconds. A short-lived certificate is renewed later, within the last tenth of its life at the latest. */
const SOON = 30 * 86_400;
const OF_CLUSTER = /kube|apiserver|etcd|system:|rke2|k3s|front-proxy/i;

export function expiringCertificates(cluster: Cluster): Observation[] {
  const readings = latestReadings(
    cluster,
    (host) => host.certificates,
    ({ name, subject, at }) => `${name || at.line} ${subject}`,
  );
  const groups = new Map<string, Reading<HostCertificate>[]>();
  for (const reading of readings.toSorted((a, b) => Date.parse(a.item.notAfter) - Date.parse(b.item.notAfter))) {
    const id = faultOf(reading.item, cluster.capturedAt);
    if (id !== undefined && !isReplaced(reading, readings))
      append(groups, `${id} ${machineKey(reading.host)}`, reading);
  }
  return [...groups].flatMap(([key, group]) => {
    const [first] = group;
    if (first === undefined) return [];
    const values = { certificate: someOf(group.map(({ item }) => item.name)), expiry: first.item.notAfter };
    const evidence = group.slice(0, 3).map(({ item }) => item.at);
    return observe(key.split(" ")[0] ?? "", subjectsOf(first.host, cluster), { values, evidence }, cluster);
  });
}

function faultOf(certificate: HostCertificate, now: number | undefined): string | undefined {
  const { name, subject, issuer, notBefore = "", notAfter } = certificate;
  const left = certificate.left ?? (Date.parse(notAfter) - (now ?? Number.NaN)) / 1000;
  const life = (Date.parse(notAfter) - Date.parse(notBefore)) / 1000 || Number.POSITIVE_INFINITY;
  // The serving certificate that a kubelet signs for itself is never renewed, and by default nobody checks it.
  if (!(left < Math.min(SOON, life / 10)) || /CN ?= ?(?!rke2-|k3s-|etcd-)[\w.-]+@\d{10}$/.test(subject ?? ""))
    return undefined;
  if (left > 0) return "certs/certificate-near-expiry";
  const isOfCluster = certificate.left !== undefined || OF_CLUSTER.test(`${name} ${subject} ${issuer}`);
  return isOfCluster ? "certs/cluster-certificates-expired" : "certs/certificate-expired";
}

/** The kubelet leaves the certificates that it has rotated beside the new one, each with its date in its name. */
function isReplaced({ host, item }: Reading<HostCertificate>, all: Reading<HostCertificate>[]): boolean {
  const isSuccessor = (other: Reading<HostCertificate>): boolean =>
    machineKey(other.host) === machineKey(host) &&
    other.item.subject === item.subject &&
    other.item.notAfter > item.notAfter;
  return /\d{4}-\d\d-\d\d/.test(item.name) && all.some(isSuccessor);
}
