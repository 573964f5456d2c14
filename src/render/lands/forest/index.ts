import { toward } from '../../../geometry/angle';
import { somewhereIn } from '../../../geometry/chance';
import type { Point } from '../../../geometry/point';
import { type Box, shift } from '../../../geometry/polygon';
import { forest } from '../../../road-tiles/lands/forest';
import { coursesIn } from '../../../road-tiles/lands/watercourse';
import { afterDark, paintHalo } from '../../light/glow';
import { translucent } from '../../palette';
import { coat } from '../../road/carriageways';
import { type Brush, edge, fill, fillDisc, type Line, shows, stroke } from '../../terrain/brush';
import { scatter, swell } from '../../terrain/noise';
import { fall, SHADOW_PAINT } from '../../terrain/shadows';
import type { Look, RoadLook, Roads } from '../look';
import { bedOf, paintBase } from '../wilds/ground';
import { isRock, paintScar, type Rock } from '../wilds/heights';
import { FINE, paintRosette, paintStone } from '../wilds/plants';
import { kerbsOf, paintMarkers, paintOpenRoads } from '../wilds/roads';
import { paintFelled, paintWoods, sapling } from '../wilds/stands';

const TURF = { low: '#46603F', high: '#85864F', alpha: 0.7, span: 37 };
const VERGE = '#85785A';
const FIREFLY = '#D8F078';

const CRAG: Rock = {
  strata: [
    ['#383D45', '#7F8078', '#80846F'],
    ['#484B52', '#98968B', '#9C9E8C'],
    ['#40444D', '#8D8C85', '#B9B8A4'],
  ],
  tops: ['#8B9070', '#ADB0A4'],
  mottle: { low: '#667A52', high: '#ABA993', alpha: 0.6, span: 23 },
  shadow: '#101826',
  stone: ['#6C6B67', '#A9A69A'],
  grow: sapling(false),
};

function paintBrook(brush: Brush, course: Line): void {
  const water = bedOf(brush, course, 0.62);
  fill(brush, translucent('#3B3528', 0.25), bedOf(brush, course, 0.98));
  fill(brush, '#968A68', bedOf(brush, course, 0.82));
  fill(brush, '#66A09A', water);
  fill(brush, '#528C8E', bedOf(brush, course, 0.36));
  edge(brush, translucent('#E4F4F0', 0.7), 0.05, water);
  if (!shows(brush, 0.15)) return;
  const crests = course.map((at) => {
    const middle = toward(at, 90, 0.3 * swell(brush, at, 0.3));
    return [-2, -1, 0, 1, 2].map((i) => ({ x: middle.x + i * 0.09, y: middle.y + (i % 2 ? 0.06 : 0) }));
  });
  stroke(brush, translucent('#E4F4F0', 0.7), 0.035, crests);
}

function paintGround(brush: Brush, box: Box, pitch?: number): void {
  const { grain } = brush;
  paintBase(brush, box, '#62744A', TURF);
  const tufts: Line[] = [];
  if (shows(brush, FINE * grain))
    scatter(brush, box, 0.7 * grain, (at, chance) => {
      if (chance() < 0.5)
        tufts.push([toward(at, chance(-40, -15), 0.13 * grain), at, toward(at, chance(15, 40), 0.13 * grain)]);
    });
  stroke(brush, translucent('#2E422B', 0.4), 0.025 * grain, tufts);
  for (const course of pitch ? coursesIn(box, pitch) : []) paintBrook(brush, course);
}

function paintDecoration(brush: Brush, box: Box, room: (point: Point) => number): void {
  const { grain } = brush;
  if (!shows(brush, FINE * grain)) return;
  scatter(brush, box, 1.2 * grain, (at, chance) => {
    const roll = chance();
    const free = roll < 0.5 ? room(at) : -1;
    if (free < 0) return;
    if (roll < 0.14) paintStone(brush, chance, at, chance(0.08, 0.22) * grain, ...CRAG.stone);
    else if (free < 0.7 * grain) paintRosette(brush, chance, at, chance(0.18, 0.3) * grain, '#71904C');
    if (swell(brush, at, 9 * grain) < 0.2) return;
    const flies = [1, 2].map(() => somewhereIn(chance, at, 0.7 * grain));
    afterDark(brush, () => {
      for (const fly of flies) {
        paintHalo(brush.context, FIREFLY, fly, 0.3 * grain, 0.4);
        fillDisc(brush, FIREFLY, fly, 0.028 * grain);
      }
    });
  });
}

/** A steel guard rail on a strip of gravel. */
function paintSides(brush: Brush, roads: Roads): void {
  const { bands } = roads;
  coat(brush, translucent(VERGE, 0.4), bands(0.95));
  coat(brush, VERGE, bands(0.62));
  coat(
    brush,
    SHADOW_PAINT,
    bands(0.28).map((band) => shift(band, fall(0.13))),
  );
  const posts = kerbsOf(brush, roads, 0.9).flat();
  stroke(
    brush,
    '#2F343B',
    0.13,
    posts.map((post) => [post, toward(post, post.out, 0.39)]),
  );
  for (const [paint, margin] of [
    ['#555C62', 0.27],
    ['#D5D6CC', 0.235],
    ['#9AA0A0', 0.175],
    ['#D5D6CC', 0.135],
    ['#4E4A40', 0.08],
    ['#6F6650', 0.02],
  ] as const)
    coat(brush, paint, bands(margin));
}

const road: RoadLook = {
  asphalt: '#4A5059',
  marking: '#BFBFB4',
  barrier: '#C5C8C0',
  verge: VERGE,
  paintSides,
  paintOver: (brush, roads) => paintMarkers(brush, kerbsOf(brush, roads, 2.7).flat(), 0.17, '#E8E4D4', '#FFE9B8'),
};

export const look: Look = {
  layout: forest,
  haze: '#93A6A0',
  road,
  cliff: { strata: ['#96958A', '#76777A', '#4E535A'], rim: CRAG.strata[2][2], scree: '#7C7B75' },
  stone: '#8A8981',
  joins: true,
  paintGround,
  paintDecoration,
  paintMasses: (brush, masses) => paintWoods(brush, masses, CRAG, false),
  paintRemains: (brush, mass) => (isRock(mass) ? paintScar(brush, mass, CRAG) : paintFelled(brush, mass)),
  paintRoads: (brush, roads) => paintOpenRoads(brush, roads, road, () => {}),
};
