import { expect, test } from 'vitest';
import { rangeTerm } from '../../../src/rules/speed-bands/attack/aim';
import { judge } from '../../../src/rules/speed-bands/d100';
import { at, attack, fight, person, targetIn, wall } from '../../support/speed-bands';

const call = (game, values) =>
  game.act('tank', 'call-test', {
    kind: 'form',
    values: { test: 'operate', who: 'unit', modifier: 0, label: '', secret: false, ...values },
  });
const cruising = (sheet = {}) =>
  fight({ units: [{ id: 'tank', sheet: { ...at('cruising', 10), crew: [person('Driver', 'operator')], ...sheet } }] });

test('a test passes at or under its target, by 1 degree plus the difference of the tens', () => {
  expect([45, 46, 12, 100].map((rolled) => Object.values(judge(45, rolled)))).toEqual([
    [true, 1],
    [false, 1],
    [true, 4],
    [false, 7],
  ]);
});

test('vehicle Agility 40 with Operate +20 tests against 60', () => {
  expect(
    call(cruising({ crew: [person('Driver', 'operator', { skills: { tracked: 20 } })] })).lastSum().total.value,
  ).toBe(60);
});

test('modifiers total at most ±60', () => {
  expect([100, -100].map((modifier) => call(cruising(), { modifier }).lastSum().total.value)).toEqual([100, -20]);
});

test('the GM’s labelled modifier is used by the next roll only, and a standing one by every roll', () => {
  const game = cruising({ modifiers: [{ label: 'Ace', amount: 10, roll: 'operate', once: false }] });
  game.act('tank', 'add-modifier', {
    kind: 'form',
    values: { label: 'Ice', amount: -20, roll: 'any test', once: true },
  });
  expect(call(game).lastSum().terms.slice(1)).toEqual([
    { label: 'Ace', value: 10 },
    { label: 'Ice', value: -20 },
  ]);
  expect(call(game).lastSum().total.value).toBe(50);
});

test('initiative is 1d10 plus the Commander’s Agility Bonus, and a unit added later rolls its own', () => {
  const game = fight({
    units: [
      { id: 'slow', sheet: { crew: { 2: { characteristics: { agility: 29 } } } } },
      { id: 'quick', q: 90, sheet: { crew: { 2: { characteristics: { agility: 55 } } } } },
    ],
  });
  game.typeDice().run({ type: 'fight', on: false }).run({ type: 'fight', on: true }).rollEach([3], [7]);
  expect(game.state.fight).toMatchObject({ round: 1, order: ['slow', 'quick'], active: 'slow' });
  expect(['slow', 'quick'].map((id) => game.unit(id).sheet.turn.initiative)).toEqual([9, 8]);
  game.run({ type: 'add', template: 'bike', side: 'foe', at: { x: 5, y: 5, heading: 0 } }).roll(1);
  expect(game.state.fight.order.map((id) => game.unit(id).name)).toEqual(['slow', 'quick', 'Scout bike']);
});

test('range gives +30 within 2 m, +10 to half, 0 to double, −10 to triple and −30 to four times', () => {
  expect([2, 50, 51, 200, 300, 400, 401].map((metres) => rangeTerm(metres, 100)?.value)).toEqual([
    30,
    10,
    0,
    0,
    -10,
    -30,
    undefined,
  ]);
});

const duel = (features = [], foe = {}) =>
  fight({
    features,
    units: [
      { id: 'tank', sheet: at('fast', 15) },
      { id: 'foe', template: 'pickup', r: 90, sheet: at('maximum', 20), ...foe },
    ],
  }).typeDice();

test('an attack adds both speeds, the size and the range, and damage is less armour after Pen, and TB', () => {
  const game = attack(duel(), 'tank', '1.mount0:standard', 'foe').roll(55);
  game.choose('none').roll(20).roll(1, 2, 3);
  const [toHit, damage] = game.state.all('log').slice(-2);
  expect(toHit.sums[0].total.value).toBe(35 + 10 - 10 - 20 + 30 + 10);
  expect([toHit.verdict.text, damage.sums[0].total.value]).toEqual(['Hit, rear', 6 + 10 - 0 - 4]);
  expect(targetIn(game, 'tank', '1.mount1:standard', 'foe').refusal).toBe('Already attacked');
});

test('a target partly behind something is −20, and one wholly behind cannot be targeted', () => {
  const shot = (from) => targetIn(duel([wall([from, 95], [105, 95])]), 'tank', '1.mount0:standard', 'foe');
  expect([shot(100.45).note, shot(95).refusal]).toEqual(['35% · rear 6 · cover', 'Behind Wall']);
});
