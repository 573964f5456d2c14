import { describe, expect, test } from 'vitest';
import { runAgenda } from '../../../src/engine/commands/agenda';
import { bringIn, whyNotBringIn } from '../../../src/engine/commands/encounters/arrival';
import { speedUnitOf, startersOf } from '../../../src/engine/contract/ruleset';
import { featuresInBox, roadOf } from '../../../src/engine/space/scenery';
import { Transaction } from '../../../src/engine/store/state';
import { boxAround, holds, overlap } from '../../../src/geometry/polygon';
import { outlineAt } from '../../../src/geometry/pose';
import { newOpening } from '../../../src/protocol/new-opening';
import { HEXES } from '../../../src/road-tiles/lattice';
import { RULESETS } from '../../../src/rules/registry';
import { MAP_STYLES } from '../../../src/world/generate';
import { sceneryObstacles } from '../../../src/world/obstacle';
import { building, cliff, door, numbered, patch, traced } from '../../../src/world/scenery';
import { startOutline } from '../../../src/world/start-area';
import { randomCommand, randomSource } from '../../support/random-play';
import { TestTable } from '../../support/table';

const STARTERS = startersOf(RULESETS).filter(({ starter }) => !starter.setup);

function starting(id) {
  const { ruleset, starter } = STARTERS.find((each) => each.starter.id === id);
  return new TestTable(ruleset, starter);
}

const partyOf = (game) => game.state.units().filter(({ side }) => side === 'party');
const bodyOf = ({ footprint, pose }) => outlineAt(footprint, pose);

function arrive(game, travellers) {
  const transaction = new Transaction(game.state);
  bringIn(transaction, game.ruleset, travellers);
  runAgenda(transaction, { ruleset: game.ruleset, seats: game.seats });
  game.state.apply(transaction.changes());
  return game;
}

/** Marks units as away, and gives them as they set out. */
function leave(game, units = partyOf(game)) {
  game.state.apply(units.map((unit) => ({ kind: 'unit', id: unit.id, after: { ...unit, away: true } })));
  return units;
}

/** An empty encounter under the same rules, 60 cells by 40 unless `scene` says otherwise. */
function elsewhere({ ruleset, state }, scene = {}, ...features) {
  const { grid, scale, measure } = state.scene;
  const ground = { name: 'Elsewhere', grid, scale, measure, width: 60, height: 40, ground: 'grass', seed: 1, ...scene };
  return new TestTable(ruleset, { build: () => ({ scene: ground, features: numbered(features.flat()), units: [] }) });
}

function expectApart(game) {
  const units = game.state.units();
  for (const [i, unit] of units.entries()) {
    const body = bodyOf(unit);
    const solids = sceneryObstacles(featuresInBox(game.state, boxAround(body))).map(({ outline }) => outline);
    expect(unit.present, unit.name).toBe(true);
    expect(
      [...solids, ...units.slice(0, i).map(bodyOf)].filter((other) => overlap(other, body)),
      unit.name,
    ).toEqual([]);
  }
}

function expectWithin(game, [left, top, right, bottom]) {
  expectApart(game);
  const box = boxAround(game.state.units().flatMap(bodyOf));
  const inside = box.left >= left && box.top >= top && box.right <= right && box.bottom <= bottom;
  expect(inside, JSON.stringify(box)).toBe(true);
}

const ring = (...corners) => corners.map((to, i) => traced(corners.at(i - 1), to));
const room = (left, top, right, bottom) => ring([left, top], [right, top], [right, bottom], [left, bottom]);

describe.each(STARTERS)('from $starter.title', ({ ruleset, starter }) => {
  const open = () => new TestTable(ruleset, starter);
  const encounterOf = (game) => Object.entries(game.snapshot()).filter(([key]) => !key.startsWith('agenda'));

  test('a fight that is left at any moment is found where it was', () => {
    const [game, random] = [open(), randomSource(5)];
    for (let step = 0; step < 40; step++) {
      game.attempt(randomCommand(random, game));
      if (step % 4 > 0 && !game.prompt) continue;
      const copy = open();
      copy.state.apply([...copy.state.dump().map((put) => ({ ...put, after: null })), ...game.state.dump()]);
      const before = encounterOf(copy);
      const there = arrive(elsewhere(game), leave(copy)).run({ type: 'fight', on: true });
      arrive(copy, there.state.units());
      expect(encounterOf(copy), `step ${step}`).toEqual(before);
    }
  });

  test('damage comes back with a unit, which still has the turn and the speed that it had', () => {
    const game = open();
    const { fight } = game.state;
    const [first] = leave(game);
    const there = arrive(elsewhere(game), partyOf(game));
    const verb = { kind: 'damage', amount: 10, facing: 'rear', ignoresArmour: true, cause: 'a mine' };
    for (let n = 0; n < 30 && ruleset.howHurt(there.unit(first.id).sheet) === 0; n++)
      there.run({ type: 'verb', units: [first.id], verb: { ...verb, amount: 10 + 3 * n } });
    const hurt = ruleset.howHurt(there.unit(first.id).sheet);
    const back = arrive(game, there.state.units()).unit(first.id);
    expect(hurt).toBeGreaterThan(0);
    expect([ruleset.howHurt(back.sheet), back.pose, back.away]).toEqual([hurt, first.pose, undefined]);
    expect(back.sheet.turn.initiative).toBe(first.sheet.turn.initiative);
    expect(ruleset.speedOf(game.state, back)).toBe(ruleset.speedOf(game.state, first));
    expect(game.state.fight).toEqual(fight);
  });

  test('the party lines up in the start area at its heading and speed, with foes behind', () => {
    const game = open();
    const heading = game.state.scene.grid === 'flat-hex' ? 180 : 90;
    const start = { centre: { x: 70, y: 70 }, length: 30, width: 16, heading, speed: 5 };
    const there = arrive(elsewhere(game, { width: 120, height: 120, start }), game.state.units());
    expectApart(there);
    const ahead = ({ pose }) => (heading === 90 ? pose.x : pose.y);
    const tail = Math.min(...partyOf(there).map(ahead));
    for (const unit of there.state.units()) {
      expect(unit.pose.heading).toBe(heading);
      expect([unit.hidden, unit.sheet.turn.initiative]).toEqual([game.unit(unit.id).hidden, null]);
      if (['party', 'neutral'].includes(unit.side)) expect(holds(startOutline(start), unit.pose), unit.name).toBe(true);
      else expect(ahead(unit), unit.name).toBeLessThan(tail - start.speed);
      if (speedUnitOf(ruleset, there.state.scene) && unit.sheet.kind !== 'figure')
        expect(ruleset.speedOf(there.state, unit), unit.name).toBe(5);
    }
  });

  test.each(MAP_STYLES)(
    'the party arrives clear and stationary on a generated %s, with or without its start area',
    (style) => {
      const game = open();
      const { grid, scale } = game.state.scene;
      const opening = newOpening({ grid, scale, map: { kind: 'generated', style, seed: 3, width: 90, height: 70 } });
      for (const start of [opening.scene.start, undefined]) {
        const there = new TestTable(ruleset, { build: () => ({ ...opening, scene: { ...opening.scene, start } }) });
        expectWithin(arrive(there, partyOf(game)), [0, 0, 90, 70]);
        if (speedUnitOf(ruleset, there.state.scene))
          for (const unit of partyOf(there)) expect(ruleset.speedOf(there.state, unit)).toBe(0);
      }
    },
  );
});

describe('with no start area, the party keeps', () => {
  const game = starting('crossroads');
  const arriving = (scene, ...features) => arrive(elsewhere(game, scene, ...features), partyOf(game));

  test('out of the sea', () => expectWithin(arriving({}, patch('water', [0, 0, 45, 40])), [45, 0, 60, 40]));

  test('out of a building and a closed room', () => {
    expectWithin(arriving({}, building('flat', [0, 0, 30, 40])), [30, 0, 60, 40]);
    const there = arriving({}, room(10, 15, 20, 25));
    for (const { pose } of partyOf(there)) expect(pose.x > 10 && pose.x < 20 && pose.y > 15 && pose.y < 25).toBe(false);
  });

  test('out of the rock round a cave, and of a pillar in it', () => {
    expectWithin(arriving({}, room(30, 8, 56, 32)), [30, 8, 56, 32]);
    const cave = arriving({}, room(4, 4, 56, 36), room(6, 6, 40, 34));
    expectWithin(cave, [40, 4, 56, 36]);
  });

  test('to the rooms that have doors', () => {
    const between = [traced([48, 10], [48, 14]), door([48, 14], [48, 15]), traced([48, 15], [48, 20])];
    expectWithin(arriving({}, room(40, 10, 56, 20), between), [40, 10, 56, 20]);
  });

  test('on the picture', () => {
    const backdrop = { id: 'a'.repeat(64), pixels: [100, 100], box: { left: 35, top: 5, right: 60, bottom: 30 } };
    expectWithin(arriving({ backdrop }), [35, 5, 60, 30]);
  });

  test('on one side of a cliff', () => expectWithin(arriving({}, cliff([15, 0], [15, 40])), [15, 0, 60, 40]));

  test('facing along a passage', () => {
    const there = arriving(
      { width: 20, height: 60 },
      building('flat', [0, 0, 8, 60]),
      building('flat', [12, 0, 8, 60]),
    );
    for (const { pose } of partyOf(there)) expect(pose.heading % 180).toBe(0);
  });
});

test('a small start area overflows on its own side of a wall', () => {
  const game = starting('scrapyard');
  const start = { centre: { x: 28, y: 20 }, length: 1, width: 1, heading: 0, speed: 0 };
  expectWithin(arrive(elsewhere(game, { start }, traced([30, -1], [30, 41])), partyOf(game)), [0, 0, 30, 40]);
});

test('on a new road, riders and pursuers arrive on the highway, under way', () => {
  const game = starting('long-road');
  const map = { kind: 'road', direction: 'south', length: 5, pitch: 20, guided: true };
  const there = arrive(new TestTable(game.ruleset, { build: () => newOpening({ map }) }), game.state.units());
  expectApart(there);
  const tail = Math.min(...partyOf(there).map(({ pose }) => pose.x));
  for (const { pose, side, sheet } of there.state.units()) {
    expect([roadOf(there.state).isRoad(HEXES.cellAt(pose)), sheet.vehicle.speed]).toEqual([true, 2]);
    if (side === 'foe') expect(pose.x).toBeLessThan(tail - 10);
  }
});

test('whoever went away and does not come back is taken off, and out of the order', () => {
  const game = starting('crossroads');
  arrive(
    game,
    leave(game).filter(({ id }) => id !== 'wasp'),
  );
  expect([game.unit('wasp'), game.state.fight.order.includes('wasp')]).toEqual([undefined, false]);
});

describe('someone who got out elsewhere', () => {
  const dismounted = (game, travellers) => {
    const there = arrive(elsewhere(game), travellers).run({ type: 'fight', on: true });
    const id = there.state.fight.active;
    return { there: there.act(id, 'dismount'), id };
  };

  test('comes back on foot, beside the vehicle', () => {
    const game = starting('long-road');
    const { there, id } = dismounted(game, leave(game));
    arrive(game, there.state.units());
    const [rider, bike] = [game.unit(id), game.unit(`${id} parked 1`)];
    expect([rider.sheet.vehicle, bike.sheet.rider, partyOf(game).length]).toEqual([null, null, 5]);
    expect(Math.hypot(rider.pose.x - bike.pose.x, rider.pose.y - bike.pose.y)).toBeLessThan(2.1);
  });

  test('does not replace another who has the same id here', () => {
    const game = starting('crossroads');
    const [stayed, came] = ['Ada', 'Bo'].map((name) => ({ ...game.unit('sentry'), id: 'bulwark out 1', name }));
    const there = arrive(arrive(elsewhere(game), [stayed]), [came]);
    expect(there.state.units().map(({ name }) => name)).toEqual(['Ada', 'Bo']);
  });
});

test('a vehicle that has been made slower comes back no faster than it can go', () => {
  const game = starting('convoy');
  const there = arrive(elsewhere(game), leave(game)).edit('whippet', 'topSpeed', 20);
  const { initiative } = game.unit('whippet').sheet.turn;
  expect(arrive(game, there.state.units()).unit('whippet').sheet).toMatchObject({ speed: 20, turn: { initiative } });
});

test('a target that is left behind is forgotten there, and taken up again here', () => {
  const game = starting('crossroads').edit('lookout', 'side', 'neutral', 'profile');
  game.run({ type: 'order', units: ['outrider', 'lookout'], order: { kind: 'ram', target: 'wasp' } });
  const orders = (table) => ['outrider', 'lookout'].map((id) => table.unit(id).order);
  const before = orders(game);
  const there = arrive(elsewhere(game), leave(game, [game.unit('outrider'), game.unit('lookout')]));
  expect(orders(there)).toEqual([{ kind: 'ram' }, { kind: 'hold' }]);
  expect(orders(arrive(game, there.state.units()))).toEqual(before);
});

test('a traveller keeps its name, and one that was benched or fogged arrives in sight', () => {
  const game = starting('crossroads');
  const there = arrive(elsewhere(game), [{ ...game.unit('outrider'), name: 'Wasp', fogged: true }]);
  arrive(there, [{ ...game.unit('wasp'), present: false }]);
  expect(there.state.units()).toMatchObject([
    { id: 'outrider', name: 'Wasp 2', fogged: false },
    { id: 'wasp', name: 'Wasp', present: true },
  ]);
});

test('an encounter takes at most 500 units, not counting those that are away', () => {
  const game = starting('crossroads');
  const copies = (count) => Array.from({ length: count }, (_, i) => ({ ...game.unit('sentry'), id: `copy-${i}` }));
  leave(game);
  expect(whyNotBringIn(game.state, copies(495))).toBeNull();
  expect(whyNotBringIn(game.state, copies(497)).refused).toMatch(/Bring 2 fewer/);
});

test.each(['long-road', 'crossroads'])('from %s, nobody runs into anyone in the first round of a chase', (id) => {
  const game = starting(id);
  const vehicles = game.state.units().filter(({ sheet, hidden }) => sheet.kind !== 'figure' && !hidden);
  const map = { kind: 'road', direction: 'south', length: 5, pitch: 40, guided: true };
  for (let seed = 1; seed <= 6; seed++) {
    const there = arrive(new TestTable(game.ruleset, { build: () => newOpening({ map }) }, seed), vehicles);
    there.run({ type: 'fight', on: true });
    const before = there.state.units();
    while (there.state.fight.round === 1 && !there.prompt) {
      const { active } = there.state.fight;
      there.act(active, there.offer(active, 'mandatory') ? 'mandatory' : 'end-turn');
    }
    expect(there.prompt).toBeUndefined();
    for (const { id, pose, sheet } of before) {
      expect(there.unit(id).pose.x - pose.x, id).toBeCloseTo(game.ruleset.speedOf(there.state, { sheet }));
      expect(game.ruleset.howHurt(there.unit(id).sheet), id).toBe(0);
    }
  }
});
