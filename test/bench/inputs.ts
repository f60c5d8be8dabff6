/** Writes the benchmark's inputs. They are made up, and the same on every run. */
import { closeSync, mkdirSync, openSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";

let seed = 1;

function below(limit: number): number {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return (seed >>> 8) % limit;
}

function draw(letters: string, length: number): string {
  return Array.from({ length }, () => letters[below(letters.length)]).join("");
}

const hex = (length: number): string => draw("0123456789abcdef", length);
const word = (): string => draw("abcdefghijklmnopqrstuvwxyz", 4 + below(6));
const suffix = (): string => draw("bcdfghjklmnpqrstvwxz2456789", 5);

interface Pod {
  name: string;
  uid: string;
  id: string;
}

type Line = (pod: Pod) => [level: string, caller: string, message: string];

const ROUTINE: Line[] = [
  ({ name }) => ["I", "kubelet.go:2421", `"SyncLoop UPDATE" source="api" pods=["${name}"]`],
  ({ name, uid, id }) => [
    "I",
    "kubelet.go:2453",
    `"SyncLoop (PLEG): event for pod" pod="${name}" event={"ID":"${uid}","Type":"ContainerStarted","Data":"${id}"}`,
  ],
  ({ name, uid }) => [
    "I",
    "prober.go:116",
    `"Probe succeeded" probeType="Readiness" pod="${name}" podUID="${uid}" containerName="app"`,
  ],
  ({ name, uid }) => [
    "I",
    "operation_generator.go:637",
    `"MountVolume.SetUp succeeded for volume \\"data\\" (UniqueName: \\"kubernetes.io/empty-dir/${uid}-data\\") pod \\"${name}\\"" pod="${name}"`,
  ],
  ({ name, uid }) => [
    "I",
    "pod_workers.go:1233",
    `"Processing pod event" pod="${name}" podUID="${uid}" updateType="sync"`,
  ],
  () => ["I", "kubelet.go:2517", '"SyncLoop (housekeeping) end" duration="2ms"'],
  ({ id }) => ["I", "scope.go:117", `"RemoveContainer" containerID="${id}"`],
];

const REFUSED = "dial tcp 192.0.2.10:6443: connect: connection refused";
const COMPLAINTS: Line[] = [
  () => [
    "E",
    "kubelet_node_status.go:462",
    '"Error getting the current node from lister" err="node \\"worker-7\\" not found"',
  ],
  () => [
    "E",
    "reflector.go:150",
    `k8s.io/client-go/informers/factory.go:160: Failed to watch *v1.Service: Get "https://192.0.2.10:6443/api/v1/services?limit=500&resourceVersion=0": ${REFUSED}`,
  ],
  () => [
    "E",
    "kubelet.go:2900",
    '"Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"',
  ],
  () => [
    "E",
    "controller.go:145",
    `"Failed to ensure lease exists, will retry" err="Get \\"https://192.0.2.10:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/worker-7?timeout=10s\\": ${REFUSED}" interval="7s"`,
  ],
  ({ name, uid }) => [
    "E",
    "pod_workers.go:1298",
    `"Error syncing pod, skipping" err="failed to \\"StartContainer\\" for \\"app\\" with CrashLoopBackOff: \\"back-off 5m0s restarting failed container=app\\"" pod="${name}" podUID="${uid}"`,
  ],
];

const NOVEL: Line = ({ id }) => [
  "E",
  `${word()}.go:${below(900)}`,
  `"${word()} ${word()} failed" err="${word()} ${word()}: ${word()} ${id}: ${word()} ${word()} ${word()}"`,
];

const KINDS = {
  typical: (): Line =>
    (below(50) === 0 ? COMPLAINTS[below(COMPLAINTS.length)] : ROUTINE[below(ROUTINE.length)]) as Line,
  storm: (): Line => COMPLAINTS[below(COMPLAINTS.length)] as Line,
  distinct: (): Line => NOVEL,
};

/** A kubelet's journal in which forty pods run, and one of them is replaced every few hundred lines. */
export function writeJournal(path: string, kind: keyof typeof KINDS, megabytes: number): void {
  const newPod = (): Pod => ({
    name: `shop/app${below(12)}-7d9f8c6b5-${suffix()}`,
    uid: [8, 4, 4, 4, 12].map(hex).join("-"),
    id: hex(64),
  });
  const pods = Array.from({ length: 40 }, newPod);
  const file = openSync(path, "w");
  let now = Date.UTC(2025, 2, 14);
  for (let left = megabytes * 1e6; left > 0; ) {
    pods[below(pods.length)] = newPod();
    const lines = Array.from({ length: 400 }, () => {
      now += below(200);
      const time = new Date(now).toISOString();
      const [level, caller, message] = KINDS[kind]()(pods[below(pods.length)] as Pod);
      const [day, clock] = [time.slice(8, 10), time.slice(11, 23)];
      return `Mar ${day} ${clock.slice(0, 8)} worker-7 kubelet[1234]: ${level}03${day} ${clock}${draw("0123456789", 3)}    1234 ${caller}] ${message}\n`;
    });
    left -= writeSync(file, lines.join(""));
  }
  closeSync(file);
}

/** A dump with ten events and one log for each pod. One workload in fifty is killed for memory. Gives a pod's name. */
export function writeBundle(folder: string, podCount: number): string {
  const time = "2025-03-14T09:00:00Z";
  const pods = Array.from({ length: podCount }, (_, index) => {
    const app = `app${Math.floor(index / 5)}`;
    const ready = Math.floor(index / 5) % 50 !== 0;
    const state = ready
      ? { state: { running: { startedAt: time } } }
      : {
          state: { waiting: { reason: "CrashLoopBackOff" } },
          lastState: { terminated: { reason: "OOMKilled", exitCode: 137 } },
        };
    return {
      apiVersion: "v1",
      kind: "Pod",
      metadata: {
        name: `${app}-7d9f8c6b5-${suffix()}`,
        namespace: "shop",
        creationTimestamp: time,
        labels: { app },
        ownerReferences: [{ kind: "ReplicaSet", name: `${app}-7d9f8c6b5`, controller: true }],
      },
      spec: {
        nodeName: `worker-${index % 100}`,
        containers: [
          { name: "app", image: `registry.example.com/${app}:1`, resources: { limits: { memory: "128Mi" } } },
        ],
      },
      status: {
        phase: "Running",
        conditions: [{ type: "Ready", status: ready ? "True" : "False" }],
        containerStatuses: [{ name: "app", ready, restartCount: ready ? 0 : 9, ...state }],
      },
    };
  });
  const events = pods.flatMap(({ metadata: { name, namespace } }) =>
    Array.from({ length: 10 }, (_, index) => ({
      apiVersion: "v1",
      kind: "Event",
      metadata: { name: `${name}.${hex(16)}`, namespace },
      involvedObject: { kind: "Pod", name, namespace },
      ...(index < 2
        ? {
            type: "Warning",
            reason: "Unhealthy",
            message: `Readiness probe failed: dial tcp 10.244.${below(250)}.${below(250)}:80: connect: connection refused`,
          }
        : { type: "Normal", reason: "Started", message: "Started container app" }),
      count: 1 + below(5),
      lastTimestamp: time,
    })),
  );
  for (const { metadata } of pods) {
    mkdirSync(join(folder, "shop", metadata.name), { recursive: true });
    writeFileSync(
      join(folder, "shop", metadata.name, "logs.txt"),
      `{"level":"info","ts":"${time}","msg":"request served"}\n`.repeat(20),
    );
  }
  const list = (items: object[]): string => JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 4);
  writeFileSync(join(folder, "nodes.json"), list([]));
  writeFileSync(join(folder, "shop/replication-controllers.json"), list([]));
  writeFileSync(join(folder, "shop/pods.json"), list(pods));
  writeFileSync(join(folder, "shop/events.json"), list(events));
  return pods.at(-1)?.metadata.name ?? "";
}
