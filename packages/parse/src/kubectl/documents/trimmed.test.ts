import { expect, it } from "vitest";
import { stringify } from "yaml";
import { parseChunks, parseLines } from "../../parse-text.test-support.ts";
import { Parser } from "../../parser.ts";

const objectsIn = (text: string) =>
  parseLines(text).flatMap((record) => (record.type === "object" && !record.object.listOf ? record.object : []));
const yaml = (value: unknown, options = {}) => stringify(value, { indentSeq: false, ...options });
const json = (value: unknown) => JSON.stringify(value, null, 2);
const respell = (value: unknown, spell: (key: string) => string) =>
  JSON.parse(JSON.stringify(value).replace(/"(\w+)":/g, (_, key) => `"${spell(key)}":`));

const container = {
  lastState: { terminated: { exitCode: 137, message: "\n> till@2 start\n$ node .\n", reason: "OOMKilled" } },
  name: "till",
  restartCount: 4,
  state: { waiting: { reason: "CrashLoopBackOff" } },
};
const status = { containerStatuses: [container], phase: "Running" };
const metadata = { name: "till-0", namespace: "shop", uid: "1" };
const pod = { apiVersion: "v1", kind: "Pod", metadata, spec: { containers: [{ name: "till" }] }, status };
const head = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: till-0\n";
const from = (text: string, start: string) => text.slice(text.lastIndexOf("\n", text.indexOf(start)) + 1);

it.each([
  ["whole", yaml(pod), "till-0"],
  ["with comments", yaml(pod).replace(/^(\s*)(status|state):/gm, "# note\n$1$2: # here"), "till-0"],
  ["whose kind was typed by hand", yaml({ ...pod, kind: "pod" }), "till-0"],
  ["with an arrow", yaml(pod).replace("OOMKilled", "OOMKilled   <--- this"), "till-0"],
  ["quoted in a ticket", yaml(pod).replace(/^/gm, "> "), "till-0"],
  ["indented, but for its first line", yaml(pod).replaceAll("\n", "\n    "), "till-0"],
  ["with a status in flow style", `${head}status: ${yaml(status, { collectionStyle: "flow" })}`, "till-0"],
  ["without its spec", yaml({ ...pod, spec: undefined }), "till-0"],
  ["with dots for its spec", `${head}  ...\nspec: ...\n${yaml({ status })}`, "till-0"],
  ["cut down to its containers", `${head}...\n${from(yaml(pod), "containerStatuses")}`, "till-0"],
  ["cut down to a state", `${head}    [...]\n${from(yaml(pod), "lastState").replace("- ", "  ")}`, "till-0"],
  ["as a status", yaml({ status }), ""],
  ["as a status under its command", `$ kubectl get pod till-0 -o yaml | tail\n${yaml({ status })}`, "till-0"],
  ["from its containers on", from(yaml(pod), "containerStatuses"), ""],
  ["from a container on", from(yaml(pod), "lastState"), ""],
  ["as one container", yaml(container), ""],
  ["from the Python client", yaml(respell(pod, (key) => key.replace(/[A-Z]/g, "_$&").toLowerCase())), "till-0"],
  ["as JSON with comments", json(pod).replace('"status": {', '// now\n  "status": { // bad'), "till-0"],
  ["as JSON with dots", json({ ...pod, spec: "CUT" }).replace('"CUT",', "{...},\n  ..."), "till-0"],
  ["as JSON without its end", `${json(pod).slice(0, json(pod).indexOf('"phase"'))}...`, "till-0"],
  ["as JSON from its status on", from(json(pod), '"status"'), ""],
  ["from jq .status", json(status), ""],
  ["from jq .status.containerStatuses", json([container]), ""],
  ["from jsonpath", JSON.stringify(status), ""],
  ["from a watch", json({ type: "MODIFIED", object: pod }), "till-0"],
  [
    "as KYAML",
    `---\n${json(pod)
      .replace(/"(\w+)":/g, "$1:")
      .replace('"\\n> till', '"\\\n   \\n\\\n   > till')}`,
    "till-0",
  ],
  [
    "in a dump from before 1.14",
    json(respell({ items: [{ ...metadata, spec: pod.spec, status }] }, (key) => key[0].toUpperCase() + key.slice(1)))
      .replace("LastState", "LastTerminationState")
      .replace('"Uid"', '"UID"'),
    "till-0",
  ],
])("reads a pod %s", (_, text, name) => {
  const lastState = { is: "terminated", reason: "OOMKilled", message: { value: "> till@2 start\n$ node ." } };
  const containers = [{ name: "till", state: { reason: "CrashLoopBackOff" }, lastState }];
  expect(objectsIn(text)).toMatchObject([{ kind: "Pod", name, containers }]);
});

const conditions = [
  { lastTransitionTime: "2025-05-06T07:00:00Z", reason: "KubeletReady", status: "True", type: "Ready" },
  { lastTransitionTime: "2025-05-06T07:00:00Z", status: "True", type: "DiskPressure" },
];

it.each([yaml(conditions), yaml({ conditions }), json(conditions), JSON.stringify(conditions)])(
  "reads conditions alone as those of one object: %#",
  (text) => {
    expect(objectsIn(text)).toMatchObject([
      { kind: "Node", conditions: [{ type: "Ready" }, { type: "DiskPressure" }] },
    ]);
  },
);

it("takes an absent count for zero only where nothing was cut", () => {
  const text = "kind: Deployment\nmetadata:\n  name: till\nspec:\n  replicas: 2\nstatus:\n  replicas: 2\n";
  expect(objectsIn(text)[0].replicas.ready).toBe(0);
  expect(objectsIn(`${text}  ...`)[0].replicas.ready).toBeUndefined();
});

it.each(["status:\n  code: 503\n  error: disk full", "spec:\n  replicas: 1", "type: error"])(
  "leaves %j as text",
  (text) => {
    expect(parseLines(text).map(({ type }) => type)).not.toContain("object");
  },
);

it("reads a list on one line that is longer than any other line may be", () => {
  const item = (index: number) => JSON.stringify({ metadata: { name: `p${index}` }, padding: "a".repeat(100_000) });
  const items = Array.from({ length: 200 }, (_, index) => `${item(index)},`);
  const records = parseChunks('{"kind":"PodList","items":[', ...items, `${item(200)}]}\n`);
  expect(records.slice(-2)).toMatchObject([{ object: { name: "p200" } }, { object: { listOf: "Pod" } }]);
});

const manifest = {
  kind: "Pod",
  apiVersion: "v1",
  metadata: { name: "a", creationTimestamp: null },
  spec: {},
  status: {},
};

it.each([
  yaml({ status }),
  JSON.stringify(manifest),
  "kind: Queue\nmetadata:\n  name: a",
  "/dev/vda1  9G  9G  0 100% /",
])("takes no state from %j in a pod's log", (text) => {
  const types = (origin: object) => {
    const seen: string[] = [];
    const parser = new Parser({ source: "-", origin }, { record: ({ type }) => seen.push(type) });
    parser.write(text);
    parser.end();
    return seen;
  };
  expect(types({})).toEqual(["object"]);
  expect(types({ pod: "operator-0" })).not.toContain("object");
});
