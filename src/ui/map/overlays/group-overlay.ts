import type { Board } from '../../../client/board';
import { ringOf } from '../../../client/drawn-sizes';
import type { Mark } from '../../../render/picture';
import { ghostRing } from '../../../render/route-marks';
import { type Overlay, overlay } from './overlay';
import { ghostOf } from './unit-overlay';

/** The box that the GM is drawing, a ring on each of several selected units, and where a dragged group would land. */
export function groupOverlay(
  { group, link, selection }: Pick<Board, 'group' | 'link' | 'selection'>,
  zoom: number,
): Overlay {
  if (!group) return overlay();
  const box = group.box.value;
  const isRinged = selection.isSeveral.value || ((box || group.mode.value === 'selecting') && selection.kept.value);
  const rings = [...(isRinged ? selection.units.value : []), ...(box?.units ?? [])]
    .filter(({ present }) => present)
    .map(
      (unit): Mark => ({
        kind: 'ring',
        at: unit.pose,
        radius: ringOf(link.view, unit, zoom),
        ink: 'go',
        stroke: 'solid',
      }),
    );
  const frame: Mark[] = box
    ? [
        { kind: 'tint', outline: box.corners, alpha: 0.12 },
        { kind: 'line', points: [...box.corners, ...box.corners.slice(0, 1)], ink: 'go', stroke: 'dashed' },
      ]
    : [];
  const ghosts = group.mover.ghosts.value;
  const landings = ghosts.map((unit) => ghostRing(unit, unit.pose, zoom));
  const tokens = ghosts.map((unit) => ({ ...ghostOf(unit, unit.pose, zoom), id: `ghost ${unit.id}` }));
  return overlay({ lines: [...frame, ...rings, ...landings], tokens });
}
