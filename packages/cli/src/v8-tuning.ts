/** V8 is tuned for programs that run for hours. The command runs for seconds, and often has only two cores. */
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";

const LONGEST_HOLD_MS = 100;
const LONGEST_PASTE = { lines: 300, chunks: 2 };

/** A paste is explained before compiling can pay, so that waits. Tell the function that it gives of each chunk's last line. */
export function holdCompilers(): (lines: number) => void {
  const holds = [
    set("--no-sparkplug --no-opt", "--sparkplug --opt"),
    // Nor does it pay to note what each function meets, or to take fresh pages for a larger heap.
    setOnNode20(
      "--interrupt-budget-for-feedback-allocation=6000 --semi-space-growth-factor=2",
      "--interrupt-budget-for-feedback-allocation=940 --semi-space-growth-factor=16",
    ),
  ];
  const release = (): void => {
    for (const undo of holds.splice(0)) undo();
  };
  setTimeout(release, LONGEST_HOLD_MS).unref();
  let chunks = 0;
  return (lines) => {
    chunks += 1;
    if (lines > LONGEST_PASTE.lines || chunks > LONGEST_PASTE.chunks) release();
  };
}

/** A bundle warms hundreds of functions, and optimising them in full costs half as much as reading it. */
export function tuneForSeconds(): void {
  setOnNode20(
    "--max-inlined-bytecode-size-cumulative=300 --no-turbo-loop-peeling",
    "--max-inlined-bytecode-size-cumulative=920 --turbo-loop-peeling",
  );
  // The young generation reaches its full size at once, and the old one at most doubles between collections.
  setOnNode20(
    "--semi-space-growth-factor=16 --heap-growing-percent=100",
    "--semi-space-growth-factor=2 --heap-growing-percent=0",
  );
}

/** Each of a scan's workers optimises the same functions again, on threads that compete with the other workers. */
export function tuneForWorkers(workers: number): void {
  setOnNode20("--interrupt-budget=400000 --always-sparkplug", "--interrupt-budget=67584 --no-always-sparkplug");
  // With a thread on every core, the garbage collector's helpers only get in their way.
  if (workers >= availableParallelism()) setFlagsFromString("--no-parallel-scavenge");
}

/** Later versions have other flags and defaults, and V8 complains of a flag that it does not know. */
function setOnNode20(flags: string, before: string): () => void {
  return process.versions.node.startsWith("20.") ? set(flags, before) : () => {};
}

/** Gives what undoes it. Bytecode is saved at the exit, and V8 accepts it only under the flags that made it. */
function set(flags: string, before: string): () => void {
  const undo = (): void => setFlagsFromString(before);
  setFlagsFromString(flags);
  process.prependOnceListener("exit", undo);
  return undo;
}
