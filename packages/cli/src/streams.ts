/** Node's streams for standard output and standard error. Setting one up shows in a paste's time, so that waits for a use. */

const used = new Set<NodeJS.WriteStream>();

export function standard(name: "stdout" | "stderr"): NodeJS.WriteStream {
  const stream = process[name];
  // A failed write is handled in its callback, but its stream would throw without a listener.
  if (!used.has(stream)) used.add(stream.on("error", () => {}));
  return stream;
}

export async function allWritten(): Promise<void> {
  const unwritten = [...used].filter((stream) => stream.writableLength > 0);
  await Promise.all(unwritten.map((stream) => new Promise((resolve) => stream.write("", resolve))));
}
