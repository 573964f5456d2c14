import type { Board } from '../../../client/board';
import { hazardsInBox } from '../../../engine/space/hazards';
import type { Reader } from '../../../engine/store/state';
import { bordersOf } from '../../../geometry/outline';
import type { Point } from '../../../geometry/point';
import { boxAround, grow } from '../../../geometry/polygon';
import { cellsIn, distanceToRing, encloses } from '../../../geometry/ring';
import type { Region } from '../../../render/picture';
import { effectOf, type Hazard, stepCostOf } from '../../../world/hazard';
import { boundsOf, gridOf } from '../../../world/scene';
import { type Label, type Overlay, overlay } from './overlay';

/** In cells: a plan that comes this near to a hazard brings up its label. */
const NEAR = 1.5;
/** On a rolling road, hazards are labelled within this many tiles of the units. */
const TILES_ABOUT = 3;
/** A hazard that is smaller than this on the screen has no label at rest, since that would dwarf it. */
const LEAST_PIXELS = 56;
const GAP_PIXELS = 4;
const SLOWED = ['half speed', 'a third of speed', 'a quarter of speed'];

/** What a hazard does, in a few words. */
export function gistOfHazard(hazard: Hazard, zoned: boolean): string {
  const effect = effectOf(hazard);
  if (effect === 'slow') return zoned ? 'one more zone' : (SLOWED[stepCostOf(hazard) - 2] as string);
  if (effect === 'harmful') return hazard.condition?.name.toLowerCase() ?? 'damage';
  return effect === 'deep' ? 'no way through' : 'skid test';
}

const edges = new WeakMap<Hazard, Point[][]>();

/** Round the cells that count, or its own outline where the map shows no cells. */
export function edgesOf({ link, ruleset }: Pick<Board, 'link' | 'ruleset'>, hazard: Hazard): Point[][] {
  const grid = gridOf(link.view.scene);
  if (ruleset.zoned) return [hazard.outline];
  if (!edges.has(hazard)) edges.set(hazard, bordersOf(grid, cellsIn(grid, hazard.outline)));
  return edges.get(hazard) as Point[][];
}

export function hazardsAbout(view: Reader): Hazard[] {
  const { route } = view.scene;
  if (!route) return hazardsInBox(view, boundsOf(view.scene));
  const poses = view.all('unit').flatMap(({ present, pose }) => (present ? pose : []));
  return hazardsInBox(view, grow(boxAround(poses.length > 0 ? poses : [{ x: 0, y: 0 }]), TILES_ABOUT * route.pitch));
}

/** A reach's tint would wash out the outlines that are painted under it, just when they matter. */
export function hazardsInReach(board: Pick<Board, 'link' | 'ruleset'>, regions: readonly Region[]): Overlay {
  const { view } = board.link;
  const cells = regions.flatMap((region) => region.cells).map(gridOf(view.scene).centre);
  const seen = cells.length > 0 ? hazardsInBox(view, boxAround(cells)).filter(({ hidden }) => !hidden) : [];
  const borders = seen.flatMap((hazard) => edgesOf(board, hazard));
  return overlay({ lines: borders.map((outline) => ({ kind: 'frame', outline, ink: 'risk', stroke: 'solid' })) });
}

/** In a fight, only a hidden hazard has a label at rest. The others have theirs while a `path` is planned near them. */
export function hazardOverlay(board: Board, path: readonly Point[], zoom: number): Overlay {
  const { link, toolName, ruleset } = board;
  const all = !link.view.fight.on || toolName.value === 'edit';
  const near = path.length > 0 ? hazardsInBox(link.view, grow(boxAround(path), NEAR)) : [];
  const isNear = ({ outline }: Hazard): boolean =>
    path.some((point) => encloses(outline, point) || distanceToRing(outline, point) <= NEAR);
  const isLarge = ({ outline }: Hazard): boolean => {
    const { left, top, right, bottom } = boxAround(outline);
    return Math.max(right - left, bottom - top) * zoom >= LEAST_PIXELS;
  };
  const atRest = hazardsAbout(link.view).filter((hazard) => hazard.hidden || (all && isLarge(hazard)));
  const shown = new Set([...near.filter(isNear), ...atRest]);
  const labels = [...shown].map(
    (hazard): Label => ({
      key: `hazard ${hazard.id}`,
      at: hazard.outline[0] as Point,
      around: edgesOf(board, hazard).flat(),
      clear: GAP_PIXELS,
      text: hazard.name,
      detail: hazard.hidden ? 'hidden' : gistOfHazard(hazard, ruleset.zoned === true),
      style: hazard.hidden ? 'secret' : 'hazard',
      icon: hazard.hidden ? 'hidden' : 'warning',
    }),
  );
  return overlay({ labels });
}
