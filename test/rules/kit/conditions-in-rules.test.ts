import { describe, expect, test } from 'vitest';
import { RIFLE } from '../../../src/rules/damage-track/sheet';
import { weaponOf } from '../../../src/rules/segments/sheet/parts';
import { audienceOf } from '../../support/audience';
import { chase, letters, shows } from '../../support/chase';
import { clear, give, heldBy, untilRound } from '../../support/conditions';
import * as track from '../../support/damage-track';
import { duel } from '../../support/segments';
import * as bands from '../../support/speed-bands';
import * as zones from '../../support/zones';

// What a condition's modifier does to each ruleset's rolls, and the GM's words on its weapons and tables.

const TEXT = '<b>Tar</b> covers the glass';
const EXTRA = { text: TEXT, condition: { name: 'Blinded', icon: 'blind', rounds: 2 } };

const house = (game, path, value) => game.run({ type: 'edit', subject: { kind: 'house' }, path, value });

function expectExtra(game, id) {
  expect(game.log().filter((line) => line === `${game.unit(id).name}: ${TEXT}`)).toHaveLength(1);
  expect(heldBy(game, id)).toContain('Blinded 2');
}

describe('speed bands', () => {
  test('a modifier is a term of the odds and of the roll', () => {
    const game = give(bands.range(), 'gun', 'Dazzled', { modifier: -20 });
    const term = { label: 'Dazzled', value: -20 };
    expect(bands.targetIn(game, 'gun', '0.mount0:standard', 'target').terms).toContainEqual(term);
    expect(bands.hit(game).lastSum().terms).toContainEqual(term);
  });

  test('Burning for 2 rounds burns twice, and is out before the next turn', () => {
    const game = untilRound(give(bands.range(), 'gun', 'Burning', { rounds: 2 }), 4);
    expect(game.log().filter((line) => /burns|wears off/.test(line))).toEqual([
      'gun burns (d10: 10, against 1): It grows',
      'gun burns (d10: 10, against 2): It grows',
      'gun: Burning wears off',
    ]);
    expect(bands.sheetOf(game, 'gun').harm.burning).toBe(0);
  });

  test('a fire that is put out leaves no rounds for the next one, which can be cleared too', () => {
    const game = give(bands.range(), 'target', 'On fire', { rounds: 2 });
    game.edit('target', 'harm.burning', 0).edit('target', 'harm.burning', 3);
    expect(heldBy(game, 'target')).toEqual(['Burning']);
    expect(bands.sheetOf(clear(game, 'target', 'Burning'), 'target').harm.burning).toBe(0);
  });

  test('a hit carries the weapon’s words, and a miss does not', () => {
    const armed = () => bands.range({ weapon: { onHit: EXTRA } });
    expectExtra(bands.hit(armed(), 'hull').roll(1), 'target');
    expect(heldBy(bands.attack(armed(), 'gun', '0.mount0:standard', 'target').roll(100), 'target')).toEqual([]);
  });

  test('a hit does not cut short a fire that has no end', () => {
    const onHit = { text: '', condition: { name: 'Burning', icon: 'fire', rounds: 1 } };
    const game = give(bands.range({ weapon: { onHit } }), 'target', 'Burning');
    expect(heldBy(bands.hit(game, 'hull').roll(1), 'target')).toEqual(['Burning']);
  });

  test.each([
    ['hull', 'gas leak', ['Gas leak', 'Blinded 2']],
    ['hull', 'nothing', ['Blinded 2']],
    ['motive', 'unharmed', ['Blinded 2']],
  ])('row 1 of the %s table can be made %s, with the GM’s words', (table, effect, held) => {
    const game = bands.range({ target: { lost: 50 } });
    house(house(game, [table, 0, 'effect'], effect), [table, 0, 'extra'], EXTRA);
    expectExtra(bands.hit(game, table).roll(1), 'target');
    expect([heldBy(game, 'target'), bands.sheetOf(game, 'target').harm.jolted]).toEqual([held, 0]);
  });

  test('only a field that the rules have can be added, and a bad one is named', () => {
    const attempt = (path, value) => bands.range().attempt({ type: 'edit', subject: { kind: 'house' }, path, value });
    expect(attempt(['hull', 10, 'extra'], EXTRA)).toBe('House rules has no such field.');
    expect(attempt(['hull', 0, 'more'], EXTRA)).toBe('House rules has no such field.');
    expect(attempt(['hull', 0, 'extra'], { ...EXTRA, condition: { ...EXTRA.condition, rounds: 0 } })).toMatch(
      /no\. 1, Also, Condition, Rounds must be at least 1\.$/,
    );
  });
});

describe('zones', () => {
  const table = (weapon) => new zones.ZoneTable([zones.shooter(30.5, weapon), zones.foe('truck', 'gun-truck', 50.5)]);

  test('a modifier is a term of the roll', () => {
    const game = give(table(zones.gun(1)), 'shooter', 'Dazzled', { modifier: -20 });
    expect(game.attack('shooter', 'truck').roll(99).lastSum().terms).toContainEqual({ label: 'Dazzled', value: -20 });
  });

  test('a hit, and a row, carry the GM’s words', () => {
    expectExtra(
      table(zones.gun(1, { onHit: EXTRA }))
        .attack('shooter', 'truck')
        .roll(50),
      'truck',
    );
    const game = house(table(zones.gun(10)), ['criticals', 0, 'extra'], EXTRA);
    expectExtra(game.attack('shooter', 'truck').roll(50).roll(1), 'truck');
  });
});

describe('the road chase', () => {
  function riders(onHit?) {
    const weapons = [{ name: 'Gun', class: 'ordinary', damage: 6, critical: 3, range: 'extreme', onHit }];
    const rider = { agility: 3, split: 3, weapons, skills: { ranged: 3 } };
    const units = [
      { id: 'rider', sheet: { rider } },
      { id: 'foe', q: 4, sheet: { vehicle: { armour: 0, hullThreshold: 50 } } },
    ];
    return chase({ units }).typeDice();
  }
  const fire = (game) => game.act('rider', 'attack', { kind: 'target', target: 'personal-0 vehicle foe' });

  test('a modifier adds Setback dice, or Boost dice, and is among the reasons', () => {
    const poolWith = (modifier) => fire(give(riders(), 'rider', 'Dazzled', { modifier })).prompt.question.pool;
    const [plain, worse, better] = [0, -2, 1].map(poolWith);
    expect(letters(worse)).toBe(`${letters(plain)}SS`);
    expect(better.dice.filter((die) => die === 'boost')).toHaveLength(1);
    expect(worse.reasons).toContain('Dazzled: 2 Setback');
    expect(worse.chance).toBeLessThan(plain.chance);
  });

  test('a hit carries the GM’s words, and a row can be rewritten', () => {
    expectExtra(shows(fire(riders(EXTRA)), 'S'), 'foe');
    const game = riders();
    house(game, ['criticals', 0], {
      ...game.state.house.criticals[0],
      name: 'the tank splits',
      strain: 0,
      fire: true,
      extra: EXTRA,
    });
    expectExtra(shows(fire(game), '!').roll(18), 'foe');
    expect(game.log()).toContain('foe takes a critical from Gun: the tank splits: Critical');
    expect(game.unit('foe').sheet.vehicle).toMatchObject({ strain: 0, faults: { fire: true } });
  });
});

describe('segments', () => {
  test('a modifier is dice: a Warden’s 8 become 6', () => {
    const game = give(duel('warden', 'warden', 5), 'us', 'Dazzled', { modifier: -2 });
    expect(game.diceFor('group-1 0 plain')).toBe(6);
    expect(game.fire(0).lastSum().who).toContain('Dazzled −2');
  });

  test('a hit carries the GM’s words', () => {
    const us = { weapons: [{ ...weaponOf('Cannon'), onHit: EXTRA }] };
    expectExtra(duel('warden', 'warden', 5, { us }).fire(3).roll(1), 'them');
  });

  test('the table of injuries can be rewritten', () => {
    const figure = duel('warden', 'warden', 5).ruleset.templates.find(({ art }) => art === 'figure');
    const game = house(duel('warden', figure.id, 5), ['injuries', 0], { effect: 'wounded', extra: EXTRA });
    const amount = game.sheet('them').crew[0].vigour + 1;
    game.run({
      type: 'verb',
      units: ['them'],
      verb: { kind: 'damage', amount, facing: 'front', ignoresArmour: true, cause: 'a mine' },
    });
    expect(game.prompt.question.detail).toBe('1 Wounded, 2 Rattled, 3–4 Concussed, 5–6 Wounded');
    expectExtra(game.roll(1), 'them');
    expect(game.sheet('them').crew[0]).toMatchObject({ wounded: true, rattled: false });
  });
});

describe('the damage track', () => {
  const armed = () =>
    track.fight([
      ['a', 'rifleman', 0, { guns: 20, weapons: [{ ...RIFLE, damage: 0, onHit: EXTRA }] }],
      ['b', 'car', 10, {}],
    ]);

  test('a modifier is a term of the roll', () => {
    const game = track.fire(give(armed(), 'a', 'Dazzled', { modifier: -5 }), 'a', 'b').roll(10);
    expect(game.lastSum().terms).toContainEqual({ label: 'Dazzled', value: -5 });
  });

  test('a hit carries the GM’s words', () => {
    expectExtra(track.fire(armed(), 'a', 'b').roll(10).roll(1), 'b');
  });

  test('so does a lost system, and players are not sent a foe’s before then', () => {
    const game = armed();
    const audience = audienceOf(game);
    const path = ['systems', 0, 'whenLost'];
    game.run({ type: 'edit', subject: { kind: 'sheet', id: 'b' }, path, value: { ...EXTRA, text: 'Sparks' } });
    expect(audience.text()).not.toContain('Sparks');
    track.deal(game, 'b', 'major', 1);
    expect(game.roll(...game.prompt.question.dice).log()).toContain('b: Sparks');
  });
});

test('a stun that the rules count down themselves costs one turn, and its end is in the log', () => {
  const game = bands.untilTurnOf(give(bands.range(), 'target', 'Stunned', { rounds: 1 }), 'target');
  expect(game.offer('target', '0 leave').refusal).toBe('Stunned');
  expect(heldBy(game.act('target', 'end-turn'), 'target')).toEqual([]);
  expect(game.log()).toContain('target: Stunned ends');
});
