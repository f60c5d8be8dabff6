/** Works something out once for each of the signatures' own texts or parts. These have no bound, so they are not for input. */

interface Kept<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

export function perText<Value>(make: (text: string) => Value): (text: string) => Value {
  return keptIn(new Map(), make);
}

/** It lasts as long as the part does. */
export function perPart<Part extends object, Value>(make: (part: Part) => Value): (part: Part) => Value {
  return keptIn(new WeakMap(), make);
}

function keptIn<Key, Value>(known: Kept<Key, Value>, make: (key: Key) => Value): (key: Key) => Value {
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = make(key);
      known.set(key, value);
    }
    return value;
  };
}
