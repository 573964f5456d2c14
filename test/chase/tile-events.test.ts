import { expect, test } from 'vitest';
import { roadOf } from '../../src/engine/space/scenery';
import { candidatesFor } from '../../src/road-tiles/tables';
import { chase } from '../support/chase';
import { groupNamed, say, writeEvent, writeGroup } from '../support/script';

// Tile 0 ends at hex 9 of row 0, and tile 1 at hex 29.
const reaching = (tile) => ({ kind: 'tile', who: { kind: 'side', id: 'party' }, tile });
const said = (game) => game.log().filter((line) => line === 'Sirens.');

test('an event fires when the party first reaches its tile, and not for another side or another tile', () => {
  const units = [
    { id: 'foe', side: 'foe', q: 8, r: 2, speed: 2 },
    { id: 'first', side: 'party', q: 8, speed: 1 },
    { id: 'second', side: 'party', q: 8, r: -2, speed: 2 },
  ];
  const game = writeEvent(writeEvent(chase({ units }), 'one', reaching(1), [say('Sirens.')]), 'two', reaching(2), [
    say('Sirens.'),
  ]);
  const counts = units.map(({ id }) => said(game.act(id, 'mandatory').act(id, 'end-turn')).length);
  expect(counts).toEqual([0, 1, 1]);
  expect(game.log()).toContain('When one of Party reaches tile 1: first: Event');
});

function withWave(road, options = {}) {
  const waiting = ['a', 'b', 'c'].map((id, index) => ({ id, q: -40 - 2 * index, speed: 0 }));
  const game = chase({ ...options, units: [{ id: 'rider', q: -2, speed: 3 }, ...waiting] });
  writeEvent(writeGroup(game, 'wave', ['a', 'b', 'c']), 'e', reaching(1), [
    { kind: 'bring-on', whom: groupNamed('wave'), road },
  ]);
  return game.act('rider', 'mandatory');
}

test.each([
  ['behind', -1],
  ['ahead', 1],
])('those brought on %s are on the road, about 12 hexes off, facing onward at the party’s speed', (road, way) => {
  const game = withWave(road);
  for (const id of ['a', 'b', 'c']) {
    const { hidden, pose, sheet } = game.unit(id);
    expect([hidden, pose.heading, sheet.vehicle.speed]).toEqual([false, 90, 3]);
    expect(roadOf(game.state).isRoad(game.stance(id))).toBe(true);
    expect(Math.abs(pose.x - (13 + 12 * way))).toBeLessThanOrEqual(3);
  }
  expect(new Set(['a', 'b', 'c'].map((id) => JSON.stringify(game.stance(id)))).size).toBe(3);
});

test('round a curve, they face along it', () => {
  const [{ tile }] = candidatesFor({ at: { q: 1, r: 0 }, heading: 1, pitch: 20, guided: false }, 'highway', [3]);
  const game = withWave('ahead', { laid: 0, tiles: [tile] });
  expect([roadOf(game.state).isRoad(game.stance('a')), game.unit('a').pose.heading]).toEqual([true, 150]);
});
