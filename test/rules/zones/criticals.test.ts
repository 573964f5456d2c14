import { describe, expect, test } from 'vitest';
import { foe, gun, shooter, street, unit, ZoneTable } from '../../support/zones';

/** The truck is in C, and has just taken a critical roll of `total`. */
function struck(total, more = {}, features = street()) {
  const face = Math.min(10, total - 1);
  const truck = foe('truck', 'gun-truck', 50.5, more);
  return new ZoneTable([shooter(30.5, gun(9 + total - face)), truck], features)
    .attack('shooter', 'truck')
    .roll(50)
    .roll(face);
}
const moving = (pace) => ({ turn: { pace } });

describe('a critical hit', () => {
  test.each([
    [3, 40],
    [4, 20],
    [6, 0],
    [11, -10],
    [13, -20],
  ])('of %i calls for a Control Test at %i', (total, modifier) => {
    const game = struck(total).roll(1);
    expect(game.lastSum().total.value).toBe(45 + modifier);
    expect(game.sheet('truck').harm.wild).toBe(false);
  });

  test('of 8 hits one person aboard for 1d10', () => {
    expect(
      struck(8)
        .roll(2)
        .roll(7, 6)
        .sheet('truck')
        .crew.map(({ taken }) => taken),
    ).toEqual([0, 7]);
  });

  test('of 10 wrecks a weapon, or with none left, slows the vehicle', () => {
    expect(struck(10).sheet('truck').mounts[0].lost).toBe(true);
    expect(struck(10, { mounts: [] }).sheet('truck').harm.slowed).toBe(1);
  });

  test('of 13 starts a fire, which rolls again each turn until it is put out', () => {
    expect(struck(13).roll(1).end().end().roll(1).lastSum().total.value).toBe(1 + 5);
    expect(struck(13).roll(1).end().act('truck', 'douse 1').end().prompt).toBeUndefined();
  });

  test('of 15 wrecks the vehicle, and those who survive 1d10 get out', () => {
    const game = struck(15, { crew: [{ taken: 5 }] })
      .roll(7, 6)
      .roll(3, 6);
    expect(game.state.fight.order).toEqual(['shooter', 'truck out 1']);
    expect(game.unit('truck out 1')).toMatchObject({ name: 'Trigger', side: 'foe', sheet: { crew: [{ taken: 3 }] } });
  });

  test('of 19 does 2d10 to everyone aboard', () => {
    expect(struck(19).roll(6, 6, 1).roll(9, 9, 1).state.fight.order).toEqual(['shooter']);
  });
});

describe('Out of Control', () => {
  // From C, a 1 is east and a 2 is west.
  const wild = (...how) => struck(6, ...how).roll(99);

  test('waits for the driver’s next turn, then moves at random for as many zones as last turn', () => {
    const game = wild(moving(2));
    expect([game.sheet('truck').harm.wild, game.prompt]).toEqual([true, undefined]);
    game.end().roll(1).roll(1);
    expect(game.log().slice(-2)).toEqual(['truck careers into D', 'truck careers into E']);
    expect(game.unit('truck').pose.x).toBeGreaterThan(80);
    expect(game.sheet('truck').harm.wild).toBe(false);
    expect(game.offer('truck', 'move').refusal).toBe('Out of Control this turn');
    expect(game.offer('truck', 'attack').refusal).toBeUndefined();
  });

  test('moves a vehicle that stood still one zone', () => {
    const game = wild().end().roll(2);
    expect([game.log().at(-1), game.prompt]).toEqual(['truck careers into B', undefined]);
  });

  test('crashes at a zone that it cannot enter: it stops, and everyone aboard takes 1d10 less their own armour', () => {
    const crew = [{ armour: { head: 2 } }];
    const game = wild({ ...moving(2), crew }, street({ D: { vehicles: 'none' } }))
      .end()
      .roll(1);
    expect(game.log().at(-1)).toBe('truck careers towards D: Crashes');
    game.roll(7, 1).roll(4, 9);
    expect(game.sheet('truck')).toMatchObject({ crew: [{ taken: 5 }, { taken: 4 }], turn: { pace: null } });
    expect(game.sheet('truck').harm.criticals).toHaveLength(1);
    expect(game.unit('truck').pose.x).toBeLessThan(60);
  });
});

describe('when one of a crew of two falls', () => {
  const fallen = (more, moves = true) => {
    const game = new ZoneTable([unit('car', 'riot-carrier', 10.5, more), foe('thug', 'ganger', 110.5)]);
    return (moves ? game.go('car', 30.5) : game).end().fell('car', 0);
  };

  test('a vehicle that moved last turn goes Out of Control once, and then cannot move', () => {
    const game = fallen({ passengersCrew: false });
    expect(game.log().at(-1)).toBe('car has too few crew: Out of Control');
    game.end().roll(1).end().end();
    expect([game.prompt, game.offer('car', 'move').refusal]).toEqual([undefined, 'Needs a crew of 2']);
  });

  test('one that stood still does not', () => {
    expect(fallen({ passengersCrew: false }, false).sheet('car').harm.wild).toBe(false);
  });

  test('a passenger who may act as crew takes the seat', () => {
    expect(fallen({}).sheet('car')).toMatchObject({
      harm: { wild: false },
      crew: [{ taken: 12 }, { seat: 2 }, { seat: 1 }],
    });
  });

  test('a vehicle with nobody left still runs wild', () => {
    const game = new ZoneTable([unit('bike', 'pursuit-bike', 10.5), foe('thug', 'ganger', 110.5)]);
    game.go('bike', 30.5).end().fell('bike', 0).end().roll(1);
    expect(game.log().at(-1)).toBe('bike careers into C');
    expect(game.state.fight).toMatchObject({ order: ['thug'], active: 'thug' });
  });
});

test('a GM’s modifier counts on a critical roll, once', () => {
  const modifiers = [{ label: 'Fuel drums', amount: 9, roll: 'critical', once: true }];
  const game = new ZoneTable([unit('car', 'gun-truck', 10.5, { modifiers, harm: { burning: true } })]).end().roll(1);
  // The fire's 5, the modifier's 9 and the die's 1 make 15.
  expect(game.sheet('car')).toMatchObject({ modifiers: [], harm: { criticals: ['Gutted'] } });
});
