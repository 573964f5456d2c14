import { expect, test } from 'vitest';
import { sightLine, visibleFan } from '../../src/engine/space/sight';
import { toward } from '../../src/geometry/angle';
import { between, distance } from '../../src/geometry/point';
import { sidesOf } from '../../src/geometry/polygon';
import { outlineAt } from '../../src/geometry/pose';
import { prop } from '../../src/world/scenery';
import { runThrough, spread, unit, viewOf } from './sight-cases';

const SAMPLES_A_SIDE = 10;
/** Sides are at most 2 long, so every segment between two footprints is within this of a sampled one. */
const SLACK = 1 / SAMPLES_A_SIDE;

const blocks = (pick, count, across, down) =>
  Array.from({ length: count }, () => ({
    ...prop('container', [pick(-across, across), pick(-down, down)], pick(0.3, 1), pick(0.5, 4), pick(0, 360)),
    height: pick(0.5, 9),
  }));

const rimOf = ({ footprint, pose }) =>
  sidesOf(outlineAt(footprint, pose)).flatMap((side) =>
    Array.from({ length: SAMPLES_A_SIDE }, (_, i) => between(...side, i / SAMPLES_A_SIDE)),
  );

/** The rule, tried on 1,600 segments, with every block made larger by `margin`. */
function sampled(a, b, solids, margin) {
  const span = distance(a.pose, b.pose);
  const rise = (b.footprint.height - a.footprint.height) / span;
  const heightAt = ({ x, y }) => {
    const along = ((x - a.pose.x) * (b.pose.x - a.pose.x) + (y - a.pose.y) * (b.pose.y - a.pose.y)) / span;
    return a.footprint.height + rise * Math.min(span, Math.max(0, along));
  };
  const ofB = rimOf(b);
  const segments = rimOf(a).flatMap((from) => ofB.map((to) => [from, to]));
  const cuts = (solid, ends) =>
    runThrough(solid, ...ends, margin)?.some(
      (share) => heightAt(between(...ends, share)) < solid.height + Math.abs(rise) * margin,
    );
  if (segments.every((ends) => solids.some((solid) => cuts(solid, ends)))) return 'blocked';
  return segments.some((ends) => solids.some((solid) => runThrough(solid, ...ends, margin))) ? 'cover' : 'clear';
}

test('sight is the same from both ends, and agrees with a search of sampled segments', () => {
  const pick = spread(11);
  const order = ['clear', 'cover', 'blocked'];
  const settled = { clear: 0, cover: 0, blocked: 0 };
  for (let round = 0; round < 300; round++) {
    const [a, b] = [-5, 5].map((x) => {
      const shape = { length: pick(0.2, 2), width: pick(0.2, 1), height: pick(1, 6), heading: pick(0, 360) };
      return unit(`at ${x}`, x + pick(-2, 2), pick(-3, 3), shape);
    });
    const solids = blocks(pick, 1 + (round % 8), 5, 4);
    const view = viewOf(solids);
    const { sight } = sightLine(view, a, b);
    expect(sightLine(view, b, a).sight, `round ${round}`).toBe(sight);
    // Sampling misses narrow gaps and slight cover, so the truth is between smaller blocks and larger ones.
    const [min, max] = [-SLACK, SLACK].map((margin) => order.indexOf(sampled(a, b, solids, margin)));
    expect(order.slice(min, max + 1), `round ${round}`).toContain(sight);
    if (min === max) settled[sight]++;
  }
  expect(Math.min(...Object.values(settled))).toBeGreaterThan(40);
}, 30_000);

/** How far a ray from inside an outline goes before it leaves. */
function reachIn(outline, eye, degrees) {
  const way = toward({ x: 0, y: 0 }, degrees, 1);
  const hits = sidesOf(outline).flatMap(([from, to]) => {
    const [one, other] = [from, to].map(({ x, y }) => (x - eye.x) * way.y - (y - eye.y) * way.x);
    if (one * other >= 0) return [];
    const { x, y } = between(from, to, one / (one - other));
    return [(x - eye.x) * way.x + (y - eye.y) * way.y];
  });
  return Math.max(...hits);
}

test('the visible fan reaches as far as a cast ray does, among blocks that cross each other', () => {
  const pick = spread(12);
  let stopped = 0;
  for (let round = 0; round < 60; round++) {
    const looker = unit('looker', pick(-9, 9), pick(-9, 9), { height: 3 });
    const eye = looker.pose;
    const solids = blocks(pick, 80, 25, 25).filter((solid) => !runThrough(solid, eye, toward(eye, 1, 0.01)));
    const arc = { degrees: pick(0, 360), width: round % 2 ? 360 : pick(10, 350), range: pick(3, 40) };
    const fan = visibleFan(viewOf(solids), looker, arc);
    for (let ray = 0; ray < 50; ray++) {
      const degrees = arc.degrees + arc.width * pick(-0.5, 0.5);
      const end = toward(eye, degrees, arc.range);
      const share = Math.min(...solids.map((solid) => (solid.height > 3 && runThrough(solid, eye, end)?.[0]) || 1));
      // A chord of 4 degrees falls short of its arc by 1 - cos 2°.
      const allowed = share < 1 ? 1e-6 : 0.00061;
      expect(Math.abs(reachIn(fan, eye, degrees) / arc.range - share), `round ${round}`).toBeLessThan(allowed);
      if (share < 1) stopped++;
    }
  }
  expect(stopped).toBeGreaterThan(500);
}, 30_000);
