import {
  cutInto,
  IN_LINE,
  isInLine,
  isOpening,
  overlaps,
  type Rebuilding,
  shareAlong,
  spanOn,
  stretchOf,
  type Wall,
  wallsNear,
} from '../../../engine/space/openings';
import type { Reader } from '../../../engine/store/state';
import { between, distance } from '../../../geometry/point';
import { withNewIds } from './send';

// Drawing and moving doors and windows. A secret door cuts nothing, since its wall stays whole.

const newId = (wall: Wall): string => withNewIds([wall])[0]?.id as string;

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

export const openingDrawn = (view: Reader, gap: Wall): Rebuilding =>
  gap.secret ? { put: [gap], erase: [] } : cutInto(wallsNear(view, gap), gap, newId);

/** The wall closes where it was, and is cut where it goes. */
export function openingMoved(view: Reader, old: Wall, gap: Wall): Rebuilding {
  if (gap.secret) return { put: [gap], erase: [] };
  const filling = fillingOf(view, old);
  const { put, erase } = cutInto([...wallsNear(view, gap).filter((wall) => !isOpening(wall)), ...filling], gap, newId);
  return {
    put: [...put, ...filling.filter((wall) => !overlaps(wall, gap))],
    erase: erase.filter((wall) => !filling.includes(wall as Wall)),
  };
}
