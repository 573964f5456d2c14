import type { Board } from '../../../client/board';
import { roadOf } from '../../../engine/space/scenery';
import { between, type Point } from '../../../geometry/point';
import { boxAround, grow } from '../../../geometry/polygon';
import { placeToName } from '../../../render/road/brink';
import { finishLine } from '../../../road-tiles/finish';
import { isScenery } from '../../../road-tiles/hazards';
import { centreOf, tileId, tileOutline } from '../../../road-tiles/lattice';
import { isPart } from '../../../road-tiles/pieces/frame';
import { Road } from '../../../road-tiles/road';
import type { Tile } from '../../../road-tiles/tile';
import { type Feature, isRubble, isSolid } from '../../../world/feature';
import { asItWouldBeLaid } from '../../chase/preview';
import { type Label, merged, type Overlay, overlay } from './overlay';

const PREVIEW_TINT = 0.3;
/** Hazards are named this far from the selected unit, in hexes. */
const NAMED_WITHIN = 45;
/** The finish is drawn for this many rows of tiles either side of the selected unit. */
const FINISH_ROWS = 12;

/** The road, with the tile that is being picked laid in place. */
export function previewedRoad({ link: { view }, tileChoice }: Pick<Board, 'link' | 'tileChoice'>): Road | null {
  const road = roadOf(view);
  const bare = tileChoice.preview.value?.tile;
  const tile = bare && asItWouldBeLaid(view, bare);
  return road && tile ? new Road(road.pitch, (id) => (id === tileId(tile.at) ? tile : view.get('tile', id))) : road;
}

export function roadOverlay(board: Board): Overlay {
  const road = previewedRoad(board);
  if (!road) return overlay();
  const { pitch } = road;
  const preview = board.tileChoice.preview.value;
  const near = board.selection.unit.value?.pose;
  const tiles = near ? road.tilesIn(grow(boxAround([near]), NAMED_WITHIN)) : [];
  const names = merged([overlay({ labels: tiles.flatMap((tile) => hazardsOn(tile, pitch)) }), finishOverlay(board)]);

  const { effect } = board.animation.moment.value;
  if (effect?.event.kind === 'tile') {
    const outline = tileOutline(effect.event.at, pitch);
    return merged([overlay({ lines: [{ kind: 'tint', outline, alpha: PREVIEW_TINT * (1 - effect.share) }] }), names]);
  }
  if (!preview) return names;
  const outline = tileOutline(preview.tile.at, pitch);
  const { x, y } = centreOf(preview.tile.at, pitch);
  const enemies = preview.extras.flatMap(({ kind }, index) =>
    kind === 'enemy' ? (preview.positions[index] ?? []) : [],
  );
  const ghost = overlay({
    lines: [
      { kind: 'tint', outline, alpha: PREVIEW_TINT },
      { kind: 'line', points: [...outline, outline[0] as Point], ink: 'go', stroke: 'dashed' },
    ],
    labels: [
      {
        key: 'preview',
        at: { x, y: y + pitch * 0.36 },
        clear: 0,
        text: `Preview: ${preview.option.label.toLowerCase()}`,
        style: 'go',
      },
      ...enemies.map(
        (at, index): Label => ({ key: `enemy ${index}`, at, clear: 18, text: 'Roadside enemy', style: 'foe' }),
      ),
    ],
  });
  return merged([ghost, names]);
}

function finishOverlay({ link: { view }, selection }: Pick<Board, 'link' | 'selection'>): Overlay {
  const { route } = view.scene;
  if (!route) return overlay();
  const near = selection.unit.value?.pose ?? { x: 0, y: 0 };
  const points = finishLine(route, near, FINISH_ROWS);
  const [top, bottom] = points.slice(2 * FINISH_ROWS) as [Point, Point];
  return overlay({
    lines: [{ kind: 'line', points, ink: 'pale', stroke: 'solid', bold: true }],
    labels: [{ key: 'finish', at: between(top, bottom, 0.5), clear: 12, text: 'Finish', style: 'note' }],
  });
}

function nameOf(feature: Feature): string | null {
  // A set piece reads as a whole, and has its own label. The land needs none.
  if (isPart(feature) || isScenery(feature)) return null;
  if (isSolid(feature)) return isRubble(feature) ? null : feature.name;
  // The smallest thickets only hide a roadside enemy, which has a name of its own.
  return feature.kind === 'ramp' ? 'Ramp' : feature.kind === 'screen' && feature.radius > 2 ? 'Cover' : null;
}

function hazardsOn(tile: Tile, pitch: number): Label[] {
  const { at, features, cliffs } = tile;
  const label = (key: string, point: Point, text: string, clear = 26): Label => ({
    key,
    at: point,
    clear,
    text,
    style: 'place',
  });
  return [
    ...features.flatMap((feature) => {
      const name = nameOf(feature);
      return name && 'centre' in feature ? label(feature.id, feature.centre, name) : [];
    }),
    ...cliffs.flatMap((cliff, index) => {
      const place = placeToName(tile, cliff, pitch);
      return place ? label(`${tileId(at)} cliff ${index}`, place, 'Cliff', 0) : [];
    }),
  ];
}
