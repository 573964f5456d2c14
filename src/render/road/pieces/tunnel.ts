import { toward } from '../../../geometry/angle';
import { type Chance, lump } from '../../../geometry/chance';
import { add, between, type Point } from '../../../geometry/point';
import { shift, sidesOf } from '../../../geometry/polygon';
import { roundedRing } from '../../../geometry/ring';
import { SIDES } from '../../../road-tiles/pieces/frame';
import { type Tier, tiersOf } from '../../../road-tiles/pieces/tunnel';
import { afterDark, paintHalo } from '../../light/glow';
import { CHROME, light, SHADE, shade, tone, translucent } from '../../palette';
import { clipped, edge, fill, fillDisc, type Line, spread, stroke } from '../../terrain/brush';
import { wander } from '../../terrain/noise';
import { paintRock } from '../../terrain/rocks';
import { fall } from '../../terrain/shadows';
import { CONCRETE, outside, type PieceArt, type Site, stepsFrom, WARNING } from './site';
import { paintBlock, paintFace, paintStripes } from './works';

const LINING = 0.42;
const TUBE = '#FFD98F';
/** How far in from the hill's foot each terrace's face begins and ends, as shares of the way to its middle. */
const TERRACES = [
  [0, 0.09],
  [0.09, 0.16],
  [0.27, 0.34],
] as const;

/** The foot of the hill, as if its middle were not cut away. It covers every wall. */
function footOf({ at, brush }: Site, tiers: readonly Tier[]): Point[] {
  const [wall, shoulder = wall] = tiers as [Tier, Tier?];
  const quarter = [
    [wall.end, 0],
    [wall.end + 0.2, wall.outer + 0.2],
    [shoulder.end + 0.3, shoulder.outer + 0.3],
    [0, shoulder.outer + 0.5],
  ] as const;
  const half = [
    ...quarter,
    ...quarter
      .slice(1, -1)
      .toReversed()
      .map(([along, across]) => [-along, across] as const),
  ];
  const corners = SIDES.flatMap((side) => half.map(([along, across]) => at(side * along, side * across)));
  const points = sidesOf(corners).flatMap(([from, to]) =>
    stepsFrom(0, 1, 1.5 / Math.hypot(to.x - from.x, to.y - from.y))
      .slice(1)
      .map((share) => between(from, to, share)),
  );
  return roundedRing(points, 1).map((point) => wander(brush, point, 2, 0.22));
}

function paintTree({ brush, leaf, land }: Site, chance: Chance, centre: Point, radius: number): void {
  fillDisc(brush, translucent(SHADE, 0.25), add(centre, fall(radius * 0.4)), radius * 0.9);
  for (const [i, size] of [1, 0.72, 0.42].entries()) {
    const [middle, start] = [add(centre, fall(-0.08 * i * radius)), chance(0, 360)];
    const star = spread(360, 18).map((degrees, point) =>
      toward(middle, start + degrees, radius * size * (point % 2 ? 0.62 : 1)),
    );
    const colour = land === 'snow' && i > 0 ? light('#C9D9E6', 0.3 * i) : tone(leaf, 0.14 * i - 0.15);
    fill(brush, colour, land === 'country' ? lump(chance, middle, radius * size, 11, 0.18) : star);
  }
}

function paintHill(site: Site, tiers: readonly Tier[]): void {
  const { brush, at, rock, turf, land } = site;
  const [chance, foot] = [site.chanceFor(30), footOf(site, tiers)];
  const ring = (share: number): Line => {
    const points = foot.map((point) => wander(brush, between(point, at(0, 0), share), 1.3 + share, share && 0.14));
    return [...points, points[0] as Point];
  };
  fill(brush, translucent(SHADE, 0.28), shift(foot, fall(0.55)));
  for (const [i, [from, to]] of TERRACES.entries()) {
    if (i === 2) fill(brush, translucent(SHADE, 0.2), shift(ring(from), fall(0.25)));
    paintFace(brush, chance, rock[2 - i] as string, ring(to), ring(from));
    fill(brush, tone(turf, 0.06 * i - 0.08), ring(to));
  }
  const [{ inner }] = tiers as [Tier];
  for (const point of foot) {
    const spot = between(point, at(0, 0), chance(0.2, 0.5));
    const [roll, radius] = [chance(), chance(0.35, 0.7)];
    if (Math.abs(site.placeOf(spot).across) < inner + LINING + radius) continue;
    if (roll < 0.2) paintRock(brush, chance, spot, radius * 0.5, rock[0]);
    else if (roll < 0.7) paintTree(site, chance, spot, land === 'canyon' ? radius * 0.5 : radius);
  }
}

function paintBuilding(site: Site, tiers: readonly Tier[]): void {
  const { brush, at, box, turf } = site;
  for (const [storey, { end, inner, outer }] of [...tiers.entries()].toReversed()) {
    for (const side of SIDES) {
      const roof = box(-end, end, side * inner, side * outer);
      paintBlock(brush, shade(turf, 0.14 * storey), roof, 0.7 - 0.3 * storey);
      clipped(brush, roof, () =>
        stroke(
          brush,
          translucent(SHADE, 0.14),
          0.05,
          stepsFrom(-end, end, 0.5).map((along) => [at(along, side * inner), at(along, side * outer)]),
        ),
      );
      const [middle, size] = [
        side * ((inner + outer) / 2 + (storey ? 0 : LINING / 2)),
        Math.min(0.9, (outer - inner) * 0.26),
      ];
      if (size < 0.22) continue;
      for (const [i, along] of spread(2 * end - 0.6, Math.round(end / (1.7 * size))).entries()) {
        const unit = box(along - size, along + size, middle - size, middle + size);
        if (storey > 0 || i % 2) {
          const panes = [
            [at(along, middle - size), at(along, middle + size)],
            [at(along - size, middle), at(along + size, middle)],
          ];
          const glaze = (glass: string): void => {
            fill(brush, glass, unit);
            stroke(brush, shade(turf, 0.5), 0.06, [...panes, [...unit, unit[0] as Point]]);
          };
          glaze('#9DBFCE');
          afterDark(brush, () => glaze('#E9B866'));
          continue;
        }
        paintBlock(brush, shade(CONCRETE, 0.15), unit, 0.18);
        fillDisc(brush, CHROME.raised, at(along, middle), size * 0.76);
        stroke(
          brush,
          shade(CONCRETE, 0.3),
          size * 0.2,
          [20, 80, 140].map((way) => SIDES.map((tip) => toward(at(along, middle), way, tip * size * 0.66))),
        );
      }
    }
  }
}

export const tunnel: PieceArt = {
  flat(site) {
    const { brush, at, box, half } = site;
    const [{ end, inner }] = tiersOf(site);
    const bore = box(-end, end, -inner, inner);
    for (const side of SIDES) fill(brush, shade(CONCRETE, 0.35), box(-end, end, side * half, side * inner));
    fill(brush, translucent(SHADE, 0.5), bore);
    clipped(brush, bore, () => {
      for (const along of spread(2 * end, Math.round(end / 1.1)))
        for (const side of SIDES)
          paintHalo(brush.context, '#FF9E2E', at(along, side * inner), Math.min(2.6, inner * 1.1), 0.5);
    });
  },
  standing(site) {
    const { brush, at, box, built } = site;
    const tiers = tiersOf(site);
    const [{ end, inner }] = tiers;
    outside(site, [box(-site.pitch, site.pitch, -inner, inner)], () =>
      (built ? paintBuilding : paintHill)(site, tiers),
    );
    // The ribs of the roof are left, faintly, to show that it is there.
    const bays = Math.round(end / 1.1);
    const ribs = stepsFrom(-end, end, (2 * end) / bays)
      .slice(1, -1)
      .map((along) => [at(along, -inner), at(along, inner)]);
    stroke(brush, translucent(CONCRETE, 0.2), 0.2, ribs);
    for (const side of SIDES) {
      paintBlock(brush, CONCRETE, box(-end, end, side * inner, side * (inner + LINING)), 0);
      const tubes = spread(2 * end, bays).map((along) =>
        box(along - 0.4, along + 0.4, side * (inner - 0.2), side * (inner - 0.04)),
      );
      const paintTubes = (): void => {
        for (const tube of tubes) fill(brush, TUBE, tube);
      };
      paintTubes();
      afterDark(brush, paintTubes);
    }
    for (const way of SIDES) {
      const wings = inner + 0.75;
      const portal = box(way * (end - 0.55), way * (end + 0.3), -wings, wings);
      paintBlock(brush, CONCRETE, portal, 0.4);
      stroke(
        brush,
        shade(CONCRETE, 0.35),
        0.04,
        stepsFrom(-wings, wings, 0.7).map((across) => [at(way * (end - 0.55), across), at(way * end, across)]),
      );
      paintStripes(
        brush,
        [WARNING.yellow, WARNING.black],
        at(way * (end + 0.16), -inner),
        at(way * (end + 0.16), inner),
        0.28,
      );
      edge(brush, shade(CONCRETE, 0.6), 0.05, portal);
    }
  },
};
