import { describe, expect, test } from 'vitest';
import { overlap } from '../../../../src/geometry/polygon';
import { outlineAt } from '../../../../src/geometry/pose';
import { outlineOf } from '../../../../src/world/feature';
import { building } from '../../../../src/world/scenery';
import { boardOn } from '../../../support/board';
import { dressUp, OWN_LOOKS } from '../../../support/boarding';
import { PLAYER } from '../../../support/table';
import { foe, street, unit, ZoneTable } from '../../../support/zones';

const reach = (game, id) =>
  game
    .offer(id, 'move')
    .input.regions.flatMap(({ label, refusal, extra }) => (refusal ? [] : extra ? `${extra} ${label}` : label))
    .join(' ');
const car = (more = {}) => unit('car', 'gun-truck', 10.5, more);

test.each([
  ['slow', 'A Run B'],
  ['normal', 'A B Run C'],
  ['fast', 'A B C Run D'],
  ['swift', 'A B C D Run E'],
])('at %s, a Move reaches %s', (speed, expected) => {
  expect(reach(new ZoneTable([car({ speed })]), 'car')).toBe(expected);
});

test('driving needs no test, and a Run takes the driver’s Action but not the gunner’s', () => {
  const game = new ZoneTable([car()]).go('car', 70.5);
  expect(game.log().at(-1)).toBe('car runs 3 zones to D');
  expect(game.sheet('car').crew.map(({ acted }) => acted)).toEqual([true, false]);
  expect(game.attempt(game.goCommand('car', 75.5))).toBe('Move spent');
});

test('a driver who has acted cannot Run', () => {
  const game = new ZoneTable([car()]).act('car', 'evade');
  expect(game.attempt(game.goCommand('car', 70.5))).toBe('Too far: D is 3 zones away, and the most is 2.');
});

test.each([
  ['gun-truck', { vehicles: 'medium' }, 'A'],
  ['sump-buggy', { vehicles: 'medium' }, 'A B C D Run E'],
  ['warden', { vehicles: 'none' }, 'A B Run C'],
  ['warden', { foot: false }, 'A'],
  ['spire-skiff', { vehicles: 'none' }, 'A B C D Run E'],
  ['spire-skiff', { flyers: false }, 'A'],
])('a %s, when B is %o, reaches %s', (template, B, expected) => {
  expect(reach(new ZoneTable([unit('it', template, 10.5)], street({ B })), 'it')).toBe(expected);
});

test.each(['square', 'flat-hex', 'pointy-hex'])('a %s map with no zones is played in automatic squares', (grid) => {
  const game = new ZoneTable([car()], [], grid);
  expect(reach(game, 'car')).toBe('A1 B1 C1 Run D1');
  expect(game.go('car', 50).log().at(-1)).toBe('car moves 2 zones to C1');
});

test('a move is shown going round a building, and cannot end on it', () => {
  const house = { id: 'house', ...building('flat', [24, 5, 10, 15]) };
  const game = new ZoneTable([car()], [...street(), house]);
  expect(game.attempt(game.goCommand('car', 30.5))).toBe('There is no room for car there.');
  const [{ poses }] = game.go('car', 50.5).applied.at(-1).events;
  expect(poses.at(-1)).toMatchObject({ x: 50.5, y: 10.5 });
  expect(poses.filter((pose) => overlap(outlineAt({ length: 1.5, width: 1.5 }, pose), outlineOf(house)))).toEqual([]);
  expect(poses.length).toBeGreaterThan(20);
});

test('a hidden enemy interrupts a player’s move, and is revealed', () => {
  const game = new ZoneTable([car(), { ...foe('lurker', 'slag-hauler', 40.5), hidden: true }]);
  game.state.apply([{ kind: 'unit', id: 'car', after: { ...game.unit('car'), owners: [PLAYER.id] } }]);
  game.run(game.goCommand('car', 40.5), PLAYER);
  expect(game.unit('lurker').hidden).toBe(false);
  expect(game.log()).toContain('car moves 1 zone to B: Stopped short');
});

describe('people', () => {
  const carrier = (more = {}) => new ZoneTable([unit('car', 'riot-carrier', 10.5, more), foe('thug', 'ganger', 110.5)]);

  test('get out with their Action, can still Move that round, and get in again', () => {
    const game = carrier().act('car', 'get-out 2').end();
    expect(game.state.fight.active).toBe('car out 1');
    expect([game.offer('car out 1', 'attack').refusal, reach(game, 'car out 1')]).toEqual(['Action spent', 'A B']);
    game.end().end().end().act('car out 1', 'get-in car');
    expect(game.sheet('car').crew.map(({ name }) => name)).toEqual(['Driver', 'Gunner', 'Trooper']);
    expect(game.unit('car out 1')).toBeUndefined();
  });

  test('keep their own picture, colour and notes through a ride', () => {
    const game = dressUp(carrier().run({ type: 'fight', on: false }).act('car', 'get-out 2'), 'car out 1');
    expect(game.act('car out 1', 'get-in car').act('car', 'get-out 2').unit('car out 1')).toMatchObject(OWN_LOOKS);
  });

  test('change seats with the driver by taking the wheel', () => {
    const game = carrier().act('car', 'take-wheel 1');
    expect(game.sheet('car').crew.map(({ seat }) => seat)).toEqual([2, 1, 0]);
  });

  test('leave the map after a warning, and are then out of the fight', () => {
    const game = carrier();
    expect(game.offer('car', 'leave').warning).toBe('car will leave the map, and the fight.');
    expect(game.act('car', 'leave').state.fight.order).toEqual(['thug']);
  });

  test('cannot get into a full vehicle', () => {
    const game = new ZoneTable([unit('man', 'warden', 10.5, { y: 12.5 }), unit('walker', 'picket-walker', 10.5)]);
    expect(game.offer('man', 'get-in walker').refusal).toBe('It is full');
  });

  test('in one crew can be different players’, and the turn ends when both have finished', () => {
    const game = carrier({ crew: [{ owner: 'ann' }, { owner: 'bo' }, { owner: 'bo' }] });
    expect([game.offer('car', 'move').owner, game.offer('car', 'attack').input.attackModes[0].owner]).toEqual([
      'ann',
      'bo',
    ]);
    expect(game.act('car', 'end-turn ann').state.fight.active).toBe('car');
    expect(game.act('car', 'end-turn bo').state.fight.active).toBe('thug');
  });
});

describe('on the board', () => {
  const open = () => {
    const game = new ZoneTable([car(), foe('thug', 'ganger', 50.5)]);
    return { game, ...boardOn(game) };
  };

  test('tapping plans what dragging does, and the ghost can be turned', async () => {
    const { game, board, drag, tap } = open();
    drag({ x: 10.5, y: 10.5 }, { x: 30.4, y: 5.6 });
    const { choice } = board.plan.destination.move.value;
    board.escape();
    tap({ x: 10.5, y: 10.5 });
    tap({ x: 30.4, y: 5.6 });
    expect(board.plan.destination.move.value.choice).toEqual(choice);
    board.tools.drive.turn(1);
    await board.plan.confirm();
    expect(game.unit('car').pose).toMatchObject({ x: 30.5, y: 5.5, heading: 135 });
  });

  test('a drag out of reach stops at the last zone, and says why', () => {
    const { board, drag } = open();
    drag({ x: 10.5, y: 10.5 }, { x: 90, y: 4 });
    expect(board.plan.destination.move.value.region.label).toBe('D');
    expect(board.plan.destination.miss.value).toMatch(/^Too far: E/);
  });

  test('a drag onto an enemy plans a Ram', async () => {
    const { game, board, drag } = open();
    drag({ x: 10.5, y: 10.5 }, { x: 50.5, y: 10.5 });
    await board.plan.confirm();
    expect(game.asked).toBe('car: Ram');
  });
});
