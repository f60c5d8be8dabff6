/** Secrets that have no name: their shape, or their place in a URL, a command or a statement, gives them away. */

import { couldBeMadeUp, looksMadeUp, standsForSecret } from "./looks.ts";
import { lastGroupOf, matchesOf, type Span } from "./span.ts";
import { WordSearch } from "./word-search.ts";

interface Rule {
  /** In lower case. A text without any of these is spared the pattern, whose compiling would slow every start. */
  needs: string[];
  /** Its only group is the secret, and ends the match. */
  pattern: RegExp;
  isSecret(value: string): boolean;
}

const shape = (needs: string, pattern: RegExp): Rule => ({ needs: needs.split("|"), pattern, isSecret: () => true });
/** Where harmless things stand too, `fits` decides. */
const place = (needs: string, pattern: RegExp, fits: (value: string) => boolean = Boolean): Rule => ({
  ...shape(needs, pattern),
  isSecret: (value) => !standsForSecret(value) && fits(value),
});

const VENDORS =
  "AIza|ya29.|GOCSPX-|ghp_|gho_|ghu_|ghs_|ghr_|github_pat_|glpat-|glrt-|gldt-|glsa_|xoxa-|xoxb-|xoxe-|xoxp-|xoxr-|xoxs-|xapp-|" +
  "hvs.|hvb.|hvr.|dckr_pat_|sk_live_|sk_test_|rk_live_|rk_test_|whsec_|dop_v1_|doo_v1_|dor_v1_|shpat_|tskey-|SG.|pypi-Ag|" +
  "AGE-SECRET-KEY-|sha256~|k8s-aws-v1.";

const SHAPES = [
  // A JWT, also when the line was cut inside it, or other JSON in base64, such as a registry's login.
  shape("eyj", /(?<![\w-])(eyJ[\w+/=-]{12,}(?:\.[\w+/=-]+){0,4})/g),
  // A PEM private key in base64, as a kubeconfig or a Secret holds it.
  shape("ls0t", /(?<![\w+/])(LS0tLS1CRUdJTi(?:BSU0EgUFJJVkFURS|BFQyBQUklWQVRF|BQUklWQVRF)[\w+/=]*)/g),
  // A bootstrap token, whose id is public. An event's name has the same shape, with a time in hexadecimal.
  shape(".", /\.(?<=(?<![\w./-])[a-z0-9]{6}\.)(?!1[4-9a-f][0-9a-f]{14})(?![a-z]{16})([a-z0-9]{16})(?![\w-]|\.\w)/g),
  // A k3s or RKE2 join token: the hash of the CA, then the credentials.
  shape("k10", /\bK10[0-9a-f]{64}::([\w:.+/=-]+)/g),
  shape("token-|kubeconfig-", /\b(?:token|kubeconfig)-[\w-]{5,30}:([a-z0-9]{40,})/g),
  shape("akia|asia", /\b((?:AKIA|ASIA)[A-Z0-9]{16})\b/g),
  shape(
    VENDORS.toLowerCase(),
    new RegExp(String.raw`(?<![\w-])((?:${VENDORS.replaceAll(".", "\\.")})[\w.-]{16,})`, "g"),
  ),
  shape("sk-|npm_|hf_|dapi", /(?<![\w-])((?:sk-(?:proj-|ant-)?|npm_|hf_|dapi)[A-Za-z0-9]{30}[\w-]*)/g),
  shape("q~", /(?<![\w-])([\w~.-]{3}\dQ~[\w~.-]{30,})/g),
  // A password's hash.
  shape("$", /(\$(?:2[abxy]|[156y]|apr1|argon2id?|pbkdf2[\w-]{0,9})\$[\w./$=,+]{16,})/g),
  shape(
    "hooks.slack|discord|webhook.office",
    /(?:hooks\.slack\.com\/\w{1,20}|discord(?:app)?\.com\/api\/webhooks|webhook\.office\.com\/\w{1,20})\/([\w/@-]+)/g,
  ),
  shape("bot", /\bbot\d{6,12}:([\w-]{30,})/g),
  shape("bearer", /\bbearer(?: (?=[a-z_.-]{0,40}\d)|\.authorization\.k8s\.io\.)([\w.~+/=-]{8,})/gi),
  shape('"auth"', /"auth": ?"([\w+/=]{8,})/g),
  // The private parts of a JSON Web Key.
  shape('"kty"', /"(?:[dpqk]|d[pq]|qi)": ?"([^"\n]+)/g),
];

const IN_ADDRESSES = [
  // The password of a URL may hold any sign, but digits and a slash are a port.
  place("@", /:\/\/[^\s:/"'[]{0,200}:(?!\d{1,5}[/?,])((?:(?!:\/\/)[^\s"]){1,500})(?=@(?!sha\d)[\w[/%$])/g),
  // A token in the user's place.
  place(
    "@",
    /:\/\/([^\s:/"@]{6,200})(?=@(?!sha\d))/g,
    (user) => looksMadeUp(user) || /^(?=.*\d)[\w-]{20,}$/.test(user),
  ),
  // A URL that was cut inside its password.
  place("://", /:\/\/[\w.-]{0,64}:(?!\d{1,5}\b)([^\s"@/]{1,200}?)(?=\.\.\.|…| …|>?$)/gm, couldBeMadeUp),
  place("sig|verify=|hmac=", /[?&](?:sig|signature|verify|hmac)=([^\s&"'\\]+)/gi),
  place("?", /[?&](?:code|key|k|ticket|state|session)=([^\s&"'\\]{1,2000})/g, couldBeMadeUp),
  // Go's MySQL driver.
  place("@", /(?<![\w.-])[\w.-]{1,64}:(?!\/\/)([^\s:][^\s]{0,200}?)(?=@(?:(?:tcp[46]?|unix|cloudsql)?\(|\/\w))/g),
  place("@", /(?<![\w.:/-])[\w.-]{1,64}:(?!\/\/)([^\s:@"]{1,200})(?=@(?!sha\d)[\w-])/g, looksMadeUp),
  place("@", /(?<![\w.:/-])[\w.-]{1,64}:(?!\/\/)([^\s:@"]{1,200})(?=@[\w.-]{1,200}:\d{2,5}\b(?<!@sha\d{3}:\d+))/g),
  place(
    "oracle|sqlplus|expdp|impdp|rman ",
    /(?:\bjdbc:oracle:\w{1,9}:|\b(?:sqlplus|expdp|impdp|rman) (?:-\w )?)\w{1,64}\/([^\s@]{1,200})/g,
  ),
];

const IN_STATEMENTS = [
  place("identified", /\bidentified (?:with \S{1,64} )?(?:by|as) (?:password )?["']([^"'\n]{1,200})/gi),
  place("identified", /\bIDENTIFIED BY (?!PASSWORD|RANDOM)([^\s"';]{1,200})/g),
  place("password for", /\bpassword for \S{1,100} ?= ?(?:password\()?'([^'\n]{1,200})/gi),
  place(
    "cred|auth|login|userinfo",
    /\b(?:creds?|credentials?|auth|login|userinfo)["']?[:= ] ?["']?[\w.@-]{1,64}[:/]([^\s"',]{1,200})/gi,
    looksMadeUp,
  ),
  // A user and a password as the arguments of a call.
  place(`("|('`, /(?:auth|credentials?|login)[ =]?\(["'][\w.@-]{1,64}["'], ?["']([^"'\n]{1,200})/gi),
  place("bearer|basic|auth", /\b(?:[Bb]earer|Basic|AUTH(?: [a-z]{1,20})?) ([\w.~+/=!@#$%^&*-]{6,2000})/g, looksMadeUp),
  place("auth ", /\bAUTH(?: [a-z]{1,20})? (\w{6,200})/g, couldBeMadeUp),
  place("data[", /\b(?:stringD|d)ata\[[\w.-]{1,253}\]: Invalid value: "([^"\n]{1,2000})/g),
  // A line of .pgpass, and one of an API server's token file.
  place(":5432:|:*:", /(?<![^\s"'])[\w.*-]{1,253}:(?:5432|\*):[\w*-]{1,64}:[\w*-]{1,64}:([^\s"']{1,200}(?<!\\))/g),
  place(",", /^([\w-]{16,200})(?=,[\w:-]{1,100},[\w:-]{1,100}(?:,|$))/gm, couldBeMadeUp),
];

const ARGUMENT = String.raw`(?:["']?((?<=")[^"\n]{1,200}|(?<=')[^'\n]{1,200}|[^\s"'\\-][^\s"']{0,200}(?<![\\;,\]])))`;
/** Between the words of a command, as typed or as a list of arguments. */
const GAP = String.raw`(?:["']?,? {1,9}|["'],|\n {0,40}(?:- )?)`;
const after = (programs: string, flag: string): Rule =>
  place(
    programs.toLowerCase(),
    new RegExp(String.raw`\b(?:${programs})(?:[^\n|;]|\n {0,40}-(?= )){0,200}?[\s"']${flag}${ARGUMENT}`, "g"),
  );
const PRINTS_SECRET = [
  String.raw`get secrets?\b.{0,300}(?:jsonpath|template|base64|jq )`,
  String.raw`(?:cat|echo|printenv) \S{0,200}(?:token|password|TOKEN|PASSWORD|SECRET|_KEY)\b`,
  "create token|token create|get-login-password|print-(?:access|identity)-token|whoami (?:-t|--show-token)",
].join("|");

const IN_COMMANDS = [
  place(
    "-u|creds|--auth",
    /-(?<=[\s"']-)(?:[uU]|-(?:proxy-)?user|-(?:(?:src|dest)-)?creds|-auth)(?:[ =]|["'], ?)?["']?(?!\d{1,9}:\d|root:root\b|system:)[\w.@\\-]{1,100}[:%](?!\/\/)([^\s"']{1,200}(?<!\\))/g,
  ),
  after("mysql|mariadb|7z", "-p(?![a-z]+-)"),
  after("sshpass|login|mongo|cqlsh|rabbitmqadmin|useradd|usermod", `-p${GAP}`),
  after("sqlcmd|bcp |ipmitool|mosquitto_|unzip", `-P${GAP}`),
  after("redis-cli|valkey-cli|keydb-cli", `-a${GAP}`),
  after("ldap", `-w${GAP}`),
  after("snmp", `-[cAX]${GAP}`),
  after("ssh-keygen", `-[NP]${GAP}`),
  after("iscsiadm", String.raw`\S{0,40}password\w{0,3} (?:-v|--value)${GAP}`),
  after("openssl", "pass:"),
  after("ConvertTo-SecureString", "(?<=String )"),
  after("htpasswd", String.raw`(?<= -\w{0,4}b.{0,200})(?=\S{1,200}(?: *$| *[\n|>;)]))`),
  after("rabbitmqctl|sentinel", String.raw`(?:add_user|change_password|authenticate_user|auth-pass) \S{1,64} `),
  after("alias set|config host add", String.raw`https?://\S{1,200} \S{1,64} `),
  after("vault", "(?<=vault (?:operator )?)(?:login|unseal) (?![a-z]{1,12}[ :=])"),
  place(
    "--from-literal",
    /--from-literal(?<=\bsecret\b[^|;]{0,600})[= ]["']?[\w.-]{1,100}=["']?((?<=")[^"\n]{1,500}|(?<=')[^'\n]{1,500}|[^\s"']{1,500})/g,
  ),
  place(
    "echo |printf ",
    /\b(?:echo|printf) (?:-n )?["']?([^\s"'|][^\n"'|]{0,500}?)(?=["']? ?\| ?(?:base64|(?:sudo )?(?:chpasswd|passwd)|sudo -S|[^\n|]{0,200}--password-stdin))/g,
  ),
  place(
    "secret|token|password|_key|whoami",
    new RegExp(String.raw`\b(?:${PRINTS_SECRET}).{0,200}\n\t?(?![$#] )(\S{4,2000})(?=\r?\n|$|[$#] )`, "g"),
  ),
];

const RULES = [...SHAPES, ...IN_ADDRESSES, ...IN_STATEMENTS, ...IN_COMMANDS];

const BY_NEED = new WordSearch(RULES.flatMap((rule) => rule.needs.map((need): [string, Rule] => [need, rule])));

export function patternedSecrets(text: string): Span[] {
  const spans: Span[] = [];
  const search = ({ pattern, isSecret }: Rule, part: string, offset: number): void => {
    for (const match of matchesOf(pattern, part)) {
      if (isSecret(match[1] as string)) spans.push(lastGroupOf(match, match[1] as string, offset));
    }
  };
  let addresses: Span[] | undefined;
  for (const rule of BY_NEED.meaningsIn(text.toLowerCase())) {
    if (!rule.needs.includes("@")) search(rule, text, 0);
    else {
      addresses ??= wordsWithAt(text);
      for (const word of addresses) search(rule, text.slice(...word), word[0]);
    }
  }
  return spans;
}

/** An address has no blanks. Its rules would be tried at every word of a text that names one image by its digest. */
function wordsWithAt(text: string): Span[] {
  const words: Span[] = [];
  for (let at = text.indexOf("@"); at >= 0; ) {
    let [start, end] = [at, at];
    while (start > 0 && !" \n".includes(text.charAt(start - 1))) start -= 1;
    while (end < text.length && !" \n".includes(text.charAt(end))) end += 1;
    words.push([start, end]);
    at = text.indexOf("@", end);
  }
  return words;
}
