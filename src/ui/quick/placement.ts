import type { Board } from '../../client/board';
import { type Box, boxAround } from '../../geometry/polygon';
import { toScreen } from '../../geometry/viewport';
import { ringRadius } from '../../world/drawn/token';
import type { Unit } from '../../world/unit';
import type { Size } from '../map/boxes';

const MARGIN = 8;
/** Room for the ring of facings, and for the menu's pointer. */
const GAP = 26;
/** How far down the menu its subject is, where there is room. */
const POINTER_DROP = 130;

export interface Place {
  left: number;
  top: number;
  /** The edge that faces the subject, and how far down it the subject is. */
  pointer: { edge: 'left' | 'right'; drop: number } | null;
}

/** In pixels on the map. Null if none of them is on it. */
export function screenBoxOf({ camera }: Pick<Board, 'camera'>, units: readonly Unit[]): Box | null {
  const viewport = camera.viewport.value;
  const corners = units
    .filter(({ present }) => present)
    .flatMap((unit) => {
      const { x, y } = toScreen(viewport, unit.pose);
      const radius = ringRadius(unit, viewport.zoom) * viewport.zoom;
      return [-radius, radius].map((by) => ({ x: x + by, y: y + by }));
    });
  return corners.length > 0 ? boxAround(corners) : null;
}

const within = (value: number, most: number): number => Math.max(MARGIN, Math.min(most - MARGIN, value));

/** To the right of its subject, or else on the side with more room, and always on the map. */
export function placeBeside(subject: Box | null, menu: Size, map: Size): Place {
  if (!subject) return { left: map.width - menu.width - MARGIN, top: MARGIN, pointer: null };
  const roomRight = map.width - subject.right;
  const onRight = roomRight >= menu.width + GAP + MARGIN || roomRight >= subject.left;
  const wanted = onRight ? subject.right + GAP : subject.left - GAP - menu.width;
  const middle = (subject.top + subject.bottom) / 2;
  const left = within(wanted, map.width - menu.width);
  const top = within(middle - Math.min(POINTER_DROP, menu.height / 2), map.height - menu.height);
  const drop = middle - top;
  const points = left === wanted && drop > 20 && drop < menu.height - 20;
  return { left, top, pointer: points ? { edge: onRight ? 'left' : 'right', drop } : null };
}
