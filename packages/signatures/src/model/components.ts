/** Tells which component a name, or a writer's behaviour, belongs to. */
import { remembered } from "@k8slog/parse/message/memo";
import { model } from "../generated/model.ts";

const components = Object.entries(model.components);
/** Packagers put these before a component's own name. */
const PACKAGING = /^(?:snap\.)?(?:microk8s\.daemon-|k8s_|k8s\.|\()?/;
const GROUPS = components.map((_, index) => `component${index}`);
/** A pod's name goes on after the component's, with its node or a generated suffix. */
const NAMES = new RegExp(
  `^(?:${components.map(([, { names }], index) => `(?<${GROUPS[index]}>${names})`).join("|")})(?:$|[-_.@])`,
);
const WRAPPERS = new RegExp(`^(?:${model.wrappers})$`);
const withClues = components
  .map(([name, { clues, counterClues, relayed }]) => ({ name, clues, counterClues, relayed }))
  .filter(({ clues, relayed }) => clues.length + relayed.length > 0);
const byFile = new Map(components.flatMap(([name, { files }]) => files.map((file) => [file, name] as const)));

/** `name` is a unit, program, file, container or pod name. */
export function componentNamed(name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  const bare = name.slice(name.lastIndexOf("/") + 1).replace(PACKAGING, "");
  return NAMES.test(bare) ? whichComponent(bare) : undefined;
}

const whichComponent = remembered((bare) => {
  const groups = NAMES.exec(bare)?.groups;
  return groups && components.find((_, index) => groups[GROUPS[index] as string] !== undefined)?.[0];
});

export function componentOfPod(name: string | undefined, namespace: string | undefined): string | undefined {
  const component = componentNamed(name);
  if (component === undefined || runsOnHost(component)) return undefined;
  const namespaces = model.components[component]?.namespaces ?? [];
  return namespace === undefined || namespaces.length === 0 || namespaces.includes(namespace) ? component : undefined;
}

export function runsOnHost(component: string | undefined): boolean {
  return component !== undefined && model.components[component]?.onHost === true;
}

/** `caller` is a klog header's `file.go:line`. */
export function componentOfCaller(caller: string): string | undefined {
  return byFile.get(caller.slice(caller.lastIndexOf("/") + 1, caller.lastIndexOf(":")));
}

/** `phrases` are the model's clues that one writer has printed. */
export function componentOfClues(phrases: ReadonlySet<string>): string | undefined {
  if (phrases.size === 0) return undefined;
  const printed = (clue: string): boolean => phrases.has(clue);
  return withClues.find(({ clues, counterClues }) => clues.some(printed) && !counterClues.some(printed))?.name;
}

export function componentRelayed(phrases: readonly string[]): string | undefined {
  if (phrases.length === 0) return undefined;
  return withClues.find(({ relayed }) => relayed.some((phrase) => phrases.includes(phrase)))?.name;
}

export function cluePhrases(): string[] {
  return components.flatMap(([, { clues, counterClues }]) => [...clues, ...counterClues]);
}

/** What components say when they are ready, and what others pass on from them. */
export function statePhrases(): string[] {
  return components.flatMap(([, { ready, relayed }]) => [...ready, ...relayed]);
}

export function providedBy(component: string | undefined): string | undefined {
  return component === undefined ? undefined : model.components[component]?.provides;
}

export function isOrEmbeds(component: string | undefined, wanted: string): boolean {
  return (
    component === wanted || (component !== undefined && model.components[component]?.embeds.includes(wanted) === true)
  );
}

export function quotesOthers(component: string): boolean {
  return model.components[component]?.quotes === true;
}

/** Whether a program's name says nothing of who wrote the lines beneath it. */
export function isWrapper(program: string): boolean {
  return WRAPPERS.test(program.slice(program.lastIndexOf("/") + 1));
}

export function readyPhrases(component: string | undefined): readonly string[] {
  return (component === undefined ? undefined : model.components[component]?.ready) ?? [];
}

/** Whether its clues are things that other programs do too. */
export function hasLookAlikes(component: string | undefined): boolean {
  return component !== undefined && Boolean(model.components[component]?.counterClues.length);
}
