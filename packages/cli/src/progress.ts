/** Tells someone at a terminal what a long wait is for. */
import { counted } from "@k8slog/report/wording";
import { showStatus } from "./output.ts";

const TICK_MS = 200;
const SHOW_AFTER_MS = 600;
const QUIET_AFTER_MS = 2000;
const QUIET_HINT = "Waiting for input. Ctrl-C gives the report so far; --follow reports live.";

export interface Progress {
  onProgress: (progress: { source: string; lines: number }) => void;
  stop: () => void;
}

export function showProgress(readsPipe: boolean): Progress {
  const started = Date.now();
  let heard = started;
  let status = "";
  const timer = setInterval(() => {
    const now = Date.now();
    if (readsPipe && now - heard > QUIET_AFTER_MS) showStatus(QUIET_HINT);
    else if (now - started > SHOW_AFTER_MS) showStatus(status);
  }, TICK_MS).unref();
  return {
    onProgress({ source, lines }): void {
      heard = Date.now();
      status = `Read ${counted(lines, "line")}${source === "-" ? "" : `, now in ${source}`}`;
    },
    stop(): void {
      clearInterval(timer);
      showStatus("");
    },
  };
}
