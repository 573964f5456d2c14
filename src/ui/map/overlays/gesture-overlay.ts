import type { Board } from '../../../client/board';
import type { Point } from '../../../geometry/point';
import type { Mark } from '../../../render/picture';
import { sharedAreaOverlay } from './area-overlay';
import { merged, type Overlay, overlay } from './overlay';
import { sharedPlanOverlay } from './plan-overlay';
import { rulerOverlay } from './ruler-overlay';
import { sharedSightOverlay } from './sight-overlay';

const PING_PIXELS = [10, 22, 34];

function pingOverlay(key: string, name: string, at: Point, zoom: number): Overlay {
  return overlay({
    handles: PING_PIXELS.map(
      (pixels): Mark => ({ kind: 'ring', at, radius: pixels / zoom, ink: 'go', stroke: 'solid' }),
    ),
    labels: [{ key: `ping ${key}`, at, clear: Math.max(...PING_PIXELS), text: name, style: 'go' }],
  });
}

/** Pings, and the rulers, sight lines and plans of other screens. */
export function gestureOverlay(board: Board, zoom: number): Overlay {
  const { tools, link } = board;
  const { gestures } = link;
  const own = tools.ping.at.value;
  return merged([
    ...gestures.of('plan').map(({ value }) => sharedPlanOverlay(board, value, zoom)),
    ...gestures.of('plan').map(({ value }) => sharedAreaOverlay(board, value, zoom)),
    ...gestures.of('ruler').map(({ name, value }) => rulerOverlay(board, value, name)),
    ...gestures.of('sight').map(({ name, value }) => sharedSightOverlay(board, value, name)),
    ...gestures.of('ping').map(({ from, name, value }) => pingOverlay(from, name, value, zoom)),
    own ? pingOverlay('own', link.seat.name, own, zoom) : overlay(),
  ]);
}
