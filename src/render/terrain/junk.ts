import { toward } from '../../geometry/angle';
import { type Chance, lump, pick } from '../../geometry/chance';
import { add, type Point } from '../../geometry/point';
import { rectangle } from '../../geometry/polygon';
import { light, mix, shade, TERRAIN, tone, translucent } from '../palette';
import { type Brush, edge, fill, fillDisc, shows, spread, stroke } from './brush';
import { dropShadow, fall, SHADOW_PAINT } from './shadows';

/** Old paintwork: dull enough never to be taken for a unit's colour. */
export const FADED_PAINTS = ['#5C7A7E', '#8E6249', '#64748A', '#70795E', '#97875F', '#805850'];

const SCRAP = [TERRAIN.rust, TERRAIN.rust, TERRAIN.metal, TERRAIN.metal, TERRAIN.timber, '#A9A79C', ...FADED_PAINTS];

/** Equal discs packed into a round prop, with their shadows already laid. */
function huddle(brush: Brush, chance: Chance, centre: Point, radius: number): { positions: Point[]; each: number } {
  const many = radius > 0.53 * brush.grain;
  const [count, each] = many ? [6, radius / 3] : [4, radius * 0.41];
  const start = chance(0, 360);
  const ring = spread(360, count).map((degrees) => toward(centre, start + degrees + chance(-3, 3), radius - each));
  const positions = many ? [...ring, centre] : ring;
  for (const position of positions) fillDisc(brush, SHADOW_PAINT, add(position, fall(each * 0.5)), each);
  return { positions, each };
}

export function paintBarrels(brush: Brush, chance: Chance, centre: Point, radius: number): void {
  const { positions, each } = huddle(brush, chance, centre, radius);
  const batch = pick(chance, FADED_PAINTS);
  for (const position of positions) {
    const colour = chance() < 0.7 ? batch : pick(chance, FADED_PAINTS);
    fillDisc(brush, shade(colour, 0.55), position, each);
    fillDisc(brush, light(colour, 0.35), position, each * 0.88);
    fillDisc(brush, shade(colour, 0.25), position, each * 0.72);
    fillDisc(brush, colour, add(position, fall(each * 0.07)), each * 0.63);
    fillDisc(brush, shade(colour, 0.55), toward(position, chance(0, 360), each * 0.4), each * 0.13);
  }
}

const FUEL = { drum: '#C8321E', warning: '#FFD23E' };

/** A flame about the origin, one unit from its foot to its tip. */
// biome-ignore format: an outline
const FLAME = [[0.05, -0.55], [0.34, 0.02], [0.3, 0.3], [0, 0.45], [-0.3, 0.3], [-0.34, 0], [-0.2, -0.24], [-0.1, -0.08]] as const;

/** Three red drums, each with a flame on a yellow lid, so that they differ from plain barrels in more than colour. */
export function paintFuel(brush: Brush, chance: Chance, centre: Point, radius: number): void {
  const [start, each] = [chance(0, 360), radius * 0.48];
  const positions = spread(360, 3).map((degrees) => toward(centre, start + degrees, radius * 0.55));
  for (const at of positions) fillDisc(brush, SHADOW_PAINT, add(at, fall(each * 0.5)), each);
  for (const at of positions) {
    fillDisc(brush, shade(FUEL.drum, 0.6), at, each);
    fillDisc(brush, FUEL.drum, at, each * 0.9);
    fillDisc(brush, FUEL.warning, at, each * 0.58);
    const flame = FLAME.map(([x, y]) => add(at, { x: x * each * 0.9, y: y * each * 0.9 }));
    if (shows(brush, each / 2)) fill(brush, TERRAIN.soot, flame);
  }
}

function paintTyre(brush: Brush, at: Point, radius: number): void {
  fillDisc(brush, shade(TERRAIN.rubber, 0.5), at, radius);
  fillDisc(brush, light(TERRAIN.rubber, 0.2), add(at, fall(-radius * 0.06)), radius * 0.84);
  fillDisc(brush, TERRAIN.rubber, add(at, fall(radius * 0.04)), radius * 0.76);
  fillDisc(brush, light(TERRAIN.rubber, 0.14), add(at, fall(radius * 0.04)), radius * 0.5);
  fillDisc(brush, shade(TERRAIN.rubber, 0.75), at, radius * 0.43);
}

export function paintTyres(brush: Brush, chance: Chance, centre: Point, radius: number): void {
  const { positions, each } = huddle(brush, chance, centre, radius);
  for (const position of positions) paintTyre(brush, position, each);
  paintTyre(brush, toward(centre, chance(0, 360), each * 0.5), each);
}

function paintScrapPiece(brush: Brush, chance: Chance, at: Point, size: number, lighting: number): void {
  const colour = tone(mix(pick(chance, SCRAP), TERRAIN.timber, 0.25), lighting);
  const [roll, heading] = [chance(), chance(0, 360)];
  if (roll < 0.1) {
    paintTyre(brush, at, size * 0.5);
    return;
  }
  const girder = roll < 0.3;
  const ribbed = !girder && roll < 0.6;
  const [length, width] = girder ? [size * 2.2, size * 0.22] : [size * chance(1.2, 1.7), size * chance(0.7, 1)];
  const shape = girder || ribbed ? rectangle(at, length, width, heading) : lump(chance, at, size * 0.85, 5);
  if (shows(brush, size / 5)) dropShadow(brush, shape, size * 0.2);
  fill(brush, colour, shape);
  if (!shows(brush, size / 7)) return;
  if (ribbed) {
    const ribs = spread(length, 5).map((along) =>
      [-1, 1].map((side) => toward(toward(at, heading, along), heading + 90, (side * width) / 2)),
    );
    stroke(brush, shade(colour, 0.25), size * 0.06, ribs);
  } else {
    fill(brush, light(colour, 0.16), shape.slice(0, 3));
  }
  edge(brush, shade(colour, 0.5), size * 0.045, shape);
}

/** Pieces spiral in from the rim, so that the top of the heap is painted last. */
export function paintScrap(brush: Brush, chance: Chance, centre: Point, radius: number): void {
  const size = Math.min(0.36 * brush.grain, radius * 0.3);
  const mound = lump(chance, centre, radius * 0.96, 26, 0.14);
  fill(brush, translucent(TERRAIN.rust, 0.22), lump(chance, centre, radius * 1.25, 16, 0.14));
  dropShadow(brush, mound, radius * 0.14);
  fill(brush, shade(TERRAIN.timber, 0.52), mound);
  const count = Math.min(160, Math.round((radius / size) ** 2 * 3.3));
  for (let i = count; i >= 0; i--) {
    const out = Math.sqrt(i / count);
    const at = toward(centre, i * 137.5 + chance(-12, 12), out * (radius - size * 0.55));
    const downSun = (at.x - centre.x + at.y - centre.y) / radius;
    paintScrapPiece(brush, chance, at, size * chance(0.75, 1.1), 0.08 - out * 0.16 - downSun * 0.17);
  }
}
