import { bearing, toward } from '../../geometry/angle';
import { type Chance, lump } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { roundedRing } from '../../geometry/ring';
import { lookAt } from '../lands/looks';
import { light, SUNLIGHT, shade, translucent } from '../palette';
import { type Brush, edge, fill, fillDisc, type Line, stroke } from '../terrain/brush';
import { scatter, swell } from '../terrain/noise';
import { alongShore, edgeRings, flooded, type Painter, type Patch, partInView, reads, waves } from './patch';

// Ground that slows or stops: mud, sand and water.

const MUD = { rim: '#85643F', wet: '#62452C', rut: '#2E2018', puddle: '#6F6B5C' };
const SAND = '#CDB785';
const SHALLOWS = '#5B9C9C';
const DEEP = '#1F4766';
const FOAM = '#E4F4F0';

const shifted = (lines: readonly Line[], by: number): Line[] =>
  lines.map((line) => line.map(({ x, y }) => ({ x: x + by * 0.6, y: y + by })));

/** Soft-cornered blots, such as clods or a riverbed's shoals. */
function blots(brush: Brush, patch: Patch, spacing: number, radius: number, paint: (blot: Line) => void): void {
  if (!reads(brush, patch, radius / 2)) return;
  scatter(brush, partInView(brush, patch), spacing * patch.unit, (at, chance) =>
    paint(roundedRing(lump(chance, at, radius * patch.unit * chance(0.55, 1), 7, 0.55), 2)),
  );
}

function paintTreads(brush: Brush, patch: Patch): void {
  const { unit, along } = patch;
  // Ruts come in pairs, an axle apart.
  const sway = (at: number, row: number): number =>
    unit * (0.22 * Math.sin(at / unit / 1.3 + Math.floor((row + 1) / 2) * 0.9) + (row % 2 ? 0.7 : 0.32));
  const ruts = waves(brush, patch, along, [1.05 * unit, 0.17 * unit], sway);
  stroke(brush, translucent(light(MUD.rim, 0.2), 0.55), 0.4 * unit, shifted(ruts, 0.025 * unit));
  stroke(brush, shade(MUD.wet, 0.14), 0.34 * unit, ruts);
  const chevrons = ruts.flatMap((rut) =>
    rut
      .slice(1)
      .map((to, i) =>
        [-1, 0, 1].map((side) => toward(to, bearing(rut[i] as Point, to) + side * 128, Math.abs(side) * 0.18 * unit)),
      ),
  );
  stroke(brush, MUD.rut, 0.065 * unit, chevrons);
}

function paintPuddle(brush: Brush, at: Point, radius: number, chance: Chance): void {
  const pool = roundedRing(lump(chance, at, radius, 8, 0.45), 2).map(({ x, y }) => ({
    x,
    y: at.y + (y - at.y) * 0.55,
  }));
  edge(brush, translucent(MUD.rut, 0.55), radius * 0.3, pool);
  fill(brush, MUD.puddle, pool);
  stroke(brush, translucent(SUNLIGHT, 0.5), radius * 0.09, [
    [toward(at, 285, radius * 0.4), toward(at, 20, radius * 0.12)],
  ]);
}

export const paintMud: Painter = (brush, patch) => {
  const { shore, unit } = patch;
  edgeRings(brush, translucent(MUD.rim, 0.45), 0.4, shore);
  alongShore(brush, patch, 0.45, (at, chance) => fillDisc(brush, MUD.wet, at, chance(0.025, 0.08)));
  flooded(brush, MUD.wet, shore, () => {
    blots(brush, patch, 0.8, 0.5, (blot) => fill(brush, translucent(MUD.rut, 0.2), blot));
    blots(brush, patch, 0.55, 0.2, (blot) => fill(brush, translucent(MUD.rim, 0.5), blot));
    edgeRings(brush, translucent(MUD.rim, 0.5), 0.5, shore);
    edgeRings(brush, MUD.rim, 0.2, shore);
    scatter(brush, partInView(brush, patch), 1.05 * unit, (at, chance) => {
      if (chance() < 0.65 && reads(brush, patch, 0.15)) paintPuddle(brush, at, unit * chance(0.2, 0.38), chance);
    });
    if (reads(brush, patch, 0.25)) paintTreads(brush, patch);
  });
};

export const paintSand: Painter = (brush, patch) => {
  const { shore, unit } = patch;
  const sand = lookAt(brush, patch.heart)?.sand ?? SAND;
  for (const width of [0.55, 0.25]) edgeRings(brush, translucent(sand, 0.35), width, shore);
  alongShore(brush, patch, 0.16, (at, chance) => fillDisc(brush, sand, at, chance(0.012, 0.035)));
  flooded(brush, sand, shore, () => {
    blots(brush, patch, 1.3, 0.9, (blot) => fill(brush, translucent(SUNLIGHT, 0.16), blot));
    if (!reads(brush, patch, 0.2)) return;
    const sway = (at: number, row: number): number =>
      unit * (0.17 * swell(brush, { x: at / unit, y: row * 0.2 }, 1.9) + 0.045 * Math.sin((at / unit) * 6 + row * 1.3));
    const ripples = waves(brush, patch, 62, [0.34 * unit, 0.12 * unit], sway);
    stroke(brush, translucent('#8A6B3C', 0.22), 0.14 * unit, shifted(ripples, 0.07 * unit));
    stroke(brush, translucent('#8A6B3C', 0.6), 0.045 * unit, shifted(ripples, 0.03 * unit));
    stroke(brush, light(sand, 0.65), 0.04 * unit, ripples);
    edgeRings(brush, translucent(sand, 0.75), 0.22, shore);
  });
};

/** Rows of little crests, each of `humps` scallops. */
function paintCrests(brush: Brush, patch: Patch, size: number, humps: number, paint: string): void {
  if (!reads(brush, patch, size)) return;
  const { context } = brush;
  const { left, top, right, bottom } = partInView(brush, patch);
  const hump = size * patch.unit;
  const [across, down] = [hump * (humps + 1.7), hump * 2];
  context.beginPath();
  for (let row = Math.floor(top / down) - 1; row * down < bottom + down; row++) {
    for (let column = Math.floor(left / across) - 2; column * across < right + across; column++) {
      const drift = swell(brush, { x: column * 3.1, y: row * 2.7 }, 1) * hump;
      const [x, y] = [(column + (row % 2) / 2) * across + drift * 0.6, row * down + drift * 0.3];
      context.moveTo(x, y);
      for (let i = 0; i < humps; i++)
        context.quadraticCurveTo(x + (i + 0.5) * hump, y + hump * 0.7, x + (i + 1) * hump, y);
    }
  }
  Object.assign(context, { strokeStyle: paint, lineWidth: Math.max(brush.pixel, 0.042 * patch.unit) });
  context.stroke();
}

function paintBank(brush: Brush, { shore }: Patch): void {
  edgeRings(brush, translucent('#3B3528', 0.25), 0.46, shore);
  edgeRings(brush, '#B3A582', 0.24, shore);
}

export const paintShallows: Painter = (brush, patch) => {
  const { shore } = patch;
  paintBank(brush, patch);
  flooded(brush, SHALLOWS, shore, () => {
    blots(brush, patch, 1.1, 0.7, (blot) => fill(brush, translucent('#3F8088', 0.4), blot));
    for (const width of [0.9, 0.45]) edgeRings(brush, translucent('#A9CDB8', 0.35), width, shore);
    blots(brush, patch, 0.62, 0.09, (stone) => fill(brush, translucent('#35605F', 0.45), stone));
    paintCrests(brush, patch, 0.2, 2, translucent(FOAM, 0.9));
    edgeRings(brush, translucent(FOAM, 0.85), 0.09, shore);
  });
};

export const paintDeepWater: Painter = (brush, patch) => {
  const { shore, unit } = patch;
  paintBank(brush, patch);
  flooded(brush, shade(DEEP, 0.3), shore, () => {
    for (const width of [2.4, 1.4, 0.75]) edgeRings(brush, translucent('#2F6C8C', 0.3), width * unit, shore);
    edgeRings(brush, translucent(SHALLOWS, 0.6), 0.3, shore);
    paintCrests(brush, patch, 0.3, 3, translucent('#9CCBE0', 0.7));
    edgeRings(brush, translucent(FOAM, 0.8), 0.08, shore);
  });
};
