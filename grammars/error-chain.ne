# A Go error: `doing A: doing B: Get "url": dial tcp ip:port: leaf` (net.OpError, url.Error, net.DNSError).
# The rules are left-recursive and unambiguous, so that parsing takes linear time.
@preprocessor typescript
@{%
import moo from "moo";

const lexer = moo.states({
  main: {
    separator: /: (?:desc = )?/,
    method: { match: /\b(?:Get|Head|Post|Put|Patch|Delete|GET|HEAD|POST|PUT) "?\[?(?=https?:\/\/)/, next: "target" },
    dial: { match: /\bdial (?:tcp[46]?|udp[46]?|unix) (?=[^\s"])|\bconnection to the server (?=[^\s"])/, next: "target" },
    transfer: { match: /\b(?:read|write) (?:tcp[46]?|udp[46]?) [^\s>]{1,60}->(?=[^\s"])/, next: "target" },
    lookup: { match: /\blookup (?=[\w-]+[\w.-]*(?: on |: ))/, next: "name" },
    text: moo.fallback,
  },
  target: { target: { match: /[^\s"](?:[^\s":]|:(?! |$))*"?/, next: "main" } },
  name: { nameOn: { match: /[\w.-]+ on (?=[^\s"])/, next: "target" }, name: { match: /[\w.-]+/, next: "main" } },
});

// Lists nest to the left and are laid flat once: copying one at each step would take quadratic time.
function flat(list) {
  const items = [];
  for (let rest = list; rest; rest = rest.before) items.push(rest.last);
  return items.reverse();
}

const said = (text, { url, address, lookup, resolver } = {}) => ({ text, url, address, lookup, resolver });
const joined = (a, b) => ({
  text: a.text + b.text,
  url: b.url ?? a.url,
  address: b.address ?? a.address,
  lookup: b.lookup ?? a.lookup,
  resolver: b.resolver ?? a.resolver,
});
%}
@lexer lexer

chain -> segments {% ([segments]) => flat(segments) %}

segments -> segment {% ([last]) => ({ before: undefined, last }) %}
          | segments %separator segment {% ([before, , last]) => ({ before, last }) %}

segment -> null {% () => said("") %}
         | segment piece {% ([segment, piece]) => (segment.text === "" ? piece : joined(segment, piece)) %}

piece -> %text {% ([{ text }]) => said(text) %}
       | %method %target {% ([verb, target]) => said(verb.text + target.text, { url: target.text }) %}
       | (%dial | %transfer) %target {% ([[verb], target]) => said(verb.text + target.text, { address: target.text }) %}
       | %lookup %name {% ([verb, name]) => said(verb.text + name.text, { lookup: name.text }) %}
       | %lookup %nameOn %target
         {% ([verb, name, target]) => said(verb.text + name.text + target.text, { lookup: name.text.split(" ")[0], resolver: target.text }) %}
