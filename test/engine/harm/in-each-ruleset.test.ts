import { describe, expect, test } from 'vitest';
import { RIFLE } from '../../../src/rules/damage-track/sheet';
import { weaponOf } from '../../../src/rules/segments/sheet/parts';
import { BOW, skirmish } from '../../support/any-game-combat';
import { chase, shows } from '../../support/chase';
import * as track from '../../support/damage-track';
import { eventsOf, scarsOn, strike, told, toldToPlayers } from '../../support/harm';
import { duel } from '../../support/segments';
import * as bands from '../../support/speed-bands';
import { ahead } from '../../support/table';
import { foe, gun, shooter, unit, ZoneTable } from '../../support/zones';

describe('speed bands', () => {
  const shoot = (options, damage) => bands.hit(bands.range(options)).roll(20).roll(damage);

  test('7 on the hull is 7 for the GM and a state for the players, and scars the rear', () => {
    const game = shoot({}, 7);
    expect(told(game)).toEqual([{ unit: 'target', amount: 7, words: 'Lightly damaged' }]);
    expect(toldToPlayers(game)).toEqual([{ unit: 'target', words: 'Lightly damaged' }]);
    expect(scarsOn(game, 'target')).toEqual(['rear']);
  });

  test('7 against 9 armour is no damage, and leaves no scar', () => {
    const game = shoot({ target: { armour: { rear: 9 } } }, 7);
    expect(toldToPlayers(game)).toEqual([{ unit: 'target', words: 'No damage' }]);
    expect(scarsOn(game, 'target')).toEqual([]);
  });

  test('a burst says what it looks like and that it is one, but not the weapon’s rate', () => {
    const game = bands.hit(bands.range({ weapon: { name: 'Flamer', looksLike: 'beam', full: 17 } }), 'full');
    expect(eventsOf(game, 'shot')).toMatchObject([{ weapon: 'beam', count: 6 }]);
  });

  test('a wreck whose hull is gutted is destroyed, once', () => {
    const game = bands.critical('hull', 9, { target: { crew: [] } });
    expect(told(game).filter(({ out }) => out)).toEqual([{ unit: 'target', words: 'Destroyed', out: 'destroyed' }]);
  });
});

describe('zones', () => {
  const fire = (damage) =>
    new ZoneTable([shooter(10, gun(damage)), foe('truck', 'gun-truck', 30, { armour: { front: 8, side: 8 } })])
      .attack('shooter', 'truck')
      .roll(50);

  test('a hit has no number, and its critical is told when that is rolled', () => {
    const game = fire(9);
    expect(told(game)).toEqual([{ unit: 'truck', words: 'Penetrated' }]);
    // 1 above armour, and 3 on the die, is the row that begins at 4.
    expect(toldToPlayers(game.roll(3)).at(-1)).toEqual({ unit: 'truck', words: 'Cabin rattled' });
    expect(scarsOn(game, 'truck')).toEqual(['front']);
  });

  test('armour that holds is no damage', () => {
    expect(told(fire(8))).toEqual([{ unit: 'truck', words: 'No damage' }]);
  });

  test('a fire has its badge', () => {
    expect(told(fire(12).roll(9)).at(-1)).toEqual({ unit: 'truck', words: 'On fire', badge: 'fire' });
  });

  test('melee is a blade, and a figure falls', () => {
    const thug = foe('thug', 'warden', 11, { crew: [{ skills: { melee: 0, dodge: 0 } }] });
    const game = new ZoneTable([
      unit('us', 'warden', 10, { crew: [{ weapons: [gun(20, { range: 'melee' })] }] }),
      thug,
    ]);
    game.attack('us', 'thug').roll(1).roll(99);
    expect(eventsOf(game, 'shot')).toMatchObject([{ weapon: 'blade', hit: true }]);
    expect(told(game)).toEqual([{ unit: 'thug', amount: 12, words: 'Down', out: 'fallen' }]);
  });
});

describe('segments', () => {
  test('25 against Resilience 12 is 13, which the log gives the players too', () => {
    const game = duel('warden', 'warden', 5).fire(3).roll(2);
    expect(toldToPlayers(game)).toEqual([{ unit: 'them', amount: 13, words: 'Damaged' }]);
    expect(scarsOn(game, 'them')).toEqual(['rear']);
  });

  test('a volley shows each kind of weapon, with its own hit or miss', () => {
    const weapons = [weaponOf('Cannon'), weaponOf('Rocket pod')];
    expect(eventsOf(duel('warden', 'warden', 5, { us: { weapons } }).fire(3), 'shot')).toMatchObject([
      { weapon: 'shell', hit: true },
      { weapon: 'rocket', hit: false },
    ]);
  });
});

describe('the damage track', () => {
  test('31, halved, against soak 10 marks two boxes on the side that faces the shooter', () => {
    const units = [
      ['a', 'rifleman', 0, { guns: 20, weapons: [RIFLE] }],
      ['b', 'car', 10, {}, 2],
    ];
    const game = track.fire(track.fight(units), 'a', 'b').roll(10).roll(11);
    expect(told(game)).toEqual([{ unit: 'b', amount: 2, words: 'Moderate damage' }]);
    expect(toldToPlayers(game)).toEqual([{ unit: 'b', words: 'Moderate damage' }]);
    expect(scarsOn(game, 'b')).toEqual(['right']);
  });
});

describe('the road chase', () => {
  const weapons = [{ name: 'Rocket tube', class: 'ordinary', damage: 6, critical: 9, range: 'extreme' }];
  const fire = (part) => {
    const target = { vehicle: { armour: 1, scale: 'personal' }, rider: { soak: 2 } };
    const units = [
      { id: 'rider', sheet: { rider: { weapons } } },
      { id: 'foe', q: 4, sheet: target },
    ];
    const game = chase({ units }).typeDice();
    return shows(game.act('rider', 'attack', { kind: 'target', target: `personal-0 ${part} foe` }), 'S');
  };

  test('6 and a success, less 1 armour, is 6 off the hull', () => {
    const game = fire('vehicle');
    expect(eventsOf(game, 'shot')).toMatchObject([{ weapon: 'rocket' }]);
    expect(told(game)).toEqual([{ unit: 'foe', amount: 6, words: 'Damaged' }]);
    expect(scarsOn(game, 'foe')).toEqual(['rear']);
  });

  test('less 2 soak, it is 5 off the rider', () => {
    expect(told(fire('rider'))).toEqual([{ unit: 'foe', amount: 5, words: 'Rider hit' }]);
  });

  test('a disabled vehicle is stopped, and does not explode', () => {
    const game = chase({ units: [{ id: 'rider' }, { id: 'foe', q: 4 }] });
    expect(toldToPlayers(strike(game, 'foe', 500))).toEqual([{ unit: 'foe', words: 'Disabled', out: 'stopped' }]);
  });
});

describe('any game', () => {
  const tracks = [
    { name: 'Hull', max: 20, lost: 0 },
    { name: 'Fuel', max: 10, lost: 0 },
  ];
  const fire = (weapon) =>
    skirmish({ toHit: '1d20', against: '10' }, [
      ['us', 'vehicle', [0, 0, 0], { weapons: [{ ...BOW, ...weapon }] }],
      ['them', 'vehicle', [8, 0, 0], { tracks, armour: 1 }],
    ]).act('us', 'attack', { kind: 'target', target: '0 them' });

  test('5 less 1 armour is 4, and the turret stays where it fired', () => {
    const game = fire({ toHit: '1d20', damage: '1d6' }).roll(20).roll(5);
    expect(told(game)).toEqual([{ unit: 'them', amount: 4, words: 'Damaged' }]);
    expect([game.unit('us').wear, game.unit('them').wear]).toEqual([{ scars: [], aim: 90 }, { scars: ['left'] }]);
  });

  test('another track is named only to those who know of it', () => {
    const game = fire({ toHit: '1d20', damage: '1d6', track: 'Fuel' }).roll(20).roll(5);
    expect(told(game)).toEqual([{ unit: 'them', amount: 4, words: 'Fuel' }]);
    expect(toldToPlayers(game)).toEqual([{ unit: 'them', words: 'Hit' }]);
  });

  test('a hit whose damage the table rolls claims nothing', () => {
    const game = fire({ toHit: '1d20' }).roll(20);
    expect([eventsOf(game, 'shot').length, told(game)]).toEqual([1, []]);
  });

  test('a crash is shown where the two touch, and scars both', () => {
    const hull = { tracks, armour: 0, length: 15, width: 5, speed: 30, topSpeed: 60 };
    const game = skirmish({ collision: '1d6', collisionPer: 30, crashTest: false }, [
      ['us', 'vehicle', [0, 0, 0], hull],
      ['them', 'vehicle', [0, 6, 90], { ...hull, speed: 0 }],
    ]);
    game.move('us', 'ram', game.offer('us', 'ram').input.gaits[0].id, ahead(6)).roll(3);
    const [{ at }] = eventsOf(game, 'impact');
    const { pose, footprint } = game.unit('them');
    expect(at.x).toBeCloseTo(pose.x);
    expect(at.y).toBeCloseTo(pose.y + footprint.width / 2);
    expect([scarsOn(game, 'us'), scarsOn(game, 'them')]).toEqual([['front'], ['right']]);
  });
});
