import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { maskerOfPieces, maskSecrets, maskValue } from "./mask.ts";
import { maskEveryLine, maskLines, maskLog } from "./mask-lines.ts";
import { filled, LIKELY_FORMS, PASSWORD_NAMES, SURE_FORMS, TOKEN_NAMES } from "./secrets/forms.test-support.ts";

const jwt = ["eyJhbGciOiJub25lIn0", "eyJzdWIiOiJ0ZXN0In0", "c2lnbmF0dXJl"].join(".");

const MADE_UP = "Zq9FAKEx7Lm2";
const ROW = "FaKe0kEy1".repeat(7);
const bytesOf = (text: string): number[] => [...Buffer.from(text)];

describe("every form", () => {
  const quotings = [
    (text: string): string => text,
    JSON.stringify,
    (text: string): string => JSON.stringify(JSON.stringify(text)),
  ];
  const leaks = (form: string, names: string[], secret: string): string[] =>
    names
      .flatMap((name) => quotings.map((quote) => maskSecrets(quote(filled(form, name, secret)))))
      .filter((masked) => masked.includes(secret));

  test.each(SURE_FORMS)("%s hides a plain word", (form) => {
    expect(leaks(form, PASSWORD_NAMES, "fakeword")[0]).toBeUndefined();
  });

  test.each([...SURE_FORMS, ...LIKELY_FORMS])("%s hides a made-up one, once", (form) => {
    expect(leaks(form, [...PASSWORD_NAMES, ...TOKEN_NAMES], MADE_UP)[0]).toBeUndefined();
    const text = filled(form, "password", MADE_UP);
    const masked = maskSecrets(text);
    expect(maskSecrets(masked)).toBe(masked);
    expect(masked.split("\n")).toHaveLength(text.split("\n").length);
  });
});

describe("maskSecrets", () => {
  test.each([
    ["Authorization: Bearer abcdefgh", "Authorization: Bearer [masked]"],
    ['{"Authorization":["Basic dXNlcjpwdw=="]}', '{"Authorization":["Basic [masked]"]}'],
    ["sent bearer 0a1b2c3d4e5f", "sent bearer [masked]"],
    [`cannot verify ${jwt}: expired`, "cannot verify [masked]: expired"],
    ["joining with q7w8e9.r1t2y3u4i5o6p7a8", "joining with q7w8e9.[masked]"],
    ["kubeadm join --token q7w8e9.r1t2y3u4i5o6p7a8 --v=5", "kubeadm join --token q7w8e9.[masked] --v=5"],
    [`K10${"ab".repeat(32)}::server:0f1e2d`, `K10${"ab".repeat(32)}::[masked]`],
    [`key AKIA${"X".repeat(16)} denied`, "key [masked] denied"],
    [`using ghp_${"a".repeat(36)}`, "using [masked]"],
    [
      "-----BEGIN EC PRIVATE KEY-----\nAAAA\nBBBB\n-----END EC PRIVATE KEY-----",
      "-----BEGIN EC PRIVATE KEY-----\n[masked]\n[masked]\n-----END EC PRIVATE KEY-----",
    ],
    ["postgres://app:p@ss@db:5432/x", "postgres://app:[masked]@db:5432/x"],
    ["https://s3.test/b?X-Amz-Signature=00ff&x=1", "https://s3.test/b?X-Amz-Signature=[masked]&x=1"],
    ["--password hunter --user me", "--password [masked] --user me"],
    ["--db-password=hunter, next", "--db-password=[masked], next"],
    ['password="two words" user="me"', 'password="[masked]" user="me"'],
    [String.raw`err="{\"client_secret\":\"a b\"}"`, String.raw`err="{\"client_secret\":\"[masked]\"}"`],
    ["      DB_PASSWORD:   hunter", "      DB_PASSWORD:   [masked]"],
    ["  password: hunter", "  password: [masked]"],
    ["bad token: 9f8e7d6c5b4a", "bad token: [masked]"],
    ["bad token: password=hunter", "bad token: password=[masked]"],
    ["{User:me Password:hunter}", "{User:me Password:[masked]}"],
    ["aws_secret_access_key = abc/def", "aws_secret_access_key = [masked]"],
    ["password=$ab&c;d,e)f'g next", "password=[masked] next"],
    ["postgres://app:a/b#c?d@db:5432/x", "postgres://app:[masked]@db:5432/x"],
    ["Uid=sa;Pwd=two words;Port=1", "Uid=sa;Pwd=[masked];Port=1"],
    ["  password: two words", "  password: [masked]"],
    ['{"password":"a\\"b","user":"me"}', '{"password":"[masked]","user":"me"}'],
    ['password="cut before its end', 'password="[masked]'],
    ["EnvVar{Name:A_TOKEN,Value:a b,c,ValueFrom:nil,}", "EnvVar{Name:A_TOKEN,Value:[masked],ValueFrom:nil,}"],
    ["next=%2Fa%3Fpassword%3Dfake%26b%3Dc", "next=%2Fa%3Fpassword%3D[masked]%26b%3Dc"],
    ["{&quot;token&quot;:&quot;fake&quot;}", "{&quot;token&quot;:&quot;[masked]&quot;}"],
    ["KeyData:[]uint8{0x1, 0xfe}, CAData:nil", "KeyData:[]uint8{[masked]}, CAData:nil"],
    [`body [${bytesOf("fake secret").join(" ")}]`, "body [[masked]]"],
    [
      "&Secret{Data:map[string][]byte{a: [1 2],b: [3],},}",
      "&Secret{Data:map[string][]byte{a: [[masked]],b: [[masked]],},}",
    ],
    [`data:\n  url: ${btoa("fake url")}\n  mode: fast`, "data:\n  url: [masked]\n  mode: fast"],
    ["9:01 a: stringData:\n9:02 a:   b: c\n9:03 a: d: e", "9:01 a: stringData:\n9:02 a:   b: [masked]\n9:03 a: d: e"],
    [`sent ${ROW} twice`, "sent [masked] twice"],
    [`POST /api/hooks/${ROW}/send`, "POST /api/hooks/[masked]/send"],
    [`sent ${"f4k3z9".repeat(6)}`, "sent [masked]"],
    [
      `-----BEGIN PRIVATE KEY-----\n${ROW}\nabc=\nnext line`,
      "-----BEGIN PRIVATE KEY-----\n[masked]\n[masked]\nnext line",
    ],
    [
      `9:01 a: ${ROW}\n9:02 a: abc\n9:03 a: -----END PRIVATE KEY-----`,
      "9:01 a: [masked]\n9:02 a: [masked]\n9:03 a: -----END PRIVATE KEY-----",
    ],
  ])("masks %s", (text, masked) => {
    expect(maskSecrets(text)).toBe(masked);
    expect(maskSecrets(masked)).toBe(masked);
  });

  test.each([
    "invalid bearer token, service account token has expired",
    "failed to fetch anonymous token: unexpected status: 401 Unauthorized",
    'failed to fetch token: Post "https://192.0.2.1:6443/api": EOF',
    "open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory",
    'secret="shop/db-password" key="password"',
    'secret "db-password" not found',
    "couldn't find key DB_PASSWORD in Secret shop/db",
    "DB_PASSWORD:  <set to the key 'password' in secret 'db'>",
    'volume "default-token": not mounted',
    "--token-auth-file=/etc/tokens.csv --tls-private-key-file=/etc/tls.key",
    "the --token flag is required",
    "Access denied (using password: YES)",
    "automountServiceAccountToken: false",
    `registry.test:5000/app@sha256:${"0f".repeat(32)}`,
    'event "worker.17c2a9f04b3d5e61" was rejected',
    "--token=$TOKEN",
    "--password=$(DB_PASSWORD) --token <token> PWD=/root",
    "java -Xmx2g -XX:+UseG1GC -Djavax.net.ssl.keyStore=/etc/a.jks",
    'password authentication failed for user "shop"',
    "cannot read password: EOF",
    "cannot check password: context deadline exceeded",
    "failed to get accessToken: RequestError: send request failed",
    "open /etc/db/password: permission denied",
    'Get "https://vault-token:8200/v1": EOF',
    "docker://registry.test:5000/app@sha256:0f0f app:1.2@sha256:0f0f",
    "system:serviceaccount:kube-system:token-cleaner",
    'key="node.kubernetes.io/not-ready" key="shop/web-7d4b9c6f5-x7k2p" secretName=db-tls2',
    "SecretKeyRef:&SecretKeySelector{LocalObjectReference:LocalObjectReference{Name:db,},Key:password,Optional:nil,}",
    "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      key: password\n      name: db\n- name: B\n  value: c",
    "EnvVar{Name:DB_PASSWORD,Value:,ValueFrom:&EnvVarSource{}}",
    "token:      1234 bytes",
    "{SSHUser:root SSHKey: SSHPort:22}",
    '["--tls-private-key-file=/etc/tls.key","--tls-min-version=VersionTLS12"] --client-key=key.pem',
    "logger=secrets t=2025-03-14T09:26:01Z cookie=0xcfd7d13e, tcp_syncookies = 1",
    "me : TTY=pts/0 ; PWD=/home/me ; USER=root",
    `role olm.og.shop.admin-${ROW.slice(0, 38)}`,
    "- data:\n    a: b\n  kind: ConfigMap\n- kind: Secret",
    "data:\n  mode: fast\nkind: ConfigMap",
    "--authorization-mode=Node,RBAC --token-ttl=24h --enable-bootstrap-token-auth=true",
    "docker run -u 1000:1000 -p 80:80 app",
    `containerd://${"0f1e".repeat(16)} pod_5d0a7c1e-1111-2222-3333-444455556666`,
    "arn:aws:sts::123456789012:assumed-role/eksctl-shop-NodeInstanceRole-aB3dE5fG7hI9/i-0a1b2c3d4e5f67890",
    "/subscriptions/0/resourceGroups/MC_shopRG_shopAKS01_westeurope/providers/Microsoft.Compute/virtualMachineScaleSets",
    `ocid1.instance.oc1.iad.${"f4k3z9".repeat(10)}`,
    `RequestID: ${ROW} SHA256:${ROW}`,
    "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256 AWSEBSCSIDriverIAMRoleForEC2 IPv6DualStackWithCIDRv4",
    "key signed with SHA256withRSA by K8sAPIServer, chain cali-pro-_DplPk2fYBIgGv4jh7j",
    "mysqladmin --protocol=tcp; mysql-primary-0",
    "block 01HV5Z8Q3W9XK2M7N4P6R0T1YB cpus [32 33 34 35 36 37 38 39 40]",
  ])("leaves %s", (text) => {
    expect(maskSecrets(text)).toBe(text);
  });

  test("ends on long repeats of its own openings", () => {
    const openings = [...SURE_FORMS, ...LIKELY_FORMS].map((form) => filled(form.split("§")[0] || "a", "token", ""));
    for (const unit of [...openings, "token:", "://a:", "eyJaaaaaaaa", "\\", "token=$", "a", " ", "[1 ", "\n"]) {
      const text = `${unit.repeat(10_000 / unit.length)}\n\n.\n password=fakeword`;
      expect(maskSecrets(text), unit).not.toContain("fakeword");
    }
  });
});

test.each([
  ["a list of arguments", ["command:", "- mysql", ...Array(12).fill("- -v"), "- -pHunter2x"]],
  ["a text", ["- name: DB_PASSWORD", "  value: |", ...Array(12).fill("    row: Hunter2x")]],
  ["a value of many rows", ["token:", ...Array(12).fill("  aB3dE5gH7jK9")]],
  ["a secret's echo", ["password: Zq9xK7Lm", ...Array(12).fill("a: b"), "message: Zq9xK7Lm was refused"]],
  ["a Secret's data", ["stringData:", ...Array(12).fill("  a: Hunter2x")]],
])("maskLines hides in each line of %s what masking them all does", (_, own) => {
  const filler = ["metadata:", "  note: |", ...Array(20).fill("    name: web")];
  const lines = [...filler, ...own, ...filler];
  const whole = maskSecrets(lines.join("\n")).split("\n");
  expect(whole[filler.length + own.length - 1]).toContain("[masked]");
  expect(lines.flatMap((_, at) => maskLines(lines, at, at + 1))).toEqual(whole);
});

test("maskLines knows that a line is inside a block which began long before", () => {
  const lines = ["stringData:", "  a: |", ...Array.from({ length: 50 }, () => "    fakeword"), "type: Opaque"];
  expect(maskLines(lines, 51, 53)).toEqual(["    [masked]", "type: Opaque"]);
});

test("maskEveryLine hides what masking them all does, however lines repeat", () => {
  const header = (second) => `Mar 04 05:46:${second} elm agent[7]: E0304 05:46:${second}.100200     7 a.go:1] `;
  const said = [
    "it failed",
    "password=Hunter2x",
    "token:",
    "  aB3dE5gH7jK9",
    "stringData:",
    "  a: Hunter2x",
    "Hunter2x",
  ];
  const run = fc.tuple(fc.constantFrom(...said), fc.integer({ min: 1, max: 9 }));
  fc.assert(
    fc.property(fc.array(run, { maxLength: 6 }), fc.boolean(), (runs, hasHeaders) => {
      const bodies = runs.flatMap(([text, count]) => Array(count).fill(text));
      const lines = ["start", ...bodies.map((text, at) => (hasHeaders ? header(10 + (at % 50)) : "") + text)];
      expect(maskEveryLine(lines)).toEqual(maskSecrets(lines.join("\n")).split("\n"));
    }),
    { seed: 3, numRuns: 400 },
  );
});

test("maskLog hides a secret's echo however far before or after it, and in the log's other parts", () => {
  const routine = Array.from({ length: 11_000 }, (_, at) => `order ${at} of Ab3dE9x`);
  const log = (secret) => [
    [`${secret} was refused`, ...routine, `using password=${secret} for Ab3dE9x`, ...routine, `${secret} again`],
    [`still ${secret}`],
  ];
  expect(maskLog(log("Zq9xK7Lm"))).toEqual(log("[masked]"));
});

test("maskerOfPieces hides what was a secret in the whole, and no word that is shown there", () => {
  const mask = maskerOfPieces(["user shop password=fakeword token=shop"]);
  expect(["keword", "got fakeword", "shop", "other"].map(mask)).toEqual(["[masked]", "got [masked]", "shop", "other"]);
});

test("maskValue reads the structure of an object as it would its text", () => {
  const view = (secret: string): object => ({
    items: [
      { kind: "Secret", metadata: { name: "db" }, data: { url: secret, none: "" } },
      { kind: "ConfigMap", data: { url: "db:5432", password: secret, conf: `a=b\ntoken=${secret}` } },
      { args: ["--password", secret, "--v=2"], ready: true, restarts: 3, reason: null },
      { name: "DB_PASSWORD", value: secret },
      { name: "MODE", value: "fast", secret: "db" },
    ],
  });
  expect(maskValue(view("fakeword"))).toEqual(view("[masked]"));
});
