import { bearing } from '../../../geometry/angle';
import { type Chance, chanceOf, pick } from '../../../geometry/chance';
import { clipTo } from '../../../geometry/clip';
import { add, cross, distance, type Point, scale, subtract } from '../../../geometry/point';
import { type Polygon, shift, sidesOf } from '../../../geometry/polygon';
import { afterDark } from '../../light/glow';
import { light, mix, SHADE, shade, translucent } from '../../palette';
import { type Brush, fill, shows, sunOn } from '../../terrain/brush';

// A tower is seen a little from its shaded side. Its walls are drawn inside its outline, so all that is painted is solid.

/** The way down a wall, on the map, for each cell of its rise. */
const DOWN: Point = { x: 0.12, y: 1 };
/** In grains. */
const STOREY = 0.235;
const DARK_GLASS = '#35485A';
const SKY_IN_GLASS = '#A9C6D2';
const BULBS = ['#FFD68A', '#FFD68A', '#FFC56E', '#FFE3AE', '#A8E0EC'];

/** The spacing of windows in grains, and the shares of that and of a storey that are glass. */
// biome-ignore format: a table
const GLAZINGS = [
  { bay: 0.25, across: 0.54, down: 0.56 },
  { bay: 0.25, across: 0.54, down: 0.56 },
  { bay: 0.21, across: 0.5,  down: 0.66 },
  { bay: 0.34, across: 0.86, down: 0.48 },
  { bay: 0.27, across: 0.8,  down: 0.74 },
];

export interface Cladding {
  wall: string;
  glazing: (typeof GLAZINGS)[number];
  bulb: string;
  /** The share of rooms that are lit. */
  lit: number;
  /** The colour of the shops' signs, if its ground floor has any. */
  shops: string | null;
  seed: number;
}

export const claddingOf = (chance: Chance, wall: string, shops: string | null): Cladding => ({
  wall,
  shops,
  glazing: pick(chance, GLAZINGS),
  bulb: pick(chance, BULBS),
  lit: pick(chance, [0.25, 0.45, 0.55, 0.7]),
  seed: Math.floor(chance(0, 1e6)),
});

/** What is left of an outline for the roof, once there is room below it for walls. */
export const roofOver = (outline: Polygon, rise: number): Polygon =>
  clipTo(shift(outline, scale(DOWN, -rise)), outline);

/** The sides of a roof that have a wall in sight below them. */
export const eavesOf = (roof: Polygon): [Point, Point][] =>
  sidesOf(roof).filter(([from, to]) => cross(subtract(to, from), DOWN) < -0.02 * distance(from, to) - 1e-4);

/** Adds the windows that are `wanted` to the path, on a wall that is measured along and down. */
function traceWindows(
  { context, grain }: Brush,
  { glazing }: Cladding,
  length: number,
  storeys: number,
  wanted: (storey: number) => boolean,
): void {
  const bays = Math.floor(length / (glazing.bay * grain) - 0.4);
  const [bay, storey] = [glazing.bay * grain, STOREY * grain];
  const first = (length - (bays - 1 + glazing.across) * bay) / 2;
  for (let row = 0; row < storeys; row++) {
    for (let column = 0; column < bays; column++) {
      if (wanted(row))
        context.rect(first + column * bay, (row + 0.45) * storey, glazing.across * bay, glazing.down * storey);
    }
  }
}

function fillWindows(brush: Brush, paint: string, trace: () => void): void {
  brush.context.beginPath();
  trace();
  brush.context.fillStyle = paint;
  brush.context.fill();
}

/** From far off, a storey's windows run together into bands. */
function paintBands(
  { context, grain }: Brush,
  { bulb, lit }: Cladding,
  chance: Chance,
  length: number,
  rise: number,
): void {
  context.fillStyle = translucent(bulb, 0.6);
  const step = 0.45 * grain;
  for (let y = step * 0.3; y < rise - step / 2; y += step) {
    for (let x = step / 3; x < length - step; x += step * 1.5)
      if (chance() < lit) context.fillRect(x, y, step, step / 2);
  }
}

function paintWall(brush: Brush, cladding: Cladding, length: number, rise: number, sun: number): void {
  const { context, grain } = brush;
  const { bulb, lit, shops, seed } = cladding;
  const storeys = Math.floor(rise / (STOREY * grain) - (shops ? 1.2 : 0.3));
  const series = (): Chance => chanceOf(seed, Math.round(length * 50));
  context.fillStyle = translucent(SHADE, 0.3);
  context.fillRect(0, 0, length, 0.06 * grain);
  context.fillRect(0, rise - 0.05 * grain, length, 0.05 * grain);
  if (!shows(brush, 0.11 * grain)) {
    afterDark(brush, () => paintBands(brush, cladding, series(), length, rise));
    return;
  }
  const glass = mix(DARK_GLASS, SKY_IN_GLASS, 0.13 + sun * 0.1);
  const windows = (paint: string, wanted: (storey: number) => boolean): void =>
    fillWindows(brush, paint, () => traceWindows(brush, cladding, length, storeys, wanted));
  const shopfronts = (paint: string, share: number): void => {
    const chance = series();
    const [count, top] = [Math.floor(length / (0.75 * grain)), rise - 0.25 * grain];
    context.fillStyle = paint;
    for (let i = 0; i < count; i++) {
      if (chance() < share) context.fillRect(((i + 0.12) * length) / count, top, (0.76 * length) / count, 0.17 * grain);
    }
  };
  if (shops) shopfronts(glass, 1);
  if (!brush.glows) {
    const chance = series();
    windows(glass, () => true);
    windows(translucent(SKY_IN_GLASS, 0.4), (storey) => chance() < 0.4 - storey * 0.06);
    return;
  }
  afterDark(brush, () => {
    // Whole floors work late or go home, so that the lights are not an even speckle.
    const chance = series();
    const floors = Array.from({ length: storeys }, () => lit * chance(0.45, 1.4));
    windows(translucent(bulb, 0.13), () => true);
    windows(translucent(bulb, 0.72), (storey) => chance() < (floors[storey] as number));
    if (shops && lit > 0) shopfronts(translucent(light(shops, 0.35), 0.8), 0.65);
  });
}

export function paintFacades(brush: Brush, roof: Polygon, rise: number, cladding: Cladding): void {
  const { context } = brush;
  const drop = scale(DOWN, rise);
  for (const [to, from] of eavesOf(roof)) {
    const length = distance(from, to);
    const along = scale(subtract(to, from), 1 / length);
    const sun = sunOn(bearing(from, to) + 90);
    fill(brush, shade(cladding.wall, 0.2 - sun * 0.22), [from, to, add(to, drop), add(from, drop)]);
    // A wall that is seen almost edge on has no room for windows.
    if (Math.abs(cross(along, DOWN)) < 0.3) continue;
    context.save();
    context.transform(along.x, along.y, DOWN.x, DOWN.y, from.x, from.y);
    paintWall(brush, cladding, length, rise, sun);
    context.restore();
  }
}
