import { toward } from '../../../geometry/angle';
import { chanceOf } from '../../../geometry/chance';
import type { Point } from '../../../geometry/point';
import { type Box, shift } from '../../../geometry/polygon';
import { canyon } from '../../../road-tiles/lands/canyon';
import { coursesIn } from '../../../road-tiles/lands/watercourse';
import { light, translucent } from '../../palette';
import { coat } from '../../road/carriageways';
import { type Brush, fill, type Line, shows, stroke } from '../../terrain/brush';
import { scatter, swell } from '../../terrain/noise';
import { fall, SHADOW_PAINT } from '../../terrain/shadows';
import type { Look, RoadLook, Roads } from '../look';
import { bedOf, paintBase, windLine } from '../wilds/ground';
import { paintHeights, paintScar, type Rock } from '../wilds/heights';
import { FINE, paintRosette, paintStone } from '../wilds/plants';
import { kerbsOf, paintDrifts, paintMarkers, paintOpenRoads } from '../wilds/roads';

const SAND = '#C6966C';
const FLOOR = { low: '#A0664A', high: '#CFA277', alpha: 0.6, span: 43 };
const YUCCA = '#82905A';

const MESA: Rock = {
  strata: [
    ['#5E3631', '#AC6648', '#B0714F'],
    ['#764234', '#C47F56', '#CB9568'],
    ['#6B3B32', '#B86C4A', '#E6C6A0'],
  ],
  tops: ['#C8946A', '#D5A87C'],
  mottle: { low: '#B37650', high: '#DDB488', alpha: 0.55, span: 29 },
  shadow: '#38202A',
  stone: ['#874B39', '#BC7655'],
  grow: (brush, chance, at) => paintRosette(brush, chance, at, chance(0.24, 0.36) * brush.grain, YUCCA),
};

function paintWash(brush: Brush, course: Line): void {
  fill(brush, translucent('#7E4C3A', 0.3), shift(bedOf(brush, course, 0.95), fall(-0.09)));
  fill(brush, '#D2AA80', bedOf(brush, course, 0.88));
  fill(brush, translucent('#E6CBA4', 0.55), bedOf(brush, course, 0.45));
  const braids = [0.22, 0.62].map((reach) => bedOf(brush, course, reach));
  if (shows(brush, 0.1)) stroke(brush, translucent('#9A6849', 0.35), 0.035, braids);
}

function paintGround(brush: Brush, box: Box, pitch?: number): void {
  const { grain } = brush;
  paintBase(brush, box, '#B98159', FLOOR);
  for (const course of pitch ? coursesIn(box, pitch) : []) paintWash(brush, course);
  if (!shows(brush, FINE * grain)) return;
  const ripples: Line[] = [];
  scatter(brush, box, 0.9 * grain, (at, chance) => {
    if (swell(brush, at, 6 * grain) > chance(-0.2, 0.7))
      ripples.push(windLine(brush, at, chance(0.7, 1.5) * grain, 100));
  });
  stroke(
    brush,
    translucent('#7E4C3A', 0.22),
    0.04 * grain,
    ripples.map((line) => shift(line, fall(0.04 * grain))),
  );
  stroke(brush, translucent('#EBCBA0', 0.36), 0.035 * grain, ripples);
}

function paintDecoration(brush: Brush, box: Box, room: (point: Point) => number): void {
  const { grain } = brush;
  if (!shows(brush, FINE * grain)) return;
  scatter(brush, box, 1.15 * grain, (at, chance) => {
    const roll = chance();
    if (roll > 0.5 || room(at) < 0) return;
    if (roll < 0.17) MESA.grow(brush, chance, at);
    else paintStone(brush, chance, at, chance(0.06, 0.2) * grain, ...MESA.stone);
  });
}

/** A berm of red stones, with sand banked against it. */
function paintSides(brush: Brush, roads: Roads): void {
  const { bands } = roads;
  coat(brush, translucent(SAND, 0.45), bands(1.15));
  coat(brush, SAND, bands(0.75));
  coat(
    brush,
    SHADOW_PAINT,
    bands(0.32).map((band) => shift(band, fall(0.12))),
  );
  coat(brush, '#8A513C', bands(0.3));
  coat(brush, '#B87A56', bands(0.2));
}

function paintOver(brush: Brush, roads: Roads): void {
  paintDrifts(brush, kerbsOf(brush, roads, 0.25, true), SAND, 0.85);
  for (const kerb of shows(brush, 0.15) ? kerbsOf(brush, roads, 0.42).flat() : []) {
    const chance = chanceOf(brush.seed, Math.round(kerb.x * 9), Math.round(kerb.y * 9));
    const at = toward(kerb, kerb.out, chance(0.06, 0.26));
    const radius = 0.1 + 0.2 * chance() ** 2;
    paintStone(
      brush,
      chance,
      toward(at, kerb.out + 90, chance(-0.15, 0.15)),
      radius,
      '#8A513C',
      light('#C4835C', chance(0, 0.35)),
    );
  }
  paintMarkers(brush, kerbsOf(brush, roads, 4).flat(), 0.58, '#EADFC8', '#FFB060');
}

const road: RoadLook = {
  asphalt: '#575253',
  marking: '#C9BBA2',
  barrier: '#A86A4C',
  verge: SAND,
  paintSides,
  paintOver,
};

export const look: Look = {
  layout: canyon,
  haze: '#CDB2A2',
  road,
  cliff: { strata: ['#C07A52', '#A05C42', '#6F3F35'], rim: MESA.strata[2][2], scree: '#9A5A42' },
  stone: '#A8664A',
  sand: '#D9B083',
  joins: true,
  paintGround,
  paintDecoration,
  paintMasses: (brush, masses) => paintHeights(brush, masses, MESA),
  paintRemains: (brush, mass) => paintScar(brush, mass, MESA),
  paintRoads: (brush, roads) => paintOpenRoads(brush, roads, road, (runs) => paintDrifts(brush, runs, SAND, 0.6)),
};
