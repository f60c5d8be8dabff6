/** Reading is synchronous, so timers and signal handlers need a turn now and then. Otherwise no abort could arrive. */
import { setImmediate } from "node:timers/promises";

const LONGEST_WAIT_MS = 10;
let lastTurn = Number.NEGATIVE_INFINITY;

/** A turn for each of a bundle's small files would take longer than reading them. */
export function turnIfDue(): Promise<void> | undefined {
  const now = process.uptime() * 1000;
  if (now - lastTurn < LONGEST_WAIT_MS) return undefined;
  lastTurn = now;
  return setImmediate();
}
