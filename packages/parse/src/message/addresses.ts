/** Finds the addresses in a message, in the ways that runtimes and client libraries print them. */

export interface Address {
  host: string;
  port: number | undefined;
}

const HOST = "[a-z0-9](?:[a-z0-9.-]{0,200}[a-z0-9])?";
const FORMS = [
  // A URL, JDBC's among them.
  `//(?:[^\\s/@]{1,200}@)?(?<host>${HOST})(?::(?<port>\\d{2,5}))?`,
  // libpq, urllib3, and MySQL's client.
  `(?:server at|server on|host=|host name|address) ?["'](?<host>${HOST})["'](?:.{0,25}?port[= ](?<port>\\d{2,5}))?`,
  // A name that was looked up.
  `lookup (?<host>${HOST})(?= on \\S+:\\d|: )`,
  `(?:ENOTFOUND|EAI_AGAIN|UnknownHostException:|resolve host:|host not found in upstream|host=) ?"?(?<host>${HOST})`,
  // Envoy's name for a cluster.
  `outbound\\|(?<port>\\d{2,5})\\|[\\w-]*\\|(?<host>${HOST})`,
  // `host:port`, and Java's `host/address:port`. What stands before an arrow, or after "client", is the other end.
  `(?<![\\w./-]|client[:=] ?)(?<host>${HOST})(?:/(?:[\\d.]+|<unresolved>))?:(?<port>\\d{2,5})(?!\\w|[:.]\\d|->)`,
  `(?<=[ (]/)(?<host>\\d+(?:\\.\\d+){3}):(?<port>\\d{2,5})`,
  `(?<![\\w.-])(?<host>${HOST}\\.svc(?:\\.cluster\\.local)?)\\b`,
].map((form) => new RegExp(form, "g"));
/** Times, and the lines of source files, look like a host and a port. */
const NO_HOST = /^\d+$|^[\d-]+t\d+$|\.(?:go|java|py|[cm]?[jt]s|rb|rs|cs|cc?|php|kt|scala|exs?|erl)$/;
const LONGEST_READ = 1500;

export function readAddresses(message: string): Address[] {
  const text = message.slice(0, LONGEST_READ);
  const hosts = new Map<string, Address>();
  for (const form of FORMS) {
    for (let found = form.exec(text); found; found = form.exec(text)) {
      const { host = "", port } = found.groups ?? {};
      if (!NO_HOST.test(host) && hosts.get(host)?.port === undefined)
        hosts.set(host, { host, port: port === undefined ? undefined : Number(port) });
    }
  }
  return [...hosts.values()];
}
