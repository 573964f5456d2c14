import { FACINGS } from '../../src/world/facing';

/** Something that a GM might do to a unit, whatever is going on. The table may refuse it. */
export function improvisation(random, state, id) {
  const { pose } = state.get('unit', id);
  const verb = (verb, more = {}) => ({ type: 'verb', units: [id], verb, ...more });
  const turn = (change) => ({ type: 'turn', change });
  const damage = {
    kind: 'damage',
    amount: random.int(1, 12),
    facing: random.pick(FACINGS),
    ignoresArmour: random.int(0, 1) === 1,
    cause: 'a mine',
  };
  const name = random.pick(['Burning', 'Rattled']);
  const at = { x: pose.x + random.int(-4, 4), y: pose.y + random.int(-4, 4), heading: pose.heading };
  return random.pick([
    verb(damage),
    verb(damage, { dice: '2d6!' }),
    verb({ kind: 'heal', amount: 5 }),
    verb({ kind: 'set-speed', cells: random.int(0, 8) }),
    verb({ kind: random.pick(['test-control', 'lose-control']), cause: 'ice' }),
    verb({ kind: 'set-condition', condition: { name, icon: 'fire', modifier: -1, rounds: random.int(1, 2) } }),
    verb({ kind: 'clear-condition', name }),
    { type: 'shove', unit: id, way: random.int(0, 5), steps: random.int(1, 3) },
    { type: 'place-group', places: [{ unit: id, at }] },
    { type: 'duplicate', units: [id], ids: [`copy-${random.int(0, 1e9)}`] },
    ...['act-now', 'delay', 'skip', 'unskip', 'free-move'].map((kind) => turn({ kind, unit: id })),
    turn({ kind: 'reorder', unit: id, after: random.pick([null, ...state.fight.order]) }),
  ]);
}
