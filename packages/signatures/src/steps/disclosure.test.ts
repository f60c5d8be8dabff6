import fc from "fast-check";
import { expect, it } from "vitest";
import { anyCallDiscloses, printsSecret } from "./disclosure.ts";

const FILES =
  `a.key a.pem a.p12 a.jks token /etc/passwd shadow credentials /proc/1/environ .netrc /a/.ssh/b /a/secrets/b
  /a/private/b /a/cred/b kubernetes.io~projected /var/lib/etcd TOKEN_FILE kubeconfig .kube/a /etc/kubernetes/a.conf /etc/rancher
  /etc/systemd k3s.yaml encrypt.yml azure.json cloud-init /a/.env`.split(/\s+/);
const CALLS =
  `env, set, set 2>/dev/null, printenv, export -p, kubectl describe secret a, oc get secrets -o yaml, kubectl config view,
  kubectl create token a, kubeadm token list, openssl rsa -in a, helm get values a, vault kv get a, etcdctl -w a get /, kubectl kustomize,
  kubectl cluster-info dump, kubectl get -f a -o yaml, helm template, ceph auth ls, containerd config dump, crictl info,
  ansible-inventory --list, systemctl cat k3s, echo $http_proxy`.split(/,\s+/);
const DISCLOSING = [...CALLS, ...FILES.map((file) => `cat ${file}`)];

it.each(DISCLOSING)("refuses %s", (command) => expect(printsSecret(command)).toBe(true));

it("passes over no command that would be refused once it is taken apart, however it is quoted", () => {
  const quoted = fc
    .tuple(fc.constantFrom(...DISCLOSING), fc.nat(30), fc.constantFrom("", "''", '""', "\\", " "))
    .map(([command, at, mark]) => command.slice(0, at) + mark + command.slice(at));
  const wrapped = fc.constantFrom("§", "sudo §", "ls; §", "ls $(§)", "sh -c '§'", "§ | head", "§ | wc -l");
  fc.assert(
    fc.property(quoted, wrapped, (inner, outer) => {
      const command = outer.replace("§", () => inner);
      expect(printsSecret(command)).toBe(anyCallDiscloses(command));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
