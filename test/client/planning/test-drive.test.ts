import { expect, test } from 'vitest';
import { testDrive, usualLattice } from '../../../src/client/planning/test-drive';
import { openStarter } from '../../../src/engine/commands/setup/open';
import { seededStreams } from '../../../src/engine/store/dice';
import { State } from '../../../src/engine/store/state';
import { NO_CONSTRAINTS } from '../../../src/movement/plan';
import { Planner } from '../../../src/movement/planner';
import { anyGame } from '../../../src/rules/any-game';
import { RULESETS } from '../../../src/rules/registry';

const house = anyGame.defaultHouse;
const squares = usualLattice(anyGame, house);
const [vehicle, figure] = anyGame.templates;
const wagon = (more = {}) => ({
  ...vehicle,
  sheet: { ...(vehicle.sheet as object), topSpeed: 60, acceleration: 20, braking: 30, run: 15, reverse: 0, ...more },
});

/** As cells to the right, and cells ahead. */
function stopsOf({ problem }) {
  const { q, r } = problem.start;
  const cells = new Planner(problem).reachMap(NO_CONSTRAINTS).direct.flatMap((zone) => zone.cells);
  return cells.map((cell) => `${cell.q - q},${r - cell.r}`).sort();
}

const FROM_REST = ['-1,4', '0,1', '0,2', '0,3', '0,4', '1,4'];

test('from rest, a wagon that gains 20 feet and needs 15 can turn only into its fourth square', () => {
  const [resting, speeding] = testDrive(anyGame, house, squares, wagon()).runs;
  expect(stopsOf(resting)).toEqual(FROM_REST);
  const ahead = stopsOf(speeding).filter((stop) => stop.startsWith('0,'));
  expect(ahead).toEqual(['0,10', '0,11', '0,12', '0,6', '0,7', '0,8', '0,9']);
});

test('what a unit is doing in play does not change its picture', () => {
  const skidding = wagon({
    speed: 40,
    skids: true,
    straight: 9,
    turn: { initiative: 3, moved: true, fired: [], done: [] },
  });
  expect(stopsOf(testDrive(anyGame, house, squares, skidding).runs[0])).toEqual(FROM_REST);
});

test('it is drawn at the scale that it is given', () => {
  const measure = { length: 10, unit: 'feet', diagonal: 1 } as const;
  const { runs, unit } = testDrive(anyGame, house, { ...squares, measure }, wagon({ length: 30 }));
  expect(stopsOf(runs[0])).toEqual(['0,1', '0,2']);
  expect(unit.footprint.length).toBeCloseTo(3, 0);
});

test('a figure has one reach, and a weapon its arc', () => {
  expect(testDrive(anyGame, house, squares, figure).runs).toHaveLength(1);
  const weapons = [{ name: 'Ballista', range: 100, arc: 60, points: 90 }];
  const [arc] = testDrive(anyGame, house, squares, wagon({ weapons })).arcs;
  expect(arc).toMatchObject({ label: 'Ballista', degrees: 90, width: 60 });
  // Range is measured from the hull, which is two squares long.
  expect(arc.range).toBeGreaterThanOrEqual(20);
  expect(arc.range).toBeLessThanOrEqual(21.5);
});

test.each(RULESETS.filter(({ zoned }) => !zoned))('$title can draw every ready-made design', (ruleset) => {
  const games = [{ house: ruleset.defaultHouse, designs: ruleset.templates }, ...(ruleset.games ?? [])];
  for (const { house, designs } of games) {
    const drives = designs.map((design) => testDrive(ruleset, house, usualLattice(ruleset, house), design));
    expect(drives[0].runs.at(-1).problem).not.toBeNull();
  }
});

test('a blank game takes the scale of its first map, so new vehicles are in that unit', () => {
  const measure = { length: 2, unit: 'metres', diagonal: 1.5 } as const;
  const scene = {
    name: '',
    grid: 'flat-hex',
    scale: 'm',
    measure,
    width: 9,
    height: 9,
    ground: 'grass',
    seed: 0,
  } as const;
  const { game } = new State(openStarter(anyGame, { scene, features: [], units: [] }, seededStreams(0)));
  expect(anyGame.usualMap(game.house)).toEqual({ grid: 'flat-hex', measure });
  expect(anyGame.templatesFor(game.house)[0].sheet).toMatchObject({ unit: 'metres' });
});

test('a wreck, or a vehicle with no speed, has nowhere to go', () => {
  const wreck = wagon({ tracks: [{ name: 'Hit points', max: 5, lost: 5 }] });
  for (const design of [wreck, wagon({ topSpeed: 0, length: 10_000, weapons: [] })])
    expect(testDrive(anyGame, house, squares, design).runs).toEqual([{ label: 'In a turn', problem: null }]);
});
