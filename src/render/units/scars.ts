import { toward } from '../../geometry/angle';
import { type Chance, chanceOf, lump, somewhereIn } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { FACINGS, type Facing } from '../../world/facing';
import { CHROME, TERRAIN, translucent } from '../palette';
import { type Brush, edge, fill, fillDisc, stroke } from '../terrain/brush';
import type { Build } from './builds';
import type { Damage } from './damage';
import { FIRELIGHT, paintGlow } from './fire-art';

// Marks on a unit's body. It is 100 long with its nose at y = 0, and x = 0 down its middle.

export interface Body {
  build: Build;
  width: number;
  /** How much of its box it covers. A car covers about 4,000. */
  area: number;
  /** Whether there is paintwork at a point, and not ink, a tyre or empty space. */
  isPaint(point: Point): boolean;
  glass: readonly Point[];
}

const BARE = {
  metal: { face: '#69717B', rim: '#DDE2E6' },
  wood: { face: '#6E5238', rim: '#E9D3A2' },
} as const;
const SOOT = '#1E1A1B';
const ASH = '#A9A39B';
const HOLE = '#0E1116';
const WOUND = '#7A1F22';
const RUSTS = ['#9A5527', '#7A4020', '#B06A30'];

/** Marks are smaller on a slim body, so that its colour still shows. */
const scaleOf = ({ area }: Body): number => Math.min(1.2, Math.max(0.6, (area / 4000) ** 0.7));

/** Where a shot at one side meets the paint. `along` is from 0 to 1 across that side. */
function struckAt(body: Body, side: Facing, along: number): Point {
  const front = body.build.front * 100;
  const [x, y] = [(along - 0.5) * Math.min(body.width, 70) * 0.8, front + (100 - front) * along];
  const half = body.width / 2;
  const start = { front: { x, y: front }, rear: { x, y: 100 }, left: { x: -half, y }, right: { x: half, y } }[side];
  const inward = 180 + 90 * FACINGS.indexOf(side);
  for (let depth = 0; depth < 45; depth++) {
    const point = toward(start, inward, depth);
    if (body.isPaint(point) && body.isPaint(toward(point, inward, 2))) return point;
  }
  return { x: 0, y: (front + 100) / 2 };
}

function paintHole(brush: Brush, rim: string, at: Point, size: number, chance: Chance): void {
  fill(brush, translucent(SOOT, 0.45), lump(chance, at, size * 2.2, 9, 0.4));
  fill(brush, rim, lump(chance, at, size * 1.65, 9, 0.3));
  fillDisc(brush, HOLE, at, size);
}

/** Stripped of its paint and creased. A share of it, `torn`, is a hole. */
function paintDent(brush: Brush, made: keyof typeof BARE, at: Point, size: number, torn: number, chance: Chance): void {
  const { face, rim } = BARE[made];
  const patch = lump(chance, at, size, 13, 0.45);
  fill(brush, translucent(SOOT, 0.4), lump(chance, at, size * 1.3, 15, 0.3));
  edge(brush, translucent(rim, 0.9), 1.4, patch);
  fill(brush, face, patch);
  for (const [i, corner] of patch.entries())
    if (i % 3 === 0) fill(brush, translucent(SOOT, chance(0.2, 0.5)), [at, corner, patch[i + 1] ?? at]);
  fill(brush, HOLE, lump(chance, at, size * torn, 9, 0.5));
}

function paintScrapes(brush: Brush, rim: string, at: Point, way: number, length: number, chance: Chance): void {
  const lines = [-1.7, 0, 1.7].map((aside) => {
    const middle = toward(toward(at, way + 90, aside), way, chance(-2, 2));
    const half = length * chance(0.25, 0.5);
    return [toward(middle, way + chance(-9, 9), -half), middle, toward(middle, way + chance(-9, 9), half)];
  });
  stroke(brush, translucent(SOOT, 0.6), 1.7, lines);
  stroke(brush, rim, 0.7, lines);
}

/** A higher level paints more over the same marks, so that old scars stay where they were. */
function paintSide(brush: Brush, body: Body, { made, level, scars }: Damage, side: Facing, seed: number): void {
  const [quarter, scale] = [FACINGS.indexOf(side), scaleOf(body)];
  const inward = 180 + 90 * quarter;
  const first = chanceOf(seed, quarter)();
  const isFlank = quarter % 2 === 1;
  // The marks keep to the edges, and are few enough to leave most of its colour.
  const isCrowded = scars.length > 2 || body.build.front > 0.3;
  const count = Math.min(level, (isFlank ? 3 : 2) - (isCrowded ? 1 : 0));
  for (let i = 0; i < count; i++) {
    const chance = chanceOf(seed, quarter, i);
    const spot = (step: number, depth: number): Point =>
      toward(struckAt(body, side, 0.12 + 0.76 * ((first + i * 0.38 + step) % 1)), inward, depth * scale);
    if (made === 'flesh') {
      fill(brush, translucent(WOUND, 0.85), lump(chance, spot(0, 5), 6.5, 9, 0.45));
      continue;
    }
    const { rim } = BARE[made];
    if (isFlank && i === 0) paintScrapes(brush, rim, spot(0.55, 3.5), inward + 90 + chance(-10, 10), 24, chance);
    paintDent(brush, made, spot(0, 0.5), (10 + level - 2 * i) * scale, level > 1 ? 0.75 : 0.45, chance);
    const burst = spot(0.22, isFlank ? 6 : 13);
    for (let hole = 0; hole < (i === 0 ? 3 : 2); hole++)
      paintHole(brush, rim, somewhereIn(chance, burst, 6.5 * scale), chance(1.1, 1.5) * Math.sqrt(scale), chance);
  }
}

/** A hole in the engine, and the soot of its smoke. */
function paintBlownEngine(brush: Brush, body: Body, chance: Chance): void {
  const [at, scale] = [{ x: 0, y: body.build.engine * 100 }, scaleOf(body)];
  paintGlow(brush.context, SOOT, 0.8, at, 19 * scale, 0.2);
  fill(brush, HOLE, lump(chance, at, 8 * scale, 11, 0.5));
}

function paintBurnt(brush: Brush, body: Body, { made }: Damage, chance: Chance): void {
  const scale = scaleOf(body);
  const anywhere = (): Point => ({ x: chance(-0.5, 0.5) * body.width, y: chance(body.build.front * 100, 100) });
  const count = Math.round(body.width / 5 / scale);
  for (let i = 0; i < count; i++) {
    const [at, size] = [anywhere(), chance(6, 11) * scale];
    const colour = made === 'wood' ? TERRAIN.rock : (RUSTS[i % RUSTS.length] as string);
    for (const share of [1, 0.65]) fill(brush, translucent(colour, 0.62), lump(chance, at, size * share, 11, 0.45));
  }
  for (let i = 0; i < count; i++)
    paintGlow(brush.context, i % 2 ? SOOT : ASH, i % 2 ? 0.7 : 0.45, anywhere(), chance(9, 15) * scale);
  for (const side of FACINGS) {
    const tear = lump(chance, struckAt(body, side, chance(0.15, 0.85)), 7.5 * scale, 10, 0.55);
    edge(brush, translucent(TERRAIN.rock, 0.7), 1.2, tear);
    fill(brush, HOLE, tear);
  }
}

/** All that lies on the paint. The caller keeps it off the ink and the empty space. */
export function paintScars(brush: Brush, body: Body, damage: Damage, isBurnt: boolean, seed: number): void {
  if (isBurnt) paintBurnt(brush, body, damage, chanceOf(seed, 5));
  else for (const side of FACINGS) if (damage.scars.includes(side)) paintSide(brush, body, damage, side, seed);
  if (damage.level === 3 && damage.made === 'metal') paintBlownEngine(brush, body, chanceOf(seed, 6));
}

/** A star of cracks in a window. The caller keeps it on the glass. */
export function paintCracks(brush: Brush, { glass }: Body, level: number, seed: number): void {
  const chance = chanceOf(seed, 7);
  for (let star = 1; star < level; star++) {
    const at = glass[Math.floor(chance(0.05, 0.35) * star * glass.length)];
    if (!at) return;
    const rays = lump(chance, at, 11, 8, 0.55).map((end) => [at, somewhereIn(chance, end, 1)]);
    stroke(brush, translucent(CHROME.text, 0.9), 0.65, rays);
    edge(brush, translucent(CHROME.text, 0.7), 0.5, lump(chance, at, 3.6, 7));
  }
}

/** What still glows in a wreck. */
export function paintCoals(brush: Brush, body: Body, seed: number): void {
  const [chance, scale] = [chanceOf(seed, 8), scaleOf(body)];
  for (let i = 0; i < 3; i++) {
    const at = somewhereIn(chance, { x: 0, y: i < 2 ? body.build.engine * 100 : 60 }, 9 * scale);
    paintGlow(brush.context, FIRELIGHT, 0.85, at, chance(3.5, 5.5) * scale);
    fill(brush, '#FFA428', lump(chance, at, 1.3 * scale, 5));
  }
}

/** Ash and pieces on the ground round a wreck, out to `reach` from its body. */
export function paintDebris(brush: Brush, width: number, front: number, reach: number, seed: number): void {
  const chance = chanceOf(seed, 9);
  const around = (far: number): Point => {
    const way = chance(0, 2 * Math.PI);
    return { x: Math.cos(way) * (width / 2 + far), y: 50 + front / 2 + Math.sin(way) * (48 - front / 2 + far * 0.8) };
  };
  for (let i = 0; i < 16; i++) paintGlow(brush.context, SOOT, 0.22, around(-4), reach * chance(0.7, 1));
  for (let i = 0; i < 24; i++) {
    const size = i < 7 ? chance(2.6, 4.4) : chance(0.9, 2);
    const piece = lump(chance, around(chance(6, reach - 5)), size, 5, 0.6);
    edge(brush, CHROME.ink, 1.1, piece);
    fill(brush, [SOOT, TERRAIN.rust, BARE.metal.face, SOOT][i % 4] as string, piece);
  }
}
