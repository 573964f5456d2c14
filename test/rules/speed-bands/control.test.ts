import { describe, expect, test } from 'vitest';
import { speedBands } from '../../../src/rules/speed-bands';
import {
  aloft,
  at,
  crewOf,
  critical,
  fight,
  optionsOf,
  person,
  range,
  sheetOf,
  untilTurnOf,
  wall,
} from '../../support/speed-bands';
import { ahead } from '../../support/table';

// Motive Systems critical 6 is Out of Control. The target has bands of 1–10, 10–15, 15–20 and 20–30.
const skid = (target, options) => critical('motive', 6, { target, ...options });
const sheet = (game) => sheetOf(game, 'target');
const stunned = (game, id = 'target') => crewOf(game, id, ({ state }) => state.stunned);
const marks = (game) => speedBands.card(game.state, game.unit('target')).marks.map(({ text }) => text);

describe('Out of Control', () => {
  const careering = (band, options) => skid(at(band, 0), options).act('gun', 'end-turn');

  test('needs the vehicle to be moving', () => {
    expect([marks(skid({})), marks(skid(at('slow', 3)))]).toEqual([[], ['Out of Control']]);
  });

  test.each([7, 7, 7, 7, 0, 0, 1, 1, 1, 1].map((facing, index) => [index + 1, facing]))(
    'a %i at the start of its next turn leaves it on heading %i',
    (rolled, facing) => {
      expect(careering('cruising').roll(rolled, 1, 1).stance('target').facing).toBe(facing);
    },
  );

  test('turns 60° on hexes', () => {
    const game = careering('slow', { grid: 'flat-hex' });
    expect(game.roll(10, 1, 1).unit('target').pose.heading).toBe(60);
  });

  test.each([
    ['m', 'fast', [1, 2], 15 + 3],
    ['m', 'fast', [9, 9], 20],
    ['dm', 'fast', [2, 2], 15],
    ['dm', 'fast', [2, 3], 16],
    ['dm', 'slow', [9, 9], 1 + 2],
  ])('on a %s map at %s, 2d10 of %j take it %i cells', (scale, band, dice, cells) => {
    expect(
      careering(band, { scale })
        .roll(5, ...dice)
        .stance('target').r,
    ).toBe(90 - cells);
  });

  test('leaves the crew their actions, but no move until the turn after', () => {
    const game = careering('slow').roll(5, 1, 1);
    expect([game.offer('target', 'steer').refusal, crewOf(game, 'target', ({ turn }) => turn.halfActions)]).toEqual([
      'Out of Control',
      [2, 2],
    ]);
    expect([untilTurnOf(game, 'target').offer('target', 'steer').refusal, game.stance('target').r]).toEqual([
      undefined,
      89,
    ]);
  });

  test('is a failed Run Down on what it hits, and a Collision of its own tests the crew for a round’s stun', () => {
    const target = { ...at('fast', 15), harm: { control: 'lost' } };
    const game = range({ target, features: [wall([95, 85], [105, 85], { integrity: 99 })] });
    expect(game.act('gun', 'end-turn').roll(5, 1, 1).prompt.question.detail).toBe('1d10+3, Pen 1');
    game.roll(1).roll(1, 1).roll(35, 36);
    expect(stunned(game)).toEqual([0, 1]);
  });

  test('that the Operator brings on waits for the vehicle’s next turn', () => {
    const units = [
      { id: 'target', sheet: { ...at('cruising', 12), crew: [person('Driver', 'operator')] } },
      { id: 'other', q: 50 },
    ];
    const game = fight({ units }).typeDice().act('target', 'floor-it').roll(100).act('target', 'end-turn');
    expect([game.stance('target').r, game.prompt]).toEqual([88, undefined]);
    expect(game.act('other', 'end-turn').prompt.question.title).toBe('target: Out of Control');
  });
});

describe('Falling Over', () => {
  const WALKER = { drive: 'walker', lost: 50, armour: { front: 9, left: 9, right: 9 } };

  /** A walker that fails a Jink by five degrees, and is then unhurt by the shot. */
  function stumble({ altitude = 0, ...options } = {}) {
    const units = [
      { id: 'gun', template: 'rifleman' },
      {
        id: 'target',
        template: 'walker',
        r: 90,
        sheet: { crew: [person('Pilot', 'operator commander'), person('Mate')] },
      },
    ];
    const game = aloft(fight({ units, ...options }), 'target', altitude).typeDice();
    game.act('gun', 'attack', { kind: 'target', target: '0.own0:standard - target' });
    return game.roll(1).choose('dodge').roll(100).roll(20).roll(1);
  }

  test.each(
    ['left', 'front', 'right', 'left', 'right', 'left', 'left', 'rear', 'right', 'right'].map((facing, index) => [
      index + 1,
      facing,
    ]),
  )('a scatter of %i lands a walker that faces north on its %s', (rolled, facing) => {
    expect(sheet(stumble().roll(rolled).roll(1).roll(1, 1))).toMatchObject({
      harm: { fallen: facing },
      lastHit: facing,
    });
  });

  test('scatters by a d6 on hexes', () => {
    const facings = [1, 2, 3, 4, 5, 6].map(
      (rolled) => sheet(stumble({ grid: 'flat-hex' }).roll(rolled).roll(1).roll(1, 1)).harm.fallen,
    );
    expect(facings).toEqual(['front', 'right', 'right', 'rear', 'left', 'left']);
  });

  test('needs no motion, deals 1d10 ignoring AP, and tests the whole crew in one roll', () => {
    const game = stumble().roll(2).roll(9).roll(35, 36);
    expect([sheet(game).lost, stunned(game), marks(game)]).toEqual([9 - 5, [0, 1], ['Fallen']]);
  });

  test('from a height deals falling damage instead', () => {
    const game = stumble({ altitude: 1 }).roll(2).roll(9).roll(1, 1);
    expect([sheet(game).lost, game.unit('target').pose.altitude]).toEqual([9 + 10 - 5, 0]);
  });

  test('ends with a Full Action to rise', () => {
    const game = stumble().roll(2).roll(1).roll(1, 1).act('gun', 'end-turn');
    expect(game.offer('target', 'run-down').refusal).toBe('Fallen');
    game.act('target', 'rise');
    expect([marks(game), sheet(game).crew[0].turn.halfActions]).toEqual([[], 0]);
  });

  test('is for good without Motive Systems', () => {
    const game = critical('motive', 9, {
      target: { ...WALKER, characteristics: { toughness: '90' } },
      weapon: { bonus: 9 },
    });
    expect(game.roll(2).roll(1).roll(1, 1).act('gun', 'end-turn').offer('target', 'rise').refusal).toBe(
      'Its legs are gone',
    );
  });
});

describe('Freefall', () => {
  /** A skimmer that fails a Floor It by five degrees. Its Pilot tests Operate against 40, before speed. */
  function stall(band, altitude, crew = [person('Pilot', 'operator commander'), person('Mate')]) {
    const sheet = { drive: 'skimmer', ...at(band, 0), crew: crew.map((each) => ({ ...each, wounds: 70 })) };
    const game = fight({
      units: [
        { id: 'target', sheet },
        { id: 'other', q: 20 },
      ],
    });
    return aloft(game, 'target', altitude).typeDice().act('target', 'floor-it').roll(100);
  }
  const stats = (game) => game.state.all('unit').filter(({ sheet }) => sheet.kind === 'figure');

  test.each([315, 0, 45, 270, 90, 225, 225, 180, 135, 135].map((heading, index) => [index + 1, heading]))(
    'a scatter of %i turns it to %i°',
    (rolled, heading) => {
      expect(stall('slow', 0).choose('stay').roll(rolled).unit('target').pose.heading).toBe(heading);
    },
  );

  test.each([
    ['slow', 1],
    ['cruising', 10],
  ])('from the Ground at %s, it goes %i on and takes 1d5 Critical Damage to the Hull', (band, cells) => {
    const game = stall(band, 0).choose('stay').roll(5);
    expect([game.stance('target').q, game.prompt.question.dice]).toEqual([100 + cells, [5]]);
    expect(sheet(game.roll(2))).toMatchObject({ critical: 2, harm: { leak: true }, motion: { band: 'stationary' } });
  });

  test('from the Ground at Fast it is 1d10, and on a 6 it flips for 4 more and is out of use', () => {
    const crash = (flip) => stall('fast', 0).choose('stay').roll(5).roll(1, flip);
    expect(sheet(crash(5))).toMatchObject({ critical: 1, harm: { flipped: false } });
    const flipped = crash(6).roll(1);
    expect([sheet(flipped), flipped.state.fight.order]).toMatchObject([
      { critical: 5, harm: { flipped: true } },
      ['other'],
    ]);
  });

  test('from Low, Operate −30 crash-lands: it is destroyed, and one 2d10 wounds and stuns everyone', () => {
    const game = stall('cruising', 1).choose('stay').roll(2).roll(10).roll(4, 5);
    expect([sheet(game).harm.destroyed, game.unit('target').pose.altitude]).toEqual([true, 0]);
    expect([crewOf(game, 'target', ({ lost }) => lost), game.log()]).toEqual([
      [6, 6],
      expect.arrayContaining(['target: Pilot, Mate, for 6 rounds: Stunned']),
    ]);
  });

  test('from Low, a failure crashes as if at Fast, whatever its speed', () => {
    const game = stall('slow', 1).choose('stay').roll(2).roll(21);
    expect([game.stance('target').r, game.prompt.question.dice]).toEqual([99, [10, 10]]);
  });

  test('from High it drops to Low, and falls again next turn unless its Operator passes a test', () => {
    const falling = () => untilTurnOf(stall('slow', 2).choose('stay').roll(2), 'target');
    expect([falling().unit('target').pose.altitude, marks(falling())]).toEqual([1, ['Freefall', 'Low']]);
    expect(falling().roll(50).offer('target', 'steer').refusal).toBeUndefined();
    expect(falling().roll(51).choose('stay').roll(2).prompt.question.title).toBe('target: tries to crash-land');
  });

  test.each([
    [0, 0],
    [1, 10],
    [2, 50],
  ])('bailing out from altitude %i is a fall of %i m, to the ground behind it', (altitude, metres) => {
    const game = stall('slow', altitude);
    expect(optionsOf(game)).toEqual(['stay', 'all', 'others']);
    game.choose('others').roll(4).roll(2);
    if (altitude === 1) game.roll(100);
    const [mate] = stats(game);
    expect([mate.sheet.crew[0].lost, mate.pose.altitude, game.stance(mate.id).r]).toEqual([4 + metres - 3, 0, 101]);
    expect([crewOf(game, 'target', ({ name }) => name), game.stance('target').q]).toEqual([['Pilot'], 100]);
  });

  test('nobody can crash-land once the Operator has bailed out', () => {
    expect(stall('slow', 1).choose('all').roll(1, 1).roll(2).prompt.question.title).toBe('target: the crash');
  });
});

describe('altitude', () => {
  const skimmer = (others = []) =>
    fight({ units: [{ id: 'target', template: 'skimmer', sheet: at('slow', 3) }, ...others] });
  const refusal = (game, offer) => game.offer('target', offer).refusal;
  const left = (game) => sheet(game).crew[0].turn.halfActions;

  test('changes by one band a move, for no more than the move costs', () => {
    const game = skimmer().act('target', 'climb');
    expect(refusal(game, 'climb')).toBe('Once a move');
    game.move('target', 'steer', 'slow', ahead(2));
    expect([game.unit('target').pose.altitude, left(game)]).toEqual([1, 1]);
    expect(left(skimmer().act('target', 'climb').act('target', 'floor-it'))).toBe(0);
  });

  test('runs from Ground to High, and only for skimmers and flyers', () => {
    expect([refusal(skimmer(), 'descend'), refusal(aloft(skimmer(), 'target', 2), 'climb')]).toEqual([
      'At Ground',
      'At High',
    ]);
    expect(fight({ units: [{ id: 'tank' }] }).offer('tank', 'climb')).toBeUndefined();
  });

  test('cannot change down onto something', () => {
    const game = aloft(skimmer([{ id: 'below', r: 98 }]), 'target', 1).move('target', 'steer', 'slow', ahead(2));
    expect(refusal(untilTurnOf(game, 'target'), 'descend')).toBe('No room there');
  });
});

test('a stun from the coast that ends a turn costs the next one', () => {
  const sheet = { ...at('slow', 8), lost: 45, armour: { front: 0 }, crew: [person('Driver', 'operator')] };
  const game = fight({
    features: [wall([95, 95], [105, 95], { size: 9, integrity: 99 })],
    units: [
      { id: 'target', sheet },
      { id: 'other', q: 50 },
    ],
  });
  // A return blow of 7, less Toughness Bonus 6, is Hull critical 1.
  game.typeDice().act('target', 'end-turn').roll(1, 1, 1).roll(1, 2, 2, 2).roll(20).roll(100);
  expect(game.act('other', 'end-turn').offer('target', 'steer').refusal).toBe('Stunned');
});
