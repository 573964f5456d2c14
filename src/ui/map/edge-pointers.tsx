import { ArrowUp, Flag } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { goalAreas, unitsInPlay } from '../../client/camera/action-frame';
import { bearing } from '../../geometry/angle';
import { distance, type Point } from '../../geometry/point';
import { heartOf } from '../../geometry/ring';
import { toScreen, type Viewport } from '../../geometry/viewport';
import { UNIT_COLOURS } from '../../render/palette';
import { belongsToPlayers, sideOf } from '../../world/sides';
import { SideMark } from '../parts/SideMark';
import { enlarged, placedAt } from './boxes';
import { widthOf } from './label-text';
import type { Layout } from './layout';

const HEIGHT = 18;
const FRAME = 38;
const LONGEST_NAME = 76;

/** At the screen's edge, an arrow to each goal that has no label in view, and to the nearest few units beyond it. */
export function edgePointers(
  { link: { view }, ruleset }: Pick<Board, 'link' | 'ruleset'>,
  layout: Layout,
  viewport: Viewport,
  { scale, most, labelled }: { scale: number; most: number; labelled: readonly string[] },
): JSX.Element[] {
  const middle = { x: viewport.width / 2, y: viewport.height / 2 };
  const isBeyond = ({ key, at }: { key: string; at: Point }): boolean =>
    !labelled.includes(key) && !layout.shows(toScreen(viewport, at), -30);
  const goals = goalAreas(view).map(({ id, name, outline }) => ({
    key: `area ${id}`,
    name,
    at: heartOf(outline),
    mark: <Flag size={10} />,
  }));
  const units = unitsInPlay(view, ruleset)
    .filter(({ id, pose }) => isBeyond({ key: id, at: pose }))
    .sort(
      (a, b) =>
        Number(belongsToPlayers(a)) - Number(belongsToPlayers(b)) ||
        distance(a.pose, viewport.centre) - distance(b.pose, viewport.centre),
    )
    .slice(0, most)
    .map(({ id, name, pose, side, colour }) => ({
      key: id,
      name,
      at: pose,
      mark: <SideMark shape={sideOf(view, side).shape} colour={UNIT_COLOURS[colour]} />,
    }));
  return [...goals.filter(isBeyond), ...units].flatMap(({ key, name, at, mark }) => {
    const far = toScreen(viewport, at);
    const width = FRAME + Math.min(LONGEST_NAME, widthOf(name, 12, 'narrow'));
    const box = layout.claimToward(far, enlarged({ width, height: HEIGHT }, scale));
    if (!box) return [];
    return (
      <span key={key} class="edge-pointer" style={{ ...placedAt(box, scale), width: `${width}px` }}>
        <ArrowUp size={11} style={{ rotate: `${Math.round(bearing(middle, far))}deg` }} />
        {mark}
        <span>{name}</span>
      </span>
    );
  });
}
