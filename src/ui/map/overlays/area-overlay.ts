import type { Board } from '../../../client/board';
import { ringOf } from '../../../client/drawn-sizes';
import { sharedTarget } from '../../../client/planning/aiming';
import { caughtIn } from '../../../client/planning/caught';
import type { AreaOfEffect } from '../../../engine/contract/offer';
import type { GestureOf } from '../../../protocol/gesture';
import type { Mark } from '../../../render/picture';
import type { Unit } from '../../../world/unit';
import { merged, type Overlay, overlay } from './overlay';

/** It clears the ring of the target, and of whoever has the turn. */
const RING_GAP_PIXELS = 4;

/** The ground that an attack would strike, with a ring round everyone in it. */
export function areaOverlay(
  board: Pick<Board, 'link'>,
  shooter: Unit,
  area: AreaOfEffect | undefined,
  zoom: number,
): Overlay {
  if (!area) return overlay();
  const caught = caughtIn(board.link.view, shooter, area);
  const rings = caught.map(({ unit }): Mark => {
    return {
      kind: 'ring',
      at: unit.pose,
      radius: ringOf(board.link.view, unit, zoom) + RING_GAP_PIXELS / zoom,
      ink: 'risk',
      stroke: 'solid',
      shaded: true,
    };
  });
  return overlay({
    lines: [
      ...[area.outline, ...(area.explosions ?? [])].map((outline): Mark => ({ kind: 'area', outline })),
      ...rings,
    ],
    notes: caught.flatMap(({ unit, role }) => (role ? { unit: unit.id, text: 'In the area' } : [])),
  });
}

/** The area that another screen is aiming at. It is worked out from this screen's own view. */
export function sharedAreaOverlay(
  board: Pick<Board, 'aiming' | 'link' | 'ruleset'>,
  plan: NonNullable<GestureOf<'plan'>>,
  zoom: number,
): Overlay {
  const shot = sharedTarget(board.link.view, board.ruleset, plan);
  if (!shot?.target.area || board.aiming.target.value) return overlay();
  const { shooter, target } = shot;
  return merged([
    areaOverlay(board, shooter, target.area, zoom),
    overlay({ notes: [{ unit: target.unit, text: target.note }] }),
  ]);
}
