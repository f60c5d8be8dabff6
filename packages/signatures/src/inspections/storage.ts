/** Why a claim is not bound: its class, or what is wrong with the volume that comes closest. */

import type { Cluster } from "@k8slog/cluster";
import { labelsInWords, meets, requirementsInWords } from "@k8slog/cluster";
import type { Fact, ObjectState } from "@k8slog/parse/kubectl/object-state";
import { type Facts, type Observation, observe } from "./observation.ts";
import { amountOf } from "./quantity.ts";
import { Volumes } from "./volumes.ts";

interface Mismatch {
  field: string;
  wanted: string;
  offered: string;
  evidence: Facts["evidence"];
}

type Diagnosis = Facts & { id: string };

/** In seconds. Provisioning takes a moment. */
const PROVISIONING = 30;

export function unboundClaims(cluster: Cluster): Observation[] {
  const mayBeMounted = cluster
    .all("Pod")
    .some((pod) => pod.volumes === undefined && cluster.healthOf(pod) === "failing");
  const volumes = new Volumes(cluster.all("PersistentVolume"));
  return cluster.all("PersistentVolumeClaim").flatMap((claim) => {
    if (claim.phase?.value !== "Pending") return [];
    const pods = cluster.joins.podsClaiming(claim);
    const storageClass = cluster.find({ kind: "StorageClass", name: claim.storageClass?.value ?? "" });
    // A claim that no pod uses hurts nothing, and with WaitForFirstConsumer it is meant to be Pending.
    const isUsed = pods.length > 0 || mayBeMounted;
    if (!isUsed && (cluster.count("Pod") > 0 || storageClass?.bindingMode === "WaitForFirstConsumer")) return [];
    const isProvisioned =
      storageClass?.provisioner !== undefined && !storageClass.provisioner.value.endsWith("/no-provisioner");
    const found = isProvisioned || volumes.isSpent ? undefined : whyUnbound(claim, volumes, cluster);
    const waitsForPod = storageClass?.bindingMode === "WaitForFirstConsumer" && isProvisioned;
    if (found === undefined && (waitsForPod || (cluster.clock.ageOf(claim) ?? Number.NaN) < PROVISIONING)) return [];
    const values = { claim: claim.name, class: claim.storageClass?.value, ...found?.values };
    const facts = { ...found, values, evidence: [...(found?.evidence ?? []), claim.phase.at] };
    return observe(found?.id ?? "storage/claim-pending", [claim, ...pods], facts, cluster);
  });
}

/** A volume that differs in one thing was meant for the claim. Static volumes may name a class that does not exist. */
function whyUnbound(claim: ObjectState, volumes: Volumes, cluster: Cluster): Diagnosis | undefined {
  const byVolume = wrongVolume(claim, volumes, cluster);
  return byVolume && (volumes.classes.has(claim.storageClass?.value) || byVolume.confidence !== "medium")
    ? byVolume
    : (missingClass(claim, cluster) ?? byVolume);
}

function missingClass(
  { kind, name, storageClass, wantsNoClass }: ObjectState,
  cluster: Cluster,
): Diagnosis | undefined {
  const list = cluster.listOf("StorageClass");
  const classes = cluster.all("StorageClass");
  if (list === undefined || storageClass === undefined || classes.some((each) => each.name === storageClass.value))
    return undefined;
  const facts = { evidence: [storageClass.at, classes[0]?.at ?? list] };
  if (storageClass.value !== "") return { id: "storage/class-missing", ...facts };
  const defaultClass = classes.find(({ isDefault }) => isDefault)?.name;
  if (defaultClass !== undefined && !wantsNoClass) return undefined;
  return { id: "storage/no-default-class", ...facts, values: { kind, name, defaultClass } };
}

function wrongVolume(claim: ObjectState, volumes: Volumes, cluster: Cluster): Diagnosis | undefined {
  const named = cluster.find({ kind: "PersistentVolume", name: claim.boundTo?.value ?? "" });
  const isListed = cluster.listOf("PersistentVolume") !== undefined;
  // A volume of another class that is in use has nothing to do with this claim.
  const isRelated = (volume: ObjectState): boolean =>
    volume === named ||
    (isListed && volume.phase?.value === "Available") ||
    volume.storageClass?.value === claim.storageClass?.value;
  const distance = (mismatches: Mismatch[]): number =>
    mismatches.reduce((sum, { field }) => sum + (field === "claimRef" ? 1.5 : 1), 0);
  const [closest] = (named ? [named] : volumes.toCompareWith(claim))
    .filter(isRelated)
    .map((volume) => ({ volume, mismatches: mismatchesOf(claim, volume) }))
    .sort((a, b) => distance(a.mismatches) - distance(b.mismatches));
  if (closest === undefined) return undefined;
  const { volume, mismatches } = closest;
  const [mismatch] = mismatches;
  if (mismatch === undefined) return hiddenMismatch(claim, volume, cluster);
  const { evidence, ...values } = mismatch;
  const id = mismatch.field === "claimRef" ? "storage/volume-already-claimed" : "storage/claim-fits-no-volume";
  return {
    id,
    values: { volume: volume.name, phase: volume.phase?.value, ...values },
    evidence,
    confidence: mismatches.length > 1 || !(isListed || named) ? "medium" : undefined,
  };
}

/** `describe` and tables print neither the size, the access modes nor the selector of a claim that is Pending. */
function hiddenMismatch(claim: ObjectState, volume: ObjectState, cluster: Cluster): Diagnosis | undefined {
  const storageClass = cluster.find({ kind: "StorageClass", name: claim.storageClass?.value ?? "" });
  if (claim.capacity !== undefined || storageClass?.bindingMode === "WaitForFirstConsumer") return undefined;
  const offered = [
    volume.capacity?.storage?.value,
    volume.accessModes?.value.join(),
    labelsInWords(volume.labels?.value ?? {}),
  ];
  return {
    id: "storage/claim-fits-no-volume",
    values: { volume: volume.name, offered: offered.filter(Boolean).join(", ") },
    evidence: [volume.capacity?.storage?.at, volume.accessModes?.at],
    confidence: "medium",
  };
}

function mismatchesOf(claim: ObjectState, volume: ObjectState): Mismatch[] {
  const mismatches: Mismatch[] = [];
  const compare = <Wanted, Offered>(
    field: string,
    [wanted, offered]: [Fact<Wanted> | undefined, Fact<Offered> | undefined],
    fits: (wanted: Wanted, offered: Offered) => boolean,
    inWords: (wanted: Wanted, offered: Offered) => unknown[] = (...both) => both,
  ): void => {
    if (wanted === undefined || offered === undefined || fits(wanted.value, offered.value)) return;
    const [asked = "", given = ""] = inWords(wanted.value, offered.value).map((each) => String(each) || "none");
    mismatches.push({ field, wanted: asked, offered: given, evidence: [wanted.at, offered.at] });
  };
  const self = { value: claim.name, at: claim.at };
  compare("storage class", [claim.storageClass, volume.storageClass], Object.is);
  compare(
    "size",
    [claim.capacity?.storage, volume.capacity?.storage],
    (wanted, offered) => !(amountOf(wanted) > amountOf(offered)),
  );
  compare("access mode", [claim.accessModes, volume.accessModes], (wanted, offered) =>
    wanted.every((mode) => offered.includes(mode)),
  );
  compare("volume mode", [claim.volumeMode, volume.volumeMode], Object.is);
  compare(
    "selector",
    [claim.volumeSelector, volume.labels],
    (wanted, labels) => wanted.every((each) => meets(labels, each)),
    (wanted, labels) => [requirementsInWords(wanted), labelsInWords(labels)],
  );
  compare(
    "claimRef",
    [self, volume.boundTo],
    (name, holder) =>
      holder === `${claim.namespace ?? holder.split("/")[0]}/${name}` && volume.phase?.value !== "Released",
  );
  return mismatches;
}
