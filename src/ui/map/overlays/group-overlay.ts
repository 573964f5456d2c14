import type { Board } from '../../../client/board';
import type { Mark } from '../../../render/picture';
import { ringRadius } from '../../../world/token';
import { type Overlay, overlay } from './overlay';
import { ghostOf } from './unit-overlay';

const RING_GAP_PIXELS = 4;

/** The box that the GM is drawing, a ring on each of several selected units, and where a dragged group would land. */
export function groupOverlay({ group, selection }: Pick<Board, 'group' | 'selection'>, zoom: number): Overlay {
  if (!group) return overlay();
  const box = group.box.value;
  const isRinged = selection.isSeveral.value || ((box || group.mode.value === 'selecting') && selection.kept.value);
  const rings = [...(isRinged ? selection.units.value : []), ...(box?.units ?? [])]
    .filter(({ present }) => present)
    .map(({ footprint, pose }): Mark => {
      const radius = ringRadius(footprint, zoom) + RING_GAP_PIXELS / zoom;
      return { kind: 'ring', at: pose, radius, ink: 'go', stroke: 'solid' };
    });
  const frame: Mark[] = box
    ? [
        { kind: 'tint', outline: box.corners, alpha: 0.12 },
        { kind: 'line', points: [...box.corners, ...box.corners.slice(0, 1)], ink: 'go', stroke: 'dashed' },
      ]
    : [];
  const tokens = group.mover.ghosts.value.map((unit) => ({ ...ghostOf(unit, unit.pose), id: `ghost ${unit.id}` }));
  return overlay({ lines: [...frame, ...rings], tokens });
}
