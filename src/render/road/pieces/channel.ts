import { lump } from '../../../geometry/chance';
import type { Point } from '../../../geometry/point';
import { holds, shift } from '../../../geometry/polygon';
import { tileOutline } from '../../../road-tiles/lattice';
import { lengthAt, SIDES } from '../../../road-tiles/pieces/frame';
import type { Banks } from '../../../road-tiles/pieces/river';
import { afterDark } from '../../light/glow';
import { light, mix, SHADE, shade, translucent } from '../../palette';
import { clipped, edge, fill, type Line, shows, stroke } from '../../terrain/brush';
import { swell } from '../../terrain/noise';
import { paintRock } from '../../terrain/rocks';
import { fall } from '../../terrain/shadows';
import { RUNS_ON, type Site, stepsFrom } from './site';
import { paintFace } from './works';

// A river or a ravine. `inset` is in cells from its true bank, towards its middle.

const STEP = 0.7;

interface Course {
  acrosses: number[];
  /** `side` is -1 for the near bank and 1 for the far one. */
  bank(side: number, inset: number): Point[];
  bed(inset: number): Point[];
  /** `share` runs from -1 to 1, between the banks. */
  point(across: number, share: number, inset: number): Point;
}

function courseOf(site: Site, banks: Banks): Course {
  const { at, brush, built, reach, pitch, runsOn } = site;
  const end = (side: number): number => Math.round((runsOn(side) ? reach + RUNS_ON * pitch : reach) / STEP) * STEP;
  const acrosses = stepsFrom(-end(-1), end(1), STEP);
  const point = (across: number, share: number, inset: number): Point => {
    const most = runsOn(Math.sign(across)) ? Infinity : Math.max(0, lengthAt(site, across) - 0.6);
    const [near, far] = banks(across).map((along) => Math.max(-most, Math.min(most, along))) as [number, number];
    const place = at(share < 0 ? near : far, across);
    const ragged = built
      ? 0
      : 0.22 * swell(brush, place, 3.2) + 0.13 * swell(brush, { x: place.x + 9 * inset, y: place.y }, 1.1);
    return at((near + far) / 2 + share * Math.max(0, (far - near) / 2 - inset + ragged), across);
  };
  const bank = (side: number, inset: number): Point[] => acrosses.map((across) => point(across, side, inset));
  return { acrosses, point, bank, bed: (inset) => [...bank(-1, inset), ...bank(1, inset).toReversed()] };
}

/** The rim, and walls that step down to `depth` from it. */
function paintWalls(site: Site, course: Course, depth: number, strata: readonly string[]): void {
  const { brush, built, bank } = site;
  for (const [inset, alpha] of built
    ? [[-0.55, 1]]
    : [
        [-1.1, 0.25],
        [-0.7, 0.4],
        [-0.3, 0.8],
      ])
    fill(brush, translucent(bank, alpha as number), course.bed(inset as number));
  fill(brush, shade(strata.at(-1) as string, 0.4), course.bed(0));
  for (const side of SIDES) {
    if (built) {
      const joints = course.acrosses.map((across) => [-0.55, 0].map((inset) => course.point(across, side, inset)));
      stroke(brush, shade(bank, 0.35), 0.04, [course.bank(side, -0.55), ...joints]);
    }
    for (const [i, rock] of strata.entries()) {
      const ledge = (step: number): Line => course.bank(side, (depth * step) / strata.length);
      paintFace(brush, site.chanceFor(10 * i + side), rock, ledge(i), ledge(i + 1), built ? 0.15 : 1);
    }
  }
}

/** The sunward wall shades the bed. */
function shadeBed({ brush }: Site, course: Course, inset: number, length: number): void {
  const { context } = brush;
  clipped(brush, course.bed(inset), () => {
    context.beginPath();
    for (const ring of [course.bed(-3), shift(course.bed(inset), fall(length))]) {
      for (const [i, { x, y }] of ring.entries()) context[i ? 'lineTo' : 'moveTo'](x, y);
      context.closePath();
    }
    context.fillStyle = translucent(SHADE, 0.28);
    context.fill('evenodd');
  });
}

/** Calls `mark` about `count` times for each step along the channel, with a series that no other step shares. */
function scatterOn(
  site: Site,
  course: Course,
  key: number,
  count: number,
  mark: (across: number, chance: ReturnType<Site['chanceFor']>) => void,
): void {
  for (const across of course.acrosses.slice(1, -2)) {
    const chance = site.chanceFor(key + 100 * Math.round(across / STEP));
    for (let left = count; chance() < left; left--) mark(across + chance(0, STEP), chance);
  }
}

function paintWater(site: Site, course: Course, inset: number, half: number): void {
  const { brush, water, land, built } = site;
  const [shallow, deep] = water;
  for (const share of [0, 0.25, 0.5, 0.75, 1])
    fill(brush, mix(shallow, deep, share), course.bed(inset + 0.55 * share * half));
  if (!built)
    stroke(
      brush,
      translucent(light(shallow, 0.85), 0.75),
      0.09,
      SIDES.map((side) => course.bank(side, inset + 0.04)),
    );
  if (!shows(brush, 0.1)) return;
  const outline = tileOutline(site.tile.at, site.pitch);
  const streaks: Line[] = [];
  scatterOn(site, course, 3, half * 0.75, (across, chance) => {
    const [share, length] = [chance(-0.88, 0.88), chance(0.5, 1.5)];
    streaks.push(
      [0, 0.25, 0.5, 0.75, 1].map((i) =>
        course.point(across + i * length, share + (0.07 * Math.sin(i * 6.3)) / half, inset),
      ),
    );
  });
  stroke(brush, translucent(light(shallow, 0.8), 0.4), 0.06, streaks);
  afterDark(brush, () => {
    // What glows is painted over everything, so it keeps off the deck.
    const open = streaks.filter((streak) =>
      streak.every((point) => Math.abs(site.placeOf(point).across) > site.half + 0.9 && holds(outline, point)),
    );
    stroke(brush, translucent('#8FC4F0', 0.5), 0.07, open);
    stroke(
      brush,
      translucent('#FFC46B', 0.6),
      0.09,
      open.filter((_, i) => i % 3 === 0),
    );
  });
  if (land !== 'snow') return;
  scatterOn(site, course, 4, half * 0.45, (across, chance) => {
    const share = chance(0.15, 1) ** 0.5 * (chance() < 0.5 ? -0.9 : 0.9);
    const floe = lump(chance, course.point(across, share, inset), Math.abs(share) * chance(0.25, 0.2 * half + 0.2), 6);
    fill(brush, mix(shallow, site.bank, 0.75), floe);
    edge(brush, site.bank, 0.05, floe);
  });
}

function paintBoulders(site: Site, course: Course, inset: number, spread: number): void {
  if (site.built) return;
  scatterOn(site, course, 5, 1.1, (across, chance) => {
    const at = course.point(across, chance() < 0.5 ? -1 : 1, inset + chance(0, spread));
    paintRock(site.brush, chance, at, 0.12 + 0.28 * chance() ** 2, site.rock[0]);
  });
}

/** In a canyon it lies at the bottom of a gorge. */
export function paintRiver(site: Site, banks: Banks): void {
  const course = courseOf(site, banks);
  const [, half] = banks(0);
  const gorge = site.land === 'canyon';
  const depth = gorge ? 0.52 * half : 0.35;
  paintWalls(site, course, depth, gorge ? site.rock : [site.rock[site.built ? 2 : 1]]);
  paintWater(site, course, depth, half - depth);
  shadeBed(site, course, depth, gorge ? 0.8 : 0.4);
  paintBoulders(site, course, depth - 0.2, 0.6);
}

/** Where the land is built on, it is a storm drain. */
export function paintRavine(site: Site, banks: Banks): void {
  const course = courseOf(site, banks);
  const [, half] = banks(0);
  const depth = 0.6 * half;
  paintWalls(
    site,
    course,
    depth,
    site.rock.map((rock, i) => shade(rock, (site.built ? 0.28 : 0.12) * i)),
  );
  fill(site.brush, mix(site.rock[2], '#07090E', 0.75), course.bed(depth));
  stroke(site.brush, shade(site.water[1], 0.5), 0.25, [
    course.acrosses.map((across) => course.point(across, 0.5 * Math.sin(across * 0.8), depth)),
  ]);
  paintBoulders({ ...site, rock: [shade(site.rock[2], 0.25), '', ''] }, course, depth, 0.25 * half);
  shadeBed(site, course, 0, 0.45 * half);
}
