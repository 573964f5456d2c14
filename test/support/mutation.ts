// For the ordeals: `npm test` runs a little of each, and `npm run test:long` a great deal.

// Vitest does not hand `--mode` on to its projects, but npm names the script to everything that it starts.
export const IS_LONG = process.env.npm_lifecycle_event === 'test:long';

/** As long as it takes, in the long run. */
export const PATIENCE = IS_LONG ? 3_600_000 : 120_000;

const NUMBERS = [0, -1, 1, 2, 0.5, 1e-9, 7, 99, 360, 999, 9999, 1e6, -1e6, 2 ** 31, 2 ** 53, 1e300];
const TEXTS = ['', ' ', 'x', '__proto__', 'constructor', 'length', '../..', '\0', '\ud800', '%', '9d999999', '1:1'];
const OTHERS = [undefined, null, true, false, [], {}, [null], [[]], { length: 1e9 }, 'x'.repeat(300)];

/** Every place in a value, as the keys that lead to it. */
export const pathsIn = (value) =>
  value instanceof Object
    ? Object.entries(value).flatMap(([key, inner]) => {
        const step = Array.isArray(value) ? Number(key) : key;
        return [[step], ...pathsIn(inner).map((path) => [step, ...path])];
      })
    : [];

/** Mostly of the same type, so that it gets past the schema and reaches the code behind. */
function inPlaceOf(random, old, words) {
  if (random.int(0, 4) === 0) return structuredClone(random.pick([...NUMBERS, ...TEXTS, ...OTHERS]));
  if (typeof old === 'number') return random.pick([random.pick(NUMBERS), old + random.int(-3, 3), -old, old * 10]);
  if (typeof old === 'string') return random.pick(random.pick([TEXTS, words, words]));
  if (typeof old === 'boolean') return !old;
  if (Array.isArray(old)) return random.pick([[], old.slice(1), old.toReversed(), [...old, ...old]]);
  return random.pick([null, {}, { ...old, [random.pick(TEXTS)]: 1 }]);
}

/** A copy with one value, at any depth, changed or left out. `words` are strings that mean something elsewhere. */
export function mutated(random, value, words = TEXTS) {
  const root = { value: structuredClone(value) };
  const path = random.pick(pathsIn(root));
  const holder = path.slice(0, -1).reduce((outer, key) => outer[key], root);
  holder[path.at(-1)] = inPlaceOf(random, holder[path.at(-1)], words);
  return JSON.parse(JSON.stringify(root)).value ?? null;
}

/** A copy that is cut short, or has a bit flipped, or has a run of bytes overwritten, dropped or repeated. */
export function damagedCopy(random, bytes) {
  const copy = Buffer.from(bytes);
  // Headers matter most, and are at the ends.
  const near = random.int(0, Math.min(60, copy.length - 1));
  const from = random.pick([near, copy.length - 1 - near, random.int(0, copy.length - 1)]);
  const to = Math.min(copy.length, from + random.int(1, 8));
  return random.pick([
    () => copy.subarray(0, from),
    () => copy.fill(copy[from] ^ (1 << random.int(0, 7)), from, from + 1),
    () => copy.fill(random.pick([0, 0x7f, 0xff]), from, to),
    () => Buffer.concat([copy.subarray(0, from), copy.subarray(to)]),
    () => Buffer.concat([copy.subarray(0, to), copy.subarray(from)]),
  ])();
}
