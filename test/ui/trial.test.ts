import { expect, test } from 'vitest';
import { snapshotOf } from '../../src/engine/commands/encounters/rewind';
import { State } from '../../src/engine/store/state';
import { candidatesOf } from '../../src/ui/backstage/travellers';
import { openingOf } from '../../src/ui/simulate/trial';
import { fight } from '../support/speed-bands';

/** An encounter that two of the party have left. */
function left() {
  const units = [
    { id: 'tank', side: 'party' },
    { id: 'bike', side: 'party', r: 10 },
    { id: 'foe', side: 'foe', r: 20 },
  ];
  const game = fight({ units });
  const records = snapshotOf(game.state).map((put) =>
    put.kind === 'unit' && put.id !== 'foe' ? { ...put, after: { ...put.after, away: true } } : put,
  );
  return { game, records, open: (travellers) => openingOf(game.ruleset, { records, travellers, runs: 1, seed: 1 }) };
}

test('a trial backstage has those who come along, and none who are away', () => {
  const { game, open } = left();
  const opening = new State(open([{ ...game.unit('tank'), name: 'Dented' }]));
  expect(opening.all('unit').map(({ id }) => id)).toEqual(['foe', 'tank']);
  expect(opening.get('unit', 'tank').name).toBe('Dented');
  expect(opening.fight.order).not.toContain('bike');
  expect(open([])).toEqual({ refused: 'There is no party on the map.' });
});

test('the party is ticked even off the map, and a foe is warned of its copy', () => {
  const { game, records } = left();
  const units = [{ ...game.unit('tank'), present: false }, game.unit('foe')];
  expect(candidatesOf(new State(records), game.ruleset, units)).toMatchObject([
    { ticked: true, state: expect.stringContaining('off the map') },
    { ticked: false, state: expect.stringContaining('would replace its copy') },
  ]);
});
