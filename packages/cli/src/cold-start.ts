/** V8 compiles the functions that grow warm, and a paste is explained before that can pay. */
import { setFlagsFromString } from "node:v8";

const LONGEST_HOLD_MS = 100;
const LONGEST_PASTE = { lines: 300, chunks: 2 };

/** Holds V8's compilers back while the input may be a paste. Tell the function that it gives of each chunk's last line. */
export function holdCompilers(): (lines: number) => void {
  let chunks = 0;
  let isHeld = true;
  const release = (): void => {
    if (isHeld) setFlagsFromString("--sparkplug --opt");
    isHeld = false;
  };
  setFlagsFromString("--no-sparkplug --no-opt");
  setTimeout(release, LONGEST_HOLD_MS).unref();
  // Bytecode is saved at the exit, and V8 accepts it only under the flags that made it.
  process.prependOnceListener("exit", release);
  return (lines) => {
    chunks += 1;
    if (lines > LONGEST_PASTE.lines || chunks > LONGEST_PASTE.chunks) release();
  };
}

/** Node 20's default. Later versions lack the flag. */
const USUAL_BUDGET = 67_584;

/** What follows reading runs once, through hundreds of functions. Optimising them takes longer than running them. */
export function optimiseLess(): void {
  if (!process.versions.node.startsWith("20.")) return;
  setFlagsFromString(`--interrupt-budget=${8 * USUAL_BUDGET}`);
  process.prependOnceListener("exit", () => setFlagsFromString(`--interrupt-budget=${USUAL_BUDGET}`));
}
