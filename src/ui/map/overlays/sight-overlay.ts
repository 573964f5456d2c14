import type { Board } from '../../../client/board';
import type { Arc } from '../../../engine/contract/offer';
import { type SightLine, visibleFan } from '../../../engine/space/sight';
import { capitalised } from '../../../engine/store/words';
import { clipTo } from '../../../geometry/clip';
import { between, type Point } from '../../../geometry/point';
import { middle, rectangle } from '../../../geometry/polygon';
import type { Mark } from '../../../render/picture';
import { glyph } from '../../../render/route-marks';
import type { Unit } from '../../../world/unit';
import { type Label, merged, type Overlay, overlay } from './overlay';

const STYLES = { clear: 'go', cover: 'risk', blocked: 'foe' } as const;
/** More names than this would hide the line. */
const MAX_NAMED = 3;
const ALL_ROUND: Arc = { degrees: 0, width: 360, range: Infinity };

const placeOf = (end: Unit | Point): Point => ('pose' in end ? end.pose : end);

/** What an arc takes in, cut by obstacles. It is brighter within its normal range. */
export function fanMarks(
  { link: { view }, ruleset }: Pick<Board, 'link' | 'ruleset'>,
  from: Unit | Point,
  arc: Arc,
  strength = 1,
): Mark[] {
  const { width, height, route } = view.scene;
  const map = rectangle({ x: width / 2, y: height / 2 }, height, width, 0);
  const ranges = arc.normal === undefined ? [arc.range] : [arc.range, arc.normal];
  return ranges.map((range) => {
    const fan = visibleFan(view, from, { ...arc, range }, ruleset.sightOptions?.(view));
    return { kind: 'fan', outline: route ? fan : clipTo(fan, map), strength: strength / ranges.length };
  });
}

export function inTheWayOverlay({ link }: Pick<Board, 'link'>, { sight, inTheWay }: SightLine): Overlay {
  // A unit has its name tag already.
  const unnamed = inTheWay.filter(({ id }) => !link.view.get('unit', id));
  const ink = STYLES[sight];
  return overlay({
    lines: inTheWay.map(({ outline }) => ({ kind: 'obstacle', outline, ink })),
    labels: unnamed.slice(0, MAX_NAMED).map(
      ({ id, name, outline }): Label => ({
        key: `in the way ${id}`,
        at: middle(outline),
        clear: 12,
        text: name,
        style: ink,
      }),
    ),
  });
}

export function sightOverlay(board: Pick<Board, 'link' | 'ruleset' | 'tools'>): Overlay {
  const { from, to, reading } = board.tools.sight;
  if (!from.value) return overlay();
  const bare = [from.value, to.value].flatMap((end) => (end && !('pose' in end) ? glyph('waypoint', end) : []));
  const seen = overlay({ lines: fanMarks(board, from.value, ALL_ROUND), handles: bare });
  if (!to.value || !reading.value) return seen;
  const points = [placeOf(from.value), placeOf(to.value)] as const;
  const { sight } = reading.value;
  const line = overlay({
    lines: [{ kind: 'line', points, ink: STYLES[sight], stroke: 'dotted' }],
    labels: [{ key: 'sight', at: between(...points, 0.85), clear: 12, text: capitalised(sight), style: STYLES[sight] }],
  });
  return merged([seen, line, inTheWayOverlay(board, reading.value)]);
}
