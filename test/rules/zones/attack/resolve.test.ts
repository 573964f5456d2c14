import { describe, expect, test } from 'vitest';
import { viewOf } from '../../../../src/engine/visibility/projection';
import { encloses } from '../../../../src/geometry/ring';
import { PLAYER } from '../../../support/table';
import { foe, gun, shooter, street, unit, ZoneTable } from '../../../support/zones';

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
    const game = duel().act('car', 'evade').end().roll(21);
    expect(game.sheet('car').turn.evasion).toBe(2);
    expect(game.attack('shooter', 'car').roll(41).log().at(-1)).toBe('shooter fires Gun at car: Miss');
  });

  test('last until the driver’s next turn', () => {
    expect(duel().act('car', 'evade').end().roll(21).end().sheet('car').turn.evasion).toBe(0);
  });

  test('do nothing on a failure', () => {
    expect(duel().act('car', 'evade').end().roll(80).sheet('car').turn.evasion).toBe(0);
  });

  test.each([
    [25.5, 0],
    [50.5, -10],
    [70.5, -20],
  ])('with a move to %i m are at %i, plus the handling, whichever comes first', (x, modifier) => {
    const swift = () => duel({ speed: 'swift', handling: 20 });
    const games = [swift().go('car', x, 4.5).act('car', 'evade'), swift().act('car', 'evade').go('car', x, 4.5)];
    expect(games.map((game) => game.roll(1).lastSum().total.value)).toEqual([65 + modifier, 65 + modifier]);
  });

  test('of a vehicle that stays where it is owe nothing to last turn’s speed', () => {
    const game = duel({ speed: 'swift' }).go('car', 70.5).end().end().act('car', 'evade').end().roll(1);
    expect([game.lastSum().total.value, game.state.fight.active]).toEqual([45, 'shooter']);
  });

  test('are not rolled for a driver who falls first', () => {
    const game = duel().act('car', 'evade').fell('car', 0).end();
    expect([game.prompt, game.sheet('car').turn.willEvade]).toEqual([undefined, false]);
  });
});

describe('the riders of an open vehicle', () => {
  const facing = (template, weapon = gun(6), x = 10.5) =>
    new ZoneTable([shooter(x, weapon), foe('it', template, 30.5)]);
  const labels = (game) => game.offer('shooter', 'attack').input.targets.map(({ label }) => label);
  const pick = (game, label) => {
    const { id } = game.offer('shooter', 'attack').input.targets.find((each) => each.label === label);
    return game.act('shooter', 'attack', { kind: 'target', target: id });
  };

  test('are targets, and those of a closed one are not', () => {
    expect(labels(facing('gun-truck'))).toEqual(['it', 'Driver of it', 'Crew of it']);
    expect(labels(facing('riot-carrier'))).toEqual(['it']);
  });

  test('are hit at Disadvantage, against their own armour and not the vehicle’s', () => {
    // 14 counts as 41, which is 1 SL and the head.
    const game = pick(facing('gun-truck'), 'Crew of it').roll(14);
    expect(game.log().slice(-2)).toEqual([
      'shooter fires Gun at Trigger in it: Hit, +1 SL',
      'Trigger in it is hit in the head: 7 wounds',
    ]);
    expect(game.sheet('it').crew.map(({ taken }) => taken)).toEqual([0, 7]);
  });

  test('oppose melee themselves', () => {
    const game = pick(facing('gun-truck', gun(6, { range: 'melee' }), 26.5), 'Crew of it').roll(11);
    expect(game.asked).toBe('Trigger in it: oppose with melee');
  });

  test('are named when they fire their own weapons', () => {
    const game = new ZoneTable([unit('car', 'gun-truck', 10.5), foe('thug', 'ganger', 30.5)]);
    expect(game.attack('car', 'thug', '1.0').roll(90).log().at(-1)).toBe('Trigger in car fires Pistol at thug: Miss');
  });
});

describe('a shot with Spread', () => {
  const aimed = (side, hidden = false) => {
    const beside = { ...unit('beside', 'warden', 32.5, { side }), hidden };
    const game = new ZoneTable([shooter(10.5, gun(8, { spread: true })), foe('thug', 'ganger', 30.5), beside]);
    const view = viewOf({ seat: PLAYER, ruleset: game.ruleset, state: game.state });
    return game.ruleset
      .offers(view, view.get('unit', 'shooter'), 'attack')[0]
      .input.targets.find(({ unit }) => unit === 'thug');
  };

  test('shows the ground within 2 m of its target, and who is on it', () => {
    const { outline, caught } = aimed('party').area;
    expect(caught).toEqual(['thug', 'beside']);
    expect([32.8, 32.9].map((x) => encloses(outline, { x, y: 10.5 }))).toEqual([true, false]);
  });

  test('is worth more for an enemy that it catches, and less for a friend or a neutral', () => {
    const alone = aimed('foe', true);
    expect(alone.area.caught).toEqual(['thug']);
    const gains = ['foe', 'party', 'neutral'].map((side) => Math.sign(aimed(side).worth - alone.worth));
    expect(gains).toEqual([1, -1, -1]);
  });
});
