/** Runs bundles on worker threads. A thread that dies costs only the bundle that it was reading. */
import { once, setMaxListeners } from "node:events";
import { Worker } from "node:worker_threads";
import { censorFor } from "@k8slog/report/censor";
import { UsageError } from "@k8slog/signatures/errors";
import { tuneForWorkers } from "../v8-tuning.ts";
import type { Assignment, Outcome, Reply } from "./worker.ts";

export interface PoolOptions {
  jobs: number;
  signal: AbortSignal;
  /** Called as each bundle finishes, in whatever order. */
  onOutcome(path: string, outcome: Outcome): Promise<void>;
}

const WORKER = new URL("scan-worker.js", import.meta.url);

/** The outcomes in the order of `paths`. After an abort, those that were finished. */
export async function* runPool(paths: string[], assignment: Assignment, options: PoolOptions): AsyncIterable<Outcome> {
  const queue = paths.entries();
  const finished = new Map<number, Outcome>();
  const stop = new AbortController();
  const signal = AbortSignal.any([options.signal, stop.signal]);
  let wake = (): void => {};
  let failure: unknown;
  let running = Math.min(options.jobs, paths.length);

  async function work(): Promise<void> {
    const thread = new Thread(assignment);
    try {
      for (const [index, path] of queue) {
        const outcome = await thread.explain(path, signal);
        await options.onOutcome(path, outcome);
        finished.set(index, outcome);
        wake();
      }
    } catch (error) {
      if (!signal.aborted) failure = error;
      stop.abort();
    } finally {
      thread.end();
      running--;
      wake();
    }
  }

  tuneForWorkers(running);
  setMaxListeners(0, signal);
  for (let count = running; count > 0; count--) void work();
  for (const index of paths.keys()) {
    while (!finished.has(index) && running > 0) await new Promise<void>((resolve) => (wake = resolve));
    if (failure) throw failure;
    const outcome = finished.get(index);
    finished.delete(index);
    if (outcome) yield outcome;
  }
}

class Thread {
  private readonly assignment: Assignment;
  private worker?: Worker;

  constructor(assignment: Assignment) {
    this.assignment = assignment;
  }

  async explain(path: string, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    this.worker ??= new Worker(WORKER, { workerData: this.assignment });
    this.worker.postMessage(path);
    const [reply] = (await once(this.worker, "message", { signal }).catch(async (error) => {
      signal.throwIfAborted();
      this.end();
      const censor = await censorFor(this.assignment.settings.options);
      return [{ bundle: censor({ path, error: `k8slog failed on it: ${error.message}` }), stamp: "" }];
    })) as [Reply];
    if ("usageError" in reply) throw new UsageError(reply.usageError);
    return reply;
  }

  end(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}
