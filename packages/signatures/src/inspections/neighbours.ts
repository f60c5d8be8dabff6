/** The services of one namespace, by every spelling that a mistaken address may have in common with one. */
import { append, flatMap } from "@k8slog/cluster";
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";
import { stemOf } from "../calls/environment.ts";

export interface Neighbour {
  service: ObjectState;
  name: string;
  stem: string;
  place: number;
}

export class Neighbours {
  readonly #bySpelling = new Map<string, Neighbour[]>();

  constructor(services: readonly ObjectState[]) {
    for (const [place, service] of services.entries()) {
      const neighbour = { service, name: service.name, stem: stemOf(service.name), place };
      for (const spelling of new Set([neighbour.stem, ...withALetterLess(service.name)]))
        append(this.#bySpelling, spelling, neighbour);
    }
  }

  /** In their order, those that may have one of these stems, be one edit from the name, or be the start of it. */
  like(stems: readonly string[], name = ""): Neighbour[] {
    const starts = Array.from(name, (_, end) => name.slice(0, end + 1));
    const spellings = [...stems, ...starts, ...withALetterLess(name)];
    const found = new Set(flatMap(spellings, (spelling) => this.#bySpelling.get(spelling) ?? []));
    return [...found].sort((a, b) => a.place - b.place);
  }
}

/** With the name itself. Two names that are one edit apart have one of these in common. */
function withALetterLess(name: string): string[] {
  return [name, ...Array.from(name, (_, at) => name.slice(0, at) + name.slice(at + 1))];
}

/** A letter added, dropped or changed, or two swapped. Names that differ in a digit are siblings. */
export function isOneEditApart(a: string, b: string): boolean {
  if (a.length < 5 || Math.abs(a.length - b.length) > 1) return false;
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  if (isDigit(a.charAt(start)) || isDigit(b.charAt(start))) return false;
  const [restA, restB] = [a.slice(start), b.slice(start)];
  const isSwap = restA[0] === restB[1] && restA[1] === restB[0] && restA.slice(2) === restB.slice(2);
  return isSwap || restA.slice(1) === restB.slice(1) || restA.slice(1) === restB || restA === restB.slice(1);
}

function isDigit(character: string): boolean {
  return character >= "0" && character <= "9";
}
