import type { Board } from '../../client/board';
import { roadOf } from '../../engine/scenery';
import type { Point } from '../../geometry/point';
import { boxAround, grow } from '../../geometry/polygon';
import { centreOf, tileId, tileOutline } from '../../road/lattice';
import { Road } from '../../road/road';
import { pointOnCliff, type Tile } from '../../road/tile';
import { type Feature, isRubble, isSolid } from '../../world/feature';
import { type Label, merged, type Overlay, overlay } from './overlay';

const PREVIEW_TINT = 0.3;
/** Hazards are named this far from the selected unit, in hexes. */
const NAMED_WITHIN = 45;

/** The road, with the tile that is being picked laid in place. */
export function previewedRoad({ link: { view }, tileChoice }: Board): Road | null {
  const road = roadOf(view);
  const tile = tileChoice.preview.value?.tile;
  return road && tile ? new Road(road.pitch, (id) => (id === tileId(tile.at) ? tile : view.get('tile', id))) : road;
}

export function roadOverlay(board: Board): Overlay {
  const road = previewedRoad(board);
  if (!road) return overlay();
  const { pitch } = road;
  const preview = board.tileChoice.preview.value;
  const near = board.selection.unit.value?.pose;
  const tiles = near ? road.tilesIn(grow(boxAround([near]), NAMED_WITHIN)) : [];
  const names = overlay({ labels: tiles.flatMap((tile) => hazardsOn(tile, pitch)) });

  const { effect } = board.animation.moment.value;
  if (effect?.event.kind === 'tile') {
    const outline = tileOutline(effect.event.at, pitch);
    return merged([overlay({ lines: [{ kind: 'tint', outline, alpha: PREVIEW_TINT * (1 - effect.share) }] }), names]);
  }
  if (!preview) return names;
  const outline = tileOutline(preview.tile.at, pitch);
  const { x, y } = centreOf(preview.tile.at, pitch);
  const enemies = preview.extras.flatMap(({ kind }, index) => (kind === 'enemy' ? (preview.spots[index] ?? []) : []));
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

function nameOf(feature: Feature): string | null {
  if (isSolid(feature)) return isRubble(feature) ? null : feature.name;
  // The smallest thickets only hide a roadside enemy, which has a name of its own.
  return feature.kind === 'ramp' ? 'Ramp' : feature.kind === 'screen' && feature.radius > 2 ? 'Cover' : null;
}

function hazardsOn({ at, features, cliffs }: Tile, pitch: number): Label[] {
  const label = (key: string, point: Point, text: string): Label => ({
    key,
    at: point,
    clear: 26,
    text,
    style: 'place',
  });
  return [
    ...features.flatMap((feature) => {
      const name = nameOf(feature);
      return name && 'centre' in feature ? label(feature.id, feature.centre, name) : [];
    }),
    ...cliffs.map((cliff, index) => label(`${tileId(at)} cliff ${index}`, pointOnCliff(at, cliff, pitch, 0), 'Cliff')),
  ];
}
