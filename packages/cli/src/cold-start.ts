/** V8 compiles the functions that grow warm, and a paste is explained before that can pay. */
import { setFlagsFromString } from "node:v8";

const LONGEST_HOLD_MS = 100;

/** Holds V8's compilers back for a moment. The function that it gives lets them go sooner. */
export function holdCompilers(): () => void {
  let isHeld = true;
  const release = (): void => {
    if (isHeld) setFlagsFromString("--sparkplug --opt");
    isHeld = false;
  };
  setFlagsFromString("--no-sparkplug --no-opt");
  setTimeout(release, LONGEST_HOLD_MS).unref();
  // Bytecode is saved at the exit, and V8 accepts it only under the flags that made it.
  process.prependOnceListener("exit", release);
  return release;
}

/** Node 20's default. Later versions lack the flag. */
const USUAL_BUDGET = 67_584;

/** What follows reading runs once, through hundreds of functions. Optimising them takes longer than running them. */
export function optimiseLess(): void {
  if (!process.versions.node.startsWith("20.")) return;
  setFlagsFromString(`--interrupt-budget=${8 * USUAL_BUDGET}`);
  process.prependOnceListener("exit", () => setFlagsFromString(`--interrupt-budget=${USUAL_BUDGET}`));
}
