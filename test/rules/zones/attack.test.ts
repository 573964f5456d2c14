import { describe, expect, test } from 'vitest';
import { foe, gun, shooter, street, unit, ZoneTable } from '../../support/zones';

const carrier = (more = {}) => foe('tank', 'riot-carrier', 30.5, more);

describe('against armour 12/8', () => {
  test.each([
    [11, 'front', 270, null],
    [12, 'front', 270, null],
    [13, 'front', 270, 1],
    [11, 'rear', 90, 3],
    [11, 'left', 0, 3],
  ])('damage %i on the %s', (damage, facing, heading, bonus) => {
    const game = new ZoneTable([shooter(10.5, gun(damage)), carrier({ heading })]).attack('shooter', 'tank').roll(50);
    expect(game.log().at(-1)).toBe(`tank is struck on the ${facing}: ${bonus ? 'Penetrated' : 'Armour holds'}`);
    if (bonus) expect(game.roll(4).lastSum().total.value).toBe(4 + bonus);
    else expect(game.prompt).toBeUndefined();
  });

  test('SL and Penetrating both count', () => {
    const game = new ZoneTable([shooter(10.5, gun(9, { penetration: 2 })), carrier()])
      .attack('shooter', 'tank')
      .roll(21);
    expect(game.lastSum().total.value).toBe(9 + 3 - (12 - 2));
  });

  test('the GM decides an attack from exactly between front and side', () => {
    const game = new ZoneTable([shooter(24.5, gun(11), { y: 4.5 }), carrier()]).attack('shooter', 'tank').roll(50);
    expect(game.prompt).toMatchObject({ unit: null, question: { title: 'Where is tank hit?' } });
    expect(game.choose('right').asked).toBe('tank: critical hit');
  });

  test('the GM can overrule the facing, for one attack', () => {
    const game = new ZoneTable([shooter(10.5, gun(11)), carrier()]);
    game
      .act('tank', 'rule-facing', { kind: 'form', values: { nextHit: 'side' } })
      .attack('shooter', 'tank')
      .roll(50);
    expect(game.lastSum().total.value).toBe(3);
    expect(game.sheet('tank').harm.nextHit).toBe('as it lies');
  });

  test('the preview gives the chance of a hit and of a critical', () => {
    // Damage 11 needs 2 SL, which is a roll of 39 or less.
    const game = new ZoneTable([shooter(10.5, gun(11)), carrier()]);
    expect(game.target('shooter', 'attack', 'tank').note).toBe('50% hit · 39% crit');
  });
});

describe('melee', () => {
  const axe = gun(10, { range: 'melee' });

  test('against a vehicle is not opposed', () => {
    const game = new ZoneTable([shooter(26.5, axe), carrier()]).attack('shooter', 'tank').roll(35);
    expect(game.log().slice(-2)).toEqual([
      'shooter swings Gun at tank: Hit, +1 SL',
      'tank is struck on the front: Armour holds',
    ]);
  });

  test('is opposed by Pilot where the profile says so', () => {
    const game = new ZoneTable([shooter(26.5, axe), carrier({ opposesMelee: true })]).attack('shooter', 'tank');
    expect(game.roll(35).asked).toBe('tank: oppose with pilot');
    expect(game.roll(12).log().at(-1)).toMatch(/Miss$/);
  });

  test('between people adds the difference in SL, and a full tie goes to the GM', () => {
    const duel = () =>
      new ZoneTable([shooter(10.5, gun(4, { range: 'melee' })), foe('thug', 'ganger', 12.5)]).attack('shooter', 'thug');
    expect(duel().roll(28).roll(61).sheet('thug').crew[0].taken).toBe(4 + 2 + 2);
    expect(duel().roll(28).roll(22).choose('shooter').sheet('thug').crew[0].taken).toBe(4);
  });

  test('reaches only 2 m', () => {
    const game = new ZoneTable([shooter(10.5, axe), foe('thug', 'ganger', 13.5)]);
    expect(game.target('shooter', 'attack', 'thug').refusal).toBe('Not within 2 m');
  });
});

describe('shooting at people', () => {
  const armour = { head: 1, arms: 2, legs: 3, body: 4 };

  test.each([
    [41, 'head', 1],
    [42, 'left arm', 2],
    [43, 'right arm', 2],
    [44, 'left leg', 3],
    [45, 'right leg', 3],
    [46, 'body', 4],
    [40, 'body', 4],
  ])('a roll of %i hits the %s', (face, place, worn) => {
    const game = new ZoneTable([shooter(10.5, gun(6)), foe('thug', 'ganger', 30.5, { crew: [{ armour }] })]);
    expect(game.attack('shooter', 'thug').roll(face).log().at(-1)).toBe(
      `thug is hit in the ${place}: ${7 - worn} wounds`,
    );
  });

  test.each([
    ['light', 2],
    ['medium', 4],
    ['heavy', 6],
  ])('%s cover adds %i armour', (cover, adds) => {
    const game = new ZoneTable([shooter(10.5, gun(8)), foe('thug', 'ganger', 30.5)], street({ B: { cover } }));
    expect(game.attack('shooter', 'thug').roll(50).sheet('thug').crew[0].taken).toBe(8 - adds);
  });

  test('Medium range is one zone, two at Disadvantage, and never three', () => {
    const foes = [30.5, 50.5, 70.5].map((x, i) => foe(`at ${i + 1}`, 'ganger', x));
    const game = new ZoneTable([shooter(10.5, gun(8, { range: 'medium' })), ...foes]);
    expect(game.target('shooter', 'attack', 'at 1').note).toBe('50% hit');
    expect(game.target('shooter', 'attack', 'at 3').refusal).toBe('Out of range');
    expect(game.attack('shooter', 'at 2').roll(19).lastSum().rolled).toBe(91);
  });
});

describe('Evasive Manoeuvres', () => {
  const duel = (more = {}) =>
    new ZoneTable([unit('car', 'gun-truck', 10.5, more), shooter(30.5, gun(1), { side: 'foe' })]);

  test('take their SL off a shot before the hit is decided', () => {
    const game = duel().act('car', 'evade').roll(21).end();
    expect(game.sheet('car').turn.evasion).toBe(2);
    expect(game.attack('shooter', 'car').roll(41).log().at(-1)).toBe('shooter fires Gun at car: Miss');
  });

  test('last until the driver’s next turn', () => {
    expect(duel().act('car', 'evade').roll(21).end().end().sheet('car').turn.evasion).toBe(0);
  });

  test('do nothing on a failure', () => {
    expect(duel().act('car', 'evade').roll(80).sheet('car').turn.evasion).toBe(0);
  });

  test.each([
    [25.5, 0],
    [50.5, -10],
    [70.5, -20],
  ])('after a move to %i m are at %i, plus the handling', (x, modifier) => {
    const game = duel({ speed: 'swift', handling: 20 }).go('car', x, 4.5).act('car', 'evade').roll(1);
    expect(game.lastSum().total.value).toBe(45 + modifier + 20);
  });
});
