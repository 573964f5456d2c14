import type { GmBoard } from '../../client/gm-board';
import { arrowOf } from '../../client/tools/edit/start';
import { toward, wrap } from '../../geometry/angle';
import { between, type Point } from '../../geometry/point';
import { rectangle, sidesOf } from '../../geometry/polygon';
import { rotate } from '../../geometry/viewport';
import { glyph } from '../../render/route-marks';
import { COMPASS, type Scene } from '../../world/scene';
import { belongsToPlayers } from '../../world/sides';
import { type StartArea, startOutline } from '../../world/start-area';
import { type Overlay, overlay } from '../map/overlays/overlay';

const CORNER_PIXELS = 9;
/** Enough to leave the corners' knobs in sight on a small area. */
const LABEL_LIFT_PIXELS = 18;

/** A road is laid out to the right, whichever way it is said to go. */
export function compassName({ route }: Scene, heading: number): string {
  const turned = route ? COMPASS.indexOf(route.direction) - COMPASS.indexOf('east') : 0;
  return COMPASS[wrap(Math.round(heading / 45) + turned, COMPASS.length)] as string;
}

function roundedOutline({ centre, length, width, heading }: StartArea, zoom: number): Point[] {
  const radius = Math.min(CORNER_PIXELS / zoom, length / 2, width / 2);
  return rectangle(centre, length - 2 * radius, width - 2 * radius, heading).flatMap((pivot, corner) =>
    [-90, -60, -30, 0].map((degrees) => toward(pivot, heading + 90 * corner + degrees, radius)),
  );
}

/** The start area, while the GM edits the map or prepares it. Only the GM's view has one. */
export function startOverlay({ tools, toolName, link, camera }: GmBoard, zoom: number): Overlay {
  const { start, mode } = tools.edit;
  const area = start.dragged.value ?? start.area.value;
  const editing = toolName.value === 'edit' && !tools.edit.isLent.value;
  // It would bury a party that has been put there already.
  const hasParty = link.view.all('unit').some((unit) => unit.present && !unit.away && belongsToPlayers(unit));
  const preparing = Boolean(link.roomStatus.backstage) && !link.view.fight.on && !hasParty;
  if (!area || !(editing || preparing)) return overlay();
  const { rotation } = camera.viewport.peek();
  const [tail, head] = arrowOf(area, zoom);
  const [corners, outline] = [startOutline(area), roundedOutline(area, zoom)];
  const height = (point: Point): number => rotate(point, rotation).y;
  // The label sits on the highest side, but for the front, which has the arrow.
  const [top] = sidesOf(corners)
    .slice(1)
    .map((side) => between(...side, 0.5))
    .sort((a, b) => height(a) - height(b));
  const knobs = editing && mode.value === 'select' && start.selected.value ? corners : [];
  const ink = start.dragged.value ? 'go' : 'pale';
  const detail = `heading ${compassName(link.view.scene, area.heading)}`;
  return overlay({
    lines: [
      { kind: 'fan', outline, strength: 0.25 },
      { kind: 'line', points: [...outline, ...outline.slice(0, 1)], ink, stroke: 'solid' },
      { kind: 'line', points: [tail, head], ink: 'pale', stroke: 'solid', bold: true },
      glyph('bead', tail),
      glyph('arrowhead', head, area.heading),
    ],
    handles: knobs.map((corner) => glyph('knob', corner)),
    labels: [
      {
        key: 'start area',
        at: toward(top as Point, -rotation, LABEL_LIFT_PIXELS / zoom),
        clear: 0,
        text: 'Party start',
        detail,
        style: 'start',
        icon: 'start',
      },
    ],
  });
}
