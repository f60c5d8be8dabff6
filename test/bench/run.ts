/** Runs the built command beside ripgrep and lnav, where they are installed, and prints the ratios. */
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadCatalogue } from "@k8slog/signatures";
import { STATES, writeEvents } from "./clusters.ts";
import { writeBundle, writeJournal } from "./inputs.ts";
import { isInstalled, medians, peak, shell, type Usage } from "./measure.ts";

const { values: given, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "5" },
    typical: { type: "string" },
    storm: { type: "string" },
    phrases: { type: "string" },
    bundles: { type: "string" },
    capture: { type: "string", multiple: true },
    /** For each capture in turn, the pod or unit whose log is asked for. */
    logs: { type: "string", multiple: true, default: [] },
    grep: { type: "string", default: "connection refused" },
    incident: { type: "string", default: "corpus/incidents/unnamed-proxy-and-full-node/input.log" },
  },
});
const runs = Number(given.runs);
const folder = mkdtempSync(join(tmpdir(), "k8slog-bench-"));
const K8SLOG = "node dist/cli.cjs";
const NODE: [string, string] = ["node -e 0", "node -e 0"];
const FORMATS = ["text", "json"];
const MEGABYTES = 200;
const journals = new Map([
  ["typical", given.typical],
  ["storm", given.storm],
]);

function journal(kind: "typical" | "storm" | "distinct"): string {
  const path = journals.get(kind) ?? join(folder, `${kind}.log`);
  if (!journals.get(kind)) writeJournal(path, kind, MEGABYTES);
  journals.set(kind, path);
  return `'${path}'`;
}

function manyBundles(): string {
  writeBundle(join(folder, "bundle"), 200);
  shell(`cd ${folder} && tar czf 0.tgz bundle && for i in $(seq 199); do cp 0.tgz $i.tgz; done`);
  return `${folder}/*.tgz`;
}

/** ripgrep looks for 300 of the catalogue's phrases, and does nothing else. */
async function phrases(): Promise<string> {
  const all = (await loadCatalogue()).signatures.flatMap(({ match }) => match[0]?.contains?.[0] ?? []);
  const path = join(folder, "phrases.txt");
  writeFileSync(
    path,
    all
      .filter((_, index) => index % Math.floor(all.length / 300) === 0)
      .slice(0, 300)
      .join("\n"),
  );
  return `'${given.phrases ?? path}'`;
}

const fixed = (value: number): string => value.toFixed(2);

function beside(own: string, peers: [name: string, command: string][], times = runs): string {
  const [seconds = 0, ...others] = medians([own, ...peers.map(([, command]) => command)], times);
  const ratios = others.map((each, index) => `${fixed(seconds / each)} × ${peers[index]?.[0]} (${fixed(each)} s)`);
  return [`${fixed(seconds)} s`, ...ratios].join(", ");
}

async function besidePeers(file: string): Promise<string> {
  const peers: [string, string][] = [
    ["rg", `rg -c -F -f ${await phrases()} ${file} >/dev/null; test $? -le 1`],
    ["lnav", `HOME=${folder} lnav -n -c ";select count(*) from all_logs where log_level = 'error'" ${file}`],
  ];
  return beside(
    `${K8SLOG} explain ${file}`,
    peers.filter(([name]) => isInstalled(name)),
  );
}

/** `explain` beside ripgrep, and the questions beside `explain`. */
async function questioned(capture: string, writer: string | undefined): Promise<string> {
  const ask = (question: string): string => `${K8SLOG} ${question} '${capture}'`;
  const rg = `rg -j1 -uuu -z -c -F -f ${await phrases()} '${capture}' >/dev/null; test $? -le 1`;
  const questions = ["get pods", ...(writer ? [`logs '${writer}'`] : []), `grep '${given.grep}'`];
  const commands = [...["explain", ...questions].map(ask), ...(isInstalled("rg") ? [rg] : [])];
  const [explain = 0, ...others] = medians(commands, runs);
  const [search] = others.splice(questions.length);
  const ratio = search === undefined ? "" : `, ${fixed(explain / search)} × rg (${fixed(search)} s)`;
  const answers = others.map(
    (seconds, index) => `  ${questions[index]}: ${fixed(seconds)} s, ${fixed(seconds / explain)} × explain`,
  );
  return [`${capture}: ${fixed(explain)} s${ratio}`, ...answers].join("\n");
}

/** How the cost of one state of a cluster grows with its pods. */
function scaled(state: string): string {
  const paths = [1000, 4000, 40_000].map((size) => {
    const path = join(folder, `${state}-${size}.txt`);
    STATES[state]?.(path, size);
    return path;
  });
  return FORMATS.map((format) => {
    const commands = paths.map((path) => `${K8SLOG} explain ${path} --format ${format}`);
    const [small, medium, large] = commands.map(peak) as [Usage, Usage, Usage];
    return [
      `${format}: 4,000 in ${beside(commands[1] as string, [NODE])}`,
      `${fixed(medium.processorSeconds / small.processorSeconds)} × the processor time of 1,000`,
      `40,000 in ${fixed(large.seconds / medium.seconds)} × the time of 4,000, ${large.megabytes} MB`,
    ].join("; ");
  }).join("\n");
}

const BENCHMARKS: Record<string, () => string | Promise<string>> = {
  typical: () => besidePeers(journal("typical")),
  storm: () => besidePeers(journal("storm")),
  incident: () => beside(`${K8SLOG} explain '${given.incident}'`, [NODE], 3 * runs),
  // Not even root can make a folder in there.
  "read-only": () => beside(`XDG_CACHE_HOME=/dev/null ${K8SLOG} explain '${given.incident}'`, [NODE], 3 * runs),
  pipe() {
    const piped = (copies: number) => peak(`cat ${`${journal("typical")} `.repeat(copies)}| ${K8SLOG} explain`);
    const [small, large] = [piped(1), piped(10)];
    return `2 GB takes ${fixed(large.seconds / small.seconds)} × the time of 200 MB; ${large.megabytes} and ${small.megabytes} MB of memory`;
  },
  distinct() {
    const { seconds, megabytes } = peak(`${K8SLOG} explain ${journal("distinct")}`);
    return `${Math.round(statSync(journals.get("distinct") ?? "").size / 1e6 / seconds)} MB/s, ${megabytes} MB of memory`;
  },
  bundle: () =>
    [5000, 500]
      .map((pods) => {
        writeBundle(join(folder, `${pods}`), pods);
        const { seconds, megabytes } = peak(`${K8SLOG} explain ${join(folder, `${pods}`)}`);
        return `${pods} pods: ${fixed(seconds)} s, ${megabytes} MB`;
      })
      .join("; "),
  async capture() {
    const own = join(folder, "capture");
    const names = given.capture ? given.logs : [writeBundle(own, 500)];
    const lines: string[] = [];
    for (const [index, path] of (given.capture ?? [own]).entries()) lines.push(await questioned(path, names[index]));
    return lines.join("\n");
  },
  ...Object.fromEntries(Object.keys(STATES).map((state) => [state, () => scaled(state)])),
  flood() {
    const path = join(folder, "flood.txt");
    writeEvents(path, 1_000_000);
    return FORMATS.map((format) => {
      const { seconds, megabytes } = peak(`${K8SLOG} explain ${path} --format ${format}`);
      return `${format}: a million events in ${fixed(seconds)} s, ${megabytes} MB`;
    }).join("\n");
  },
  parse() {
    const command = `${K8SLOG} parse ${journal("typical")}`;
    const records = Number(shell(`${command} | wc -l`).stdout);
    const [seconds = 0] = medians([command], Math.min(runs, 3));
    const { megabytes } = peak(`${command} | (sleep 5; cat)`);
    return `${Math.round(records / seconds / 1000)},000 records/s, ${megabytes} MB of memory behind a stalled reader`;
  },
  scan() {
    const scan = `${K8SLOG} scan '${given.bundles ?? manyBundles()}'`;
    const [all, share] = [peak(`${scan} --jobs 2`), peak(`${scan} --jobs 2 --shard 1/4`)];
    const times = beside(`${scan} --jobs 1`, [["two jobs", `${scan} --jobs 2`]]);
    return `one job: ${times}; ${all.megabytes} MB of memory, and ${share.megabytes} MB for a quarter of them`;
  },
};

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
try {
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    for (const [index, line] of (await benchmark()).split("\n").entries())
      console.log(`${(index === 0 ? name : "").padEnd(10)} ${line}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
