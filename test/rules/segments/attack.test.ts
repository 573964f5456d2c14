import { describe, expect, test } from 'vitest';
import { segments } from '../../../src/rules/segments';
import { chanceOf } from '../../../src/rules/segments/pool';
import { DEFAULT_HOUSE } from '../../../src/rules/segments/sheet/house';
import { equipmentOf, weaponOf } from '../../../src/rules/segments/sheet/parts';
import { prop } from '../../../src/world/scenery';
import { design, duel, north } from '../../support/segments';
import { ahead } from '../../support/table';

// A Warden rolls 8 dice. Its Cannon does 25, with an increment of 7. It has Defence 0, Resilience 12 and 4 segments of 30.

describe('the roll', () => {
  test('a 4 or 5 is one success, and a 6 is two', () => {
    const game = duel('warden', 'warden', 5).use('attack', 'group-1 0 plain');
    expect(game.roll(3, 6, 5, 1, 1, 2, 3, 3).log().at(-1)).toBe('Us fires its Cannon at Them: Hit');
    // Two dice reach 3 with two 6s, or a 6 and a 4 or 5 either way round.
    expect(chanceOf(DEFAULT_HOUSE, 2, 3)).toBeCloseTo(5 / 36);
  });

  test.each([
    ['warden', 7, 3],
    ['warden', 8, 4],
    ['warden', 15, 5],
    ['lancer', 7, 4],
    ['bombard', 7, 2],
  ])('it needs 3 + Defence, and 1 for each further increment: a %s at %i needs %i', (target, hexes, needs) => {
    expect(
      duel('warden', target, hexes)
        .fire(needs - 1)
        .log()
        .at(-1),
    ).toMatch(/Miss$/);
    expect(duel('warden', target, hexes).fire(needs).log().at(-1)).toMatch(/Hit$/);
  });

  test('a low rock is cover, a crag blocks the shot, and range ends at four increments', () => {
    const rock = prop('rock', [north(3).x, north(3).y], 1.5);
    const aim = (hexes, ...scenery) => duel('warden', 'warden', hexes, { scenery }).aim('attack', 'group-1 0 plain');
    expect(aim(6, rock).terms).toContainEqual({ label: 'cover', value: 1 });
    expect(aim(6, { ...rock, height: 14 }).refusal).toBe('No line of sight');
    expect([aim(28).refusal, aim(29).refusal]).toEqual([undefined, 'Out of range']);
  });
});

describe('weapon groups', () => {
  test('one roll serves the group, and each weapon has its own range', () => {
    const game = duel('warden', 'warden', 5, { us: { weapons: [weaponOf('Cannon'), weaponOf('Rocket pod')] } });
    game.fire(3).roll(2);
    expect(game.log()).toContain('Us fires its Cannon and Rocket pod at Them: 1 of 2 hit');
    expect([game.prompt, game.sheet('them').damage.s2]).toEqual([undefined, 13]);
  });

  test('each weapon is used once a turn, whichever of the crew asks', () => {
    const game = duel('bombard', 'warden', 5).fire(0, { attackMode: 'group-1 1 plain' });
    expect(game.aim('attack', 'group-1 1 plain').refusal).toBe('Used this turn');
    expect(game.nextRound().aim('attack', 'group-1 1 plain').refusal).toBeUndefined();
  });

  const threeGroups = {
    equipment: [...design('warden').equipment, equipmentOf('Fire control')],
    weapons: [1, 2, 3].map((group) => weaponOf('Autocannon', 2, group)),
  };

  test('a full action fires every group, each with its own roll and target', () => {
    const game = duel('warden', 'warden', 5, { us: threeGroups });
    game.run({ type: 'add', template: 'lancer', side: 'foe', at: { ...north(-4), heading: 0 } }).score(0);
    game.fire(0).fire(0, { attackMode: 'group-2 0 plain' });
    const other = game
      .offer('us', 'attack')
      .input.targets.find(({ id, label }) => id.startsWith('group-3 0 plain') && label === 'Lancer');
    game.act('us', 'attack', { kind: 'target', target: other.id }).score(0);
    expect(game.log().at(-1)).toBe('Us fires its Autocannon at Lancer: Miss');
    expect(game.offer('us', 'move').refusal).toBe('No action left');
  });

  test('after a move, one tactical action fires one group', () => {
    const game = duel('warden', 'warden', 5, { us: threeGroups }).move('us', 'move', 'move', ahead(1)).fire(0);
    expect(game.aim('attack', 'group-2 0 plain').refusal).toBe('No action left');
  });

  test('a group goes with its fire control', () => {
    const game = duel('warden', 'warden', 3).set('us', 'equipment.2.destroyed', true);
    expect(game.aim('attack', 'group-2 0 plain').refusal).toBe('No fire control');
  });
});

describe('segments', () => {
  test.each([
    ['lancer', {}, [3], 's1', 15],
    ['lancer', {}, [4], 's2', 15],
    ['warden', {}, [5, 6, 4], 's4', 13],
    ['bombard', { tonnage: 50 }, [6], 's6', 9],
    ['warden', { damage: { s2: 30 } }, [2, 3], 's3', 13],
    ['runabout', {}, [], 's1', 3],
  ])('a d6 picks the segment of a %s %j: %j is %s', (target, them, faces, segment, lost) => {
    const game = duel('warden', target, 5, { them }).fire(7);
    for (const face of faces) game.roll(face);
    expect([game.prompt, game.sheet('them').damage[segment]]).toEqual([undefined, lost]);
  });

  test('a segment at 0 loses its equipment, and a vehicle without its drive fights on', () => {
    const game = duel('warden', 'bombard', 5, { them: { damage: { s3: 30 } } })
      .fire(3)
      .roll(3)
      .act('us', 'end-turn');
    expect(game.destroyed('them')).toEqual(['Tracks']);
    expect([game.offer('them', 'move').refusal, game.offer('them', 'attack').refusal]).toEqual([
      'Drive destroyed',
      undefined,
    ]);
  });

  test('its occupants are crushed, and with no control surface the vehicle is out', () => {
    const game = duel('warden', 'warden', 5, { them: { damage: { s1: 20 } } })
      .fire(3)
      .roll(1);
    expect(game.sheet('them').crew[0]).toMatchObject({ crushed: true, lost: 0 });
    expect([game.condition('them'), segments.canAct(game.unit('them'))]).toEqual(['No controls', false]);
  });

  test('with a 6 on the chronicle die, they are hit by the attack as well', () => {
    const game = duel('warden', 'warden', 5, { them: { damage: { s1: 20 } } })
      .fire(3, { chronicle: true })
      .roll(1);
    expect(game.sheet('them').crew[0].lost).toBe(25 - 2);
  });
});

describe('criticals and called shots', () => {
  const critical = (segment, slot, them = {}) =>
    duel('warden', 'warden', 5, { them }).fire(3, { chronicle: true }).roll(4).roll(segment).roll(slot);
  const call = (part, them = {}) =>
    duel('warden', 'warden', 5, { them }).use('attack', 'group-1 0 called').choose(part);

  test('a critical destroys a part: the parts of a random segment share a d6', () => {
    const lost = [1, 2, 3, 4, 5, 6].flatMap((face) => critical(2, face).destroyed('them'));
    expect(lost).toEqual(['Arms', 'Arms', 'Arms', 'Cannon', 'Cannon', 'Cannon']);
  });

  test('a critical passes over a segment with nothing left in it, and needs no roll for a lone part', () => {
    const game = duel('warden', 'warden', 5)
      .set('them', 'equipment.3.destroyed', true)
      .set('them', 'equipment.2.destroyed', true);
    game.fire(3, { chronicle: true }).roll(4).roll(4).roll(3);
    expect([game.prompt, game.destroyed('them')]).toEqual([undefined, ['Fire control', 'Legs', 'Rocket pod']]);
  });

  test('a hit that does no damage breaks nothing, as a critical or as a called shot', () => {
    const game = duel('trooper', 'bombard', 3);
    expect(game.aim('attack', 'weapon-0 0 called').refusal).toBe('Too weak to damage a part');
    expect(game.aim('attack', 'weapon-0 0 plain').worth).toBe(0);
    game.fire(5, { attackMode: 'weapon-0 0 plain', chronicle: true }).roll(1);
    expect(game.log().slice(-2)).toEqual([
      'Us fires its Rifle at Them: Hit',
      'Rifle strikes segment 1 of Them (d6: 1): No damage',
    ]);
    expect([game.prompt, game.destroyed('them')]).toEqual([undefined, []]);
  });

  test.each([
    [[], 5],
    [['Siege gun'], 6],
  ])(
    'a group’s called shot needs a hit by a weapon that does damage: it destroys %j with %i successes',
    (lost, successes) => {
      const weapons = [{ ...weaponOf('Cannon'), accuracy: -2 }, weaponOf('Machine gun')];
      const game = duel('warden', 'bombard', 3, { us: { weapons } }).use('attack', 'group-1 0 called').choose('3');
      expect(game.score(successes).destroyed('them')).toEqual(lost);
    },
  );

  test('a critical on the control surface costs its occupants d6 Vigour', () => {
    // The cockpit is alone in its segment, so the next die is for Vigour.
    const game = critical(1, 5);
    expect([game.sheet('them').crew[0].lost, game.condition('them')]).toEqual([5, 'No controls']);
  });

  test('a called shot needs 2 more, and destroys what it names', () => {
    expect(call('3').score(4).log().at(-1)).toBe('Us fires its Cannon at Them’s Legs: Miss');
    const game = call('3').score(5);
    expect([game.destroyed('them'), game.sheet('them').damage.s4]).toEqual([['Legs'], 13]);
  });

  test('one on the control surface costs d6 Vigour, and only below 0 is there a condition', () => {
    const crew = [{ ...design('warden').crew[0], lost: 4 }];
    expect(call('0', { crew }).score(5).roll(4).prompt).toBeUndefined();
    const game = call('0', { crew }).score(5).roll(5).roll(6);
    expect(game.sheet('them').crew[0]).toMatchObject({ lost: 9, wounded: true });
    expect(game.act('us', 'end-turn').diceFor('group-1 0 plain', 'them')).toBe(6);
  });

  test('a figure loses Vigour, and is down as far below 0 as it began above', () => {
    const game = duel('trooper', 'trooper', 3).fire(5, { attackMode: 'weapon-0 0 plain' }).roll(3);
    expect(game.sheet('them').crew[0]).toMatchObject({ lost: 7, concussed: true });
    expect(game.nextRound().fire(5, { attackMode: 'weapon-0 0 plain' }).condition('them')).toBe('Down');
  });
});

describe('vessels and bases', () => {
  const space = true;

  test.each(['corvette', 'dreadnought', 'outpost'])('only Capital weapons harm a %s', (target) => {
    expect(duel('warden', target, 6, { space }).aim('attack', 'group-1 0 plain').refusal).toBe(
      'Only Capital weapons harm it',
    );
    expect(duel('heron', target, 6, { space }).aim('attack', 'group-2 1 plain').refusal).toBeUndefined();
    expect(duel('corvette', target, 6, { space }).aim('attack', 'group-1 1 plain').refusal).toBeUndefined();
  });

  test.each([
    ['corvette', 2, [false, false, true]],
    ['dreadnought', 1, [false, false, false, true]],
    ['outpost', 2, [false, true]],
  ])('a destroyed room, deck or facility of a %s crushes those in it', (target, part, crushed) => {
    const game = duel('corvette', target, 6, { space }).use('attack', 'group-1 1 called').choose(`${part}`).score(7);
    expect(game.sheet('them').crew.map((person) => person.crushed)).toEqual(crushed);
  });

  test('a Heavy Vessel is destroyed with its controls, and a Base with its crew', () => {
    expect(
      duel('corvette', 'dreadnought', 6, { space }).set('them', 'equipment.0.destroyed', true).condition('them'),
    ).toBe('Destroyed');
    const game = duel('corvette', 'outpost', 6, { space }).set('them', 'crew.0.crushed', true);
    expect(game.condition('them')).toBe('1 down');
    expect(game.set('them', 'crew.1.crushed', true).condition('them')).toBe('Destroyed');
  });

  test('a Base takes no turns', () => {
    expect(duel('warden', 'outpost', 6).state.fight.order).toEqual(['us']);
  });
});

describe('reflexes', () => {
  test('a reflex weapon fires once at an enemy that ends a move nearby, and is still ready for its own turn', () => {
    const game = duel('trooper', 'bombard', 6).move('us', 'move', 'move', ahead(1));
    expect(game.prompt).toBeUndefined();
    game.move('us', 'move', 'move', ahead(1)).choose('react').score(0);
    expect(game.log().at(-1)).toBe('Them fires its Machine gun at Us: Miss');
    game.act('us', 'end-turn').use('attack', 'group-2 1 plain', 'them').score(0);
    expect(game.log().at(-1)).toBe('Them fires its Autocannon, Rocket pod and Machine gun at Us: Miss');
  });

  test.each(['party', 'neutral'])('it does not fire at a %s unit, even on Always', (side) => {
    const game = duel('trooper', 'bombard', 5)
      .edit('them', 'side', 'party', 'profile')
      .edit('us', 'side', side, 'profile');
    game.run({ type: 'reactions', unit: 'them', reactions: 'always' }).move('us', 'move', 'move', ahead(2));
    expect([game.prompt, game.log().at(-1)]).toEqual([undefined, 'Us moves 2 hexes']);
  });

  test('decoys add to Defence against one attack', () => {
    const game = duel('warden', 'wraith', 3).use('attack', 'group-1 0 plain').choose('react').score(5);
    expect(game.log().at(-1)).toMatch(/Miss$/);
    expect(game.fire(4, { attackMode: 'group-2 0 plain' }).log().at(-1)).toMatch(/Hit$/);
  });
});

test('whoever is in a room is crushed when it is destroyed, and nobody else', () => {
  const game = duel('corvette', 'corvette', 9, { space: true }).set('them', 'equipment.2.destroyed', true);
  expect(game.sheet('them').crew.flatMap(({ name, crushed }) => (crushed ? name : []))).toEqual(['Engineer']);
});
