import { describe, expect, it } from "vitest";
import { readErrorChain } from "./error-chain.ts";
import { readMentions } from "./mentions.ts";
import { plainText, templateOf } from "./plain.ts";
import { readSchedulerMessage } from "./scheduler-message.ts";

describe("an error chain", () => {
  it.each([
    [
      'sync: list pods: Get "https://10.0.0.5:6443/api/v1/pods": dial tcp 10.0.0.5:6443: connect: connection refused',
      {
        operations: { length: 4, 0: "sync" },
        url: "https://10.0.0.5:6443/api/v1/pods",
        peer: { host: "10.0.0.5", port: 6443 },
        leaf: "connection refused",
      },
    ],
    [
      "Get https://[fd00::1]:443/api: dial tcp [fd00::1]:443: i/o timeout",
      { peer: { host: "fd00::1", port: 443 }, leaf: "i/o timeout" },
    ],
    [
      'Head "https://r.example/v2/": dial tcp: lookup r.example on 10.0.0.2:53: no such host',
      { peer: { host: "r.example", port: 443 }, lookup: "r.example" },
    ],
    [
      "dial tcp: lookup db on 10.0.0.2:53: read udp 10.1.0.9:4411->10.0.0.2:53: i/o timeout",
      { peer: { host: "10.0.0.2", port: 53 }, lookup: "db", leaf: "i/o timeout" },
    ],
    [
      'connection error: desc = "transport: dial unix /run/c.sock: connect: no such file or directory"',
      { peer: { host: "/run/c.sock" }, leaf: "no such file or directory" },
    ],
    [
      'Get "https://cp:6443/x": tls: failed to verify certificate: x509: expired',
      { peer: { host: "cp" }, leaf: "tls: failed to verify certificate: x509: expired" },
    ],
    ['load config: unknown field "x"', { operations: ["load config"], leaf: 'unknown field "x"' }],
  ])("is read from %s", (text, expected) => expect(readErrorChain(text)).toMatchObject(expected));

  it("is read from its inner end when it is very long", () => {
    expect(readErrorChain(`${'wrap "'.repeat(20_000)}: dial tcp 10.0.0.1:1: i/o timeout`)?.leaf).toBe("i/o timeout");
  });
});

describe("a scheduler message", () => {
  it("gives its reasons, without the preemption half", () => {
    const text =
      "0/5 nodes are available: 1 node(s) had taint {a.b/c: d, 2 e}, that the pod didn't tolerate, 4 Insufficient nvidia.com/gpu. preemption: 0/5 nodes are available: 5 No victims.";
    expect(readSchedulerMessage(text)).toEqual({
      total: 5,
      reasons: [
        { nodes: 1, text: "node(s) had taint {a.b/c: d, 2 e}, that the pod didn't tolerate" },
        { nodes: 4, text: "Insufficient nvidia.com/gpu" },
      ],
    });
  });

  it("may have a reason that is about the pod", () => {
    expect(readSchedulerMessage('0/2 nodes are available: persistentvolumeclaim "data" not found.')?.reasons).toEqual([
      { nodes: undefined, text: 'persistentvolumeclaim "data" not found' },
    ]);
  });
});

it.each([
  '"Failed" pod="shop/web-0"',
  'Error syncing pod 1 ("web-0_shop(0a1b2c3d-1)")',
  "no volume for pod shop/web-0: why",
])("finds the pod in %s", (text) => {
  expect(readMentions(text).object).toEqual({ kind: "Pod", name: "web-0", namespace: "shop" });
});

it("undoes any depth of quoting", () => {
  expect(plainText(String.raw`a \"b \\\"c\\\"\"\n\td \u003e`)).toBe('a "b "c"" d >');
});

it("gives repeats of one error one template", () => {
  expect(templateOf("pod web-7d9f8-x2kq7 at 10.0.0.4:80 id 0a1b2c3d4e")).toBe(
    templateOf("pod web-5c6b4-zzt9m at 10.9.9.9:8080 id ffe1b2c3d4"),
  );
});

it("undoes quoted quotes alike with and without other escapes", () => {
  expect(plainText(String.raw`a \"b \\\"c\\\"\"`)).toBe('a "b "c""');
  expect(plainText(String.raw`\"C:\dir\" \'d\'`)).toBe(String.raw`"C:\dir" 'd'`);
});

it.each(['"}', '", "attempt": 3}'])("ends a leaf before the %s of the JSON that it stands in", (rest) => {
  const error = `sync failed {"error": "Get "https://10.0.0.1:6443/api": dial tcp 10.0.0.1:6443: connect: connection refused${rest}`;
  expect(readErrorChain(error)?.leaf).toBe("connection refused");
});

it("keeps a leaf that is JSON itself", () => {
  const answer = '{"error":"denied","reason":"quota"}';
  expect(readErrorChain(`upload failed: ${answer}`)?.leaf).toBe(answer);
});
