import { describe, expect, test } from 'vitest';
import { damageTrack } from '../../../../src/rules/damage-track';
import { building, cliff, wall } from '../../../../src/world/scenery';
import { deal, fight, lose, previewOf, sheetOf, targetOf } from '../../../support/damage-track';
import { ahead, turn } from '../../../support/table';

// The car gains 20 km/h a round and sheds 30. Its safe speed is 40, its top speed 150, and its Drive 12.
const car = (speed, others = [], options = {}) => fight([['car', 'car', 0, { speed }], ...others], options);

function reach(game) {
  const gaits = game.offer('car', 'drive').input.gaits.filter(({ id }) => id !== 'reverse');
  return [Math.min(...gaits.map(({ min }) => min)), Math.max(...gaits.map(({ max }) => max))];
}

const north = (game, id = 'car') => 200 - game.stance(id).r;
const swerve = (cells) => [...ahead(5), turn(1), ...ahead(2), turn(-1), ...ahead(cells - 8)];

describe('speed', () => {
  test.each([
    [20, [0, 20]],
    [60, [15, 40]],
    [140, [55, 75]],
  ])('at %i km/h a round may cover %j m', (speed, metres) => {
    expect(reach(car(speed))).toEqual(metres);
  });

  test('is set by the distance, at 2 km/h a metre', () => {
    expect(sheetOf(car(40).move('car', 'drive', 'fast', ahead(27)), 'car').speed).toBe(54);
  });

  test('on a map in decametres, a cell is 20 km/h', () => {
    const game = car(80, [], { grid: 'flat-hex', scale: 'dm' });
    expect(reach(game)[1]).toBe(5);
    expect(sheetOf(game.move('car', 'drive', 'reckless', ahead(5)), 'car').speed).toBe(100);
  });

  test('a vehicle that has not moved coasts when its turn ends, and one that has does not', () => {
    expect(north(car(40).act('car', 'end-turn'))).toBe(20);
    expect(north(car(40).move('car', 'drive', 'safe', ahead(8)).act('car', 'end-turn'))).toBe(8);
  });

  test('a vehicle too slow to leave its cell coasts to a stop', () => {
    expect(sheetOf(car(4, [], { scale: 'dm' }).act('car', 'end-turn'), 'car').speed).toBe(0);
  });

  test('reverse is only from a crawl, and up to 20 km/h', () => {
    const reverse = (speed) =>
      car(speed)
        .offer('car', 'drive')
        .input.gaits.find(({ id }) => id === 'reverse');
    expect([reverse(10)?.max, reverse(11)]).toEqual([10, undefined]);
  });

  test('outside a fight, the gauge sets a starting speed', () => {
    const game = car(40).run({ type: 'fight', on: false }).act('car', 'speed stopped');
    expect(sheetOf(game, 'car').speed).toBe(0);
  });
});

describe('cornering', () => {
  test('takes a cell between turns', () => {
    const game = car(20);
    expect(game.attempt(game.moveCommand('car', 'drive', 'safe', [...ahead(5), turn(1), turn(1)]))).toMatch(/Step 7/);
  });

  test.each([
    [40, undefined],
    [42, 10],
    [50, 20],
    [60, 40],
    [70, 80],
    [80, 120],
  ])('at %i km/h is against %s', (speed, target) => {
    const { hazards } = previewOf(car(speed), 'car', 'drive', 'safe', swerve(speed / 2));
    expect(hazards?.[0].detail.match(/against (\d+)/)[1]).toBe(target?.toString());
  });

  test('is one check, with its odds shown, and a failure goes straight on from the first turn', () => {
    expect(previewOf(car(50), 'car', 'drive', 'fast', swerve(25)).hazards).toMatchObject([{ step: 5, chance: 65 }]);
    const end = (face) => car(50).move('car', 'drive', 'fast', swerve(25)).roll(face).stance('car');
    expect([end(8), end(7)]).toEqual([
      { q: 202, r: 176, facing: 0 },
      { q: 200, r: 175, facing: 0 },
    ]);
  });

  test('caps Dexterity at the vehicle’s Agility', () => {
    const game = car(50).edit('car', 'driver.dexterity', 6).edit('car', 'agility', 2);
    expect(previewOf(game, 'car', 'drive', 'fast', swerve(25)).hazards[0].chance).toBe(45);
  });
});

describe('a lost system', () => {
  test.each([
    ['engine', 0],
    ['fuel tank', 3],
  ])('the %s: it sheds 10 km/h a round, and may brake as well', (_, index) => {
    const game = lose(car(60), 'car', index);
    expect(reach(game)).toEqual([10, 25]);
    const speeds = Array.from({ length: 6 }, () => sheetOf(game.act('car', 'end-turn'), 'car').speed);
    expect([speeds, north(game)]).toEqual([[50, 40, 30, 20, 10, 0], 25 + 20 + 15 + 10 + 5]);
  });

  test('the wheels: it slows to a stop, and unarmed is then out of the fight', () => {
    const game = lose(car(50), 'car', 1).act('car', 'end-turn');
    expect([north(game), sheetOf(game, 'car').speed]).toEqual([10, 20]);
    game.act('car', 'end-turn');
    expect([north(game), damageTrack.canAct(game.unit('car'))]).toEqual([10, false]);
  });

  test('the controls: no turns', () => {
    const game = lose(car(30), 'car', 2);
    expect(game.attempt(game.moveCommand('car', 'drive', 'safe', swerve(15)))).toMatch(/Step 6/);
  });
});

describe('contragravity', () => {
  const aloft = () =>
    fight(
      [
        ['cg', 'gunship', 0, { speed: 40 }],
        ['car', 'car', 8],
      ],
      { scenery: [building('tile', [195, 176, 10, 8])] },
    );

  test('passes over vehicles and houses, and cannot be raised higher', () => {
    const game = aloft().move('cg', 'drive', 'safe', ahead(20)).edit('cg', 'altitude', 2, 'profile');
    expect([north(game, 'cg'), game.unit('cg').pose.altitude]).toEqual([20, 1]);
  });

  test('comes down beside a house when it is destroyed over one', () => {
    const { pose } = deal(aloft().move('cg', 'drive', 'safe', ahead(20)), 'cg', 'major', 10).unit('cg');
    expect(pose.altitude).toBe(0);
    expect(Math.max(Math.abs(pose.x - 200) - 5, Math.abs(pose.y - 180) - 4)).toBeGreaterThan(0);
  });
});

describe('collisions', () => {
  const sturdy = { boxes: 60 };
  const ram = (target, own = {}, options = {}) =>
    fight([['car', 'car', 0, { speed: 40, ...sturdy, ...own }], ...(target ? [target] : [])], options);
  const go = (game) => game.move('car', 'ram', 'safe', ahead(20));

  test('each takes d20 + 1 for every 5 km/h of closing speed + the other’s extra Size, and the move ends', () => {
    const game = ram(['van', 'car', 12, { ...sturdy, size: 12, speed: 20 }, 4]);
    expect(previewOf(game, 'car', 'ram', 'safe', ahead(20))).toMatchObject({
      cutShort: 7,
      impacts: [{ title: 'Hits van at 60 km/h' }],
    });
    // 7 + 12 − 2 against soak 12, and 6 + 12 + 2 against soak 10.
    go(game).roll(7).roll(6);
    expect([sheetOf(game, 'van').damage, sheetOf(game, 'car').damage]).toEqual([2, 3]);
    expect([north(game), sheetOf(game, 'car').speed]).toEqual([7, 0]);
  });

  test('catching up at a crawl does no harm, and matches the speed', () => {
    const game = go(ram(['van', 'car', 12, { speed: 30 }]));
    expect(game.prompt).toBeUndefined();
    expect(sheetOf(game, 'car')).toMatchObject({ damage: 0, speed: 30 });
  });

  test('a vehicle four Sizes smaller is shoved aside', () => {
    const game = go(ram(['bike', 'bike', 12, { size: 6 }]))
      .roll(20)
      .roll(1);
    expect(north(game)).toBe(20);
    expect(game.stance('bike').q).not.toBe(200);
  });

  test('someone on foot dives aside on Agility against 20, or is struck with no soak', () => {
    const run = () => go(ram(['man', 'rifleman', 12]));
    expect(sheetOf(run().roll(8), 'man').damage).toBe(0);
    const game = run().roll(7).roll(1).roll(16);
    // 1 + 8 + 5 is three wounds. Back comes 16 + 8 − 5, halved to 9.
    expect([sheetOf(game, 'man').damage, sheetOf(game, 'car').damage, north(game)]).toEqual([3, 0, 20]);
  });

  test('a fence gives way and strikes back at half, and a house stops the vehicle', () => {
    const fenced = go(ram(null, {}, { scenery: wall('fence', 'm', [198.5, 190], [202.5, 190]) }))
      .roll(1)
      .roll(15);
    expect([north(fenced), sheetOf(fenced, 'car').damage]).toEqual([20, 0]);
    const housed = go(ram(null, {}, { scenery: [building('tile', [195, 180, 10, 8])] }))
      .roll(20)
      .roll(2);
    expect(sheetOf(housed, 'car')).toMatchObject({ speed: 0, damage: 3 });
  });

  test('next round’s coast is not forecast to hit what this move pushes aside', () => {
    const { impacts, next } = previewOf(ram(['man', 'rifleman', 22]), 'car', 'ram', 'safe', ahead(20));
    expect([impacts.length, next.crashes, next.steps.length]).toEqual([1, false, 20]);
  });

  test('a coast into something warns first', () => {
    expect(ram(['van', 'car', 12]).offer('car', 'end-turn').warning).toBe('car will coast into van.');
  });

  test('a hidden vehicle interrupts a move, and is revealed', () => {
    const game = ram(['van', 'car', 12]).edit('van', 'hidden', true, 'profile');
    game.state.apply([{ kind: 'unit', id: 'car', after: { ...game.unit('car'), owners: ['player'] } }]);
    game.run(game.moveCommand('car', 'drive', 'safe', ahead(20)), game.seats[1]);
    expect([north(game), game.unit('van').hidden]).toEqual([7, false]);
  });

  test('a move goes on if the GM removes what it was about to hit', () => {
    const game = go(ram(['man', 'rifleman', 12])).run({ type: 'remove', unit: 'man' });
    expect([north(game), game.prompt]).toEqual([20, undefined]);
  });
});

describe('a cliff', () => {
  // Going east, the right hand is south.
  const EDGES = { above: cliff([400, 197], [0, 197]), below: cliff([0, 197], [400, 197]) };
  const nearing = (from, speed) => fight([['car', 'car', 0, { speed, boxes: 60 }]], { scenery: [EDGES[from]] });

  test('from below is a crash, as into a house that stands', () => {
    const game = nearing('below', 150);
    expect(game.offer('car', 'end-turn')).toMatchObject({
      note: 'Coasts into a cliff',
      impacts: [{ title: 'Hits a cliff at 150 km/h' }],
    });
    // 5 + 30 for speed + 10 for Size, against soak 10.
    game.act('car', 'end-turn').roll(5);
    expect([north(game), sheetOf(game, 'car')]).toMatchObject([3, { speed: 0, damage: 8 }]);
  });

  test.each([
    [150, 6],
    [20, 2],
  ])('from above is a fall, which at %i km/h marks %i boxes and leaves it at the foot', (speed, damage) => {
    const game = nearing('above', speed);
    expect(game.offer('car', 'end-turn').warning).toBe('car will coast over a cliff.');
    expect(sheetOf(game.act('car', 'end-turn').roll(5), 'car')).toMatchObject({ speed: 0, damage });
    expect(north(game)).toBeGreaterThan(5);
  });

  test.each(['above', 'below'])('at a crawl from %s, it pulls up unhurt', (from) => {
    const game = nearing(from, 10).act('car', 'end-turn');
    expect([game.prompt, north(game), sheetOf(game, 'car').speed]).toEqual([undefined, 3, 0]);
  });
});

test('a neutral is a target worth shooting only once it is ordered to attack', () => {
  const game = fight([
    ['tank', 'tank'],
    ['van', 'car', 30],
  ]).edit('van', 'side', 'neutral', 'profile');
  game.run({ type: 'order', units: ['van'], order: { kind: 'flee' } });
  expect(targetOf(game, 'tank', 'van')).toBeUndefined();
  game.run({ type: 'order', units: ['van'], order: { kind: 'ram' } });
  expect(targetOf(game, 'tank', 'van').worth).toBeGreaterThan(0);
});
