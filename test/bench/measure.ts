/** Times shell commands side by side. */
import { spawnSync } from "node:child_process";

/** The median wall time of each in seconds. They take turns, so that a busy moment slows them all. */
export function medians(commands: string[], runs: number): number[] {
  const times = commands.map((): number[] => []);
  for (let run = 0; run < runs; run += 1) {
    for (const [index, command] of commands.entries()) {
      const start = performance.now();
      shell(`${command} >/dev/null`);
      times[index]?.push((performance.now() - start) / 1000);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[Math.floor(runs / 2)] as number);
}

export interface Usage {
  megabytes: number;
  seconds: number;
  /** On all threads. */
  processorSeconds: number;
}

const REPORT_USAGE = `data:text/javascript,process.on('exit',()=>console.error('usage',JSON.stringify(process.resourceUsage())))`;

/** The most memory that the one Node process in a command held, and how long it all took. */
export function peak(command: string): Usage {
  const start = performance.now();
  const errors = shell(`${command} >/dev/null`, { NODE_OPTIONS: `--import=${REPORT_USAGE}` }).stderr;
  const seconds = (performance.now() - start) / 1000;
  const usages = [...errors.matchAll(/usage (\{.*)/g)].map(([, json = ""]): NodeJS.ResourceUsage => JSON.parse(json));
  const most = (amount: (usage: NodeJS.ResourceUsage) => number): number => Math.max(...usages.map(amount));
  return {
    megabytes: Math.round(most(({ maxRSS }) => maxRSS) / 1024),
    seconds,
    processorSeconds: most(({ userCPUTime, systemCPUTime }) => userCPUTime + systemCPUTime) / 1e6,
  };
}

export function shell(command: string, env: NodeJS.ProcessEnv = {}): { stdout: string; stderr: string } {
  const result = spawnSync("sh", ["-c", command], { encoding: "utf8", env: { ...process.env, ...env } });
  if (result.status !== 0) throw new Error(`${command} failed: ${result.stderr}`);
  return result;
}

export function isInstalled(program: string): boolean {
  return spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;
}
