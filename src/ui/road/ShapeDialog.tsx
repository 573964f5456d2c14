import type { JSX } from 'preact';
import { isPiece } from '../../road-tiles/pieces/piece';
import type { NamedTile } from '../../road-tiles/road-rules';
import { SHAPE_IDS, SHAPES, type ShapeId, shapeName, type TableName } from '../../road-tiles/shapes';
import { Dialog } from '../parts/Dialog';
import { type Approach, ShapePicture } from './ShapePicture';
import '../styles/gm/road.css';

interface Props extends Approach {
  title: string;
  note?: string;
  /** A row may leave the way that it turns to whoever lays it, and roll again. A tile to lay now may not. */
  picks: 'row' | 'pin' | 'tile';
  onChoose(tile: NamedTile): unknown;
  onClose(): void;
}

const GROUPS = ['Roads', 'Set pieces', 'Off the road'] as const;

const groupOf = (id: ShapeId): (typeof GROUPS)[number] =>
  isPiece(id) ? 'Set pieces' : SHAPES[id].endsRoad ? 'Off the road' : 'Roads';

/** The line under a row's name. */
export const remarkOn = (id: ShapeId): string =>
  SHAPES[id].rollsAgain ? 'then roll off-road' : SHAPES[id].sides.length > 1 ? 'left or right' : '';

function choicesOf(shape: ShapeId, from: TableName, picks: Props['picks']): (NamedTile & { remark: string })[] {
  const { sides, rollsAgain } = SHAPES[shape];
  if (shape === 'road-ends' && (from === 'off-road' || picks !== 'row')) return [];
  if (picks !== 'tile')
    return [{ shape, side: sides[0] ?? 0, remark: picks === 'pin' && rollsAgain ? '' : remarkOn(shape) }];
  // Each of its two ways is a shape of its own.
  if (shape === 'curves') return [];
  return sides.map((side) => ({ shape, side, remark: sides.length > 1 ? (side < 0 ? 'left' : 'right') : '' }));
}

/** Every shape and set piece, as a picture. */
export function ShapeDialog({ title, note, picks, from, heading, onChoose, onClose }: Props): JSX.Element {
  return (
    <Dialog wide title={title} onClose={onClose}>
      {note && <p class="dim">{note}</p>}
      {GROUPS.map((group) => (
        <section key={group} class="shapes" aria-label={group}>
          <h3 class="caps">{group}</h3>
          {SHAPE_IDS.filter((id) => groupOf(id) === group)
            .flatMap((id) => choicesOf(id, from, picks))
            .map(({ shape, side, remark }) => (
              <button
                key={`${shape} ${side}`}
                type="button"
                data-once
                onClick={() => {
                  onChoose({ shape, side });
                  onClose();
                }}
              >
                <ShapePicture {...{ shape, side, from, heading }} />
                <b>{shapeName(shape, from)}</b> <small>{remark}</small>
              </button>
            ))}
        </section>
      ))}
    </Dialog>
  );
}
