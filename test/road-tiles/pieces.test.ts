import { expect, test } from 'vitest';
import { terrainOf, unsteered } from '../../src/chase/passability';
import { chaseOpening } from '../../src/chase/setup';
import { advancesOf, meetingsAlong } from '../../src/engine/contract/hazards/meetings';
import { trace } from '../../src/engine/contract/travel';
import { chanceOf, pick } from '../../src/geometry/chance';
import { rectangle } from '../../src/geometry/polygon';
import { poseOf, stanceOf } from '../../src/geometry/pose';
import { EXTRA_KINDS, withExtras } from '../../src/road-tiles/extras';
import { layoutOf } from '../../src/road-tiles/lands';
import { withScenery } from '../../src/road-tiles/lands/scenery';
import { HEXES, neighbourOf } from '../../src/road-tiles/lattice';
import { buildPiece } from '../../src/road-tiles/pieces/build';
import { frameOf, LANE } from '../../src/road-tiles/pieces/frame';
import { PIECES } from '../../src/road-tiles/pieces/piece';
import { roadChase } from '../../src/rules/road-chase';
import { templateOf } from '../../src/rules/road-chase/templates';
import { featureSchema, isRubble } from '../../src/world/feature';
import { coversCell } from '../../src/world/hazard';
import { LANDS } from '../../src/world/lands/land';
import { obstructionOf } from '../../src/world/obstruction';
import { sightAmong } from '../../src/world/sight';
import { chase } from '../support/chase';
import { TestTable } from '../support/table';

const HEADINGS = [0, 1, 2, 3, 4, 5];
const PITCHES = [10, 15, 20, 40];
const LANES = { highway: [-3, -2, -1, 0, 1, 2, 3], slip: [-1, 0, 1] };
const GAP_LANES = { highway: 2, slip: 1 };

const straight = (at, heading, kind) => ({
  at,
  heading,
  roads: [{ kind, heading, turn: 0, start: 0, end: 1 }],
  cliffs: [],
  features: [],
});

/** A piece in its land's scenery, between two straights. `run` drives a bike right across it in one lane. */
function site(piece, heading, pitch, kind = 'highway', land = 'country') {
  const at = { q: heading % 2, r: 0 };
  const template = templateOf('scout');
  const bike = { id: 'a', name: 'a', template, side: 'party', colour: 'sky', at: { x: 0, y: 0, heading: 90 } };
  const route = { direction: 'south', length: 10, pitch, guided: false, seed: heading, legs: [{ land, tiles: 10 }] };
  const opening = chaseOpening('Test', route, [bike]);
  const tile = withScenery(opening.scene, buildPiece(piece, straight(at, heading, kind), pitch), layoutOf);
  const beside = HEADINGS.map((edge) => ({
    ...straight(neighbourOf(at, edge), heading, kind),
    ...(edge % 3 !== heading % 3 && { roads: [] }),
  }));
  const { state } = new TestTable(roadChase, { build: () => ({ ...opening, tiles: [tile, ...beside] }) });
  const frame = frameOf(tile, pitch);
  const run = (lane, flight) => {
    const start = { ...HEXES.cellAt(frame.at(-pitch / 2 - 0.9, lane * LANE)), facing: heading };
    const unit = { ...state.get('unit', 'a'), pose: poseOf(HEXES, start) };
    const steps = unsteered(state, stanceOf(HEXES, unit.pose), pitch + 2, flight);
    const { halt } = trace(state, unit, steps, { through: [], terrain: terrainOf(state, 'driving') });
    if (halt) return halt.why === 'contact' ? 'crash' : halt.why;
    return meetingsAlong(state, unit, advancesOf(state, unit, steps))[0]?.hazard.style ?? 'clear';
  };
  return { tile, frame, run };
}

test.each(PIECES)('a %s can be driven through at every heading and pitch, in any land', (piece) => {
  const chance = chanceOf(PIECES.indexOf(piece));
  for (const [kind, lanes] of Object.entries(LANES))
    for (const heading of HEADINGS)
      for (const pitch of PITCHES) {
        const land = pick(chance, LANDS);
        const { tile, run } = site(piece, heading, pitch, kind, land);
        const where = `${kind} ${heading} ${pitch} ${land}`;
        const clear = lanes.filter((lane) => run(lane, 4) === 'clear');
        expect(clear.length, where).toBe(piece === 'roadblock' ? GAP_LANES[kind] : lanes.length);
        expect(new Set(tile.features.map(({ id }) => id)).size, where).toBe(tile.features.length);
        for (const feature of tile.features) featureSchema.parse(feature);
      }
});

test.each(HEADINGS)(
  'at heading %i, a leap of 2 falls from a broken span in every lane, and one of 3 clears it',
  (heading) => {
    const { run } = site('broken-span', heading, 20);
    expect(LANES.highway.map((lane) => run(lane, 2))).toEqual(LANES.highway.map(() => 'pit'));
    for (const flight of [3, 6, 10])
      expect(LANES.highway.map((lane) => run(lane, flight))).toEqual(LANES.highway.map(() => 'clear'));
  },
);

test('a roadblock has a car, spikes, a gap, a trestle and concrete, from one kerb to the other', () => {
  const { run } = site('roadblock', 1, 20);
  expect(LANES.highway.map((lane) => run(lane, 4))).toEqual([
    'crash',
    'spikes',
    'spikes',
    'clear',
    'clear',
    'crash',
    'crash',
  ]);
});

test.each(PITCHES)('at a pitch of %i, there is deep water just off each side of a bridge', (pitch) => {
  const { tile, frame } = site('bridge', 2, pitch);
  const isDeep = (lane) =>
    tile.features.some(
      (each) => each.style === 'deep-water' && coversCell(each, HEXES, HEXES.cellAt(frame.at(0, lane * LANE))),
    );
  expect([-4, -2, 0, 2, 4].map(isDeep)).toEqual([true, false, false, false, true]);
});

test.each(PITCHES)('at a pitch of %i, a tunnel is seen along but not into', (pitch) => {
  const { tile, frame } = site('tunnel', 0, pitch);
  const walls = tile.features.filter(({ name }) => name === 'Tunnel wall').map(obstructionOf);
  const end = (centre) => ({ centre, outline: rectangle(centre, 0.8, 0.5, 0), base: 0, top: 2 });
  const sight = (from) => sightAmong(end(from), end(frame.at(0, 0)), walls).sight;
  expect([frame.at(-pitch, 0), frame.at(0, frame.reach), frame.at(0, -frame.reach)].map(sight)).toEqual([
    'clear',
    'blocked',
    'blocked',
  ]);
});

test('no ramp is added beside a tunnel, and no enemy in a river', () => {
  const extras = EXTRA_KINDS.flatMap((kind) => [0, 1, 2].map((shift) => ({ kind, shift })));
  const added = (piece) =>
    withExtras(buildPiece(piece, straight({ q: 0, r: 0 }, 1, 'highway'), 20), 20, extras).tile.features;
  expect(added('tunnel').filter(({ kind }) => kind === 'ramp')).toEqual([]);
  const screens = added('bridge').filter(({ kind }) => kind === 'screen');
  expect(screens.length).toBeGreaterThan(0);
  // The river is 4 hexes either side of the tile's middle.
  for (const { centre } of screens) expect(Math.abs(centre.x)).toBeGreaterThan(4);
});

test('a crash into the trestle opens its lane', () => {
  const tiles = [buildPiece('roadblock', straight({ q: 1, r: 0 }, 1, 'highway'), 20)];
  const game = chase({ tiles, units: [{ id: 'a', q: 17, r: 2, speed: 2 }] });
  if (game.offer('a', 'mandatory')) game.act('a', 'mandatory');
  expect(game.log()).toContain('a crashes into Trestle: Speed 1');
  expect(isRubble(game.state.get('tile', '1,0').features.find(({ name }) => name === 'Trestle'))).toBe(true);
});
