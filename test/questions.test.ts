import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { PASSWORD, POD, writeCapture } from "./capture.ts";
import { k8slog, ROOT, run, scratchFolder } from "./command.ts";

const ask = (...args: string[]) => k8slog([...args, "capture"], { cwd: writeCapture() });

async function json(args: string[], input?: string) {
  const outcome = await (input === undefined ? ask(...args, "-o", "json") : k8slog([...args, "-o", "json"], { input }));
  expect(outcome.status, outcome.stderr).toBe(0);
  return JSON.parse(outcome.stdout);
}

const session = (name: string) => readFileSync(join(ROOT, "corpus/sessions", name), "utf8");
const texts = (items: { text: string }[]) => items.map(({ text }) => text);

describe("summary", () => {
  test("says what the cluster is, what is unwell, and which logs there are", async () => {
    const [summary, report] = [await json(["summary"]), await json(["explain"])];
    expect(summary).toMatchObject({
      version: "v1.31.0",
      runtime: "containerd 1.7.18",
      capturedAt: "2025-03-14T09:30:00Z",
      nodes: [{ name: "birch", ready: true, kubeletVersion: "v1.31.0", pods: 2, requested: { cpu: 25 } }],
      unwell: [{ kind: "Deployment", name: "till", statuses: ["CrashLoopBackOff"], restarts: 4, nodes: ["birch"] }],
      missing: [],
    });
    expect(summary.causes).toEqual(report.causes.map(({ id, title }) => ({ id, title })));
    expect(summary.logs.find(({ name }) => name === "shop/cart-0/cart")).toMatchObject({
      from: "2025-03-14T09:01:00Z",
      to: "2025-03-14T09:29:30Z",
    });
  });

  test("of a paste has its hosts' state, and says what it lacks", async () => {
    const paste = [
      "$ kubectl get nodes",
      "NAME    STATUS     ROLES    AGE   VERSION",
      "birch   NotReady   <none>   9d    v1.30.4+k3s1",
      "root@birch:~# df -h",
      "Filesystem      Size  Used Avail Use% Mounted on",
      "tmpfs           1.0G  1.0G     0 100% /run/lock",
      "/dev/sda1        40G   36G  4.0G  90% /",
    ];
    const summary = await json(["summary"], paste.join("\n"));
    expect(summary).toMatchObject({
      distribution: "k3s",
      nodes: [{ ready: false }],
      disks: [{ node: "birch", mount: "/", percent: 90, line: 7 }],
    });
    expect(summary.missing.join()).toMatch(/^Pods.*Events.*kubelet/);
  });
});

test("a custom resource is in the summary, the timeline and a listing", async () => {
  const certificate = JSON.stringify({
    apiVersion: "cert-manager.io/v1",
    kind: "Certificate",
    metadata: { name: "web-tls", namespace: "shop", uid: "0", creationTimestamp: "2025-03-14T08:00:00Z" },
    status: {
      conditions: [{ type: "Ready", status: "False", reason: "Failed", lastTransitionTime: "2025-03-14T09:00:00Z" }],
    },
  });
  expect((await json(["summary"], certificate)).unwell).toMatchObject([{ name: "web-tls", statuses: ["Ready=False"] }]);
  expect((await json(["timeline"], certificate)).entries[0].text).toContain("Ready became False");
  expect((await json(["get", "cert"], certificate)).items).toMatchObject([{ columns: { AGE: "60m" } }]);
});

describe("timeline", () => {
  test("puts every source on one clock, with copies and repeats folded", async () => {
    const { end, zone, entries, findings } = await json(["timeline", "--since", "21m"]);
    expect([end, zone]).toEqual(["2025-03-14T09:30:00Z", "Z"]);
    const told = entries.filter(({ routine }) => !routine);
    expect(told.map(({ time, kind, count }) => `${time.slice(11, 19)} ${kind} ${count}`)).toEqual([
      ...["09:10:00 boot 1", "09:10:00 upgrade 1", "09:10:00 restart 1", "09:10:05 state 1"],
      ...["09:20:00 rollout 1", "09:20:00 state 1", "09:21:00 event 9", "09:21:00 fault 13"],
      ...["09:24:31 fault 2", "09:27:30 state 1", "09:27:30 fault 1", "09:29:00 fault 1"],
    ]);
    expect(texts(told).join()).toMatch(/from v1.30.4 to v1.31.0.*shop\/till:1.4 → shop\/till:1.5/);
    expect(findings[told[8].finding]).toMatchObject({
      outcome: "cause",
      goesOn: true,
      lastSeen: "2025-03-14T09:27:30Z",
    });
  });

  test("of a pod has its node's story and not its neighbour's", async () => {
    const story = texts((await json(["timeline", "--pod", "cart"])).entries).join();
    expect(story).toMatch(/cart-0: created.*A new boot began on birch/);
    expect(story).not.toContain("till");
  });

  test("says which times cannot be compared", async () => {
    const paste = [
      "$ kubectl get events",
      "LAST SEEN   TYPE      REASON    OBJECT      MESSAGE",
      "5m          Warning   BackOff   pod/web-0   Back-off restarting failed container",
      "$ journalctl -u kubelet",
      "Mar 14 09:00:00 birch kubelet[1]: I0314 09:00:00.000000 1 server.go:1] one",
      "Mar 14 09:01:00 birch kubelet[2]: I0314 09:01:00.000000 2 server.go:1] two",
    ];
    const { entries, notes, zone } = await json(["timeline"], paste.join("\n"));
    expect(entries.slice(0, 2)).toMatchObject([
      { kind: "restart", time: "--03-14T09:01:00" },
      { kind: "event", age: 300 },
    ]);
    expect([zone, notes]).toEqual([undefined, [expect.stringContaining("ages cannot be compared")]]);
  });
});

describe("get", () => {
  test("lists as kubectl does", async () => {
    expect((await ask("get", "po", "-n", "shop", "-l", "app in (till,web)", "-o", "wide")).stdout).toBe(
      [
        "NAMESPACE   NAME                    READY   STATUS             RESTARTS        AGE   IP           NODE",
        `shop        ${POD}   0/1     CrashLoopBackOff   4 (2m30s ago)   10m   10.244.0.9   birch\n`,
      ].join("\n"),
    );
    expect((await json(["get", "rs,no", "-l", "app!=till"])).items).toMatchObject([{ kind: "Node", name: "birch" }]);
  });

  test("gives one object's own text and its events", async () => {
    const { object, events } = await json(["get", "pod", "till"]);
    expect(texts(object.lines).join()).toMatch(/"DB_PASSWORD",.*"\[masked\]".*"exitCode": 1/);
    expect(texts(object.lines).join()).not.toMatch(/managedFields|cart-0/);
    expect(events).toMatchObject([{ columns: { REASON: "BackOff", COUNT: "9", "LAST SEEN": "60s" } }]);
  });

  test("picks one object out of a list on one line, and hides a Secret's data", async () => {
    const secret = (name: string) => ({ metadata: { name, namespace: "shop", uid: "0" }, data: { motto: "aGVsbG8=" } });
    const list = JSON.stringify({ kind: "SecretList", apiVersion: "v1", items: [secret("one"), secret("two")] });
    const { stdout } = await k8slog(["get", "secret/two"], { input: list });
    expect(stdout).toMatch(/"name": "two".*"motto": "\[masked\]"/s);
    expect(stdout).not.toContain('"one"');
  });

  test("agrees with the table in a pasted session", async () => {
    const paste = session("liveness-probe-port.txt");
    const { items } = await json(["get", "nodes"], paste);
    expect(items.length).toBeGreaterThan(1);
    for (const { name, columns } of items) expect(paste).toMatch(new RegExp(`^${name} +${columns.STATUS} `, "m"));
  });
});

describe("logs", () => {
  const linesOf = ({ parts }) =>
    parts.flatMap(({ lines }) => texts(lines)).map((text) => text.replace(/^\S+ stderr F /, ""));

  test("joins rotated parts, oldest first", async () => {
    const lines = linesOf(await json(["logs", "car"]));
    expect(lines.map((text) => /order \d|\[masked\]/.exec(text)?.[0]).join()).toBe(
      "order 1,order 2,[masked],order 3,order 4",
    );
  });

  test("tells a container's runs apart", async () => {
    expect(linesOf(await json(["logs", "till"]))).toEqual(["exec /till: exec format error"]);
    expect(linesOf(await json(["logs", `shop/${POD}/till`, "--previous"]))[0]).toBe("third try");
  });

  test("picks a unit out of a journal, and leaves out a copy", async () => {
    expect((await json(["logs", "containerd.service"])).parts).toMatchObject([{ lines: [{ line: 9 }] }]);
    const { parts, notes } = await json(["logs", "kubelet", "--since", "6m"]);
    expect(parts).toMatchObject([{ source: "capture/birch/kubelet.log", lines: [{ line: 7 }, { line: 8 }] }]);
    expect(notes).toEqual([expect.stringContaining("journal.log")]);
  });

  test.each([
    ["a pod", "cart"],
    ["a container, which no path of a pod is named after", "proxy"],
  ])("finds %s among other pods' logs, through a pipe too", async (_, name) => {
    const cwd = scratchFolder();
    for (const path of ["shop_cart-0_0a/cart", "shop_till-0_0b/proxy"]) {
      mkdirSync(join(cwd, "pods", path), { recursive: true });
      writeFileSync(join(cwd, "pods", path, "0.log"), `2025-03-14T09:00:00Z stderr F I am ${basename(path)}\n`);
    }
    const input = execFileSync("tar", ["-c", "pods"], { cwd });
    for (const path of ["pods", "-"]) {
      const { status, stdout } = await k8slog(["logs", name, path, "-o", "json"], { cwd, input });
      expect([status, linesOf(JSON.parse(stdout))]).toEqual([0, [`I am ${name}`]]);
    }
  });

  test("finds a pod's log in a paste", async () => {
    const paste = "$ kubectl logs web-0\nError: no ledger\n  at open\n$ kubectl logs db-0\nError: no disk\n";
    expect(linesOf(await json(["logs", "web"], paste))).toEqual(["Error: no ledger", "  at open"]);
  });
});

describe("grep", () => {
  test("groups by wording, inside an archive too", async () => {
    const cwd = writeCapture();
    await run("tar", ["czf", "capture.tgz", "capture"], { cwd });
    const { stdout } = await k8slog(["grep", "SERVED|served order \\d$", "capture.tgz", "-o", "json"], { cwd });
    expect(JSON.parse(stdout).groups).toMatchObject([
      {
        template: "served order *",
        count: 3,
        writers: ["shop/cart-0/cart"],
        firstSeen: "2025-03-14T09:01:00Z",
        lastSeen: "2025-03-14T09:29:30Z",
        first: { source: expect.stringMatching(/^capture.tgz!.*\.gz$/), line: 1 },
      },
    ]);
  });

  test("lists logs, events and objects in time order", async () => {
    const { matches } = await json(["grep", "back-off restarting|format error|till:1.4", "-v"]);
    expect(matches.map(({ time, writer }) => [time?.slice(11, 19), writer])).toEqual([
      ["09:24:31", `shop/${POD}/till`],
      ["09:27:30", `shop/${POD}/till`],
      ["09:29:00", `events of Pod shop/${POD}`],
      [undefined, "ReplicaSet shop/till-5d8b7c6f49"],
    ]);
  });

  test("finds the quiet lines of a long log", async () => {
    const lines = Array.from({ length: 500 }, (_, at) => `I0314 09:00:00.000000 1 sync.go:1] synced (item ${at})`);
    const { matches } = await json(["grep", "(item 250", "-v"], lines.join("\n"));
    expect(matches).toMatchObject([{ line: 251, time: "--03-14T09:00:00" }]);
  });
});

describe("why", () => {
  test.each([
    ["till/4.log:1", "cause", /matches workload\/.*It goes on.*It matters/],
    ["Back-off  restarting failed container till", "symptom", /Warning event.*stands beneath workload\//],
    ["shim disconnected", "notice", /harmless/],
    ["served order 4", "routine", /matches no signature/],
    ["objects.json:217", "routine", /part of Pod shop\/cart-0.*healthy/],
  ])("%s is %s", async (line, outcome, reasons) => {
    const why = await json(["why", line]);
    expect(why.outcome).toBe(outcome);
    expect(why.reasons.join(" ")).toMatch(reasons);
  });

  test("takes a source as the report prints it", async () => {
    const cwd = writeCapture();
    const [cited] = /\S+….*\.log:\d+/.exec((await k8slog(["explain", join(cwd, "capture")])).stdout) ?? [""];
    const { stdout } = await k8slog(["why", cited, join(cwd, "capture")]);
    expect(stdout).toMatch(/exec format error\n\ncause · /);
  });

  test.each([
    ["etcd-down", "causes", "cause"],
    ["healthy-etcd-late", "resolved", "resolved"],
  ])("agrees with the report on %s", async (incident, list, outcome) => {
    const path = `corpus/incidents/${incident}/input`;
    const [{ id, evidence }] = JSON.parse((await k8slog(["explain", path, "-o", "json"])).stdout)[list];
    const { stdout } = await k8slog(["why", `${evidence[0].source}:${evidence[0].line}`, path, "-o", "json"]);
    expect(JSON.parse(stdout)).toMatchObject({ outcome, id });
  });

  test.each([
    `E0314 09:26:02.118340 1 ledger.go:88] "Order rejected" err="ledger 'orders-eu' is sealed for audit" password=${PASSWORD}`,
    '{"level":"error","msg":"Hauptbuch {eu} ist für die Prüfung gesperrt: #12"}',
  ])("gives a skeleton that passes its test and then matches %s", async (line) => {
    const { skeleton } = await json(["why", "line 1"], line);
    expect(skeleton).not.toContain(PASSWORD);
    const file = join(scratchFolder(), "new.yaml");
    writeFileSync(file, skeleton);
    expect(await k8slog(["signatures", "test", file])).toMatchObject({ status: 0 });
    expect(await json(["why", "line 1", "--signatures", file], line)).toMatchObject({
      id: expect.stringMatching(/^local\//),
    });
  });
});

test.each([
  [["get", "pdos"], /no kind "pdos". The nearest are pods/],
  [["get", "cm"], /No configmaps .* It has events, nodes, pods/],
  [["get", "pod/tlil"], /no pod "tlil". The nearest are till-/],
  [["get", "pods", "-l", "a=b=c"], /is not a selector/],
  [["logs", "kublet"], /The nearest are kubelet/],
  [["logs", "c"], /could be containerd, shop\/cart-0/],
  [["logs", "cart", "--previous"], /no log of an earlier run/],
  [["grep", "x", "--pod", "tlil"], /Its pods are till-/],
  [["timeline", "--node", "brich"], /Its nodes are birch/],
  [["why", "kublet.log:1"], /The nearest are capture\/birch\/kubelet.log/],
  [["why", "kubelet.log:99"], /has no line 99/],
  [["why", "no such words"], /No line of the input holds/],
])("%j ends with status 2", async (args, message) => {
  expect(await ask(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test.each([
  ["summary"],
  ["timeline"],
  ["get", "pod/till"],
  ["logs", "cart"],
  ["grep", "tulip|192"],
  ["why", "0.log:1"],
])("%s masks, redacts and prints no control character", async (...args) => {
  const { stdout, stderr, status } = await ask(...args, "--redact", "--verbose");
  expect([status, stdout.length > 100]).toEqual([0, true]);
  expect(stdout + stderr).not.toMatch(new RegExp(`${PASSWORD}|birch|192\\.0\\.2|\x07`));
});

describe("a duration for --since and --until", () => {
  const lines = async (args: string[], input: string) =>
    (await k8slog(["parse", ...args], { input })).stdout.match(/(?<="line":)\d+/g)?.join();

  test("counts from the end, through a pipe, across zones and New Year", async () => {
    const zoned = ["2024-12-31T23:40:00Z a", "2025-01-01T01:55:00+02:00 b", "2025-01-01T00:02:00Z c"].join("\n");
    expect(await lines(["--since", "10m"], zoned)).toBe("2,3");
    const bare = ["1231 23:40", "1231 23:55", "0101 00:02"].map((time) => `I${time}:00.000000 1 a.go:1] x`).join("\n");
    expect(await lines(["--since", "1h", "--until", "5m"], bare)).toBe("1,2");
  });

  test("applies to ages and uptimes", async () => {
    const events = [
      "LAST SEEN   TYPE     REASON   OBJECT    MESSAGE",
      ...["40m", "4m "].map((age) => `${age}         Normal   Pulled   pod/web   done`),
    ];
    expect(await lines(["--since", "10m"], events.join("\n"))).toBe("3");
    expect(
      await lines(["--since", "90s"], "[   10.000000] eth0: up\n[  500.000000] eth0: down\n[  560.000000] eth0: up\n"),
    ).toBe("2,3");
  });

  test("sets the end from which explain judges, and has no meaning on a live log", async () => {
    expect((await json(["explain", "--until", "6m"])).causes[0].id).toBe("workload/crash-loop");
    expect(await k8slog(["explain", "-f", "--since", "5m"], { input: "x" })).toMatchObject({ status: 2 });
  });
});
