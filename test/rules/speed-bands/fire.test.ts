import { expect, test } from 'vitest';
import { crewOf, fight, person, sheetOf } from '../../support/speed-bands';

// A battletank, with Toughness Bonus 6.
function burning(x, changes = {}, state = {}) {
  const crew = [person('Driver', 'operator', { state })];
  return fight({ units: [{ id: 'tank', sheet: { harm: { burning: x }, crew, ...changes } }] }).typeDice();
}
const endRound = (game) => game.act('tank', 'end-turn');
const sheet = (game) => sheetOf(game, 'tank');

test('at the end of a round, a d10 over X only raises X', () => {
  const game = endRound(burning(1)).roll(2);
  expect([sheet(game), game.prompt]).toMatchObject([{ lost: 0, harm: { burning: 2, fireDamage: false } }, undefined]);
});

test('at or under X, the Hull takes 1d10 ignoring AP, and Fire Damage', () => {
  expect(sheet(endRound(burning(3)).roll(3).roll(10).roll(1))).toMatchObject({
    lost: 4,
    harm: { burning: 4, fireDamage: true },
  });
});

test('when it flares, someone aboard tests Agility at −20 or catches fire, even in a wreck', () => {
  const alight = (game) => crewOf(game, 'tank', ({ state }) => state.onFire);
  const flared = (rolled) => endRound(burning(3)).roll(3).roll(1).roll(rolled);
  expect([alight(flared(15)), alight(flared(16))]).toEqual([[false], [true]]);

  const wreck = { id: 'tank', q: 90, sheet: { harm: { burning: 3, destroyed: true } } };
  const game = fight({ units: [{ id: 'other' }, wreck] }).typeDice();
  expect(alight(game.act('other', 'end-turn').roll(3).roll(2).roll(16))).toEqual([false, true, false]);
});

test('a critical from the fire belongs to the round that ended', () => {
  // Hull critical 3 lasts until the end of the next round.
  const game = endRound(burning(1, { lost: 45 }))
    .roll(1)
    .roll(9)
    .roll(1)
    .roll(1);
  expect([sheet(game).harm.shaken, sheet(endRound(game).roll(10)).harm.shaken]).toEqual([1, 0]);
});

test('a Full Action’s Agility test, at the −20 that everyone inside takes, puts it out', () => {
  const after = (rolled) => sheet(burning(2).act('tank', '0 douse').roll(rolled));
  expect([after(15).harm.burning, after(16).harm.burning, after(15).crew[0].turn.halfActions]).toEqual([0, 2, 0]);
});

test('someone on fire takes 1d10 a round, and sets the vehicle alight on a 10', () => {
  const after = (rolled) =>
    endRound(burning(0, {}, { onFire: true }))
      .roll(8)
      .roll(rolled);
  expect(crewOf(after(9), 'tank', ({ lost }) => lost)).toEqual([8 - 3]);
  expect([sheet(after(9)).harm.burning, sheet(after(10)).harm.burning]).toEqual([0, 1]);
});

test('someone on fire sees to that before the vehicle', () => {
  const game = burning(2, {}, { onFire: true }).act('tank', '0 douse').roll(15);
  expect([sheet(game).crew[0].state.onFire, sheet(game).harm.burning]).toEqual([false, 2]);
});

test('a figure on fire is out at 0 Wounds', () => {
  const alight = {
    id: 'alight',
    template: 'rifleman',
    q: 90,
    sheet: { crew: { 0: { lost: 6, state: { onFire: true } } } },
  };
  const game = fight({ units: [{ id: 'tank' }, alight] }).typeDice();
  expect(endRound(game).act('alight', 'end-turn').roll(9).state.fight.order).toEqual(['tank']);
});
