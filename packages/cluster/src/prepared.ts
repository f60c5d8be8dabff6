/** Works something out once for each text, or for each part of the signatures or of a cluster. */

interface Kept<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** It has no bound, so it is not for input. */
export function perText<Value>(make: (text: string) => Value): (text: string) => Value {
  return keptIn(new Map(), make);
}

/** What is made lasts as long as its part does, so any object will do. */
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
