/** Remembers answers by key. When full it starts afresh, which costs less than keeping them in order of use. */
export function memo<Value>(maxEntries: number): (key: string, work: () => Value) => Value {
  const known = new Map<string, Value>();
  return (key, work) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= maxEntries) known.clear();
      value = work();
      known.set(key, value);
    }
    return value;
  };
}

/** What a map holds for a key, which is made on first use. */
export function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}
