import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { headOf, runnersIn } from '../../client/chase-status';
import { roadOf } from '../../engine/space/scenery';
import type { Point } from '../../geometry/point';
import { LAND_COLOURS } from '../../render/lands/plain';
import { CHROME, mix, UNIT_COLOURS } from '../../render/palette';
import { centreOf, tileId, tileOutline, tilesIn } from '../../road-tiles/lattice';
import { pointOn } from '../../road-tiles/tile';
import { landAt } from '../../world/lands/land';
import { sideOf } from '../../world/sides';
import { SHAPE_PATHS } from '../parts/SideMark';
import { ChaseStatus } from './ChaseStatus';
import { ASPECT, frameOf } from './frame';

const SHARES = [0, 0.25, 0.5, 0.75, 1];

/** The route so far, the pack on it, and the destination. */
export function Minimap({ board: { link } }: { board: Pick<Board, 'link'> }): JSX.Element | null {
  const { view } = link;
  const { route } = view.scene;
  const road = roadOf(view);
  if (!route || !road) return null;
  const { pitch, length } = route;
  const pack = runnersIn(view);
  const head = headOf(pack);

  const box = frameOf(
    route,
    head,
    pack.map(({ pose }) => pose),
  );
  const width = box.right - box.left;
  const dot = width / 70;
  const goal = Math.min(length * pitch, box.right - dot * 2);
  const flagFoot = Math.max(head.y + dot * 3, box.top + dot * 8.5);
  // Relative to the corner, since SVG loses precision far from its origin.
  const at = ({ x, y }: Point): string => `${(x - box.left).toFixed(1)},${(y - box.top).toFixed(1)}`;

  return (
    <section class="minimap" aria-label="Route">
      <ChaseStatus view={view} />
      <svg class="route" viewBox={`0 0 ${width} ${width * ASPECT}`} role="img" aria-label="The road so far">
        {tilesIn(box, pitch).map((place) => (
          <polygon
            key={tileId(place)}
            fill={mix(
              CHROME.raised,
              LAND_COLOURS[landAt(route, centreOf(place, pitch))],
              road.tile(place) ? 0.75 : 0.16,
            )}
            points={tileOutline(place, pitch).map(at).join(' ')}
          />
        ))}
        {road.tilesIn(box).flatMap((tile) =>
          tile.roads.map((way) => {
            const points = SHARES.map((share) =>
              at(pointOn(tile.at, way, pitch, way.start + (way.end - way.start) * share)),
            ).join(' ');
            return <polyline key={points} class={way.kind} points={points} />;
          }),
        )}
        {goal > head.x && <polyline class="to-go" points={`${at(head)} ${at({ x: goal, y: head.y })}`} />}
        {goal === length * pitch && (
          <path
            class="flag"
            d={`M${at({ x: goal, y: Math.min(flagFoot, box.bottom) })}v${-dot * 8}l${dot * 3.5},${dot * 1.5}l${-dot * 3.5},${dot * 1.5}`}
          />
        )}
        {pack.map(({ id, pose, side, colour }) => (
          <path
            key={id}
            class="rider"
            d={SHAPE_PATHS[sideOf(view, side).shape]}
            transform={`translate(${at(pose)}) scale(${dot / 4.5})`}
            fill={UNIT_COLOURS[colour]}
            fill-rule="evenodd"
          />
        ))}
      </svg>
    </section>
  );
}
