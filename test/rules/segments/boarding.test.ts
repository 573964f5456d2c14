import { describe, expect, test } from 'vitest';
import { segments } from '../../../src/rules/segments';
import { equipmentOf } from '../../../src/rules/segments/sheet/parts';
import { personOf } from '../../../src/rules/segments/sheet/person';
import { dressUp, OWN_LOOKS } from '../../support/boarding';
import { duel, north } from '../../support/segments';
import { PLAYER } from '../../support/table';

const crewOf = (game, id) => game.sheet(id).crew.map(({ name, active }) => (active ? name : `(${name})`));
const hold = (game, place) => game.table.reseat(game.seats, new Map([[place, PLAYER.id]]), () => {});
const play = (game, unit, offer) => game.run({ type: 'act', unit, offer, choice: { kind: 'none' } }, PLAYER);
const friend = (template, them = {}) => duel('trooper', template, 1, { them }).edit('them', 'side', 'party', 'profile');

describe('getting out', () => {
  test('a passenger has a turn later in the round, and active crew have had theirs', () => {
    const game = duel('ferry', 'warden', 5).act('us', 'get-out 2').act('us', 'get-out 1');
    expect(crewOf(game, 'us')).toEqual(['Driver']);
    expect(game.act('us', 'end-turn').act('them', 'end-turn').unit(game.state.fight.active).name).toBe('Medic');
    expect(game.act('us out 1', 'end-turn').state.fight.round).toBe(2);
  });

  test('takes an action, on the ground, in the vehicle’s turn', () => {
    const refusal = (game, id = 'us') => game.offer(id, 'get-out 0').refusal;
    expect(refusal(duel('warden', 'warden', 5).set('us', 'crew.0.turn.spent', 2))).toBe('No action left');
    expect(refusal(duel('kestrel', 'warden', 5))).toBe('It is aloft');
    expect(refusal(duel('warden', 'warden', 5), 'them')).toBe('Not its turn');
  });

  test('is free from a vehicle that has lost its controls', () => {
    const game = duel('warden', 'warden', 5).set('us', 'equipment.0.destroyed', true).act('us', 'get-out 0');
    expect(game.condition('us out 1')).toBe('Unhurt');
  });

  test('moves nobody else into a destroyed control surface', () => {
    const equipment = [{ ...equipmentOf('Cockpit', 1), destroyed: true }, equipmentOf('Cockpit', 2)];
    const game = duel('ferry', 'warden', 5, { us: { equipment, crew: [personOf('A'), personOf('B')] } });
    expect(game.act('us', 'get-out 0').condition('us')).toBe('Damaged');
  });
});

describe('getting in', () => {
  test('takes a free control surface before a passenger’s seat, and needs one or the other', () => {
    expect(crewOf(friend('ferry').act('us', 'get-in them'), 'them')).toEqual(['Driver', 'Gunner', '(Medic)', 'Us']);
    expect(crewOf(friend('runabout').act('us', 'get-in them'), 'them')).toEqual(['Driver', '(Passenger)', '(Us)']);
    expect(friend('warden').offer('us', 'get-in them').refusal).toBe('It is full');
  });

  test('a player keeps their figure as a passenger, and gets it out with what it had', () => {
    const game = friend('runabout').set('us', 'speed', 5);
    hold(game, 'us/0');
    play(play(game, 'us', 'get-in them'), 'them', 'get-out 2');
    const { owners, sheet } = game.unit('them out 1');
    expect([owners, sheet.speed, sheet.weapons.length]).toEqual([[PLAYER.id], 5, 3]);
  });

  test('a player captures an enemy’s vehicle once its crew are down, and it acts from the next round', () => {
    const game = duel('trooper', 'warden', 1);
    hold(game, 'us/0');
    expect(game.offer('us', 'get-in them')).toBeUndefined();
    play(game.set('them', 'crew.0.crushed', true), 'us', 'get-in them');
    expect(game.unit('them')).toMatchObject({ side: 'party', owners: [PLAYER.id] });
    expect(game.unit('them').order).toBeUndefined();
    expect([crewOf(game, 'them'), game.condition('them out 1')]).toEqual([['Us'], 'Down']);
    expect(game.state.fight).toMatchObject({ active: 'them', round: 2 });
  });

  test('a passenger who is still standing holds an enemy’s vehicle', () => {
    const game = duel('trooper', 'runabout', 1).set('them', 'crew.0.crushed', true);
    hold(game, 'us/0');
    expect(play(game, 'us', 'get-in them').log().at(-1)).toBe('Us cannot get in: Someone aboard holds it');
  });
});

test('a player can hold a Base, and moves it only outside a fight', () => {
  const game = duel('outpost', 'warden', 9);
  hold(game, segments.crew.crewSlotsOf(game.unit('us'))[0].id);
  const move = { type: 'place', unit: 'us', at: { ...north(3), heading: 0 } };
  expect(game.attempt(move, PLAYER)).toMatch(/^During a fight/);
  expect(game.run({ type: 'fight', on: false }).run(move, PLAYER).unit('us').pose).toMatchObject(north(3));
});

test('a shared turn ends when the last who had not finished goes down', () => {
  const crew = [personOf('A', { owner: 'ann' }), personOf('B', { owner: 'bo' })];
  const game = duel('bombard', 'warden', 9, { us: { crew } }).act('us', 'end-turn ann');
  expect(game.set('us', 'crew.1.crushed', true).state.fight.active).toBe('them');
});

test('a figure keeps its own picture, colour and notes through a ride', () => {
  const game = dressUp(duel('ferry', 'warden', 5).run({ type: 'fight', on: false }).act('us', 'get-out 2'), 'us out 1');
  expect(game.act('us out 1', 'get-in us').act('us', 'get-out 2').unit('us out 1')).toMatchObject(OWN_LOOKS);
});

describe('posts', () => {
  const parked = () => duel('ferry', 'warden', 5).run({ type: 'fight', on: false });

  test.each([
    [1, 2, 3],
    [3, 2, 1],
    [2, 3, 1],
  ])('a crew that gets out comes back to its own, in the order %i, %i, %i', (...order) => {
    const game = parked().set('us', 'crew.1.lost', 3);
    for (const _ of order) game.act('us', 'get-out 0');
    for (const each of order) game.act(`us out ${each}`, 'get-in us');
    expect(crewOf(game, 'us')).toEqual(['Driver', 'Gunner', '(Medic)']);
    expect(game.sheet('us').crew).toMatchObject([{ lost: 0 }, { lost: 3 }, { segment: 3 }]);
  });

  test('a passenger is offered an empty control surface, for a tactical action', () => {
    const game = duel('ferry', 'warden', 5).act('us', 'take-post 2 0');
    expect(crewOf(game, 'us')).toEqual(['Driver', 'Gunner', 'Medic']);
    expect(game.sheet('us').crew[2].turn.spent).toBe(1);
  });

  test('a passenger changes places with a driver who is down, and not with one who is fit', () => {
    const game = duel('runabout', 'warden', 5);
    expect(game.offer('us', 'take-post 1 0')).toBeUndefined();
    game.set('us', 'crew.0.lost', 16).act('us', 'take-post 1 0');
    expect([crewOf(game, 'us'), game.condition('us')]).toEqual([['(Driver)', 'Passenger'], '1 down']);
  });
});
