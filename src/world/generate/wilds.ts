import { bearing, toward } from '../../geometry/angle';
import { areaOf, breadthOf, within, without } from '../../geometry/carve';
import { lump, pick } from '../../geometry/chance';
import { between, type Point } from '../../geometry/point';
import { boxAround, convexHull, grow, middle, octagon, type Polygon, rectangle } from '../../geometry/polygon';
import { roundedRing } from '../../geometry/ring';
import { MAX_HAZARD_ACROSS, newHazard } from '../hazard';
import { type MassKind, mass } from '../lands/mass';
import { CRAG, FIRS, MESA, PINES, SNOWY_CRAG, treeOf } from '../lands/wilds';
import { building, type NewFeature, prop, road, xyOf } from '../scenery';
import { dunes, mire } from './ground';
import { lone } from './nature';
import { groundAlong, type Leg, legsOf, type Site } from './site';
import { buildBeside, lane, type Premises, wreck } from './works';

// The canyon, the forest pass and the snow: one winding road, with masses that are cut to follow it.

const ROAD = 4;
const BEND_EVERY = 11;
/** The road runs straight for so long, where the party comes in. */
const RUN_IN = 16;
/** Open ground on each side of the road, to fight on. */
const SHOULDER = 1.2;

interface Pass {
  /** How far south the road comes in. */
  start: number;
  main: NewFeature<'road'>;
}

const hut = (roof: 'metal' | 'thatch' | 'slate', name: string): Premises => ({
  noun: 'Camp',
  across: 6,
  down: 4,
  newFeatures: [
    building(roof, [-2.4, -1.6, 3, 2], name),
    prop('barrels', [1.4, -0.9], 0.8),
    prop('fuel', [2.2, 0], 0.8),
  ],
});

/** With each bend made into two gentler ones. */
const eased = (line: readonly Point[]): Point[] =>
  line.flatMap((corner, i) => {
    const [before, after] = [line[i - 1], line[i + 1]];
    return before && after
      ? [before, after].map((end) => toward(corner, bearing(corner, end), BEND_EVERY / 4))
      : corner;
  });

/** `first` lays whatever must come before the camps. */
function pass(site: Site, camp: Premises, first?: (site: Site, main: NewFeature<'road'>) => void): Pass {
  const { width, height, chance } = site;
  const start = Math.floor(height * chance(0.4, 0.6)) + 0.5;
  const bends = Math.floor((width - RUN_IN) / BEND_EVERY);
  let [y, slope] = [start, 0];
  const onward = Array.from({ length: Math.max(0, bends) }, (_, i): Point => {
    slope = Math.min(5, Math.max(-5, slope + chance(-5, 5) + (height / 2 - y) * 0.12));
    // It leaves the map square on.
    if (i < bends - 1) y = Math.min(height * 0.75, Math.max(height * 0.25, y + slope));
    return { x: RUN_IN + ((width - RUN_IN) * (i + 1)) / bends, y };
  });
  const line = [{ x: 0, y: start }, { x: bends > 0 ? RUN_IN : width, y: start }, ...onward];
  const main = road('street', ROAD, ...eased(line).map(xyOf));
  const side = pick(chance, [-1, 1]);
  const forks = onward.slice(0, -1).filter((_, i) => height >= 20 && i % 3 === 0);
  const tracks = forks.map((at, i) => lane(site, at, i % 2 ? side : -side, 2));
  site.lay(main, ...tracks);
  first?.(site, main);
  for (const at of forks) site.mark(at, 'Fork');
  for (let i = Math.ceil((width * height) / 6000); i > 0; i--) buildBeside(site, camp, [main, ...tracks]);
  return { start, main };
}

/** One mass, less the ground that is taken. Its own ground is given back, so that the next may overlap it. */
function cutMass(site: Site, kind: MassKind, at: Point, radius: number): Polygon[] {
  const map = rectangle({ x: site.width / 2, y: site.height / 2 }, site.height, site.width, 0);
  const whole = within(convexHull(lump(site.chance, at, radius, 9, 0.28)), map, 0.03);
  if (whole.length < 3) return [];
  const least = radius * 0.6;
  const [cut] = site
    .takenNear(grow(boxAround(whole), SHOULDER))
    .reduce(
      (parts, taken) =>
        parts
          .flatMap((each) => without(each, taken, kind.form === 'rock' ? SHOULDER : 0.05))
          .filter((each) => breadthOf(each) > least),
      [whole].filter((each) => breadthOf(each) > least),
    )
    .sort((a, b) => areaOf(b) - areaOf(a));
  if (!cut) return [];
  const part = roundedRing(cut, 1);
  site.newFeatures.push(mass(kind, part, site.newFeatures.length));
  return [part];
}

/** Masses that overlap, and so look like one, in a chain from a point. */
function range(site: Site, kind: MassKind, noun: string, from: Point, degrees: number, radius: number): boolean {
  const { chance } = site;
  const size = Math.min(radius, Math.min(site.width, site.height) / 4);
  let at = from;
  const parts = Array.from({ length: Math.floor(chance(2, 4.6)) }, () => {
    const here = at;
    at = toward(at, degrees + chance(-40, 40), size * chance(0.65, 0.9));
    return cutMass(site, kind, here, size * chance(0.75, 1.15));
  }).flat();
  site.reserve(...parts);
  return parts[0] !== undefined && site.mark(middle(parts[0]), noun);
}

/** A range beside each stretch of the road, on both sides. `build` is given where it starts and the way that it runs. */
function flank(
  { chance }: Site,
  { line }: NewFeature<'road'>,
  out: number,
  build: (at: Point, degrees: number) => void,
): void {
  for (const { from, heading } of legsOf(line).filter((_, i) => i % 2 === 0))
    for (const side of [-90, 90])
      build(toward(toward(from, heading, chance(1, 4)), heading + side, out + chance(0, 3)), heading);
}

function loneTree(site: Site, kind: MassKind, at: Point): boolean {
  return site.fit([mass(treeOf(kind), octagon(at, site.chance(1.2, 1.9)), site.newFeatures.length)]);
}

function litter(site: Site): void {
  site.strew(site.share(2500), wreck);
  site.strew(site.share(260) + 2, (_, at) => lone(site, 'rock', at, site.chance(0.7, 1.5)));
}

export function canyon(site: Site): number {
  const { chance } = site;
  const { start, main } = pass(site, hut('metal', 'Shack'));
  site.strew(site.share(1600) + 1, dunes);
  flank(site, main, 6.5, (at, degrees) => range(site, MESA, 'Mesa', at, degrees, 7.5));
  site.strew(site.share(420), (_, at) => range(site, MESA, 'Butte', at, chance(0, 360), chance(5, 9)));
  litter(site);
  return start;
}

function woods(site: Site, main: NewFeature<'road'>, crag: MassKind, stand: MassKind, cellsToAStand: number): void {
  const { chance } = site;
  site.strew(site.share(1300) + 1, (_, at) => range(site, crag, 'Crag', at, chance(0, 360), chance(4, 6)));
  site.reserve(...groundAlong(main.line, ROAD + 2 * SHOULDER));
  flank(site, main, 5, (at, degrees) => chance() < 150 / cellsToAStand && range(site, stand, 'Wood', at, degrees, 3.6));
  site.strew(site.share(cellsToAStand), (_, at) => range(site, stand, 'Wood', at, chance(0, 360), chance(2.4, 4.2)));
  site.strew(site.share(100) + 2, (_, at) => loneTree(site, stand, at));
  litter(site);
}

/** It runs from each edge of the map to the road, which crosses it by a culvert. */
function stream(site: Site, { line }: NewFeature<'road'>): void {
  const { chance, height } = site;
  const [{ from, to }] = legsOf(line).slice(-3) as [Leg];
  const crossing = between(from, to, 0.5);
  const phase = chance(0, 6);
  // A long one is several hazards, each small enough once it is enlarged.
  const places = Math.floor((MAX_HAZARD_ACROSS - 1) / site.enlargement / 1.5);
  for (const side of [-1, 1]) {
    const length = (side < 0 ? crossing.y : height - crossing.y) - ROAD / 2 - 0.6;
    if (length < 3 || crossing.x < RUN_IN) continue;
    const course = Array.from({ length: Math.ceil(length / 1.5) + 1 }, (_, i) => {
      const along = Math.min(length, i * 1.5);
      return {
        x: crossing.x + 1.5 * Math.sin((side * along) / 3.4 + phase),
        y: crossing.y + side * (ROAD / 2 + 0.6 + along),
      };
    });
    for (let i = 0; i < course.length - 1; i += places) {
      const bank = (by: number): Point[] => course.slice(i, i + places + 1).map(({ x, y }) => ({ x: x + by, y }));
      site.newFeatures.push(newHazard('shallows', [...bank(-0.95), ...bank(0.95).toReversed()], { name: 'Stream' }));
    }
    site.reserve(...groundAlong(course, 2.4));
    site.mark(course[1] as Point, 'Brook');
  }
}

export function forest(site: Site): number {
  const { start, main } = pass(site, hut('thatch', 'Cabin'), stream);
  site.strew(site.share(1800) + 1, mire);
  woods(site, main, CRAG, PINES, 115);
  return start;
}

function lake(site: Site, at: Point): boolean {
  const radius = Math.min(site.chance(3.5, 7.5), site.height / 6);
  const shore = lump(site.chance, { x: 0, y: 0 }, radius, 11, 0.25).map(({ x, y }) => ({
    x: at.x + x,
    y: at.y + y * 0.65,
  }));
  return site.fit([newHazard('ice', shore, { name: 'Frozen lake' })]) && site.mark(at, 'Tarn');
}

export function snow(site: Site): number {
  const { start, main } = pass(site, hut('slate', 'Lodge'));
  site.strew(site.share(1700) + 1, lake);
  woods(site, main, SNOWY_CRAG, FIRS, 260);
  return start;
}
