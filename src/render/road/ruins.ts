import { chanceOf, lump } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { tileOutline } from '../../road-tiles/lattice';
import { halfWidthOf, pointOn, type Roadway, type Tile } from '../../road-tiles/tile';
import type { RoadLook } from '../lands/look';
import { mix, shade, tone, translucent } from '../palette';
import { type Brush, clipped, fill, spread, stroke } from '../terrain/brush';

// Where a road gives out, its surface breaks up and the ground takes over. All of this is flat, and can be driven on.

/** How far the remains of a road run on past its end, in cells. */
export const ruinLength = (road: Roadway, pitch: number): number => pitch * (road.fades ? 0.2 : 0.3);

function paintRuin(brush: Brush, { at }: Tile, road: Roadway, pitch: number, { asphalt, verge }: RoadLook): void {
  const chance = chanceOf(brush.seed, at.q, at.r, road.heading);
  const half = halfWidthOf(road);
  const [end, length] = [road.end * pitch, ruinLength(road, pitch)];
  const place = (along: number, across: number): Point => pointOn(at, road, pitch, along / pitch, across);
  /** The road's bed from `from`, ending raggedly near `to`. */
  const tongue = (from: number, to: number, reach: number, ragged: number): Point[] => [
    place(from, -reach),
    ...spread(2.1, 9).map((across) => place(to - across ** 2 * ragged - chance(0, ragged), across * reach)),
    place(from, reach),
  ];

  const start = road.fades ? -0.1 : end;
  for (const share of [1, 0.75, 0.5, 0.25]) {
    fill(brush, translucent(verge, 0.3), tongue(start, end + length * share, half + 0.6 - share * 0.5, length * 0.15));
  }
  if (road.fades) {
    for (const share of [1, 0.7, 0.4]) {
      const ruts = [-0.45, 0.45].map((wheel) => [place(0, wheel), place(end + length * share, wheel)]);
      stroke(brush, translucent(shade(verge, 0.45), 0.2), 0.24, ruts);
    }
    fill(brush, asphalt, tongue(start, end * 0.85, half, end * 0.3));
  }
  const broken = road.fades ? end * 0.55 : end + 1;
  const run = end + length * 0.7 - broken;
  for (const along of spread(run, Math.ceil(run / 0.6))) {
    const gone = along / run + 0.5;
    for (const across of spread(2 * half, Math.round(half / 0.3))) {
      const position = place(broken + gone * run + chance(-0.15, 0.15), across + chance(-0.12, 0.12));
      const slab = lump(chance, position, chance(0.75, 1.1) * (0.5 - 0.38 * gone), 5, 0.2);
      const colour = mix(tone(asphalt, chance(-0.06, 0.06)), verge, gone * 0.55);
      if (chance() > gone * 0.95) fill(brush, colour, slab);
    }
  }
}

export function paintRuins(brush: Brush, tile: Tile, pitch: number, look: RoadLook): void {
  for (const road of tile.roads.filter(({ end }) => end < 1)) {
    clipped(brush, tileOutline(tile.at, pitch), () => paintRuin(brush, tile, road, pitch, look));
  }
}
