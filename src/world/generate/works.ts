import { toward } from '../../geometry/angle';
import { pick, somewhereIn } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { rectangle } from '../../geometry/polygon';
import { shifted, turnedAbout } from '../reshape';
import { building, type NewFeature, patch, prop, props, road, smoke, wall, type XY, xyOf } from '../scenery';
import { lone, tree } from './nature';
import { legsOf, type Site } from './site';

// Buildings, side roads and wrecks.

/** Drawn about the origin, with its way in from the south. */
export interface Premises {
  noun: string;
  across: number;
  down: number;
  newFeatures: NewFeature[];
}

// biome-ignore format: one thing a line
export const PREMISES = {
  warehouse: { noun: 'Yard', across: 10, down: 8, newFeatures: [
    patch('dirt', [-4.8, -3.8, 9.6, 8]),
    building('metal', [-4, -3.5, 8, 3], 'Warehouse'),
    prop('container', [2.7, 1], 0.7, 1.7), prop('container', [3.6, 1.4], 0.7, 1.7),
    prop('fuel', [-4, 0.4], 1), prop('tyres', [3.7, 3.1], 0.8),
    ...wall('fence', 'dm', [4.7, -0.2], [4.7, 3.8]),
  ] },
  chapel: { noun: 'Chapel', across: 7, down: 8, newFeatures: [
    building('slate', [-2, -2, 3, 5], 'Chapel'),
    ...wall('brick', 'dm', [-3.2, 3], [-3.2, -3.4], [3.2, -3.4], [3.2, 3]),
    ...props('tree', [2.1, -2, 1.5], [2.1, 1.2, 1.1]),
  ] },
  market: { noun: 'Market', across: 9, down: 6, newFeatures: [
    patch('paving', [-4.4, -2.8, 8.8, 6]),
    building('flat', [1, -2.5, 3, 3], 'Store'), building('tile', [-4, -2.5, 4, 2], 'Inn'),
    prop('barrels', [0.3, 0.4], 0.8), prop('tree', [-3.3, 1.7], 1.2),
  ] },
  garage: { noun: 'Services', across: 12, down: 7, newFeatures: [
    patch('paving', [-5.8, -3.3, 11.6, 7.2]),
    building('flat', [-5, -3, 4, 3], 'Garage'), building('metal', [1, -3, 4, 2], 'Diner'),
    prop('tyres', [-0.3, -2.4], 0.9), prop('fuel', [-5, 0.9], 0.9), prop('wreck', [4.8, 0.4], 0.8, 1.6, 8),
  ] },
  farm: { noun: 'Farm', across: 11, down: 7, newFeatures: [
    patch('dirt', [-5.3, -3.2, 10.6, 6.8]),
    building('metal', [2, -3, 3, 5], 'Barn'), building('thatch', [-5, -3, 3, 3], 'Farmhouse'),
    prop('barrels', [4.2, 2.7], 0.9), ...wall('fence', 'dm', [-1.7, -3], [1.7, -3]),
  ] },
  camp: { noun: 'Camp', across: 12, down: 9, newFeatures: [
    patch('dirt', [-5.8, -4.2, 11.6, 8.6]),
    ...wall('fence', 'dm', [-3, 4], [-5.6, 4], [-5.6, -4.1], [5.6, -4.1], [5.6, 4], [3, 4]),
    building('metal', [-5, -3.5, 4, 2], 'Shack'), prop('scrap', [3.9, -2.4], 2.6), prop('scrap', [1.7, -3], 1.5),
    prop('container', [-4.8, 0.4], 0.8, 2), prop('wreck', [4.4, 1], 0.7, 1.5, 20),
    prop('fuel', [-4.7, 2.6], 0.9), prop('tyres', [4.6, 2.9], 0.9), smoke([0, -2], 0.9),
  ] },
  ruin: { noun: 'Ruin', across: 6, down: 5, newFeatures: [
    patch('paving', [-2.4, -1.9, 4.8, 3.8]),
    ...wall('brick', 'dm', [-2.5, 2], [-2.5, -2], [0.8, -2]), ...wall('brick', 'dm', [2.5, 0], [2.5, 2]),
    prop('rubble', [2, -1.4], 1.2),
  ] },
} satisfies Record<string, Premises>;

/** `facing` is the way from it to its road. */
export function build(site: Site, { noun, across, down, newFeatures }: Premises, at: Point, facing: number): boolean {
  const placed = newFeatures.map((newFeature) => shifted(turnedAbout(newFeature, { x: 0, y: 0 }, facing - 180), at));
  return site.fit(placed, [rectangle(at, down, across, facing)]) && site.mark(at, noun);
}

/** Somewhere along a road, on either side. */
export function buildBeside(site: Site, premises: Premises, roads: readonly NewFeature<'road'>[]): boolean {
  return Array.from({ length: 40 }).some(() => {
    const { line, width } = pick(site.chance, roads);
    const { from, heading, length } = pick(site.chance, legsOf(line));
    const side = heading + pick(site.chance, [-90, 90]);
    const at = toward(
      toward(from, heading, Math.round(site.chance(0, length))),
      side,
      (width + premises.down) / 2 + 0.55,
    );
    return build(site, premises, at, side + 180);
  });
}

const ROOFS = ['tile', 'tile', 'tile', 'slate', 'slate', 'thatch', 'flat'] as const;
const NAMES: Partial<Record<(typeof ROOFS)[number], string>> = { thatch: 'Cottage', flat: 'Workshop' };

/** Houses down both sides of a street. `odds` says how likely a plot is to be built on. */
export function lineWithHouses(site: Site, { line, width }: NewFeature<'road'>, odds: (at: Point) => number): void {
  const { chance } = site;
  for (const { from, heading, length } of legsOf(line)) {
    for (const side of [heading - 90, heading + 90]) {
      for (let along = 0; along < length; along++) {
        const [front, depth, roof] = [pick(chance, [2, 3, 3, 4]), pick(chance, [2, 2, 3, 3, 4]), pick(chance, ROOFS)];
        const at = toward(toward(from, heading, along + front / 2), side, width / 2 + 1 + depth / 2);
        const house = { ...building(roof, [0, 0, depth, front], NAMES[roof]), centre: at, heading };
        const plot = rectangle(at, front + 0.9, depth + 0.9, heading);
        if (!site.isFree(plot)) continue;
        along += front;
        if (chance() < odds(at)) site.fit([house], [plot]);
        if (chance() < odds(at) * 0.7 + 0.1)
          tree(site, toward(at, side + chance(-30, 30), depth / 2 + chance(1.3, 2.4)));
      }
    }
  }
}

/** A straight street along the grid through a point, which runs off the map at both ends. */
export function crossStreet(site: Site, at: Point, width: number): NewFeature<'road'> {
  const end = (down: number, across: number, side: number): XY => {
    const run = Math.min(down + width * site.slant, (across + width) / site.slant);
    return [at.x - side * run * site.slant, at.y + side * run];
  };
  return road('street', width, end(at.y, site.width - at.x, -1), end(site.height - at.y, at.x, 1));
}

/** A track that wanders from a point to the north (-1) or south (1) edge. */
export function lane({ width, height, chance }: Site, from: Point, side: number, across: number): NewFeature<'road'> {
  const run = (side < 0 ? 0 : height) - from.y;
  const count = Math.max(1, Math.round(Math.abs(run) / 9));
  let { x } = from;
  const onward = Array.from({ length: count }, (_, i) => {
    if (i > 0) x = Math.min(width - 2, Math.max(2, x + chance(-5, 5)));
    return xyOf({ x, y: from.y + (run * (i + 1)) / count });
  });
  return road('track', across, xyOf(from), ...onward);
}

export function wreck(site: Site, at: Point): boolean {
  if (!site.fit([prop('wreck', xyOf(at), 0.75, 1.55, site.chance(0, 360))])) return false;
  lone(site, pick(site.chance, ['tyres', 'barrels'] as const), somewhereIn(site.chance, at, 2), site.chance(0.7, 1));
  return true;
}
