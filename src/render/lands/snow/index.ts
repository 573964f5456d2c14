import { toward } from '../../../geometry/angle';
import { add, type Point } from '../../../geometry/point';
import { type Box, shift } from '../../../geometry/polygon';
import { snow } from '../../../road-tiles/lands/snow';
import { halfWidthOf } from '../../../road-tiles/tile';
import { translucent } from '../../palette';
import { coat } from '../../road/carriageways';
import { lineOn } from '../../road/stretches';
import { type Brush, type Line, shows, stroke } from '../../terrain/brush';
import { scatter, swell } from '../../terrain/noise';
import { fall } from '../../terrain/shadows';
import type { Look, RoadLook, Roads } from '../look';
import { paintBase, windLine } from '../wilds/ground';
import { isRock, paintScar, type Rock } from '../wilds/heights';
import { FINE, paintStone } from '../wilds/plants';
import { type Kerb, kerbsOf, paintDrifts, paintMarkers, paintOpenRoads } from '../wilds/roads';
import { paintFelled, paintWoods, sapling } from '../wilds/stands';

const FIELD = { low: '#B4C3DA', high: '#EEEFEC', alpha: 0.7, span: 41 };
const WHITE = '#F1F4F7';
const BLUE = '#6F88BC';
const SLUSH = '#D3DCE8';

const CRAG: Rock = {
  strata: [
    ['#434D65', '#7B8597', '#C3CFDF'],
    ['#525D74', '#929BA9', '#D5DEE9'],
    ['#4A546C', '#858E9F', '#F4F6F8'],
  ],
  tops: ['#E6EBF0', '#F3F5F6'],
  mottle: { low: '#BFCDE2', high: '#FAFAF7', alpha: 0.55, span: 31 },
  shadow: '#33447A',
  stone: ['#667086', '#F4F6F8'],
  grow: sapling(true),
};

/** From a crest out to one side, tapering to its ends. */
const slopeOf = (crest: Line, reach: number): Line => [
  ...crest,
  ...crest.map((point, i) => add(point, fall(reach * Math.sin((Math.PI * i) / (crest.length - 1))))).toReversed(),
];

function paintGround(brush: Brush, box: Box): void {
  const { grain } = brush;
  paintBase(brush, box, '#D6DEE8', FIELD);
  const crests: Line[] = [];
  scatter(brush, box, 2.1 * grain, (at, chance) => {
    if (chance() < 0.6)
      crests.push(windLine(brush, at, chance(1.6, 3.5) * grain, 68 + 22 * swell(brush, at, 14 * grain)));
  });
  for (const [paint, reach] of [
    [translucent(BLUE, 0.1), 0.42],
    [translucent(BLUE, 0.13), 0.17],
    [translucent(WHITE, 0.6), -0.26],
  ] as const)
    for (const crest of crests) coat(brush, paint, [slopeOf(crest, reach * grain)]);
}

function paintDecoration(brush: Brush, box: Box, room: (point: Point) => number): void {
  const { grain } = brush;
  if (!shows(brush, FINE * grain)) return;
  scatter(brush, box, 1.7 * grain, (at, chance) => {
    if (chance() < 0.28 && room(at) > 0.2) paintStone(brush, chance, at, chance(0.1, 0.24) * grain, ...CRAG.stone);
  });
}

/** The bank that the plough threw up. */
function paintSides(brush: Brush, roads: Roads): void {
  const { bands } = roads;
  const lumps = (reach: number, by: number): Line[] =>
    kerbsOf(brush, roads, 0.25, true).map((run) =>
      shift(
        [...run, ...run.toReversed().map((kerb) => toward(kerb, kerb.out, reach + 0.09 * swell(brush, kerb, 0.8)))],
        fall(by),
      ),
    );
  coat(
    brush,
    translucent(BLUE, 0.16),
    bands(0.95).map((band) => shift(band, fall(0.12))),
  );
  for (const lump of lumps(0.68, 0.1)) coat(brush, '#9DAFD0', [lump]);
  coat(brush, '#C4D0E4', bands(0.55));
  for (const lump of lumps(0.55, -0.04)) coat(brush, '#FAFBFC', [lump]);
  coat(brush, '#FAFBFC', bands(0.3));
  coat(brush, '#A9B9D6', bands(0.14));
}

const paintPoles = (brush: Brush, kerbs: readonly Kerb[]): void =>
  paintMarkers(brush, kerbs, 0.42 * brush.grain, '#B5503C', '#FF6A48');

function paintOver(brush: Brush, roads: Roads): void {
  // Snow lies wherever wheels do not run.
  for (const stretch of roads.stretches.filter(({ gate }) => !gate)) {
    const { road, closed, pitch } = stretch;
    const [from, to] = [road.start + (closed[0] ? 0.4 / pitch : 0), road.end - (closed[1] ? 0.4 / pitch : 0)];
    const ridges = [-1.8, -0.9, 0, 0.9, 1.8].filter((across) => Math.abs(across) < halfWidthOf(road));
    for (const width of [0.42, 0.2])
      stroke(
        brush,
        translucent(SLUSH, 0.1),
        width,
        ridges.map((across) => lineOn(stretch, from, to, across)),
      );
  }
  paintDrifts(brush, kerbsOf(brush, roads, 0.25, true), SLUSH, 0.8);
  paintPoles(brush, kerbsOf(brush, roads, 2.5).flat());
}

const road: RoadLook = { asphalt: '#626A76', marking: '#B9BBB4', barrier: WHITE, verge: SLUSH, paintSides, paintOver };

export const look: Look = {
  layout: snow,
  haze: '#A9B8CC',
  road,
  cliff: { strata: ['#939DAD', '#6C778C', '#485269'], rim: CRAG.strata[2][2], scree: '#7B8598' },
  stone: '#8791A3',
  joins: true,
  paintGround,
  paintDecoration,
  paintMasses: (brush, masses) => paintWoods(brush, masses, CRAG, true),
  paintRemains: (brush, mass) => (isRock(mass) ? paintScar(brush, mass, CRAG) : paintFelled(brush, mass)),
  paintRoads: (brush, roads) =>
    paintOpenRoads(brush, roads, road, (runs) => {
      paintDrifts(brush, runs, SLUSH, 0.6);
      paintPoles(
        brush,
        runs.flat().filter(({ step }) => step % 12 === 6),
      );
    }),
};
