import type { Board } from '../../../client/board';
import type { Target } from '../../../engine/contract/offer';
import { sightLine } from '../../../engine/space/sight';
import type { Point } from '../../../geometry/point';
import type { Mark } from '../../../render/picture';
import { outlineOf } from '../../../world/feature';
import type { Unit } from '../../../world/unit';
import { gistOf, merged, type Overlay, overlay } from './overlay';
import { inTheWayOverlay } from './sight-overlay';

const RING_PIXELS = 11;

/** An attack on scenery or the ground: the line to it, where it would land, and its odds or why it cannot be made. */
export function spotOverlay(
  board: Pick<Board, 'link' | 'ruleset'>,
  shooter: Unit,
  { spot, label, note, refusal }: Target,
  point: Point,
  zoom: number,
): Overlay {
  const { view } = board.link;
  const at = spot?.pose ?? point;
  const ink = refusal ? 'foe' : 'pale';
  const struck: Mark[] = spot?.solid ? [{ kind: 'obstacle', outline: outlineOf(spot.solid), ink: 'risk' }] : [];
  return merged([
    spot ? inTheWayOverlay(board, sightLine(view, shooter, spot, board.ruleset.sightOptions?.(view))) : overlay(),
    overlay({
      lines: [...struck, { kind: 'line', points: [shooter.pose, at], ink, stroke: 'dotted' }],
      handles: [{ kind: 'ring', at, radius: RING_PIXELS / zoom, ink: 'foe', stroke: 'solid', shaded: true }],
      labels: [
        {
          key: 'spot',
          at,
          clear: 2 * RING_PIXELS,
          text: label,
          detail: refusal ?? gistOf(note),
          style: refusal ? 'foe' : 'risk',
        },
      ],
    }),
  ]);
}
