/** Tells whether a command would put a credential on the screen, and from there in a ticket. */
import { remembered } from "@k8slog/parse/message/memo";
import { type Call, lineOf, type Pipeline, pipelinesOf } from "./shell.ts";

const PRINTS_FILES = /^(?:cat|head|tail|less|more|z?grep|awk|sed|cut|tr|sort|jq|yq|base64|strings|xxd|od)$/;

/** Files that are a secret throughout. */
const SECRET_FILE =
  /(?:[.-]key|\.pem|\.p12|\.jks|token|[/_-]passw(?:or)?d|shadow|credentials|\/environ|\.netrc)$|\/(?:\.ssh|secrets|private|cred)\/|kubernetes\.io~(?:secret|projected)|^\/var\/lib\/etcd|^TOKEN_FILE$/i;
/** Files that hold one among their settings. */
const SETTINGS_FILE =
  /kubeconfig|\.kube\/|^\/etc\/kubernetes\/[^/]+\.conf$|^\/etc\/(?:rancher|systemd|environment|containerd\/certs\.d)|(?:k3s|rke2|enc)\.yaml$|\/credentials\/|(?:secret|encrypt|credential)[^/]*\.(?:ya?ml|json)$|(?:azure|daemon|docker\/config|auth)\.json$|cloud[.-]conf|cloud-init|\/\.env$/i;

const SECRET_CALL =
  /^(?:env|set|printenv|export(?: -p)?)$|^(?:kubectl|oc) .*(?:\bdescribe (?:\S+,)?secrets?\b|\bget (?:-\S+ )*(?:\S+,)?secrets?\b.*(?:-o|--output)[ =]?(?:yaml|json|\S*template|custom-columns=\S*\.data)|config view.* --(?:raw|flatten)|create token)|^kubeadm token|^openssl (?:rsa|pkey|ec) (?!.*-pub(?:in|out))|^helm get|^vault kv get|^etcdctl .* get \/(?!.*--keys-only)/i;
const SETTINGS_CALL =
  /^(?:kubectl|oc) (?:.*config view(?!.*jsonpath)|kustomize|cluster-info dump|get -f .*-o yaml)|^helm template|^ceph auth|^containerd .*config dump|^crictl (?:info|inspect)\b|^ansible-inventory .*--list|^systemctl (?:show .*Environment|cat .*(?:k3s|rke2|docker))|^(?:printenv|echo) .*https?_proxy/i;

/** A template over a Secret's data that shows only the names and sizes of its entries. */
const NAMES_ONLY =
  /go-template=\{\{ range \$name, \$value := \.data \}\}(?:[^{]|\{\{ (?:\$name|len \$value|"\\n"|end) \}\})*$/;
/** Nothing of their input gets through these, or only the part that they name. */
const DIGEST = /^(?:wc|sha256sum|k8slog|jq empty|openssl x509|z?grep (?:-\S+ )*?-[a-zA-Z]*[clqo]\w*)(?: |$)/;
const HIDES_PASSWORDS = "sed -E s#[^ /]*@#***@#g";

/** Every file and call above has one of these words. Most commands have none, and need not be taken apart. */
const TELLING =
  /key|\.p(?:em|12)|\.jks|token|passw|shadow|cred|env|netrc|\.ssh|secret|private|projected|etcd|config|\.kube\/|\/etc\/|\.ya?ml|\.json|cloud|\bset\b(?! +[a-z])|export|openssl|helm|vault|kustomize|cluster-info|\s-f\b|ceph|crictl|ansible|systemctl|proxy/i;

export function printsSecret(command: string): boolean {
  return TELLING.test(command.replace(/["'\\]/g, "")) && anyCallDiscloses(command);
}

export const anyCallDiscloses: (command: string) => boolean = remembered((command) => {
  return pipelinesOf(command).some(discloses);
});

function discloses(pipeline: Pipeline): boolean {
  return pipeline.some((call, index) => {
    const onward = pipeline.slice(index);
    if (onward.some((each) => each.output !== undefined || DIGEST.test(lineOf(each)))) return false;
    const line = lineOf(call);
    const files = filesPrintedBy(call);
    if (files.some((file) => SECRET_FILE.test(file)) || (SECRET_CALL.test(line) && !NAMES_ONLY.test(line))) return true;
    const showsSettings = files.some((file) => SETTINGS_FILE.test(file)) || SETTINGS_CALL.test(line);
    return showsSettings && !onward.some(picksOtherLines);
  });
}

export function filesPrintedBy({ program, args }: Call): string[] {
  if (!PRINTS_FILES.test(program)) return [];
  const operands = args.filter((arg, index) => !arg.startsWith("-") && args[index - 1] !== "-e");
  return program.endsWith("grep") && !args.includes("-e") ? operands.slice(1) : operands;
}

/** A search for named settings, with none of the lines around them. */
function picksOtherLines(call: Call): boolean {
  const { program, args } = call;
  if (program !== "grep") return lineOf(call) === HIDES_PASSWORDS;
  const pattern = args.find((arg) => !arg.startsWith("-")) ?? "";
  const showsOthers = args.some((arg) => /^-[a-zA-Z]*[ABCv]/.test(arg));
  return !showsOthers && /\w{3}/.test(pattern) && !/token|secret|key|pass|proxy/i.test(pattern);
}
