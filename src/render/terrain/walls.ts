import { bearing } from '../../geometry/angle';
import type { Chance } from '../../geometry/chance';
import { between, distance } from '../../geometry/point';
import type { FeatureOf } from '../../world/feature';
import { light, mix, shade, TERRAIN, tone } from '../palette';
import { type Brush, fill, fillBlock, shows, spread, sunOn, turned } from './brush';
import { chanceFor } from './noise';

type Wall = FeatureOf<'wall'>;

/** A panel that is drawn upright about the origin. `sun` is the light on its right-hand face. */
interface Panel {
  length: number;
  thickness: number;
  sun: number;
  chance: Chance;
  open: boolean;
  locked: boolean;
  secret: boolean;
}

function paintBricks(brush: Brush, { length, thickness, sun, chance }: Panel): void {
  fillBlock(brush, shade(TERRAIN.brick, 0.45), 0, 0, thickness, length);
  fillBlock(brush, mix(TERRAIN.brick, TERRAIN.barrier, 0.3), 0, 0, thickness * 0.8, length - thickness * 0.1);
  if (!shows(brush, thickness / 2)) return;
  const count = Math.ceil(length / (thickness * 0.85));
  const brick = length / count;
  for (const side of [-1, 1]) {
    // The second course is offset by half a brick.
    const middles = side < 0 ? spread(length, count) : spread(length - brick, count - 1);
    for (const y of middles) {
      const colour = tone(TERRAIN.brick, side * sun * 0.16 + chance(-0.14, 0.1));
      fillBlock(brush, colour, side * thickness * 0.22, y, thickness * 0.38, brick * 0.9);
    }
  }
}

function paintBarrier(brush: Brush, { length, thickness, sun }: Panel): void {
  const count = Math.max(1, Math.round(length / (thickness * 2.8)));
  const block = length / count - thickness * 0.1;
  for (const y of spread(length, count)) {
    fillBlock(brush, shade(TERRAIN.barrier, 0.65), 0, y, thickness, block);
    for (const side of [-1, 1]) {
      const face = tone(TERRAIN.barrier, side * sun * 0.24 - 0.18);
      fillBlock(brush, face, side * thickness * 0.22, y, thickness * 0.44, block - thickness * 0.12);
    }
    fillBlock(brush, light(TERRAIN.barrier, 0.3), 0, y, thickness * 0.46, block - thickness * 0.12);
    for (const stripe of spread(block * 0.9, 3)) {
      const [x, at, slant] = [thickness * 0.23, y + stripe, block * 0.12];
      fill(brush, TERRAIN.rubber, [
        { x: -x, y: at },
        { x, y: at - slant },
        { x, y: at },
        { x: -x, y: at + slant },
      ]);
    }
  }
}

function paintFence(brush: Brush, { length, thickness, chance }: Panel): void {
  const bays = Math.max(1, Math.round(length / (thickness * 6)));
  fillBlock(brush, shade(TERRAIN.timber, 0.4), 0, 0, thickness * 0.8, length);
  for (const y of spread(length, bays)) {
    fillBlock(brush, light(TERRAIN.timber, chance(0.2, 0.4)), 0, y, thickness * 0.48, length / bays);
  }
  for (const y of spread(length + length / bays, bays + 1)) {
    fillBlock(brush, shade(TERRAIN.timber, 0.45), 0, y, thickness * 1.3, thickness * 1.3);
    fillBlock(brush, light(TERRAIN.timber, 0.3), 0, y, thickness * 0.8, thickness * 0.8);
  }
}

/** In cells. A door or a window is painted at least this thick, so that it can be seen and tapped. */
const MIN_FRAME = 0.24;

/** The length of each of the two leaves of an open door. */
export const leafOf = (length: number, grain: number): number => Math.min(length / 2, grain);

function paintFrame(brush: Brush, length: number, thickness: number): void {
  for (const end of [-1, 1]) {
    fillBlock(brush, TERRAIN.soot, 0, (end * length) / 2, thickness * 1.4, thickness * 0.9);
    fillBlock(brush, TERRAIN.barrier, 0, (end * length) / 2, thickness, thickness * 0.5);
  }
}

/** Only the GM is sent a secret or a lock. */
const GM_INK = { secret: '#C9A7FF', lock: '#FFD23E' };

/** Dashes along both faces of the wall that hides it. */
function paintSecret(brush: Brush, length: number, thickness: number): void {
  const dashes = Math.max(2, Math.round(length / (thickness * 1.2)));
  for (const side of [-0.8, 0.8]) {
    for (const y of spread(length, dashes)) {
      fillBlock(brush, TERRAIN.soot, side * thickness, y, thickness * 0.5, (length / dashes) * 0.85);
      fillBlock(brush, GM_INK.secret, side * thickness, y, thickness * 0.3, (length / dashes) * 0.65);
    }
  }
}

function paintLock(brush: Brush, size: number): void {
  fillBlock(brush, TERRAIN.soot, 0, 0, size, size);
  fillBlock(brush, GM_INK.lock, 0, 0, size * 0.8, size * 0.8);
  fillBlock(brush, TERRAIN.soot, 0, 0, size * 0.2, size * 0.45);
}

/** Shut, it fills its frame. Open, its leaves stand out to the right of a dashed sill. */
function paintDoor(brush: Brush, { length, open, locked, secret, ...panel }: Panel): void {
  const thickness = Math.max(panel.thickness, MIN_FRAME);
  const leaf = (x: number, y: number, across: number, down: number): void => {
    fillBlock(brush, TERRAIN.soot, x, y, across, down);
    fillBlock(brush, light(TERRAIN.timber, 0.3), x, y, across - thickness * 0.3, down - thickness * 0.3);
  };
  const reach = leafOf(length, brush.grain);
  if (open) {
    const dashes = Math.ceil(length / thickness);
    for (const y of spread(length, dashes)) fillBlock(brush, TERRAIN.barrier, 0, y, thickness / 4, thickness / 2);
  }
  for (const end of [-1, 1]) {
    if (open) leaf(reach / 2, (end * length) / 2, reach, thickness * 0.7);
    else if (!secret) leaf(0, (end * length) / 4, thickness, length / 2);
  }
  if (secret) paintSecret(brush, length, thickness);
  else paintFrame(brush, length, thickness);
  if (locked) paintLock(brush, thickness * 1.5);
}

function paintWindow(brush: Brush, { length, ...panel }: Panel): void {
  const thickness = Math.max(panel.thickness, MIN_FRAME);
  fillBlock(brush, TERRAIN.soot, 0, 0, thickness * 0.7, length);
  fillBlock(brush, light(TERRAIN.slate, 0.5), 0, 0, thickness * 0.4, length);
  paintFrame(brush, length, thickness);
}

const PAINTERS: Record<Wall['style'], (brush: Brush, panel: Panel) => void> = {
  brick: paintBricks,
  barrier: paintBarrier,
  fence: paintFence,
  door: paintDoor,
  window: paintWindow,
  traced: () => {},
};

export function paintWall(brush: Brush, wall: Wall): void {
  const { id, style, from, to, thickness, open = false, locked = false, secret = false } = wall;
  const heading = bearing(from, to);
  const panel = {
    length: distance(from, to),
    thickness,
    open,
    locked,
    secret,
    sun: sunOn(heading + 90),
    chance: chanceFor(brush, id),
  };
  if (panel.length > 0) turned(brush, between(from, to, 0.5), heading, () => PAINTERS[style](brush, panel));
}
