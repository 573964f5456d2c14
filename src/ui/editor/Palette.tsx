import { type Signal, signal } from '@preact/signals';
import { Eraser, Flag, MousePointer2, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GmBoard } from '../../client/gm-board';
import { AREA, HAZARD_PIECES } from '../../client/tools/edit/ground';
import { PIECES, type Piece } from '../../client/tools/edit/pieces';
import { whyNotKind } from '../../engine/commands/scenery/build';
import { isRollingRoad } from '../../world/scene';
import { PiecePicture } from './PiecePicture';

const SHELVES = { Scenery: PIECES, Ground: [...HAZARD_PIECES, AREA] };
type Shelf = keyof typeof SHELVES;

const lastShelf = signal<Shelf>('Scenery');

function Toggle({ label, on }: { label: string; on: Signal<boolean> }): JSX.Element {
  const flip = (input: HTMLInputElement): void => {
    on.value = input.checked;
    // The keys belong to the map.
    input.blur();
  };
  return (
    <label class="check">
      <input type="checkbox" checked={on.value} onChange={({ currentTarget }) => flip(currentTarget)} /> {label}
    </label>
  );
}

export function Palette({ board: { tools, link } }: { board: Pick<GmBoard, 'link' | 'tools'> }): JSX.Element {
  const { edit } = tools;
  const mode = edit.mode.value;
  // The Scene panel may have put the area piece in hand.
  const shelf = mode === AREA ? 'Ground' : lastShelf.value;
  const open = (next: Shelf): void => {
    lastShelf.value = next;
    if (edit.piece.value && next !== shelf) edit.choose('select');
  };
  const button = (piece: Piece): JSX.Element => {
    const refusal = piece.kind === 'named-area' ? null : whyNotKind(link.view, piece.kind);
    const take = (): void => {
      if (refusal) edit.trouble.value = refusal;
      else edit.choose(mode === piece ? 'select' : piece);
    };
    return (
      <button
        key={piece.label}
        type="button"
        title={refusal ?? undefined}
        aria-disabled={refusal !== null}
        aria-pressed={mode === piece}
        onClick={take}
      >
        {piece === AREA ? (
          <span class="start-picture">
            <Flag size={14} />
          </span>
        ) : (
          <PiecePicture piece={piece} />
        )}
        {piece.label}
      </button>
    );
  };
  return (
    <section class="catalogue editor" aria-label="Map editor">
      <fieldset class="segmented" aria-label="Mode">
        <button type="button" aria-pressed={mode === 'select'} onClick={() => edit.choose('select')}>
          <MousePointer2 size={16} /> Select
        </button>
        <button type="button" aria-pressed={mode === 'erase'} onClick={() => edit.choose('erase')}>
          <Eraser size={16} /> Eraser
        </button>
      </fieldset>
      <fieldset class="shelves" aria-label="Pieces">
        {(Object.keys(SHELVES) as Shelf[]).map((each) => (
          <button key={each} type="button" aria-pressed={each === shelf} onClick={() => open(each)}>
            {each}
          </button>
        ))}
      </fieldset>
      <div class="pieces">
        {SHELVES[shelf].map(button)}
        <button
          type="button"
          aria-pressed={mode === 'start'}
          onClick={() => edit.choose(mode === 'start' ? 'select' : 'start')}
        >
          <span class="start-picture">
            <Play size={14} />
          </span>
          Party start
        </button>
      </div>
      <footer>
        <Toggle label="Snap" on={edit.snaps} />
        {!isRollingRoad(link.view.scene) && <Toggle label="Zones" on={edit.showsZones} />}
        <button
          type="button"
          class="small"
          disabled={edit.sketch.corners.value.length < 2}
          onClick={() => edit.finish()}
        >
          Finish
        </button>
      </footer>
    </section>
  );
}
