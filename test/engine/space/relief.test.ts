import { describe, expect, test } from 'vitest';
import { terrainOf } from '../../../src/chase/passability';
import { trace } from '../../../src/engine/contract/travel';
import { errorInDestination } from '../../../src/engine/space/destination';
import { errorInMove, problemOf } from '../../../src/engine/space/move';
import { reliefOf } from '../../../src/engine/space/relief';
import { addCells, GRID_KINDS, GRIDS } from '../../../src/geometry/grid';
import { NO_CONSTRAINTS } from '../../../src/movement/plan';
import { Planner } from '../../../src/movement/planner';
import { HEXES } from '../../../src/road-tiles/lattice';
import { roadChase } from '../../../src/rules/road-chase';
import { templateOf } from '../../../src/rules/road-chase/templates';
import { cliff, numbered, ramp } from '../../../src/world/scenery';
import { BARE_FIGHTS } from '../../support/scenery';
import { at, fight } from '../../support/speed-bands';
import { ahead, merge, TestTable } from '../../support/table';

// Going east, the right hand is south. So these drop to the north, and to the south.
const dropsNorth = (y) => cliff([400, y], [0, y]);
const dropsSouth = (y) => cliff([0, y], [400, y]);
const [NORTH, EAST, SOUTH] = [0, 2, 4];

const tankBefore = (drafts, sheet = at('cruising', 10)) =>
  fight({ features: numbered(drafts), units: [{ id: 'tank', sheet }] });

test('a cliff is a jump down and a wall up, and a wall both ways on foot', () => {
  const { state } = tankBefore([dropsNorth(97)]);
  const crossings = (going) =>
    [
      [97, NORTH],
      [96, SOUTH],
      [97, EAST],
      [98, NORTH],
    ].map(([r, way]) => terrainOf(state, going)({ q: 100, r }, way));
  expect(crossings('driving')).toEqual(['jump', 'wall', null, null]);
  expect(crossings('walking')).toEqual(['wall', 'wall', null, null]);
});

test.each(GRID_KINDS)(
  'no step slips through a cliff on a %s grid, even where its line runs through cell centres',
  (kind) => {
    const grid = GRIDS[kind];
    const corners = [
      [20, 20],
      [26, 20],
      [26, 26],
      [20, 26],
      [20, 20],
    ].map(([q, r]) => grid.centre({ q, r }));
    const pit = cliff(...corners.map(({ x, y }) => [x, y]));
    const relief = reliefOf(fight({ grid: kind, features: numbered([pit]), units: [{ id: 'tank' }] }).state, 'driving');
    const reached = new Map([['23,23', { q: 23, r: 23 }]]);
    for (const cell of reached.values()) {
      for (const [way, by] of grid.directions.entries()) {
        const next = addCells(cell, by);
        expect(relief(cell, way)).not.toBe('cliff-down');
        if (relief(cell, way) === 'level' && reached.size < 100) reached.set(`${next.q},${next.r}`, next);
      }
    }
    expect(reached.size).toBe(6 * 6);
  },
);

test('a ramp launches only within 60° of its heading, and never lets a walker over a cliff', () => {
  const { state } = tankBefore([dropsNorth(97), ramp([100.5, 97.5], 1, 1, 0)]);
  const onRamp = { q: 100, r: 97 };
  expect([0, 1, 2, 4].map((way) => terrainOf(state, 'driving')(onRamp, way))).toEqual(['ramp', 'ramp', null, null]);
  expect(terrainOf(state, 'walking')(onRamp, NORTH)).toBe('wall');
});

describe('under speed bands', () => {
  const coasted = (...drafts) => tankBefore(drafts).act('tank', 'end-turn');
  const jumps = (game) => game.log().filter((line) => line.startsWith('tank jumps')).length;

  test('a coast goes over a drop with a test', () => {
    const game = coasted(dropsNorth(97));
    expect([game.stance('tank').r, jumps(game)]).toEqual([90, 1]);
  });

  test('a coast stops at the foot of a cliff', () => {
    const game = coasted(dropsSouth(97));
    expect(game.stance('tank').r).toBe(97);
    expect(game.log()).toContain('tank hits a cliff');
  });

  test('a ramp at the lip clears the drop without a test', () => {
    const game = coasted(dropsNorth(97), ramp([100.5, 97.5], 1, 1, 0));
    expect([game.stance('tank').r, jumps(game)]).toEqual([90, 0]);
  });

  test('a plan over a drop is a jump that the server accepts', () => {
    const game = tankBefore([dropsNorth(97)]);
    const offer = game.ruleset.offers(game.state, game.unit('tank')).find(({ input }) => input.kind === 'move');
    const { plan } = new Planner(problemOf(game.state, game.unit('tank'), offer.input)).propose(NO_CONSTRAINTS, {
      point: { x: 100.5, y: 90.5 },
    });
    expect(plan.steps.map(({ over }) => over).filter(Boolean)).toEqual(['jump']);
    expect(game.move('tank', offer.id, plan.gait, plan.steps).stance('tank').r).toBe(90);
  });

  test('a ramp that the driver did not know of is no crash', () => {
    const { state } = tankBefore([ramp([100.5, 97.5], 1, 1, 0)]);
    expect(
      trace(state, state.get('unit', 'tank'), ahead(8), { through: [], terrain: terrainOf(state, 'driving') }).halt,
    ).toBeNull();
  });
});

describe('under the road chase, on a fixed map', () => {
  function riding(...drafts) {
    const template = templateOf('scout');
    merge(template.sheet, { vehicle: { speed: 2 } });
    const scene = { name: 'Test', grid: 'pointy-hex', scale: 'dm', width: 100, height: 100, ground: 'grass', seed: 0 };
    const units = [
      {
        id: 'scout',
        name: 'scout',
        template,
        side: 'party',
        colour: 'sky',
        at: { ...HEXES.centre({ q: 0, r: 20 }), heading: 90 },
      },
    ];
    const game = new TestTable(roadChase, { build: () => ({ scene, features: numbered(drafts), units }) });
    const first = roadChase.offers(game.state, game.unit('scout')).find(({ slot }) => slot === 'first');
    return first ? game.act('scout', first.id) : game;
  }

  test('the mandatory move jumps a drop, and crashes into the way up', () => {
    expect(
      riding(cliff([12.2, 100], [12.2, 0]))
        .log()
        .join(),
    ).toContain('scout jumps');
    const game = riding(cliff([12.2, 0], [12.2, 100]));
    expect(game.unit('scout').pose.x).toBe(12);
    expect(game.log().join()).toContain('a cliff');
  });
});

describe.each(BARE_FIGHTS)('rules with no terrain, given a unit of $title', ({ open }) => {
  const passability = { through: [], terrain: null };

  test.each([dropsNorth, dropsSouth])('are stopped by a cliff from either side', (make) => {
    const y = open().unit('mover').pose.y - 6.2;
    const view = open([make(y)]).state;
    const mover = view.get('unit', 'mover');
    const { driven, halt } = trace(view, mover, ahead(12), passability);
    expect(halt).toEqual({ why: 'terrain' });
    expect(GRIDS[view.scene.grid].centre(driven.at(-1).to).y).toBeGreaterThan(y);

    const gait = {
      id: 'go',
      label: 'Go',
      min: 0,
      max: 12,
      automaton: [{ mayStop: true, steps: [{ step: { kind: 'forward' }, to: 0 }] }],
    };
    const input = { kind: 'move', gaits: [gait], rams: false, passing: [], passability };
    const error = (cells) =>
      errorInMove(view, mover, input, { kind: 'move', gait: 'go', from: driven[0].from, steps: ahead(cells) });
    expect(error(driven.length)).toBeNull();
    expect(error(driven.length + 1)).toMatch(/does not suit the ground/);
    expect(trace(view, { ...mover, pose: { ...mover.pose, altitude: 1 } }, ahead(12), passability).halt).toBeNull();
  });
});

test('a move to a spot goes round a short cliff, and is refused across a long one', () => {
  const outline = [
    [80, 80],
    [120, 80],
    [120, 120],
    [80, 120],
  ].map(([x, y]) => ({ x, y }));
  const error = (...drafts) => {
    const { state } = tankBefore(drafts);
    return errorInDestination(state, state.get('unit', 'tank'), [{ id: 'all', outline, via: [], maxEntries: 0 }], {
      x: 100.5,
      y: 90.5,
      heading: 0,
    });
  };
  expect(error(cliff([92, 97], [108, 97]))).toBeNull();
  expect(error(dropsNorth(97))).toMatch(/A cliff is in the way/);
});
