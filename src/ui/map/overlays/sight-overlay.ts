import type { Board } from '../../../client/board';
import { placeOf } from '../../../client/tools/sight';
import type { Arc } from '../../../engine/contract/offer';
import { type SightLine, sightLine, visibleFan } from '../../../engine/space/sight';
import { capitalised } from '../../../engine/store/words';
import { isTooDark } from '../../../engine/visibility/lookout';
import { clipTo } from '../../../geometry/clip';
import { spanOutline } from '../../../geometry/grid';
import { between, distance, type Point } from '../../../geometry/point';
import { middle, rectangle } from '../../../geometry/polygon';
import type { Mark } from '../../../render/picture';
import { glyph } from '../../../render/route-marks';
import { unitNear } from '../../../world/drawn/token';
import { gridOf } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import { type Label, merged, type Overlay, overlay } from './overlay';

const STYLES = { clear: 'go', cover: 'risk', blocked: 'foe' } as const;
/** More names than this would hide the line. */
const MAX_NAMED = 3;
const ALL_ROUND: Arc = { degrees: 0, width: 360, range: Infinity };

/** What an arc takes in, cut by obstacles. It is brighter within its normal range. */
export function fanMarks(
  { link: { view }, ruleset }: Pick<Board, 'link' | 'ruleset'>,
  from: Unit | Point,
  arc: Arc,
  strength = 1,
): Mark[] {
  const { width, height, route, measure } = view.scene;
  const map = rectangle({ x: width / 2, y: height / 2 }, height, width, 0);
  const ranges = arc.normal === undefined ? [arc.range] : [arc.range, arc.normal];
  const fanTo = (range: number): readonly Point[] =>
    visibleFan(view, from, { ...arc, range }, ruleset.sightOptions?.(view));
  // With a measure, a range is counted in cells, and takes in the whole of the last.
  const countedTo = (range: number): readonly Point[] =>
    clipTo(fanTo(range * Math.SQRT2), spanOutline(gridOf(view.scene), placeOf(from), range));
  return ranges.map((range) => {
    const fan = measure && range < Infinity ? countedTo(range + 0.5) : fanTo(range);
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

type End = Unit | Point;

/** `whose` names the seat of a reading from another screen. */
function readingOverlay(
  board: Pick<Board, 'link' | 'ruleset'>,
  [from, to]: [End, End | undefined],
  reading: SightLine | undefined,
  whose?: string,
): Overlay {
  const bare = [from, to].flatMap((end) => (end && !('pose' in end) ? glyph('waypoint', end) : []));
  const seen = overlay({ lines: fanMarks(board, from, ALL_ROUND), handles: bare });
  if (!to || !reading) return seen;
  const points = [placeOf(from), placeOf(to)] as const;
  const isDark = reading.sight !== 'blocked' && isTooDark(board.link.view, board.ruleset, from, to);
  const [sight, words] = isDark ? (['blocked', 'too dark to see'] as const) : [reading.sight, reading.sight];
  const text = whose ? `${whose}: ${words}` : capitalised(words);
  const line = overlay({
    lines: [{ kind: 'line', points, ink: STYLES[sight], stroke: 'dotted' }],
    labels: [{ key: `sight ${whose}`, at: between(...points, 0.85), clear: 12, text, style: STYLES[sight] }],
  });
  const inTheWay = inTheWayOverlay(board, reading);
  return merged([seen, line, whose ? { ...inTheWay, labels: [] } : inTheWay]);
}

export function sightOverlay(board: Pick<Board, 'link' | 'ruleset' | 'tools'>): Overlay {
  const { from, to, reading } = board.tools.sight;
  return from.value ? readingOverlay(board, [from.value, to.value], reading.value) : overlay();
}

/** It is worked out from this screen's own view, so it shows nothing that this seat may not know. */
export function sharedSightOverlay(
  board: Pick<Board, 'link' | 'ruleset'>,
  ends: { from: Point; to: Point },
  whose: string,
): Overlay {
  const { view } = board.link;
  const endAt = (point: Point): End => unitNear(view.units(), point, 0) ?? point;
  const [from, to] = [endAt(ends.from), distance(ends.from, ends.to) > 0 ? endAt(ends.to) : undefined];
  return readingOverlay(board, [from, to], to && sightLine(view, from, to, board.ruleset.sightOptions?.(view)), whose);
}
