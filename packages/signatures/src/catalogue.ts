/** The signatures in force: the built-in ones, and the user's own. */
import { builtIn } from "./generated/catalogue.ts";
import { Matcher } from "./match/matcher.ts";
import { type Packed, type Place, pack } from "./pack.ts";
import { Unpacker } from "./packed-list.ts";
import type { Signature } from "./schema.ts";

export class Catalogue {
  private readonly unpacked: Unpacker<Signature>;
  private readonly places: Unpacker<Place>;
  private built: Matcher | undefined;

  constructor(private readonly packed: Packed = builtIn) {
    this.unpacked = new Unpacker(packed.signatures);
    this.places = new Unpacker(packed.places);
  }

  /** In the order of their ids. */
  get signatures(): Signature[] {
    return this.unpacked.all();
  }

  get matcher(): Matcher {
    this.built ??= new Matcher(this.packed.triggers, (place) => this.unpacked.at(place));
    return this.built;
  }

  /** A binary search, since a table of all the names would slow every start. */
  find(idOrAlias: string): Signature | undefined {
    for (let low = 0, high = this.packed.places.ends.length; low < high; ) {
      const middle = (low + high) >> 1;
      const [name, place] = this.places.at(middle);
      if (name === idOrAlias) return this.unpacked.at(place);
      if (name < idOrAlias) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  /** One of `own` with an id that is here already takes that signature's place. */
  with(own: readonly Signature[]): Catalogue {
    const replaced = new Set(own.map(({ id }) => id));
    return new Catalogue(pack([...this.signatures.filter(({ id }) => !replaced.has(id)), ...own]));
  }
}

const standard = new Catalogue();

/** `paths` are files, folders or globs. A mistake in one throws a UsageError. */
export async function loadCatalogue(paths: readonly string[] = []): Promise<Catalogue> {
  if (paths.length === 0) return standard;
  const { readValidSignatures } = await import("./files/read.ts");
  const own = await readValidSignatures(paths);
  return standard.with(own.map((signature) => ({ ...signature, runbook: signature.references[0] })));
}
