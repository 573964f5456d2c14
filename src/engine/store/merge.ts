const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const isRecord = (value: unknown): value is Record<string, unknown> => value instanceof Object && !Array.isArray(value);

/** `left`, with whatever differs between `before` and `after` laid over it. */
export function withChanges(left: unknown, before: unknown, after: unknown): unknown {
  if (same(before, after)) return left;
  if (Array.isArray(left) && Array.isArray(before) && Array.isArray(after) && left.length === before.length) {
    const unmatched = new Set(before.keys());
    // People get in and out, so an item is known by its name before its place.
    return after.map((item, place) => {
      const isNamesake = (each: number): boolean =>
        isRecord(item) && 'name' in item && item.name === before[each]?.name;
      const was = [place, ...unmatched].find((each) => unmatched.has(each) && isNamesake(each));
      const match = was ?? (before.length === after.length ? place : -1);
      return unmatched.delete(match) ? withChanges(left[match], before[match], item) : item;
    });
  }
  if (!isRecord(left) || !isRecord(before) || !isRecord(after) || before.kind !== after.kind) return after;
  const fields = Object.keys({ ...left, ...after }).map((key) => [
    key,
    withChanges(left[key], before[key], after[key]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
