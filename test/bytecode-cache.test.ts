import {
  chmodSync,
  chownSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { CLI, ROOT, run, scratchFolder } from "./command.ts";
import { BAD_CONFIG, BAD_CONFIG_ID } from "./lines.ts";

/** As another Node than the build's finds it. */
const installation = mkdtempSync(join(tmpdir(), "k8slog-test-"));
cpSync(join(ROOT, "dist"), installation, { recursive: true, filter: (path) => !path.endsWith(".bytecode") });
afterAll(() => rmSync(installation, { recursive: true }));

async function explainWith(caches: string, cli = join(installation, "cli.cjs")): Promise<void> {
  const outcome = await run(process.execPath, [cli, "explain"], { input: BAD_CONFIG, env: { XDG_CACHE_HOME: caches } });
  expect(outcome).toEqual({ status: 0, stdout: expect.stringContaining(BAD_CONFIG_ID), stderr: "" });
}

async function warmCache(): Promise<{ caches: string; file: string }> {
  const caches = scratchFolder();
  await explainWith(caches);
  return { caches, file: join(caches, "k8slog", readdirSync(join(caches, "k8slog"))[0]) };
}

/** A file that is used stays, and one that is refused is replaced. */
async function isUsed(caches: string, file: string): Promise<boolean> {
  const { ino } = statSync(file);
  await explainWith(caches);
  return statSync(file).ino === ino;
}

test("the cache is the user's alone, is used, and is not in the installation", async () => {
  const { caches, file } = await warmCache();
  expect([join(caches, "k8slog"), file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  expect(await isUsed(caches, file)).toBe(true);
  expect(readdirSync(installation).join()).not.toContain("bytecode");
});

test("the Node that built the command needs no cache", async () => {
  const caches = scratchFolder();
  await explainWith(caches, CLI);
  expect(readdirSync(caches)).toEqual([]);
});

test.skipIf(!existsSync("/proc/self"))("a folder that cannot be made is done without", () => explainWith("/proc/none"));

test.each([
  ["overwritten in the middle", (saved: Buffer) => saved.fill(0xa5, 5000, 200_000)],
  ["cut", (saved: Buffer) => saved.subarray(0, 100_000)],
  ["empty", () => ""],
])("a file that is %s is replaced", async (_, damage) => {
  const { caches, file } = await warmCache();
  writeFileSync(file, damage(readFileSync(file)));
  expect([await isUsed(caches, file), await isUsed(caches, file)]).toEqual([false, true]);
});

test("a file that others may write to is not run, and nothing is saved in such a folder", async () => {
  const { caches, file } = await warmCache();
  chmodSync(file, 0o666);
  expect(await isUsed(caches, file)).toBe(false);

  const shared = join(scratchFolder(), "k8slog");
  mkdirSync(shared);
  chmodSync(shared, 0o777);
  await explainWith(join(shared, ".."));
  expect(readdirSync(shared)).toEqual([]);
});

test.skipIf(process.getuid?.() !== 0)("root runs no other user's file, and leaves none in their folder", async () => {
  const { caches, file } = await warmCache();
  chownSync(file, 1000, 1000);
  expect(await isUsed(caches, file)).toBe(false);

  const theirs = scratchFolder();
  chownSync(theirs, 1000, 1000);
  await explainWith(theirs);
  expect(readdirSync(theirs)).toEqual([]);
});

test("the files of other versions do not pile up", async () => {
  const folder = join(scratchFolder(), "k8slog");
  mkdirSync(folder, { mode: 0o700 });
  for (let version = 0; version < 20; version += 1) writeFileSync(join(folder, `${version}.bytecode`), "");
  await explainWith(join(folder, ".."));
  expect(readdirSync(folder)).toHaveLength(8);
});
