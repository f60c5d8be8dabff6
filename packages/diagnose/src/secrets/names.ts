/** Tells from the name of a variable, field, flag or header whether its value is a credential. */
import { remembered } from "@k8slog/parse/message/memo";

/**
 * A `password` may be any word, and a `token` is anything but prose. A `secret` may as well be the name of an object,
 * and a `key` an id too, so those are masked only when they look made up.
 */
export type Credential = "password" | "token" | "secret" | "key";

/** Every such name holds one of these. The match runs to the name's end. */
export const TELLING_PART =
  /(?:pass|pw|psk|token|secret|key|auth|cred|cookie|mnemonic|salt|pepper|sig|sess|jwt|bearer|hmac|dockerc|(?<![a-z])(?:pat|pin|otp|sas|sid)(?![a-z]))(?:[\w.-]*\w)?/gi;

const WORDS = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
/** Last words that only say how the value is written. */
const FORM =
  /(?: (?:value|val|data|b|base|hash|hex|string|str|bytes|plain|text|plaintext|raw|pem|json|enc|encoded|encrypted|header|confirm|confirmation))+$/;
/** Words that make it a fact about a credential. */
const ABOUT =
  / (?:files?|filename|paths?|dir|names?|namespace|ns|refs?|url|uri|endpoint|host|port|user|username|type|kind|mode|method|id|ids|uid|ttl|age|len|length|size|count|limit|timeout|interval|period|duration|seconds|days|time|at|expir\w+|policy|provider|source|store|env|var|field|label|prefix|enabled?|required|auth|authentication|encryption|algorithm|version|stdin|webhook|issuer|audience|review|request|controller|cleaner|manager|volume|mount|error|status|config|arn|region)(?: |$)/;

const PASSWORD =
  /pass ?(?:word|wd|wort|phrase|code)s?$|(?:^| )(?:\w{0,8}pwd|(?:bind|root|admin|user|db)?pw|psk)$|(?:require|store|key|ssh|db|user|admin|root|smtp)pass$|(?<!proxy|cgi|first|second|last) pass$|masterauth$/;
const OF_KEYS =
  "api|access|account|secret|private|priv|encrypt(?:ion)?|crypto|aes|cipher|master|signing|shared|preshared|licen[cs]e|auth|" +
  "client|app|application|session|hmac|jwt|ssh|tls|ssl|subscription|integration|unseal|recovery|certificate|admin|deploy|" +
  "consumer|storage|security|gossip|functions|write|ingest(?:ion)?|instrumentation";
const OF_SECRETS = "client|token|app|api|jwt|shared|session|cookie|consumer|signing|hmac|oauth|access|key|master";
const TOKEN = new RegExp(
  `(?<!(?:page|next|continue|continuation|unexpected) ?)token$|(?:${OF_KEYS}) ?key$|(?:${OF_SECRETS}) ?secret$|` +
    "authorization$|^(?:db )?pass$|(?:^| )(?:bind credentials?|mnemonic|cookies?|jwt|bearer|basic auth|dockerconfigjson|dockercfg|jsessionid|phpsessid|(?:amz|goog) (?:signature|credential))$",
);
const SECRET =
  /secrets?$|(?:^| )(?:pass|auth|creds?|credentials?|salt|pepper|hmac|pat|pin|otp|sas|sig|tokens|(?:api|access) ?keys|secret id)$/;
const KEY = /(?:^| )(?:keys?|signature|session(?: ?id)?|sid)$/;
const NO_CREDENTIAL =
  /(?:public|pub|topology|label|annotation|taint|partition|sort|cache|object|idempotency|host|routing) ?keys?$|(?:pull|existing|tls) ?secrets?$|^(?:oldpwd|nopasswd|initial cluster token)$/;

export const credentialNamed: (name: string) => Credential | undefined = remembered((name) => {
  const words = (name.match(WORDS) ?? []).join(" ").toLowerCase().replace(FORM, "");
  if (NO_CREDENTIAL.test(words)) return undefined;
  if (PASSWORD.test(words)) return "password";
  if (TOKEN.test(words) || /_secret$|key[-_]?data$/i.test(name)) return "token";
  const isVariable = /^[A-Z][A-Z\d]*(?:_+[A-Z\d]+)+$|^SECRET$/.test(name);
  if (SECRET.test(words)) return isVariable ? "token" : "secret";
  if (KEY.test(words))
    return isVariable && words.endsWith("key") ? "token" : /[_.-]key$/i.test(name) ? "secret" : "key";
  // As in DB_PASSWORD_PROD.
  const [, rest] = /(?:^| )(?:password|passwd|secret|token|api ?key)( .*)/.exec(words) ?? [];
  if (rest === undefined || ABOUT.test(rest)) return undefined;
  return isVariable ? "token" : "key";
});
