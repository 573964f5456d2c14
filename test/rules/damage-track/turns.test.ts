import { expect, test } from 'vitest';
import { damageTrack } from '../../../src/rules/damage-track';
import { fight, sheetOf } from '../../support/damage-track';
import { ahead } from '../../support/table';

const [ANN, BO] = ['ann', 'bo'].map((id) => ({ id, role: 'player', name: id, ownDice: false }));

/** A tank that Ann drives, and whose guns are Bo's. */
function shared() {
  const game = fight([
    ['tank', 'tank', 0, { speed: 20 }],
    ['car', 'car', 40],
  ]);
  game.seats.push(ANN, BO);
  const unit = game.unit('tank');
  const [driver] = damageTrack.crew.crewSlotsOf(unit);
  const sheet = damageTrack.crew.seated(unit, (place) => (place === driver.id ? ANN.id : BO.id));
  game.state.apply([{ kind: 'unit', id: 'tank', after: { ...unit, sheet, owners: [ANN.id, BO.id] } }]);
  return game;
}

const act = (offer, choice = { kind: 'none' }) => ({ type: 'act', unit: 'tank', offer, choice });

test('initiative is Agility × 4 + d20, and a latecomer rolls its own', () => {
  const game = fight([
    ['slow', 'car'],
    ['quick', 'rifleman', 20, { agility: 5 }],
  ]);
  game.run({ type: 'fight', on: false }).run({ type: 'fight', on: true }).rollEach([3], [10]);
  expect(['quick', 'slow'].map((id) => sheetOf(game, id).turn.initiative)).toEqual([23, 22]);
  game.run({ type: 'add', template: 'truck', side: 'foe', at: { x: 50, y: 50, heading: 0 }, hidden: false }).roll(20);
  expect(game.state.fight.order.map((id) => game.unit(id).name)).toEqual(['Supply truck', 'quick', 'slow']);
});

test('the driver moves and the gunner fires, and neither does the other’s job', () => {
  const game = shared();
  const [drive, shot] = [
    game.moveCommand('tank', 'drive', 'safe', ahead(8)),
    act('attack', { kind: 'target', target: '0 car' }),
  ];
  expect([game.attempt(drive, BO), game.attempt(shot, ANN)]).toEqual(Array(2).fill('That is another player’s to do.'));
  expect([game.attempt(drive, ANN), game.attempt(shot, BO)]).toEqual([undefined, undefined]);
});

test('a shared vehicle coasts when its driver finishes, and its turn ends when both have', () => {
  const game = shared().run(act(`end-turn ${ANN.id}`), ANN);
  expect([game.stance('tank').r, game.state.fight.active]).toEqual([190, 'tank']);
  game.run(act(`end-turn ${BO.id}`), BO);
  expect([game.stance('tank').r, game.state.fight.active]).toEqual([190, 'car']);
});

test('the driver may still move after the gunner has finished', () => {
  const game = shared().run(act(`end-turn ${BO.id}`), BO);
  expect([game.offer('tank', 'drive').refusal, game.offer('tank', 'attack').refusal]).toEqual([
    undefined,
    'Turn ended',
  ]);
});
