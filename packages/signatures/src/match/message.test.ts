import { readErrorChain } from "@k8slog/parse";
import { expect, it } from "vitest";
import { ErrorReader } from "./message.ts";

it.each(["10.0.0.9", "[fd00::9]"])(
  "reads the errors of any number of connections from %s, each with its port",
  (client) => {
    const errors = new ErrorReader();
    const from = (port: number) => `write tcp 10.0.0.1:8443->${client}:${port}: write: connection reset by peer`;
    for (let port = 32_768; port < 61_000; port += 1) errors.read(from(port));
    const { peer, leaf } = readErrorChain(from(61_000)) ?? {};
    expect(peer?.port).toBe(61_000);
    expect(errors.read(from(61_000))).toMatchObject({ peer, leaf });
    expect(errors.cutCorners).toBe(false);
  },
);
