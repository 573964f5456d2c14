import { describe, expect, test } from 'vitest';
import { rectangle } from '../../../src/geometry/polygon';
import { NO_CONSTRAINTS } from '../../../src/movement/plan';
import { REVERSE } from '../../../src/movement/step';
import { newHazard } from '../../../src/world/hazard';
import { madeOf } from '../../../src/world/scenery';
import { ahead, turn } from '../../support/table';
import { MIDDLE, nextTurn, plannerFor, previewOf, wagons } from '../../support/wagon';

const DICE = { collision: '1d6', collisionPer: 10 };
const CONTROL = { control: '1d20', controlAgainst: '11' };
const sheetOf = (game, id) => game.unit(id).sheet;
const lost = (game, id) => sheetOf(game, id).tracks[0].lost;
const speeds = (game) => ['us', 'them'].map((id) => sheetOf(game, id).speed);
const meeting = (theirs, facing, house = {}) =>
  wagons(
    [
      ['us', { speed: 40 }],
      ['them', theirs, 6, facing],
    ],
    { house },
  );
const across = (north, deep) => rectangle({ x: MIDDLE + 0.5, y: MIDDLE + 0.5 - north }, deep, 9, 0);

test.each([
  ['keeps its speed', {}, {}, 40],
  ['keeps it in a faster band', { runs: [{ over: 30, run: 20 }] }, {}, 40],
  ['goes as far as the gauge says', {}, { gait: 'go 0', distance: 12 }, 60],
])('a ram at what is just ahead %s', (_, handling, chosen, closing) => {
  const game = wagons([
    ['us', { speed: 40, braking: 40, ...handling }],
    ['them', {}, 3],
  ]);
  const aim = { point: game.unit('them').pose, ram: 'them' };
  const { gait, steps } = plannerFor(game, 'us', 'ram').propose({ ...NO_CONSTRAINTS, ...chosen }, aim).plan;
  expect(game.move('us', 'ram', gait, steps).log().at(-1)).toContain(`closing at ${closing} ft`);
});

describe('with no dice, a collision stops at contact and reports', () => {
  test.each([
    ['head on', 4, '60 ft: front against front', 'front', [0, 0]],
    ['from behind', 0, '20 ft: front against rear', 'rear', [20, 20]],
    ['in the side', 2, '40 ft: front against right', 'right', [0, 20]],
  ])('%s', (_, facing, report, struck, after) => {
    const game = meeting({ speed: 20 }, facing);
    const preview = previewOf(game, 'us', 'ram', 'go 0', ahead(8));
    expect([preview.impacts[0].title, preview.cutShort]).toEqual([`Hits them, closing at ${report}`, 4]);
    game.move('us', 'ram', 'go 0', ahead(8));
    expect(game.log().at(-1)).toContain(`us hits them, closing at ${report}`);
    expect(game.state.all('log').at(-1).harms).toMatchObject([
      { unit: 'us', facing: 'front' },
      { unit: 'them', facing: struck },
    ]);
    expect([game.stance('us').r, speeds(game), lost(game, 'us'), game.prompt]).toEqual([196, after, 0, undefined]);
  });

  test('a blow near the tail of a long vehicle is on its flank', () => {
    const game = wagons([
      ['us', { speed: 40 }],
      ['them', { length: 45 }, 6, 2, 3],
    ]);
    expect(previewOf(game, 'us', 'ram', 'go 0', ahead(8)).impacts[0].title).toContain('front against right');
  });

  test('reversing into something strikes with the rear, at the distance of the move', () => {
    const game = wagons([
      ['us', { reverse: 15 }],
      ['them', {}, -3],
    ]);
    game.move('us', 'ram', 'reverse', [REVERSE, REVERSE, REVERSE]);
    expect(game.log().at(-1)).toContain('closing at 15 ft: rear against front');
  });

  test('a coast is warned of, and a hidden unit is found by driving into it', () => {
    expect(meeting({}, 0).offer('us', 'end-turn').warning).toBe('us will coast into them.');
    const game = meeting({}, 0).edit('them', 'hidden', true, 'profile').act('us', 'end-turn');
    expect([game.unit('them').hidden, game.stance('us').r]).toEqual([false, 196]);
  });
});

describe('with dice', () => {
  test('one roll for each whole 10 feet of closing speed strikes both, less the armour on each facing', () => {
    const game = meeting({ speed: 5, facings: { front: 0, left: 0, right: 0, rear: 4 } }, 0, DICE);
    expect(previewOf(game, 'us', 'ram', 'go 0', ahead(8)).impacts[0].lines[0].text).toBe('3d6 damage to both');
    game.move('us', 'ram', 'go 0', ahead(8));
    expect(game.prompt.question.dice).toEqual([6, 6, 6]);
    game.roll(2, 3, 5);
    expect([lost(game, 'us'), lost(game, 'them')]).toEqual([10, 6]);
  });

  test('a slower touch does no harm', () => {
    const game = meeting({ speed: 35 }, 0, DICE).move('us', 'ram', 'go 0', ahead(8));
    expect([game.prompt, lost(game, 'them'), speeds(game)]).toEqual([undefined, 0, [35, 35]]);
  });

  test.each([
    [[1, 1, 1, 1], 197, 4, 0],
    [[6, 6, 6, 6], 192, 5, 40],
  ])('a fence with 2 armour and 3 points meets %j', (faces, row, taken, speed) => {
    const [from, to] = [
      { x: 198, y: 196 },
      { x: 203, y: 196 },
    ];
    const fence = { kind: 'wall', style: 'fence', from, to, thickness: 0.2, ...madeOf('fence') };
    const game = wagons([['us', { speed: 40 }]], { house: DICE, scenery: [fence] });
    game.move('us', 'ram', 'go 0', ahead(8)).roll(...faces);
    expect([game.stance('us').r, lost(game, 'us'), sheetOf(game, 'us').speed]).toEqual([row, taken, speed]);
  });

  test('a stat that the mover lacks leaves the damage to the table, and says why', () => {
    const game = meeting({}, 0, { collision: '1d6+Mass' }).move('us', 'ram', 'go 0', ahead(8));
    expect(game.log().at(-1)).toContain('us has no stat called Mass');
  });

  test('both test control afterwards if the game asks, and a failure takes the steering from the next move', () => {
    const game = meeting({}, 0, { ...DICE, ...CONTROL, crashTest: true }).move('us', 'ram', 'go 0', ahead(8));
    game.roll(1, 1, 1, 1).roll(11).roll(10).act('us', 'end-turn');
    expect([sheetOf(game, 'us').skids, sheetOf(game, 'them').skids]).toEqual([undefined, true]);
    expect(game.attempt(game.moveCommand('them', 'move', 'go 0', [...ahead(3), turn(1)]))).toMatch(/not allowed/);
    expect(sheetOf(game.move('them', 'move', 'go 0', ahead(3)), 'them').skids).toBeUndefined();
  });
});

describe('the ground', () => {
  const BEND = [...ahead(3), turn(1), ...ahead(3)];
  const on = (style, house = {}, changes = {}) =>
    wagons([['us', { speed: 30, ...changes }]], { house, scenery: [newHazard(style, across(3, 0.9))] });

  test('a turn on oil shows its odds, and a failure goes straight on', () => {
    const game = on('oil', CONTROL);
    expect(previewOf(game, 'us', 'move', 'go 0', BEND).ground[0].title).toMatch(/50% to pass/);
    expect(game.move('us', 'move', 'go 0', BEND).roll(10).stance('us')).toEqual({ q: 200, r: 194, facing: 0 });
    expect(sheetOf(game, 'us').skids).toBeUndefined();
  });

  test.each([
    ['keeps', { q: 203, r: 194, facing: 1 }],
    ['loses', { q: 200, r: 194, facing: 0 }],
  ])('with no dice the GM is asked, and says that it %s control', (answer, end) => {
    const game = on('oil');
    expect(previewOf(game, 'us', 'move', 'go 0', BEND).ground[0].detail).toBe('A control test.');
    game.move('us', 'move', 'go 0', BEND);
    expect(game.prompt.unit).toBeNull();
    expect(game.choose(answer).stance('us')).toEqual(end);
  });

  test('mud counts double towards the speed, but not for what hovers', () => {
    const drive = (changes) => sheetOf(on('mud', {}, changes).move('us', 'move', 'go 0', ahead(6)), 'us').speed;
    expect([drive({}), drive({ hovers: true })]).toEqual([35, 30]);
  });

  test('a coast stops at deep water, from which it can turn round', () => {
    const game = nextTurn(on('deep-water'), 'us');
    expect([game.stance('us').r, sheetOf(game, 'us').speed]).toEqual([198, 0]);
    expect(game.offer('us', 'move').input.gaits.map(({ id }) => id)).toContain('about');
  });

  test('a cliff is a collision from below, and a jump from above', () => {
    const line = [
      { x: 190, y: 197 },
      { x: 210, y: 197 },
    ];
    const logs = [line, line.toReversed()].map((each) => {
      const game = wagons([['us', { speed: 30 }]], { scenery: [{ kind: 'cliff', line: each }] }).act('us', 'end-turn');
      return game.prompt?.question.title ?? game.log().find((said) => said.includes('hits'));
    });
    expect(logs).toEqual(
      ['Does us keep control against a jump?', 'us hits a cliff, closing at 30 ft: on its front'].toReversed(),
    );
  });
});
