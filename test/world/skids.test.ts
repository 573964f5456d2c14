import { expect, test } from 'vitest';
import { toward } from '../../src/geometry/angle';
import { skidsIn } from '../../src/world/traces/skids';

/** From the origin, facing north: `f` is a cell forward, `b` one back, `r` and `l` turn by 45°, and `d` drifts. */
function path(steps, altitude = 0) {
  const poses = [{ x: 0, y: 0, heading: 0, altitude }];
  for (const step of steps) {
    const pose = poses.at(-1);
    const way = { f: 0, b: 180, d: 45 }[step];
    const heading = (pose.heading + ({ r: 45, l: 315 }[step] ?? 0)) % 360;
    poses.push({ ...pose, ...(way !== undefined && toward(pose, pose.heading + way, 1)), heading });
  }
  return poses;
}

function skids(steps, more = {}) {
  const poses = path(steps);
  return skidsIn({ poses, shoved: false, ...more }).map((skid) =>
    steps.slice(poses.indexOf(skid[0]), poses.indexOf(skid.at(-1))),
  );
}

test.each([
  ['a straight run', 'ffffffffffff', []],
  ['reversing', 'bbbbbb', []],
  ['a sharp turn at a crawl', 'frrff', []],
  ['a gentle turn at a brisk pace', 'fffrfff', []],
  ['the same turn at speed', 'ffffffrffffff', ['ffrff']],
  ['a right angle at a brisk pace', 'fffrfrfff', ['ffrfrff']],
  ['a drift', 'fffdfff', ['ffdff']],
  ['two turns far apart', 'fffrfffffffflfff', ['ffrff', 'fflff']],
])('the skids of %s', (_, steps, expected) => {
  expect(skids(steps)).toEqual(expected);
});

test('braking marks the end of a move, and a shove all of it', () => {
  expect(skids('ffffffff', { braking: true })).toEqual(['fffff']);
  expect(skids('dd', { shoved: true })).toEqual(['dd']);
});

test('a spin on the spot and a turn in the air leave nothing', () => {
  expect(skids('rr', { shoved: true })).toEqual([]);
  expect(skidsIn({ poses: path('ffffffrffffff', 1), shoved: false })).toEqual([]);
});
