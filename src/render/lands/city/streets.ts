import { type Chance, chanceOf } from '../../../geometry/chance';
import type { Point } from '../../../geometry/point';
import { type Box, boxAround, boxesMeet, boxHolds, cornersOfBox, grow } from '../../../geometry/polygon';
import { type Block, blocksIn, lotsOf, onMap, STREET_HEADING, setbackOf } from '../../../road-tiles/lands/street-plan';
import { afterDark, fading, paintHalo } from '../../light/glow';
import { coat, paintReflection } from '../../light/weather';
import { light, mix, shade, TERRAIN, translucent } from '../../palette';
import { type Brush, fillBlock, fillDisc, ORIGIN, shows, spread, turned } from '../../terrain/brush';
import { paintCarPark, paintLawn } from './yards';

// The side streets of a city on a rolling road. They are painted on the plan, with the canvas turned.

const ASPHALT = '#4A4F57';
const PAVEMENT = shade(TERRAIN.paving, 0.06);
const MARKING = translucent('#DAD6C4', 0.6);
const PAVEMENT_WIDTH = 0.33;
/** The dark multiplies the ground, and turns this into lamplight. */
const LAMPLIGHT = '#FFB04A';
const POOL = 2.2;

const blocksNear = (box: Box, pitch: number): Block[] =>
  blocksIn(grow(box, POOL), pitch).filter((block) =>
    boxesMeet(boxAround(cornersOfBox(block.box).map(onMap)), grow(box, POOL)),
  );

/** Where a block's small lights stand, on the plan: at a corner, and along two of its kerbs. */
function lightsOf({ box, column, row }: Block, pitch: number, seed: number): Point[] {
  const chance = chanceOf(seed, column, row);
  const { left, top, right, bottom } = grow(box, PAVEMENT_WIDTH - setbackOf(pitch) + 0.3);
  const along = (from: number, to: number): number[] =>
    spread(to - from, Math.floor((to - from) / 3.7)).map((offset) => (from + to) / 2 + offset + chance(-0.6, 0.6));
  return [
    { x: box.left + chance(-0.3, 0.3), y: box.top + chance(-0.3, 0.3) },
    ...along(left, right).map((x) => ({ x, y: bottom })),
    ...along(top, bottom).map((y) => ({ x: right, y })),
  ].filter(() => chance() < 0.92);
}

function paintBlock(brush: Brush, block: Block, pitch: number): void {
  const { context, seed } = brush;
  const plot = grow(block.box, -setbackOf(pitch));
  const slab = (paint: string, margin: number): void => {
    const { left, top, right, bottom } = grow(plot, margin);
    context.beginPath();
    context.roundRect(left, top, right - left, bottom - top, margin + 0.15);
    context.fillStyle = paint;
    context.fill();
  };
  slab(light(PAVEMENT, 0.25), PAVEMENT_WIDTH);
  slab(PAVEMENT, PAVEMENT_WIDTH - 0.06);
  // Most of this is built over. It shows where a road has cut a lot back.
  const chance = chanceOf(seed, block.row, block.column, 7);
  if (chance() < 0.6) paintLawn(brush, chance, plot);
  else paintCarPark(brush, plot);
  for (const { use, outline, chance: own } of lotsOf(block, pitch, seed)) {
    if (use === 'building') continue;
    coat(brush, PAVEMENT, grow(boxAround(outline), 0.1));
    if (use === 'park') paintLawn(brush, own, boxAround(outline), true);
    else paintCarPark(brush, boxAround(outline));
  }
}

/** One street from a crossing to the next, running down the canvas from the origin. */
function traceMarkings({ context }: Brush, chance: Chance, length: number, half: number, isTurned: boolean): void {
  const mark = (x: number, y: number, across: number, down: number): void =>
    isTurned ? context.rect(y, x, down, across) : context.rect(x, y, across, down);
  const [from, to] = [half + 0.2, length - half - 0.2];
  for (const y of length > 6 ? [from, to - 0.62] : []) {
    if (chance() < 0.85) for (const x of spread(2 * half - 0.1, 6)) mark(x - 0.085, y, 0.17, 0.62);
  }
  const run = to - from - 2;
  for (const y of spread(run, Math.max(0, Math.round(run / 0.95)))) mark(-0.025, length / 2 + y - 0.22, 0.05, 0.44);
}

function paintMarkings(brush: Brush, blocks: Block[], pitch: number): void {
  const { context, seed } = brush;
  const half = setbackOf(pitch) - PAVEMENT_WIDTH;
  context.fillStyle = brush.glows ? translucent('#FFD9A0', 0.75) : MARKING;
  for (const { box, column, row } of blocks) {
    const chance = chanceOf(seed, column, row, 9);
    turned(brush, { x: box.left, y: box.top }, 0, () => {
      context.beginPath();
      traceMarkings(brush, chance, box.bottom - box.top, half, false);
      traceMarkings(brush, chance, box.right - box.left, half, true);
      context.fill();
    });
  }
}

export function paintStreetPlan(brush: Brush, box: Box, pitch: number): void {
  const { context, seed, sky } = brush;
  const blocks = blocksNear(box, pitch);
  coat(brush, ASPHALT, box);
  turned(brush, ORIGIN, STREET_HEADING, () => {
    for (const block of blocks) paintBlock(brush, block, pitch);
    // Lamplight goes on before the buildings do, so that it stays in the street.
    const strength = sky?.time === 'night' ? 1 : 0.3;
    for (const at of sky ? blocks.flatMap((block) => lightsOf(block, pitch, seed)) : []) {
      if (!boxHolds(grow(box, POOL), onMap(at))) continue;
      const stops = [1, 0.82, 0.48, 0.17, 0].map((share) => share * strength);
      fillBlock(brush, fading(context, LAMPLIGHT, at, POOL, stops), at.x, at.y, 2 * POOL, 2 * POOL);
    }
    if (shows(brush, 0.14)) paintMarkings(brush, blocks, pitch);
  });
}

/** The bulbs of the side streets' lights. They are paint, and light nothing for the rules. */
export function paintStreetLights(brush: Brush, box: Box, room: (point: Point) => number, pitch: number): void {
  const { context, seed, sky } = brush;
  if (!sky) return;
  const bulbs = blocksNear(box, pitch)
    .flatMap((block) => lightsOf(block, pitch, seed).map(onMap))
    .filter((at) => boxHolds(grow(box, 1.2), at) && room(at) > 0);
  afterDark(brush, () => {
    for (const at of bulbs) {
      if (sky.weather === 'rain' && shows(brush, 0.08))
        paintReflection(context, '#E09A40', { x: at.x, y: at.y + 0.15 }, 0.7);
      paintHalo(context, '#FF9F30', at, 1.15, 0.4);
      paintHalo(context, '#FFD890', at, 0.34, 0.8);
      fillDisc(brush, mix(LAMPLIGHT, '#FFFFFF', 0.8), at, 0.075);
    }
  });
}
