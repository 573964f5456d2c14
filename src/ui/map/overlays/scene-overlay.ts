import type { Board } from '../../../client/board';
import { ringOf } from '../../../client/drawn-sizes';
import { featureOf } from '../../../engine/space/scenery';
import type { GoalLine } from '../../../engine/store/script/briefing';
import { unitsOf } from '../../../engine/store/script/queries';
import type { Reference } from '../../../engine/store/script/references';
import { withArcs } from '../../../geometry/arcs';
import { between, type Point } from '../../../geometry/point';
import type { Ring } from '../../../geometry/ring';
import type { Mark } from '../../../render/picture';
import { middleOf } from '../../../world/feature';
import { edgesOf } from './ground-overlay';
import { type Label, type Overlay, overlay } from './overlay';

const CORNER_PIXELS = 10;
/** An area's plate sits a little over its edge, like a tab. */
export const OVERLAP_PIXELS = 7;
const DOOR_RING_PIXELS = 22;

export function withRoundCorners(ring: Ring, zoom: number): Point[] {
  const start = between(ring.at(-1) as Point, ring[0] as Point, 0.5);
  return withArcs([start, ...ring, start], CORNER_PIXELS / zoom).slice(0, -1);
}

/** Such as "goal" or "gate 2". Undefined if no open goal names the area. */
function partIn(goals: readonly GoalLine[], area: string): string | undefined {
  const naming = goals.flatMap(({ areas = [], secret }) => (!secret && areas.includes(area) ? [areas] : []));
  const gates = naming.find(({ length }) => length > 1);
  if (!gates) return naming.length > 0 ? 'goal' : undefined;
  return `gate ${gates.flatMap((id, i) => (id === area ? i + 1 : [])).join(', ')}`;
}

/** The areas that this seat knows of. */
export function areasOverlay({ link: { view } }: Pick<Board, 'link'>, zoom: number): Overlay {
  const areas = view.all('area');
  return overlay({
    lines: areas.map(({ outline, hidden }) => ({
      kind: 'frame',
      outline: withRoundCorners(outline, zoom),
      ink: hidden ? 'paper' : 'pale',
      stroke: hidden ? 'dashed' : 'solid',
    })),
    labels: areas.map(({ id, name, outline, hidden }): Label => {
      const detail = partIn(view.fight.goals ?? [], id);
      return {
        key: `area ${id}`,
        at: outline[0] as Point,
        around: outline,
        clear: -OVERLAP_PIXELS,
        text: name,
        detail,
        style: hidden ? 'secret' : 'area',
        icon: hidden ? 'hidden' : detail ? 'goal' : undefined,
      };
    }),
  });
}

function litMarks(board: Pick<Board, 'link' | 'ruleset'>, { kind, id }: Reference, zoom: number): Mark[] {
  const { view } = board.link;
  const frame = (outline: Ring): Mark => ({ kind: 'frame', outline, ink: 'go', stroke: 'solid' });
  const ring = (at: Point, radius: number): Mark => ({ kind: 'ring', at, radius, ink: 'go', stroke: 'solid' });
  if (kind === 'unit' || kind === 'group' || kind === 'side')
    return unitsOf(view, { kind, id }).map((unit) => ring(unit.pose, ringOf(view, unit, zoom)));
  const area = kind === 'area' && view.get('area', id);
  if (area) return [frame(withRoundCorners(area.outline, zoom))];
  const feature = featureOf(view, id);
  if (!feature) return [];
  return feature.kind === 'hazard'
    ? edgesOf(board, feature).map(frame)
    : [ring(middleOf(feature), DOOR_RING_PIXELS / zoom)];
}

/** Whatever the GM is pointing at in a sentence. */
export const litOverlay = (board: Pick<Board, 'link' | 'lit' | 'ruleset'>, zoom: number): Overlay =>
  overlay({ lines: board.lit.value.flatMap((reference) => litMarks(board, reference, zoom)) });
