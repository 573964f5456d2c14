import { type Chance, chanceOf } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { type Box, boxAround, cornersOfBox, grow, type Polygon } from '../../geometry/polygon';
import { rotate } from '../../geometry/viewport';
import { lotsIn } from '../../world/lands/city';

// The streets of a city on a rolling road, which its layout and its look both read. They are spaced to run through the
// middle of every tile's edges, and so that no tile's border crosses a building.

/** The streets run along this heading, which is a facing, and square to it. A box "on the plan" is turned with them. */
export const STREET_HEADING = 30;

export const onMap = (point: Point): Point => rotate(point, STREET_HEADING);
export const onPlan = (point: Point): Point => rotate(point, -STREET_HEADING);

export interface Block {
  column: number;
  row: number;
  /** On the plan, out to the middles of the streets round it. */
  box: Box;
}

export interface Lot {
  /** On the plan. */
  outline: Polygon;
  use: 'building' | 'park' | 'car park';
  /** A series of its own. */
  chance: Chance;
}

/** From the middle of a street to the walls. */
export const setbackOf = (pitch: number): number => (pitch < 16 ? 1.15 : 1.33);

export function blocksIn(box: Box, pitch: number): Block[] {
  const [across, down] = [(pitch * Math.sqrt(3)) / 4, pitch / 2];
  const { left, top, right, bottom } = boxAround(cornersOfBox(box).map(onPlan));
  const blocks: Block[] = [];
  for (let row = Math.round(top / down); (row - 0.5) * down < bottom; row++) {
    for (let column = Math.floor(left / across); column * across < right; column++) {
      const [x, y] = [column * across, (row - 0.5) * down];
      blocks.push({ column, row, box: { left: x, top: y, right: x + across, bottom: y + down } });
    }
  }
  return blocks;
}

/** Three tiles meet in every other block. It is halved between two of them, and the third's corner is left open. */
function halvesOf({ column, box }: Block, pitch: number, chance: Chance): Polygon[] {
  const { left, top, right, bottom } = grow(box, -setbackOf(pitch));
  const middle = (top + bottom) / 2;
  const [near, far, way] = column % 2 === 0 ? [left, right, 1] : [right, left, -1];
  const fork = near + way * (pitch / Math.sqrt(12) - setbackOf(pitch) - 0.06);
  return [top, bottom].map((end) => {
    const side = Math.sign(end - middle);
    const inner = middle + side * 0.06;
    const back =
      chance() < 0.7
        ? [
            { x: far, y: inner + side * Math.abs(far - fork) * Math.sqrt(3) },
            { x: far, y: end },
          ]
        : [];
    const front = [
      { x: near, y: end },
      { x: near, y: inner },
      { x: fork, y: inner },
    ];
    const reaches = Math.abs(far - fork) * Math.sqrt(3) < Math.abs(end - inner);
    return [...front, ...(reaches && back.length > 0 ? back : [{ x: fork, y: end }])];
  });
}

export function lotsOf(block: Block, pitch: number, seed: number): Lot[] {
  const { column, row, box } = block;
  const chance = chanceOf(seed, column, row, 1);
  const isShared = (row + Math.ceil(column / 2)) % 2 !== 0;
  const parts = isShared ? halvesOf(block, pitch, chance) : [cornersOfBox(grow(box, -setbackOf(pitch)))];
  return parts
    .flatMap((part) => lotsIn(part, 0, Math.max(isShared ? 7 : 4.6, pitch * 0.23), chance))
    .map((outline, index) => {
      const roll = chance();
      const use = roll < 0.055 ? 'park' : roll < 0.075 ? 'car park' : 'building';
      return { outline, use, chance: chanceOf(seed, column, row, index + 2) };
    });
}
