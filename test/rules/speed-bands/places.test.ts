import { expect, test } from 'vitest';
import { crewSlotsOf, seated } from '../../../src/rules/kit/crew';
import { PASSENGER } from '../../../src/rules/speed-bands/sheet/person';
import { fight } from '../../support/speed-bands';

const tankGame = () => fight({ units: [{ id: 'tank' }, { id: 'foe', q: 120 }] });
const ownersWith = (holderOf) => seated(tankGame().unit('tank'), holderOf).crew.map(({ owner }) => owner);

test('a crew is shared out only when it has more than one holder, counting the GM', () => {
  expect(ownersWith(() => 'one')).toEqual([null, null, null]);
  expect(ownersWith((place) => (place === 'tank/1' ? 'one' : null))).toEqual([null, 'one', null]);
});

test('someone whose turn is over gets no second one by leaving a wreck', () => {
  const game = tankGame().act('tank', 'end-turn').edit('tank', 'harm.destroyed', true).act('tank', '1 leave');
  expect(game.state.fight.done).toContain('tank out 1');
});

test('a place follows its person out of the vehicle, and is not given to a newcomer', () => {
  const game = tankGame();
  const tank = game.unit('tank');
  game.state.apply([{ kind: 'unit', id: 'tank', after: { ...tank, sheet: seated(tank, () => null) } }]);
  game.act('tank', '2 leave');
  game.edit('tank', 'crew', [...game.unit('tank').sheet.crew, PASSENGER]);
  expect(crewSlotsOf(game.unit('tank out 1'))).toEqual([{ id: 'tank/2', unit: 'tank out 1', member: null }]);
  expect(crewSlotsOf(game.unit('tank')).map(({ id }) => id === 'tank/2')).toEqual([false, false, false]);
});
