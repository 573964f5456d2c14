import { bearing, toward } from '../../geometry/angle';
import { type Chance, pick } from '../../geometry/chance';
import { distance, type Point } from '../../geometry/point';
import { rectangle, shift } from '../../geometry/polygon';
import type { FeatureOf } from '../../world/feature';
import { lightPane, lightWalls, type Rooms, roomsOf } from '../light/windows';
import { light, mix, SHADE, shade, TERRAIN, tone, translucent } from '../palette';
import { type Brush, clipped, edge, fill, fillDisc, spread, stroke, sunOn } from './brush';
import { chanceFor } from './noise';
import {
  type Block,
  type Covering,
  cornersOf,
  onSlope,
  paintPitchedRoof,
  panelOn,
  pointOnBlock,
  straw,
  tiles,
} from './roofs';
import { dropShadow, fall, SHADOW_PAINT } from './shadows';

const GLASS = '#5F7886';
const STONE = '#BDB29C';

/** The same rectangle, with its heading along its longer side. */
export function lengthwise({ centre, length, width, heading }: Block): Block {
  if (length >= width) return { centre, length, width, heading };
  return { centre, length: width, width: length, heading: heading + 90 };
}

function paintChimney(brush: Brush, at: Point, size: number, heading: number): void {
  const stack = rectangle(at, size, size, heading);
  dropShadow(brush, stack, size * 0.7);
  fill(brush, STONE, stack);
  edge(brush, shade(STONE, 0.45), size * 0.08, stack);
  fill(brush, TERRAIN.soot, rectangle(at, size * 0.45, size * 0.45, heading));
}

/** A small gable that faces out from one side of a roof. */
function paintDormer(brush: Brush, block: Block, colour: string, side: number, ahead: number, size: number): void {
  const at = (out: number, along: number): Point =>
    pointOnBlock(block, side * (block.width * 0.44 - out * size), ahead + along * size);
  const shape = [at(0, -0.5), at(0.7, -0.5), at(1.25, 0), at(0.7, 0.5), at(0, 0.5)];
  dropShadow(brush, shape, size * 0.16);
  for (const way of [-1, 1]) {
    const paint = tone(colour, way * sunOn(block.heading) * 0.27 - 0.04);
    fill(brush, paint, [at(0, 0), at(0, way / 2), at(0.7, way / 2), at(1.25, 0)]);
  }
  edge(brush, shade(colour, 0.4), size * 0.04, shape);
  stroke(brush, light(colour, 0.28), size * 0.06, [[at(0, 0), at(1.25, 0)]]);
}

function paintHouse(brush: Brush, block: Block, chance: Chance, rooms: Rooms, roof: 'tile' | 'slate' | 'thatch'): void {
  const { length, width, heading } = block;
  const colour = mix(TERRAIN[roof], pick(chance, [TERRAIN.thatch, TERRAIN.brick, TERRAIN.rock]), chance(0, 0.2));
  const hip = roof === 'thatch' || length === width ? 0.8 : pick(chance, [1, 1, 0.6]);
  paintPitchedRoof(brush, block, colour, hip, roof === 'thatch' ? straw : tiles);
  const side = pick(chance, [-1, 1]);
  const size = Math.min(0.55 * brush.grain, width * 0.24);
  const ridge = length - width * hip;
  if (roof !== 'thatch' && chance() < 0.75) {
    const count = Math.max(1, Math.floor((ridge + width * 0.3) / (size * 2.2)));
    for (const ahead of spread(count * size * 2, count)) {
      paintDormer(brush, block, colour, side, ahead, size);
      const sill = pointOnBlock(block, side * (width * 0.44 + size * 0.08), ahead);
      lightPane(brush, rooms, rectangle(sill, size * 0.7, size * 0.16, heading));
    }
  }
  if (roof !== 'thatch') {
    const skylight = rectangle(pointOnBlock(block, -side * width * 0.34, 0), size * 0.9, size * 0.6, heading);
    fill(brush, GLASS, skylight);
    edge(brush, shade(colour, 0.45), size * 0.07, skylight);
    lightPane(brush, rooms, skylight);
  }
  paintChimney(
    brush,
    pointOnBlock(block, -side * width * 0.17, pick(chance, [-0.4, 0.4]) * ridge),
    size * 0.5,
    heading,
  );
}

const sheets: Covering = (brush, slope, chance) => {
  const count = Math.ceil(distance(slope[0], slope[1]) / (0.5 * brush.grain));
  for (let i = 0; i < count; i++) {
    const paint = translucent(pick(chance, [TERRAIN.rust, TERRAIN.barrier, TERRAIN.slate]), chance() ** 3 * 0.4);
    fill(brush, paint, panelOn(slope, i / count, (i + 1) / count, 0, pick(chance, [0.5, 1])));
  }
  const ribs = Array.from({ length: count * 3 }, (_, i) => [0, 1].map((up) => onSlope(slope, i / count / 3, up)));
  stroke(brush, translucent(SHADE, 0.22), 0.022 * brush.grain, ribs);
};

function paintShed(brush: Brush, block: Block, rooms: Rooms): void {
  const slopes = paintPitchedRoof(brush, block, TERRAIN.metal, 0, sheets);
  const count = Math.max(1, Math.round(block.length / (1.7 * brush.grain)));
  for (const slope of slopes) {
    const pane = tone('#8FA9B0', sunOn(bearing(slope[0], slope[1]) - 90) * 0.2 + 0.08);
    for (const along of spread(1, count)) {
      const skylight = panelOn(slope, along + 0.5 - 0.2 / count, along + 0.5 + 0.2 / count, 0.42, 0.68);
      fill(brush, pane, skylight);
      edge(brush, shade(TERRAIN.metal, 0.45), 0.025 * brush.grain, skylight);
      lightPane(brush, rooms, skylight);
    }
  }
}

function paintFan(brush: Brush, at: Point, size: number, heading: number): void {
  const casing = rectangle(at, size, size, heading);
  dropShadow(brush, casing, size * 0.2);
  fill(brush, light(TERRAIN.paving, 0.3), casing);
  fillDisc(brush, shade(TERRAIN.metal, 0.45), at, size * 0.36);
  const blades = [20, 80, 140].map((degrees) => [-1, 1].map((way) => toward(at, degrees, way * size * 0.3)));
  stroke(brush, TERRAIN.metal, size * 0.09, blades);
}

function paintFlatRoof(brush: Brush, block: Block, chance: Chance, rooms: Rooms): void {
  const { centre, length, width, heading } = block;
  const size = Math.min(0.6 * brush.grain, width * 0.2);
  const deck = rectangle(centre, length - size / 2, width - size / 2, heading);
  const felt = mix(TERRAIN.paving, TERRAIN.asphalt, 0.3);
  fill(brush, light(TERRAIN.paving, 0.3), cornersOf(block));
  edge(brush, shade(TERRAIN.paving, 0.5), 0.035 * brush.grain, cornersOf(block));
  clipped(brush, deck, () => {
    fill(brush, felt, deck);
    fill(brush, SHADOW_PAINT, deck);
    fill(brush, felt, shift(deck, fall(size * 0.2)));
    const seams = spread(length, Math.ceil(length / size)).map((y) =>
      [-1, 1].map((x) => pointOnBlock(block, x * width, y)),
    );
    stroke(brush, translucent(SHADE, 0.12), size * 0.035, seams);
  });
  const side = pick(chance, [-1, 1]);
  paintFan(brush, pointOnBlock(block, side * width * 0.22, length * 0.24), size, heading);
  paintFan(brush, pointOnBlock(block, side * width * 0.22, length * 0.24 - size * 1.4), size * 0.85, heading);
  const stairs = rectangle(pointOnBlock(block, -side * width * 0.21, length * 0.2), size * 1.6, size * 1.15, heading);
  dropShadow(brush, stairs, size * 0.35);
  fill(brush, light(TERRAIN.paving, 0.12), stairs);
  edge(brush, shade(felt, 0.3), size * 0.04, stairs);
  for (const right of spread(width * 0.66, 4)) {
    const skylight = rectangle(pointOnBlock(block, right, -length * 0.27), size, width * 0.12, heading);
    fill(brush, GLASS, skylight);
    edge(brush, light(felt, 0.3), size * 0.05, skylight);
    lightPane(brush, rooms, skylight);
  }
}

export function paintBuilding(brush: Brush, building: FeatureOf<'building'>): void {
  const block = lengthwise(building);
  const chance = chanceFor(brush, building.id);
  const rooms = roomsOf(chanceFor(brush, `${building.id} rooms`), ['flat', 'metal'].includes(building.roof));
  if (building.roof === 'flat') paintFlatRoof(brush, block, chance, rooms);
  else if (building.roof === 'metal') paintShed(brush, block, rooms);
  else paintHouse(brush, block, chance, rooms, building.roof);
  lightWalls(brush, rooms, block);
}
