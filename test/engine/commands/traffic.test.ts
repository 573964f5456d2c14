import { describe, expect, test } from 'vitest';
import { Animation } from '../../../src/client/animation';
import { overlap } from '../../../src/geometry/polygon';
import { newHazard } from '../../../src/world/hazard';
import { unitObstacle } from '../../../src/world/obstacle';
import { numbered, prop, road } from '../../../src/world/scenery';
import { audienceOf } from '../../support/audience';
import { ALL_RULESETS } from '../../support/rulesets';
import { TestTable } from '../../support/table';

const rulesOf = (id) => ALL_RULESETS.find((ruleset) => ruleset.id === id);
const STREET = road('street', 8, [0, 20], [100, 20]);
const box = (left, top, right, bottom) => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

/** One vehicle of the party's takes the turns. Each of `cars` is traffic that goes 6 cells a round, unless it says otherwise. */
function street(cars, features = [STREET], ruleset = rulesOf('speed-bands'), grid = ruleset.grids[0]) {
  const scene = { name: 'Test', grid, scale: ruleset.scales[0], width: 100, height: 100, ground: 'grass', seed: 0 };
  const template = ruleset.templates.find(({ art }) => art === 'car') ?? ruleset.templates[0];
  const place = ({ id, x, y, heading = 90, side = 'neutral', ...rest }) => {
    const order = side === 'neutral' ? { kind: 'traffic', speed: 6 } : undefined;
    return { id, name: id, template, side, colour: 'steel', at: { x, y, heading }, order, ...rest };
  };
  const units = [{ id: 'watcher', x: 80, y: 80, side: 'party' }, ...cars].map(place);
  const game = new TestTable(ruleset, { build: () => ({ scene, features: numbered(features), units }) });
  for (const { id, order } of units) if (order) game.run({ type: 'order', units: [id], order });
  return game.run({ type: 'fight', on: false }).run({ type: 'fight', on: true });
}

function rounds(game, count) {
  const until = game.state.fight.round + count;
  while (game.state.fight.round < until)
    game.run({ type: 'turn', change: { kind: 'skip', unit: game.state.fight.active } });
  return game;
}

const poseOf = (game, id) => game.unit(id).pose;
const squares = (cars, features) => street(cars, features, rulesOf('speed-bands'), 'square');
const EASTBOUND = { id: 'car', x: 10.5, y: 22.5 };

describe('traffic', () => {
  test.each(ALL_RULESETS)('in $title, takes no turn and moves along its lane once a round', (ruleset) => {
    const game = street([EASTBOUND, { id: 'van', x: 90, y: 17.5, heading: 270 }], [STREET], ruleset);
    const before = [poseOf(game, 'car'), poseOf(game, 'van')];
    expect(game.state.fight.order).toEqual(['watcher']);
    const lines = game.log().length;
    rounds(game, 2);
    // A zigzag over hexes makes good 0.87 of each step.
    expect(poseOf(game, 'car').x - before[0].x).toBeGreaterThan(10);
    expect(poseOf(game, 'car').x - before[0].x).toBeLessThan(12.6);
    expect(before[1].x - poseOf(game, 'van').x).toBeGreaterThan(10);
    expect([poseOf(game, 'car').y > 20, poseOf(game, 'van').y < 20]).toEqual([true, true]);
    expect(game.log().slice(lines).join()).not.toMatch(/car|van/);
  });

  test('follows a bend, and leaves by the end of the road', () => {
    const game = squares([EASTBOUND], [road('street', 8, [0, 20], [30, 20], [30, 100])]);
    expect(poseOf(rounds(game, 8), 'car')).toMatchObject({ heading: 180 });
    expect(Math.abs(poseOf(game, 'car').x - 28)).toBeLessThanOrEqual(0.5);
    expect(rounds(game, 10).unit('car').present).toBe(false);
  });

  test('goes straight over a crossroads, and turns right at a T-junction', () => {
    const side = road('street', 8, [30, 0], [30, 100]);
    expect(poseOf(rounds(squares([EASTBOUND], [STREET, side]), 6), 'car')).toMatchObject({ x: 46.5, y: 22.5 });
    const tee = squares([EASTBOUND], [road('street', 8, [0, 20], [30, 20]), side]);
    expect(poseOf(rounds(tee, 7), 'car').heading).toBe(180);
  });

  test('queues behind a vehicle that stands in its lane, counts as stopped, and goes on when it has gone', () => {
    const game = squares([
      EASTBOUND,
      { ...EASTBOUND, id: 'van', x: 4.5 },
      { id: 'tank', x: 20.5, y: 22.5, side: 'party' },
    ]);
    expect(game.ruleset.speedOf(game.state, game.unit('car'))).toBeGreaterThan(0);
    rounds(game, 5);
    const { length } = game.unit('car').footprint;
    const gaps = [20.5 - poseOf(game, 'car').x - length, poseOf(game, 'car').x - poseOf(game, 'van').x - length];
    for (const gap of gaps) expect(gap >= 1 && gap < 2).toBe(true);
    expect(game.ruleset.speedOf(game.state, game.unit('car'))).toBe(0);
    const [car, van] = [poseOf(game, 'car').x, poseOf(game, 'van').x];
    rounds(game.run({ type: 'remove', unit: 'tank' }), 1);
    expect([poseOf(game, 'car').x - car, poseOf(game, 'van').x - van]).toEqual([6, 6]);
  });

  test('pulls round a wreck on its own side, and waits where only the other side is free', () => {
    const wide = road('street', 12, [0, 20], [100, 20]);
    const wreck = (y, across) => prop('wreck', [20, y], across, 2, 90);
    expect(poseOf(rounds(squares([{ ...EASTBOUND, y: 23.5 }], [wide, wreck(24, 2)]), 4), 'car').x).toBeGreaterThan(30);
    const shut = rounds(squares([{ ...EASTBOUND, y: 23.5 }], [wide, wreck(23, 6.5)]), 4);
    expect(poseOf(shut, 'car')).toMatchObject({ y: 23.5, heading: 90 });
    expect(poseOf(shut, 'car').x).toBeLessThan(19);
  });

  test('goes half as far in mud, and stops short of a fire', () => {
    const over = (style) => [STREET, newHazard(style, box(11, 10, 40, 30))];
    expect(poseOf(rounds(squares([EASTBOUND], over('mud')), 2), 'car').x).toBe(16.5);
    expect(poseOf(rounds(squares([{ ...EASTBOUND, x: 5.5 }], over('fire')), 3), 'car').x).toBeLessThan(11);
  });

  test('sets off the first hidden mine in its lane, and stops on the bank of hidden water', () => {
    const over = (style) => [STREET, newHazard(style, box(13, 10, 40, 30), { hidden: true })];
    const mined = rounds(squares([EASTBOUND], over('mines')), 1);
    expect([poseOf(mined, 'car').x, mined.state.featuresOf('hazard')[0].spent.length]).toEqual([13.5, 1]);
    expect(poseOf(rounds(squares([EASTBOUND], over('deep-water')), 2), 'car').x).toBe(12.5);
  });

  test('runs straight on a map with no roads, and stays put off the road on one that has them', () => {
    expect(poseOf(rounds(squares([EASTBOUND], []), 1), 'car').x).toBe(16.5);
    expect(poseOf(rounds(squares([{ ...EASTBOUND, y: 40.5 }]), 1), 'car').x).toBe(10.5);
  });

  test('does not give away a hidden unit in its lane, nor end on top of it', () => {
    const lurker = { id: 'lurker', x: 16.5, y: 22.5, side: 'foe', hidden: true };
    const [plain, secret] = [[EASTBOUND], [EASTBOUND, lurker]].map((cars) => squares(cars));
    const news = [plain, secret].map((game) => {
      const audience = audienceOf(game);
      game.attempt({ type: 'turn', change: { kind: 'skip', unit: 'watcher' } }, undefined, 'skip');
      return audience.news();
    });
    expect(news[1]).toEqual(news[0]);
    expect(overlap(unitObstacle(secret.unit('car')).outline, unitObstacle(secret.unit('lurker')).outline)).toBe(false);
  });

  test('never overlaps at a busy crossroads, and all of it gets through', () => {
    const arms = [0, 1, 2].flatMap((n) => [
      { id: `east ${n}`, x: 40.5 - 7 * n, y: 52.5 },
      { id: `west ${n}`, x: 61.5 + 8 * n, y: 47.5, heading: 270 },
      { id: `south ${n}`, x: 47.5, y: 38.5 - 9 * n, heading: 180 },
    ]);
    const game = squares(arms, [road('street', 8, [0, 50], [100, 50]), road('street', 8, [50, 0], [50, 100])]);
    for (let round = 0; round < 22; round++) {
      const present = rounds(game, 1)
        .state.all('unit')
        .filter((unit) => unit.present);
      const outlines = present.map((unit) => unitObstacle(unit).outline);
      expect(outlines.some((one, i) => outlines.slice(0, i).some((other) => overlap(one, other)))).toBe(false);
    }
    expect(game.state.all('unit').flatMap(({ id, present }) => (present ? id : []))).toEqual(['watcher']);
  });

  test('joins the turn order when it is given another order, and leaves it again', () => {
    const game = squares([EASTBOUND]).run({ type: 'order', units: ['car'], order: { kind: 'flee' } });
    expect(game.state.fight.order.toSorted()).toEqual(['car', 'watcher']);
    expect(game.run({ type: 'order', units: ['car'], order: { kind: 'traffic' } }).state.fight.order).toEqual([
      'watcher',
    ]);
  });

  test('is one step to undo, and one movement to watch', () => {
    const game = squares([EASTBOUND, { id: 'van', x: 90.5, y: 17.5, heading: 270 }]);
    const before = game.snapshot();
    const animation = new Animation();
    animation.follow({ puts: [], events: rounds(game, 1).applied.at(-1).events });
    for (const time of [0, 225]) animation.tick(time, false);
    const { poses } = animation.moment.value;
    expect([poses.get('car').x, poses.get('van').x]).toEqual([13.5, 87.5]);
    animation.tick(700, false);
    expect(animation.moment.value.poses.size).toBe(0);
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
  });
});
