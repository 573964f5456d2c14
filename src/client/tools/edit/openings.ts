import { featuresNear } from '../../../engine/space/scenery';
import type { Reader } from '../../../engine/store/state';
import { between, cross, distance, type Point, subtract } from '../../../geometry/point';
import type { Feature, FeatureOf } from '../../../world/feature';
import type { NewFeature } from '../../../world/scenery';
import { withNewIds } from './send';
import { shareAlong, TOUCHING } from './walls';

// A door or a window stands in a gap that it has cut in a wall.

type Wall = FeatureOf<'wall'>;

/** In cells: how far from a wall's line a door may be, and still be cut into it. */
const IN_LINE = 0.2;
/** Of the thickness of its wall. */
const DOOR_SHARE = 0.7;

/** What one gesture builds and takes away. */
interface Change {
  put: Feature[];
  erase: Feature[];
}

export const isOpening = (feature: Feature): feature is Wall & { style: 'door' | 'window' } =>
  feature.kind === 'wall' && (feature.style === 'door' || feature.style === 'window');

const wallsNear = (view: Reader, { from, to }: Wall): Wall[] =>
  featuresNear(view, between(from, to, 0.5), distance(from, to) / 2 + IN_LINE).filter((each) => each.kind === 'wall');

const isInLine = ({ from, to }: Wall, gap: Wall): boolean =>
  [gap.from, gap.to].every(
    (end) => Math.abs(cross(subtract(to, from), subtract(end, from))) / distance(from, to) <= IN_LINE,
  );

/** Where a gap starts and ends, in cells along a wall from its start. */
const spanOn = (wall: Wall, gap: Wall): [low: number, high: number] =>
  [gap.from, gap.to].map((end) => shareAlong(wall, end) * distance(wall.from, wall.to)).sort((a, b) => a - b) as [
    number,
    number,
  ];

/** A wall like this one, on its line. */
function stretchOf({ id: _, ...wall }: Wall, low: number, high: number): NewFeature<'wall'> {
  const at = (cells: number): Point => between(wall.from, wall.to, cells / distance(wall.from, wall.to));
  return { ...wall, from: at(low), to: at(high) };
}

function overlaps(wall: Wall, gap: Wall): boolean {
  const [low, high] = spanOn(wall, gap);
  return isInLine(wall, gap) && Math.min(distance(wall.from, wall.to), high) - Math.max(0, low) >= TOUCHING;
}

/** The opening, made to suit the walls that it lies along, and their stubs in place of them. */
function cutInto(walls: readonly Wall[], gap: Wall): Change {
  const cut = walls.filter((wall) => overlaps(wall, gap));
  const stubs = cut.flatMap((wall) => {
    const [[low, high], length] = [spanOn(wall, gap), distance(wall.from, wall.to)];
    return [
      ...(low > TOUCHING ? [stretchOf(wall, 0, low)] : []),
      ...(length - high > TOUCHING ? [stretchOf(wall, high, length)] : []),
    ];
  });
  const thickness = Math.max(gap.thickness, ...cut.map((wall) => wall.thickness * DOOR_SHARE));
  return { put: [{ ...gap, thickness }, ...withNewIds(stubs)], erase: cut };
}

/** More of the wall that runs up to an opening in line with it. A door across a corridor has no such wall. */
function fillingOf(view: Reader, gap: Wall): Wall[] {
  const inLine = wallsNear(view, gap).filter((wall) => !isOpening(wall) && isInLine(wall, gap));
  const beside = inLine.find((wall) => {
    const [low, high] = spanOn(wall, gap);
    return Math.min(Math.abs(high), Math.abs(low - distance(wall.from, wall.to))) <= IN_LINE;
  });
  const middle = between(gap.from, gap.to, 0.5);
  // An imported door may lie on top of a wall that was never cut.
  if (!beside || inLine.some((wall) => Math.abs(shareAlong(wall, middle) - 0.5) < 0.5)) return [];
  const whole = { ...beside, material: { ...beside.material, damage: 0 } };
  return withNewIds([stretchOf(whole, ...spanOn(beside, gap))]) as Wall[];
}

export const openingDrawn = (view: Reader, gap: Wall): Change => cutInto(wallsNear(view, gap), gap);

/** The wall closes where it was, and is cut where it goes. */
export function openingMoved(view: Reader, old: Wall, gap: Wall): Change {
  const filling = fillingOf(view, old);
  const { put, erase } = cutInto([...wallsNear(view, gap).filter((wall) => !isOpening(wall)), ...filling], gap);
  return {
    put: [...put, ...filling.filter((wall) => !erase.includes(wall))],
    erase: erase.filter((wall) => !filling.includes(wall as Wall)),
  };
}
